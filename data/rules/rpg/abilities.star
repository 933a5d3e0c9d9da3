"""Abilities and spells: what using one does, and when creatures do. Each comes besides the round's blow."""

load("blows.star", "roll_blow", "vary")
load("fighter_checks.star", "validate_text")
load("fighters.star", "foes_of", "needs_level", "target_of", "turn_on")
load("formulas.star", "hit_chance", "perceives", "roll_damage", "share_past_armour", "weapon_of")
load("reports.star", "deal")

section(
    "abilities",
    {
        "about": field("text", required = True, help = "What the list of abilities says of it."),
        "says": field(["text"], required = True, help = "What is seen as {actor} uses it on {other}. Several are used by turns."),
        "classes": field(map_of("whole"), default = {}, help = "The level at which each class learns it."),
        "cost": field("whole", default = 0, help = "The energy that it costs a player."),
        "target": field(one_of("foe", "foes", "self", "friend"), default = "foe", help = "Whom it is used on."),
        "spell": field("boolean", default = False, help = "Whether it passes armour, and never misses a foe who is seen."),
        "damage": field("dice", default = "0", help = "Its own damage. A spell adds its user's level."),
        "power": field("number", default = 0, help = "Its damage as a multiple of its user's usual blow."),
        "blows": field("whole", default = 1, help = "How often it strikes."),
        "heals": field("dice", help = "The health that it gives, besides its user's level."),
        "effect": field("effect", help = "What it puts on its target, unless it misses."),
        "lands": field("text", help = "What its user sees as its effect takes hold of {other}."),
        "by_surprise": field("boolean", default = False, help = "Whether the foe must not be fighting, or not see its user."),
        "draws": field("boolean", default = False, help = "Whether it makes foes turn on its user."),
    },
    help = "What classes and creatures can do besides striking. Its name is its command.",
)

key("things", "abilities", ["abilities"], help = "What a creature uses now and then in a fight.")

HEALED = message("rpg.ability.healed", "Your health is {hp} of {most}.", fields = ["hp", "most"])

# How often a creature that has abilities uses one in a round.
CREATURES_CHANCE = 0.2

def is_hostile(ability):
    return ability["target"] in ["foe", "foes"]

def _force_of(ability, who, foe):
    force = roll(ability["damage"]) + ability["power"] * roll_damage(who, weapon_of(who))
    if not ability["spell"]:
        return force * share_past_armour(foe)
    return force and force + who.stats["level"]

def _odds_of(ability, who, foe):
    is_sure = ability["by_surprise"] or ability["spell"]
    return 1 if is_sure and perceives(who, foe) else hit_chance(who, foe)

def strike(ability, who, foes):
    opening = phrase(vary(ability["says"]), actor = who, other = foes[0])
    blows = []
    for foe in foes:
        if ability["draws"]:
            turn_on(foe, who)
        for _ in range(ability["blows"]):
            blows.append(roll_blow(who, foe, weapon_of(who), _force_of(ability, who, foe), _odds_of(ability, who, foe), "impact", len(blows)))
    place = who.place
    deal(blows, opening)
    for blow in blows:
        foe = blow["defender"]
        if "effect" in ability and blow["hits"] and foe.place == place:
            is_new = ability["effect"] not in foe.effects
            if affect(foe, ability["effect"]) and is_new and "lands" in ability:
                tell(who, ability["lands"], actor = who, other = foe)

def aid(ability, who, friend):
    tell_room(who, vary(ability["says"]), actor = who, other = friend, sense = "vision")
    if "effect" in ability:
        affect(friend, ability["effect"])
    if "heals" in ability:
        hp = adjust(friend, "hp", max(roll(ability["heals"]), 0) + who.stats["level"])
        tell(friend, HEALED, hp = hp, most = friend.stats["hp.max"])

def let_creatures_use(event):
    who = event.actor
    for foe in event.foes:
        names = foe.props.get("abilities")
        if not names or not foe or foe.is_player or target_of(foe) != who or not chance(CREATURES_CHANCE):
            continue
        ability = entries("abilities")[choice(names)]
        if is_hostile(ability):
            strike(ability, foe, foes_of(foe) if ability["target"] == "foes" else [who])
        else:
            aid(ability, foe, foe)

def add_usual_harm(event):
    names = event.actor.props.get("abilities", [])
    for ability in [entries("abilities")[name] for name in names]:
        if is_hostile(ability):
            odds = CREATURES_CHANCE / len(names) * _odds_of(ability, event.actor, event.other)
            harm = ability["blows"] * sum([_force_of(ability, event.actor, event.other) for _ in range(20)]) / 20
            event.mean += odds * harm
            event.variance += odds * (1 - odds) * harm * harm

def validate_ability(_name, ability):
    for name, least, most in [("cost", 0, 1000000), ("power", 0, 1000), ("blows", 1, 10)]:
        if ability[name] < least or ability[name] > most:
            complain('"%s" is from %d to %d' % (name, least, most), name)
    if not ability["says"]:
        complain('"says" needs at least one text', "says")
    for text in ability["says"]:
        validate_text(text, ["actor", "other"], "says")
    validate_text(ability.get("lands", ""), ["actor", "other"], "lands")
    if "heals" in ability and is_hostile(ability):
        complain('"heals" needs "target: self" or "target: friend"', "heals")

    # With classes.star left out, nobody has a class, and any name will do.
    classes = entries("classes", {})
    for calling in ability["classes"]:
        if classes and calling not in classes:
            complain('there is no class "%s" (the classes are %s)' % (calling, ", ".join(classes)), "classes", calling)

needs_level("abilities")
validate("abilities", validate_ability)
on("fought", let_creatures_use)
before("sizing_up", add_usual_harm)
