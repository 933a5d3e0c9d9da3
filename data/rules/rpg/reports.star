"""Dealing blows, and telling of them: one line for each fighter, and few for anyone else."""

HURT = message("rpg.report.hurt", "{Actor} {are} hurt.")
FAILING = message("rpg.report.failing", "{Actor} {are} nearly done for.")
HEALTH = message("rpg.report.health", "({hp}/{most})", fields = ["hp", "most"])
LOW_HEALTH = message("rpg.report.low_health", '<color fg="bright-red">({hp}/{most})</color>', fields = ["hp", "most"])
DEALT = message("rpg.report.dealt", "Dealt {damage}.", fields = ["damage"])
MISSED = message("rpg.report.missed", "Missed.")
TOOK = message("rpg.report.took", "Took {damage}, {hp} left.", fields = ["damage", "hp"])
NOW_BRIEF = message("rpg.report.now_brief", "Rounds of a fight are now told in figures, and only if a blow lands.")
NOW_FULL = message("rpg.report.now_full", "Rounds of a fight are now told in words.")

DOWN = "down"

IS_BRIEF = "rpg.brief"
QUIET_UNTIL = "rpg.quiet_until"

# However many fight in a place, its onlookers are told of one round in so many seconds, besides those that matter.
ONLOOKERS_PAUSE = 4

# The shares of their whole health at which a fighter is hurt, and nearly done for.
HURT_AT = 0.6
FAILING_AT = 0.3

def condition_of(hp, most):
    """Returns the message for so much health, or None."""
    share = hp / (most or 1)
    if share <= FAILING_AT:
        return FAILING
    return HURT if share <= HURT_AT else None

def _is_brief(who):
    return who.vars.get(IS_BRIEF, who.uses_screenreader)

def _turn_for(who, damage):
    """Returns DOWN, or the message for what the damage will bring them to; or None if that is not new."""
    stats = who.stats
    hp, most = stats["hp"], stats["hp.max"]
    if damage >= hp:
        return DOWN
    condition = condition_of(hp - damage, most)
    return condition if condition and condition != condition_of(hp, most) else None

def _health_of(who, damage):
    hp = max(who.stats["hp"] - damage, 0)
    most = who.stats["hp.max"]
    return phrase(LOW_HEALTH if condition_of(hp, most) == FAILING else HEALTH, hp = hp, most = most)

def _figures_for(who, blows, damage, opening):
    own = [blow for blow in blows if blow["attacker"] == who]
    dealt = sum([blow["damage"] for blow in own])
    figures = [phrase(DEALT, damage = dealt)] if dealt else []
    if opening and own and not any([blow["hits"] for blow in own]):
        figures.append(MISSED)
    if damage:
        figures.append(phrase(TOOK, damage = damage, hp = max(who.stats["hp"] - damage, 0)))
    return figures

def _tell_onlookers(harm, line, news, is_routine):
    """Tells those in brief only how players fare, since speech could not keep up with more."""
    parties = harm.keys()
    place = parties[0].place
    if is_routine and now() < place.vars.get(QUIET_UNTIL, 0):
        return
    onlookers = [who for who in place.players if who not in parties and who.sees(parties[0])]
    if is_routine and onlookers:
        place.vars[QUIET_UNTIL] = now() + ONLOOKERS_PAUSE
    for who in onlookers:
        tell(who, [words for about, words in news if about.is_player] if _is_brief(who) else line)

def deal(blows, opening = None):
    """Tells of some blows and does their damage. An opening says what led to them, if no mere round did."""
    harm = {blow[side]: 0 for blow in blows for side in ("attacker", "defender")}
    for blow in blows:
        harm[blow["defender"]] += blow["damage"]
    tolls = harm.items()
    turns = [(who, _turn_for(who, damage)) for who, damage in tolls if damage]
    news = [(who, phrase(turn, actor = who)) for who, turn in turns if turn and turn != DOWN]
    start = [opening] if opening else []
    middle = [blow["words"] for blow in blows]
    end = [words for _, words in news]

    for who, damage in tolls:
        if not who.is_player:
            continue
        if _is_brief(who):
            tell(who, start + _figures_for(who, blows, damage, opening) + end)
        else:
            tell(who, start + middle + ([_health_of(who, damage)] if damage else []) + end)
    is_routine = not opening and not [who for who, turn in turns if turn == DOWN or turn and who.is_player]
    _tell_onlookers(harm, start + middle + end, news, is_routine)

    for who, damage in tolls:
        if damage and who.exists:
            adjust(who, "hp", -damage)

def set_brief(who):
    who.vars[IS_BRIEF] = True
    tell(who, NOW_BRIEF)

def set_full(who):
    who.vars[IS_BRIEF] = False
    tell(who, NOW_FULL)

command("rounds brief", set_brief, help = "Have fights told in figures, as they are to a screen reader, or in words.", group = "Fighting", aside = True, menu = False)
command("rounds full", set_full, group = "Fighting", aside = True, menu = False)
