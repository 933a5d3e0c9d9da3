"""Who can fight, and who is fighting whom.

Each fighter has a list of foes, and strikes the first of them who is present. Only players bear the
effect `fighting`, whose ticks are the rounds. A creature strikes in the round of the player it faces.
"""

load("formulas.star", "creature_health")

key("things", "level", "whole", help = "Lets a creature be fought. Its health, damage and worth follow from it.")
key("rooms", "safe", "boolean", help = "Whether fighting is forbidden here.")
key("world", "pvp", "boolean", help = "Whether players can fight each other.")

FOES = "rpg.foes"
CLASS = "rpg.class"

# Of vessels in one another.
DEEPEST_NESTING = 10

NOT_READY = message("rpg.fight.not_ready", "You need a moment to recover.")

def is_fighter(who):
    return who.is_player or who.is_living and "level" in who.props

def level_of(who):
    return who.stats["level"] if who.is_player else who.props.get("level", 0)

def room_of(thing):
    """Returns the room that it is in, within whatever vessels; or itself, if it is in none."""
    for _ in range(DEEPEST_NESTING):
        if not thing.place or thing.is_room:
            break
        thing = thing.place
    return thing

def is_safe(place):
    return room_of(place).props.get("safe", False)

def muster(who):
    """Gives a creature the stats that follow from its level, as the files have that now."""
    if who.is_player or "level" not in who.props:
        return
    is_whole = who.stats["hp"] == who.stats["hp.max"]
    level = who.props["level"]
    set_stat(who, "level", level)
    set_stat(who, "hp.max", max(who.written_stats.get("hp", creature_health(level)), 1))
    if is_whole:
        set_stat(who, "hp", who.stats["hp.max"])

def foes_of(who):
    place = who.place
    return [foe for foe in who.vars.get(FOES, []) if foe and foe.place == place]

def target_of(who):
    place = who.place
    for foe in who.vars.get(FOES, []):
        if foe and foe.place == place:
            return foe
    return None

def is_fighting(who):
    return target_of(who) != None

def _add_foe(who, foe):
    if not is_fighting(who):
        muster(who)
    foes = [each for each in who.vars.get(FOES, []) if each]
    if foe not in foes:
        who.vars[FOES] = foes + [foe]
    if who.posture != "standing":
        set_posture(who, "standing")
    if who.is_player and "fighting" not in who.effects:
        affect(who, "fighting")

def engage(who, foe):
    """Makes two fighters foes, and asks and tells nobody."""
    _add_foe(who, foe)
    _add_foe(foe, who)

def turn_on(who, foe):
    """Has a fighter strike at one of their foes rather than the others."""
    who.vars[FOES] = [foe] + [each for each in who.vars.get(FOES, []) if each and each != foe]

def _remove_foe(who, foe):
    who.vars[FOES] = [each for each in who.vars.get(FOES, []) if each and each != foe] or None

    # While a foe is listed the rounds go on, since one who is absent may come back.
    if FOES not in who.vars:
        dispel(who, "fighting")
    if not is_fighting(who):
        emit("disengaged", who)

def separate(who, foe):
    """Ends the fight between two. The foe may be gone."""
    _remove_foe(who, foe)
    if foe:
        _remove_foe(foe, who)

def withdraw(who):
    """Takes a fighter out of all their fights."""
    for foe in who.vars.pop(FOES, []):
        if foe:
            _remove_foe(foe, who)
    dispel(who, "fighting")

def take_turn(who):
    """Uses up what they may do in this round besides striking, or stops the command."""
    if "recovering" in who.effects:
        refuse(NOT_READY)
    affect(who, "recovering")

def _warn_of_no_level(id, value):
    if value and "level" not in template(id).props:
        complain('"%s" never fights, so this does nothing (give it a "level")' % id)

def needs_level(name):
    """Has `check` warn of a key of things where it is on what cannot be fought."""
    check("things." + name, _warn_of_no_level, "no-fight")
