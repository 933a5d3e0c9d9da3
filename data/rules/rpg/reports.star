"""Dealing blows, and telling of them: one line for each fighter, and few for anyone else."""

HURT = message("rpg.report.hurt", "{Actor} {are} hurt.")
FAILING = message("rpg.report.failing", "{Actor} {are} nearly done for.")
HEALTH = message("rpg.report.health", "({hp}/{most})", fields = ["hp", "most"])
LOW_HEALTH = message("rpg.report.low_health", '<color fg="bright-red">({hp}/{most})</color>', fields = ["hp", "most"])
DEALT = message("rpg.report.dealt", "Dealt {damage}.", fields = ["damage"])
TOOK = message("rpg.report.took", "Took {damage}, {hp} left.", fields = ["damage", "hp"])
NOW_BRIEF = message("rpg.report.now_brief", "Rounds of a fight are now told in figures, and only if a blow lands.")
NOW_FULL = message("rpg.report.now_full", "Rounds of a fight are now told in words.")

IS_BRIEF = "rpg.brief"
QUIET_UNTIL = "rpg.quiet_until"

# However many fight in a place, its onlookers are told of one round in so many seconds.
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

def _news_of(who, damage):
    """Returns a list with the words for what the damage will bring them to, if that is new."""
    hp = who.stats["hp"]
    most = who.stats["hp.max"]
    condition = condition_of(hp - damage, most)
    if not condition or damage >= hp or condition == condition_of(hp, most):
        return []
    return [phrase(condition, actor = who)]

def _health_of(who, damage):
    hp = max(who.stats["hp"] - damage, 0)
    most = who.stats["hp.max"]
    return phrase(LOW_HEALTH if condition_of(hp, most) == FAILING else HEALTH, hp = hp, most = most)

def _figures_for(who, blows, damage):
    dealt = sum([blow["damage"] for blow in blows if blow["attacker"] == who])
    figures = [phrase(DEALT, damage = dealt)] if dealt else []
    if damage:
        figures.append(phrase(TOOK, damage = damage, hp = max(who.stats["hp"] - damage, 0)))
    return figures

def _tell_onlookers(place, parties, line, is_routine):
    if is_routine and now() < place.vars.get(QUIET_UNTIL, 0):
        return
    onlookers = [who for who in place.players if who not in parties]
    if is_routine and onlookers:
        place.vars[QUIET_UNTIL] = now() + ONLOOKERS_PAUSE
    for who in onlookers:
        if who.sees(parties[0]) and not (is_routine and _is_brief(who)):
            tell(who, line)

def deal(blows, opening = None):
    """Tells of some blows and does their damage. An opening says what led to them, if no mere round did."""
    harm = {blow[side]: 0 for blow in blows for side in ("attacker", "defender")}
    for blow in blows:
        harm[blow["defender"]] += blow["damage"]
    tolls = harm.items()
    start = [opening] if opening else []
    news = [words for who, damage in tolls if damage for words in _news_of(who, damage)]
    line = start + [blow["words"] for blow in blows] + news

    for who, damage in tolls:
        if not who.is_player:
            continue
        if _is_brief(who):
            tell(who, start + _figures_for(who, blows, damage) + news)
        elif damage:
            tell(who, line + [_health_of(who, damage)])
        else:
            tell(who, line)
    _tell_onlookers(blows[0]["attacker"].place, harm.keys(), line, not opening)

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
