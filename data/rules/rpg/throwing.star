"""Throwing things at a foe, or through a doorway, where they make a noise."""

load("blows.star", "roll_blow")
load("fighters.star", "take_turn")
load("formulas.star", "hit_chance", "roll_weapon", "share_past_armour")
load("noise.star", "make_noise")
load("reports.star", "deal")
load("roaming.star", "shut_door")
load("rounds.star", "start_fight")

THROWS_AT = message("rpg.throw.at", "{Actor} {throw} {missile} at {other}.", fields = ["missile"])
THROWS_WAY = message("rpg.throw.way", "{Actor} {throw} {missile} {way}.", fields = ["missile", "way"])
LANDS = message("rpg.throw.lands", "In flies {missile}, with a clatter.", fields = ["missile"])
CLATTER = message("rpg.throw.clatter", "A clatter comes {whence}.", fields = ["whence"])
MUFFLED_CLATTER = message("rpg.throw.clatter_muffled", "A muffled clatter comes {whence}.", fields = ["whence"])
TOO_HEAVY = message("rpg.throw.too_heavy", "{Object} {are} too heavy to throw.")
IS_WORN = message("rpg.throw.worn", "You would have to remove {object} first.")
IS_SHUT = message("rpg.throw.shut", "{The other} {are} in the way.")
NO_WAY = message("rpg.throw.no_way", "There is no opening in that direction.")

# The share of their capacity that one can throw.
HEAVIEST = 0.2

COMPASS = ["north", "south", "east", "west", "northeast", "northwest", "southeast", "southwest", "up", "down", "in", "out"]

def to_hand(who, thing):
    """Returns the thing, or the one of it that they have just picked up; or else a refusal."""
    if thing.within(who):
        return thing
    id = thing.template
    taken = act(who, ("get 1 #" if thing.count > 1 else "get #") + thing.id)
    if not taken:
        return taken
    return thing if thing and thing.within(who) else who.find(id)

def _let_fly(who, thing, place):
    """Moves one of a thing to where it will land, and returns it as it lies there. Else it stops the command."""
    if thing.is_worn:
        refuse(IS_WORN, object = thing)
    if who.capacity != None and thing.mass / thing.count > HEAVIEST * who.capacity:
        refuse(TOO_HEAVY, object = thing)
    take_turn(who)
    return move(thing, place, count = 1)

def throw_at(who, thing, foe):
    thing = to_hand(who, thing)
    if not thing:
        return thing
    odds = hit_chance(who, foe)
    refusal = start_fight(who, foe)
    if refusal != None:
        return refusal
    opening = phrase(THROWS_AT, other = foe, missile = name_of(thing, 1))
    force = (roll_weapon(thing) + who.stats["might"]) * share_past_armour(foe)
    blow = roll_blow(who, foe, thing, force, odds, "impact")
    landed = _let_fly(who, thing, who.place)
    if not landed:
        return landed
    return deal([blow], opening)

def throw_through(who, thing, way):
    here = who.place
    if way not in here.exits or not who.knows(here, way):
        return NO_WAY
    if shut_door(here, way):
        return phrase(IS_SHUT, other = here.door(way))
    thing = to_hand(who, thing)
    if not thing:
        return thing
    missile = name_of(thing, 1)
    tell_room(who, THROWS_WAY, sense = "vision", missile = missile, way = way if way in COMPASS else "towards the " + way)
    landed = _let_fly(who, thing, here.exits[way])
    if not landed:
        return landed
    tell_room(landed, LANDS, sense = "hearing", missile = missile)
    return make_noise(landed, CLATTER, MUFFLED_CLATTER)

command("throw|hurl|fling|toss|lob <thing> at <someone>", throw_at, help = "Throw something at a foe, or through a doorway. The heavier and harder it is, the more it hurts.", group = "Fighting", menu = False)
command(["throw|hurl|fling|toss|lob <thing> <exit>", "throw|hurl|fling|toss|lob <thing> to|through|into <exit>"], throw_through, group = "Fighting", menu = False)
