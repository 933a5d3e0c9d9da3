"""Starts quests, moves them on and rewards them. Scripts load start_quest and raise_flag from here."""

load("experience.star", "earn")
load("quest_goods.star", "award", "count_carried", "hand_over")
load(
    "quest_progress.star",
    "can_start",
    "goal_of",
    "has_flag",
    "is_doing",
    "progress_at",
    "progress_of",
    "quests_in_hand",
    "save_finished",
    "save_progress",
)

STARTED = message("rpg.quest.started", "<b>New quest: {title}.</b>", fields = ["title"])
NEXT_STEP = message("rpg.quest.next_step", "{title}: {journal}", fields = ["title", "journal"])
TALLY = message("rpg.quest.tally", "{title}: {count} of {needed}.", fields = ["title", "count", "needed"])
FINISHED = message("rpg.quest.finished", "<b>Quest complete: {title}.</b>", fields = ["title"])

def start_quest(who, name, partner = None):
    """Returns whether it started. It does not if it has before, or if it waits for another."""
    if name not in entries("quests"):
        fail("there is no quest " + repr(name))
    if not who.is_player or not can_start(who, name):
        return False
    quest = entries("quests")[name]
    save_progress(who, name, progress_at(quest, 0))
    tell(who, STARTED, title = quest["title"])
    emit("quest_started", who, quest = name)
    advance(who, name, partner, is_new_step = True)
    return True

def raise_flag(who, flag):
    """Notes for good that a character has done something, for steps and dialogue that ask."""
    if who.is_player and not has_flag(who, flag):
        who.vars["rpg.flags"] = who.vars.get("rpg.flags", []) + [flag]
        advance_all(who)

def advance_all(who, partner = None):
    """Returns whether any quest moved on."""
    return any([advance(who, name, partner) for name in quests_in_hand(who)])

def advance(who, name, partner = None, is_new_step = False):
    """Passes each step whose goal holds, and returns whether there was one.

    partner is the creature that the player is dealing with, if any.
    """
    quest = entries("quests")[name]
    has_moved = False
    for _ in range(len(quest["steps"]) + 1):
        if not is_doing(who, name):
            break
        progress = progress_of(who, name)
        if progress["index"] == len(quest["steps"]):
            finish(who, name)
            return True
        step = quest["steps"][progress["index"]]
        if not try_step(who, name, step, progress, partner):
            report(who, name, step, progress, is_new_step or has_moved)
            break
        if "done" in step:
            tell(who, step["done"], actor = who, other = partner, name = who.name)
        save_progress(who, name, progress_at(quest, progress["index"] + 1, progress["ahead"]))
        has_moved = True
    return has_moved

def try_step(who, name, step, progress, partner):
    """Returns whether a step's goal is met, once the partner has taken what was brought for it."""
    kind, target = goal_of(step)
    if kind == "reach":
        return who.within(room(target))
    if kind == "flag":
        return has_flag(who, target)
    if kind == "talk_to":
        return partner and partner.template == target
    if kind == "fetch":
        return tally_of(who, step, progress) >= step["count"]
    lacking = step["count"] - progress["count"]
    is_taker = kind == "bring" and partner and partner.template == step["to"]
    if is_taker and lacking > 0 and count_carried(who, target, lacking) == lacking:
        progress["count"] += hand_over(who, who.find_all(target), lacking, partner)
        save_progress(who, name, progress)
    return progress["count"] >= step["count"]

def tally_of(who, step, progress):
    """Returns how many of a step's count are killed, carried or handed over."""
    kind, target = goal_of(step)
    if kind in ["fetch", "bring"]:
        return progress["count"] + count_carried(who, target, step["count"] - progress["count"])
    return progress["count"]

def report(who, name, step, progress, is_new_step):
    title = entries("quests")[name]["title"]
    if is_new_step:
        tell(who, NEXT_STEP, title = title, journal = styled(step["journal"]))
    tally = tally_of(who, step, progress) if step["count"] > 1 else 0
    if tally > progress["told"]:
        tell(who, TALLY, title = title, count = tally, needed = step["count"])
        save_progress(who, name, dict(progress, told = tally))

def finish(who, name):
    quest = entries("quests")[name]
    reward = quest["reward"]
    save_finished(who, name)
    tell(who, FINISHED, title = quest["title"])
    award(who, reward.get("coins", 0), reward.get("things", []))
    if reward.get("xp"):
        earn(who, reward["xp"])
    emit("quest_finished", who, quest = name)
