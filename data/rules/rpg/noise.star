"""Noise, which carries as a shout does: to the next rooms, and muffled through a door."""

FIGHT_HEARD = message("rpg.noise.fight", "The noise of a fight comes {whence}.", fields = ["whence"])
FIGHT_MUFFLED = message("rpg.noise.fight_muffled", "The muffled noise of a fight comes {whence}.", fields = ["whence"])

HEARD_UNTIL = "rpg.heard_until"

# The seconds for which a place's fights count as one noise.
ECHO = 12

def make_noise(source, text, muffled_text, is_fight = False):
    """Tells the players who hear it. Creatures heed only what is not muffled."""
    for heard in hearers(source):
        who = heard["who"]
        if who.is_player:
            tell(who, muffled_text if heard["muffled"] else text, whence = heard["whence"])
        elif not heard["muffled"]:
            emit("heard_noise", who, place = source.place, is_fight = is_fight)

def sound_fight(who):
    place = who.place
    if now() >= place.vars.get(HEARD_UNTIL, 0):
        place.vars[HEARD_UNTIL] = now() + ECHO
        make_noise(who, FIGHT_HEARD, FIGHT_MUFFLED, is_fight = True)
