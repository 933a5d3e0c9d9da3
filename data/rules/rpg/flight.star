"""Fleeing, and creatures that give chase."""

load("fighters.star", "foes_of", "is_fighting", "is_safe", "needs_level", "take_turn", "withdraw")
load("formulas.star", "burden_of", "flight_chance")
load("roaming.star", "PACE", "shut_door", "stray", "way_to")
load("rounds.star", "attack")

key("things", "pursues", "boolean", help = "Whether a creature follows a foe who flees.")
needs_level("pursues")

NOT_FIGHTING = message("rpg.flee.not_fighting", "Nobody is fighting you.")
CORNERED = message("rpg.flee.cornered", "There is no open way out!")
BLOCKED = message("rpg.flee.blocked", "{Actor} {try} to flee, but {other} {are} too quick.")
TOO_LADEN = message("rpg.flee.laden", "{Actor} {try} to flee, but {its} load holds {it actor} back.")
FLEES = message("rpg.flee.done", "{Actor} {break} off, and {flee}!")
MUST_FLEE = message("rpg.flee.hint", "You are in the middle of a fight. To get away, type FLEE, or FLEE {way}.", fields = ["way"])
CHASED = message("rpg.flee.chased", "Something is coming after you.")
THUD = message("rpg.flee.thud", "Something thuds against {the object}, and gives up.")

# How many rooms a pursuer follows for.
RANGE = 3

def _leave(who, way):
    withdraw(who)
    return act(who, "go " + way)

def _open_ways(who):
    return [way for way in who.place.exits if who.knows(who.place, way) and dry_run(_leave, who, way)]

def flee(who, way = None):
    foes = foes_of(who)
    if not foes:
        return NOT_FIGHTING
    ways = [way] if way else _open_ways(who)
    if not ways:
        return CORNERED
    way = choice(ways)
    can_leave = dry_run(_leave, who, way)
    if not can_leave:
        return can_leave
    take_turn(who)
    if not chance(flight_chance(who)):
        return tell_room(who, TOO_LADEN if burden_of(who) else BLOCKED, other = foes[0], sense = "vision")
    tell_room(who, FLEES, sense = "vision")
    left = _leave(who, way)
    pursuers = [foe for foe in foes if foe.props.get("pursues") and not is_fighting(foe)]
    for foe in pursuers:
        later(PACE, pursue, foe, who, who.place, RANGE)
    if pursuers and not is_safe(who.place):
        tell(who, CHASED)
    return left

def pursue(creature, quarry, place, rooms_left):
    if not (creature and quarry and place) or is_fighting(creature):
        return
    if quarry.place != creature.place and not stray(creature, place):
        way = way_to(creature, place)
        door = way and shut_door(creature.place, way)
        if door:
            tell_room(door, THUD, object = door, sense = "hearing")
    elif quarry.place == creature.place:
        attack(creature, quarry)
    elif rooms_left > 1 and way_to(creature, quarry.place):
        later(PACE, pursue, creature, quarry, quarry.place, rooms_left - 1)

def suggest_flight(event):
    who = event.actor
    if is_fighting(who) and event.exit in who.place.exits:
        return phrase(MUST_FLEE, way = event.exit.upper())
    return None

command(["flee|escape|retreat", "flee|escape|retreat <exit>"], flee, help = "Try to get out of a fight. A heavy load makes it harder, and a shut door stops whoever follows.", group = "Fighting", menu = lambda who, thing: not thing and is_fighting(who))
before("go", suggest_flight)
