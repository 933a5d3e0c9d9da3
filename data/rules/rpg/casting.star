"""How players learn, list and use abilities."""

load("abilities.star", "aid", "is_hostile", "strike")
load("fighters.star", "CLASS", "foes_of", "is_fighter", "is_fighting", "take_turn")
load("formulas.star", "perceives")
load("rounds.star", "obvious_foe", "start_fight")

LEARNT = message("rpg.ability.learnt", "You learn {name}: {about}", fields = ["name", "about"])
NONE_YET = message("rpg.ability.none", "You have no abilities, since you have no class. <link>TRAIN</link> chooses one.")
HOW = message("rpg.ability.how", "To use one, type its name, and perhaps whom to use it on. You can use one in each round.")
UNKNOWN = message("rpg.ability.unknown", "You know no such thing. <link>ABILITIES</link> lists what you do.")
TIRED = message("rpg.ability.tired", "That takes {cost} energy, and you have {energy}.", fields = ["cost", "energy"])
WHOM = message("rpg.ability.whom", "Name someone to use it on.")
ONLY_SELF = message("rpg.ability.only_self", "That works only on yourself.")
NO_FRIEND = message("rpg.ability.no_friend", "That would be wasted on {other}.")
WATCHED = message("rpg.ability.watched", "{Other} {are} on guard against you.")

KNOWN = "rpg.known"

def _known_by(who):
    calling = who.vars.get(CLASS)
    return [name for name, ability in entries("abilities").items() if ability["classes"].get(calling, float("inf")) <= who.stats["level"]]

def _use_on_foe(ability, who, foe):
    if not foe:
        return WHOM
    if ability["by_surprise"] and is_fighting(foe) and perceives(foe, who):
        return phrase(WATCHED, other = foe)
    refusal = start_fight(who, foe)
    if refusal == None:
        strike(ability, who, foes_of(who) if ability["target"] == "foes" else [foe])
    return refusal

def cast(who, name, target = None):
    names = [known for known in _known_by(who) if known.startswith(name)]
    if not names:
        return UNKNOWN if CLASS in who.vars else NONE_YET
    ability = entries("abilities")[name if name in names else names[0]]
    if who.stats["energy"] < ability["cost"]:
        return phrase(TIRED, cost = ability["cost"], energy = who.stats["energy"])
    take_turn(who)
    adjust(who, "energy", -ability["cost"])
    if is_hostile(ability):
        return _use_on_foe(ability, who, target or obvious_foe(who))
    target = target or who
    if target != who and ability["target"] == "self":
        return ONLY_SELF
    if not is_fighter(target) or target.place != who.place:
        return phrase(NO_FRIEND, other = target)
    return aid(ability, who, target)

def list_abilities(who):
    calling = who.vars.get(CLASS)
    rows = [[name, each["classes"][calling], each["cost"], each["about"]] for name, each in entries("abilities").items() if calling in each["classes"]]
    if not rows:
        return NONE_YET
    tell(who, table(sorted(rows, key = lambda row: row[1]), header = ["Ability", "Level", "Energy", "What it does"]))
    return tell(who, HOW)

def read_as_ability(event):
    if entries("abilities").get(event.word, {}).get("classes") and CLASS in event.actor.vars:
        event.meant = "cast " + event.line

def announce(event):
    who = event.actor
    known = _known_by(who)
    for name in known:
        if name not in who.vars.get(KNOWN, []):
            tell(who, LEARNT, name = name.upper(), about = entries("abilities")[name]["about"])
    who.vars[KNOWN] = known or None

command(["cast|perform <word>", "cast|perform <word> <thing>", "cast|perform <word> at|on <thing>"], cast, help = "Use an ability or a spell. Its name alone will do.", group = "Fighting", menu = False)
command(["abilities|spells|skills"], list_abilities, help = "List what your class can do.", group = "Character", aside = True, menu = False)
before("not_understood", read_as_ability)
before("growing", announce)
