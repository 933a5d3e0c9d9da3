"""Experience, levels, and what a character gains with them."""

load("fighters.star", "level_of")
load("formulas.star", "experience_for", "share_of_worth")

key("things", "experience", "whole", help = "What killing it is worth. The default is 20 for each of its levels.")

EARNED = message("rpg.experience.earned", "You gain {points} experience.", fields = ["points"])
RISEN = message("rpg.experience.risen", "<b>You are now level {level}!</b>", fields = ["level"])
RISEN_SEEN = message("rpg.experience.risen_seen", "{Actor} {have} reached level {level}.", fields = ["level"])

GROWN = "rpg.grown"

HIGHEST_LEVEL = 100

# What each level after the first adds to anyone, whatever their class.
GROWTH = {"hp.max": 5, "energy.max": 2}

# What each further earner adds to a victim's worth, before it is shared.
COMPANY_BONUS = 0.2

def grow(who):
    """Brings a character's stats into line with their level and class, as the files have those now.

    It adds only the difference from what it added before, so other scripts' changes stand.
    """
    level = who.base_stats["level"]
    gains = {stat: points * (level - 1) for stat, points in GROWTH.items()}
    emit("growing", who, level = level, gains = gains)
    gains = {stat: int(points) for stat, points in gains.items() if int(points)}
    grown = who.vars.get(GROWN, {})
    for stat in (grown | gains).keys():
        difference = gains.get(stat, 0) - grown.get(stat, 0)
        if difference and stat in who.stats:
            adjust(who, stat, difference)
    who.vars[GROWN] = gains or None

def refresh(who):
    set_stat(who, "hp", who.stats["hp.max"])
    set_stat(who, "energy", who.stats["energy.max"])

def set_level(who, level):
    set_stat(who, "level", level)
    tell(who, RISEN, level = level)
    tell_room(who, RISEN_SEEN, actor = who, skip = who, sense = "vision", level = level)
    grow(who)
    refresh(who)
    emit("levelled", who, level = level)

def earn(who, points):
    """Gives a player experience, tells them so, and raises their level if that is due."""
    if points <= 0:
        return
    total = adjust(who, "xp", points)
    tell(who, EARNED, points = points)
    for level in range(who.base_stats["level"] + 1, HIGHEST_LEVEL + 1):
        if total < experience_for(level):
            break
        set_level(who, level)

def reward(event):
    victim = event.actor
    if victim.is_player or not event.earners:
        return
    level = level_of(victim)
    company = len(event.earners)
    share = victim.props.get("experience", 20 * level) * (1 + COMPANY_BONUS * (company - 1)) / company
    for who in event.earners:
        earn(who, round(share * share_of_worth(level_of(who), level)))

def catch_up(event):
    grow(event.actor)

on("slain", reward)
on("logged_in", catch_up)
