"""Abilities and spells, of players and of creatures. Each is used besides the round's blow."""

load("blows.star", "roll_blow")
load("fighters.star", "CLASS", "foes_of", "is_fighter", "is_fighting", "take_turn", "target_of", "turn_on")
load("formulas.star", "hit_chance", "perceives", "roll_damage", "share_past_armour", "weapon_of")
load("reports.star", "deal")
load("rounds.star", "obvious_foe", "start_fight")

section(
    "abilities",
    {
        "about": field("text", required = True, help = "What the list of abilities says of it."),
        "says": field("text", required = True, help = "What is seen as {actor} uses it on {other}."),
        "classes": field(map_of("whole"), default = {}, help = "The level at which each class learns it."),
        "cost": field("whole", default = 0, help = "The energy that it costs a player."),
        "target": field(one_of("foe", "foes", "self", "friend"), default = "foe", help = "Whom it is used on."),
        "spell": field("boolean", default = False, help = "Whether it passes armour, and never misses a foe who is seen."),
        "damage": field("dice", default = "0", help = "Its own damage. A spell adds its user's level."),
        "power": field("number", default = 0, help = "Its damage as a multiple of its user's usual blow."),
        "blows": field("whole", default = 1, help = "How often it strikes."),
        "heals": field("dice", help = "The health that it gives, besides its user's level."),
        "effect": field("effect", help = "What it puts on its target, unless it misses."),
        "by_surprise": field("boolean", default = False, help = "Whether the foe must not be fighting, or not see its user."),
        "draws": field("boolean", default = False, help = "Whether it makes foes turn on its user."),
    },
    help = "What classes and creatures can do besides striking. Its name is its command.",
)

key("things", "abilities", ["abilities"], help = "What a creature uses now and then in a fight.")

LEARNT = message("rpg.ability.learnt", "You learn {name}: {about}", fields = ["name", "about"])
NONE_YET = message("rpg.ability.none", "You have no abilities, since you have no class. <link>TRAIN</link> chooses one.")
HOW = message("rpg.ability.how", "To use one, type its name, and perhaps whom to use it on. You can use one in each round.")
UNKNOWN = message("rpg.ability.unknown", "You know no such thing. <link>ABILITIES</link> lists what you do.")
TIRED = message("rpg.ability.tired", "That takes {cost} energy, and you have {energy}.", fields = ["cost", "energy"])
WHOM = message("rpg.ability.whom", "Name someone to use it on.")
ONLY_SELF = message("rpg.ability.only_self", "That works only on yourself.")
NO_FRIEND = message("rpg.ability.no_friend", "That would be wasted on {other}.")
WATCHED = message("rpg.ability.watched", "{Other} {are} on guard against you.")
HEALED = message("rpg.ability.healed", "Your health is {hp} of {most}.", fields = ["hp", "most"])

KNOWN = "rpg.known"

# How often a creature that has abilities uses one in a round.
CREATURES_CHANCE = 0.2

def _is_hostile(ability):
    return ability["target"] in ["foe", "foes"]

def _force_of(ability, who, foe):
    force = roll(ability["damage"]) + ability["power"] * roll_damage(who, weapon_of(who))
    if not ability["spell"]:
        return force * share_past_armour(foe)
    return force and force + who.stats["level"]

def _odds_of(ability, who, foe):
    is_sure = ability["by_surprise"] or ability["spell"]
    return 1 if is_sure and perceives(who, foe) else hit_chance(who, foe)

def _strike(ability, who, foes):
    opening = phrase(ability["says"], actor = who, other = foes[0])
    blows = []
    for foe in foes:
        if ability["draws"]:
            turn_on(foe, who)
        for _ in range(max(ability["blows"], 1)):
            blows.append(roll_blow(who, foe, weapon_of(who), _force_of(ability, who, foe), _odds_of(ability, who, foe), "impact"))
    place = who.place
    deal(blows, opening)
    for blow in blows:
        if "effect" in ability and blow["hits"] and blow["defender"].place == place:
            affect(blow["defender"], ability["effect"])

def _aid(ability, who, friend):
    tell_room(who, ability["says"], actor = who, other = friend, sense = "vision")
    if "effect" in ability:
        affect(friend, ability["effect"])
    if "heals" in ability:
        hp = adjust(friend, "hp", max(roll(ability["heals"]), 0) + who.stats["level"])
        tell(friend, HEALED, hp = hp, most = friend.stats["hp.max"])

def _known_by(who):
    calling = who.vars.get(CLASS)
    return [name for name, ability in entries("abilities").items() if ability["classes"].get(calling, 1 << 30) <= who.stats["level"]]

def _use_on_foe(ability, who, foe):
    if not foe:
        return WHOM
    if ability["by_surprise"] and is_fighting(foe) and perceives(foe, who):
        return phrase(WATCHED, other = foe)
    refusal = start_fight(who, foe)
    if refusal == None:
        _strike(ability, who, foes_of(who) if ability["target"] == "foes" else [foe])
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
    if _is_hostile(ability):
        return _use_on_foe(ability, who, target or obvious_foe(who))
    target = target or who
    if target != who and ability["target"] == "self":
        return ONLY_SELF
    if not is_fighter(target) or target.place != who.place:
        return phrase(NO_FRIEND, other = target)
    return _aid(ability, who, target)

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

def let_creatures_use(event):
    who = event.actor
    for foe in event.foes:
        names = foe.props.get("abilities")
        if not names or not foe or foe.is_player or target_of(foe) != who or not chance(CREATURES_CHANCE):
            continue
        ability = entries("abilities")[choice(names)]
        if _is_hostile(ability):
            _strike(ability, foe, foes_of(foe) if ability["target"] == "foes" else [who])
        else:
            _aid(ability, foe, foe)

def add_usual_harm(event):
    names = event.actor.props.get("abilities", [])
    for ability in [entries("abilities")[name] for name in names]:
        if _is_hostile(ability):
            odds = CREATURES_CHANCE / len(names) * _odds_of(ability, event.actor, event.other)
            harm = ability["blows"] * sum([_force_of(ability, event.actor, event.other) for _ in range(20)]) / 20
            event.mean += odds * harm
            event.variance += odds * (1 - odds) * harm * harm

command(["cast|perform <word>", "cast|perform <word> <thing>", "cast|perform <word> at|on <thing>"], cast, help = "Use an ability or a spell. Its name alone will do.", group = "Fighting", menu = False)
command(["abilities|spells|skills"], list_abilities, help = "List what your class can do.", group = "Character", aside = True, menu = False)
before("not_understood", read_as_ability)
on("growing", announce)
on("fought", let_creatures_use)
before("sizing_up", add_usual_harm)
