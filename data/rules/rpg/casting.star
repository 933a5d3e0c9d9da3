"""How players learn, list and use abilities."""

load("abilities.star", "aid", "is_hostile", "strike")
load("fighters.star", "CLASS", "foes_of", "is_fighter", "is_fighting", "take_turn")
load("formulas.star", "perceives")
load("rounds.star", "can_attack", "obvious_foe", "start_fight")

LEARNT = message("rpg.ability.learnt", "You learn {name}: {about}", fields = ["name", "about"])
NONE_YET = message("rpg.ability.none", "You have no abilities, since you have no class. <link>TRAIN</link> chooses one.")
HOW = message("rpg.ability.how", "To use one, type its name, and perhaps whom to use it on. You can use one in each round.")
UNKNOWN = message("rpg.ability.unknown", "You know no such thing. <link>ABILITIES</link> lists what you do.")
TIRED = message("rpg.ability.tired", "That takes {cost} energy, and you have {energy}.", fields = ["cost", "energy"])
WHOM = message("rpg.ability.whom", "There is no foe in plain view. Name someone to use it on.")
ONLY_SELF = message("rpg.ability.only_self", "That works only on yourself.")
NO_FRIEND = message("rpg.ability.no_friend", "That would be wasted on {other}.")
UNHURT = message("rpg.ability.unhurt", "{Other} {are} not hurt.")
WHICH = message("rpg.ability.which", "Which will you use?")
PAGE = message("rpg.ability.help", "<b>{name}</b>: {about} It takes {cost} energy. Learnt by: {classes}.", fields = ["name", "about", "cost", "classes"])
WATCHED = message("rpg.ability.watched", "{Other} {are} on guard against you.")

KNOWN = "rpg.known"

def _known_by(who):
    calling = who.vars.get(CLASS)
    return [name for name, ability in entries("abilities").items() if ability["classes"].get(calling, float("inf")) <= who.stats["level"]]

def _use_on_foe(ability, who, foe):
    if not foe:
        return WHOM
    if ability["by_surprise"] and (is_fighting(foe) or "wary" in foe.effects) and perceives(foe, who):
        return phrase(WATCHED, other = foe)
    refusal = start_fight(who, foe)
    if refusal != None:
        return refusal
    if ability["by_surprise"]:
        affect(foe, "wary")
    return strike(ability, who, foes_of(who) if ability["target"] == "foes" else [foe])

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
    if "heals" in ability and "effect" not in ability and target.stats["hp"] == target.stats["hp.max"]:
        return phrase(UNHURT, other = target)
    return aid(ability, who, target)

def _cast_chosen(who, name, target):
    return cast(who, name, target or None)

def choose(who, target = None):
    """Asks which ability, so that one can be used by pointer alone."""
    abilities = entries("abilities")
    names = [name for name in _known_by(who) if not target or _suits(abilities[name], who, target)]
    if not names:
        return phrase(NO_FRIEND, other = target) if _known_by(who) else NONE_YET
    if target and len(names) == 1:
        return cast(who, names[0], target)
    return ask(who, WHICH, names, _cast_chosen, target, local = True)

def _suits(ability, who, target):
    if is_hostile(ability):
        return can_attack(who, target)
    return ability["target"] == "friend" and target.is_player

def _suits_menu(who, thing):
    abilities = entries("abilities")
    return any([not thing or _suits(abilities[name], who, thing) for name in _known_by(who)])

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

def explain(event):
    ability = entries("abilities").get(event.topic)
    if not ability or not ability["classes"]:
        return None
    classes = ["%s at level %d" % pair for pair in ability["classes"].items()]
    return phrase(PAGE, name = event.topic, about = styled(ability["about"]), cost = ability["cost"], classes = ", ".join(classes))

def announce(event):
    who = event.actor
    known = _known_by(who)
    for name in known:
        if name not in who.vars.get(KNOWN, []):
            tell(who, LEARNT, name = name.upper(), about = entries("abilities")[name]["about"])
    who.vars[KNOWN] = known or None

command(["cast|perform at|on <someone>", "cast|perform"], choose, help = "Use an ability or a spell. Its name alone will do.", group = "Fighting", menu = _suits_menu)
command(["cast|perform <word>", "cast|perform <word> <thing>", "cast|perform <word> at|on <thing>"], cast, group = "Fighting")
command(["abilities|spells|skills"], list_abilities, help = "List what your class can do.", group = "Character", aside = True, menu = False)
before("not_understood", read_as_ability)
before("growing", announce)
before("help_wanted", explain)
