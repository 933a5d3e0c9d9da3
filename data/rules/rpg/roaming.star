"""Creatures that leave their place after a foe or a noise, and later walk back."""

load("fighters.star", "is_fighting", "is_safe")

TRAIL = "rpg.trail"

# The seconds that a creature takes to come next door: time enough to shut that door.
PACE = 3

def way_to(creature, place):
    """Returns the name of an exit that leads a creature to a place, by preference an open one, or None."""
    here = creature.place
    ways = [way for way, beyond in here.exits.items() if beyond == place and creature.knows(here, way)]
    ways = sorted(ways, key = lambda way: shut_door(here, way) != None)
    return ways[0] if ways else None

def shut_door(place, way):
    door = place.door(way)
    return door if door and not door.is_open else None

def _walk(creature, place):
    way = way_to(creature, place)
    return way and not shut_door(creature.place, way) and act(creature, "go " + way)

def stray(creature, place):
    """Has a creature go next door if it can, but to no other zone or safe room. Returns whether it went."""
    here = creature.place
    if is_safe(place) or place.zone != here.zone or not _walk(creature, place):
        return False
    trail = creature.vars.get(TRAIL, []) + [here]
    creature.vars[TRAIL] = (trail[:trail.index(place)] if place in trail else trail) or None
    affect(creature, "straying")
    return True

def head_home(event):
    creature = event.actor
    trail = event.effect == "straying" and creature.vars.get(TRAIL)
    if not trail:
        return
    if not trail[-1] or not way_to(creature, trail[-1]):
        trail = []  # it has wandered, or been moved
    elif not is_fighting(creature) and _walk(creature, trail[-1]):
        trail = trail[:-1]
    creature.vars[TRAIL] = trail or None
    if trail:
        affect(creature, "straying")

on("effect_ended", head_home)
