"""What the `when` of a dialogue can ask about a player. To add a condition, give it a type and a test."""

load("fighters.star", "CLASS", "level_of")
load("quest_goods.star", "count_carried", "counted")
load("quest_progress.star", "can_start", "has_flag", "has_started", "is_doing", "is_done", "progress_of")

CONDITIONS = {
    "done": field(["quests"], help = "They have finished each of these quests."),
    "doing": field("quests", help = "They have this quest in hand."),
    "step": field(["whole"], help = "They are at one of these steps of the quest under `doing`. The first is 1."),
    "not_started": field(["quests"], help = "They have started none of these quests."),
    "can_start": field("quests", help = "They have not started this quest, and have done all that it comes after."),
    "flag": field(["word"], help = "They have each of these flags."),
    "no_flag": field(["word"], help = "They have none of these flags."),
    "class": field(["word"], help = "They are of one of these classes."),
    "level": field("whole", help = "They are of at least this level."),
    "has": field(["thing"], help = "They carry each of these. List one twice for two."),
    "lacks": field(["thing"], help = "They carry none of these."),
}

def is_at_step(who, when):
    return is_doing(who, when["doing"]) and progress_of(who, when["doing"])["index"] + 1 in when["step"]

TESTS = {
    "done": lambda who, when: all([is_done(who, name) for name in when["done"]]),
    "doing": lambda who, when: is_doing(who, when["doing"]),
    "step": is_at_step,
    "not_started": lambda who, when: not any([has_started(who, name) for name in when["not_started"]]),
    "can_start": lambda who, when: can_start(who, when["can_start"]),
    "flag": lambda who, when: all([has_flag(who, flag) for flag in when["flag"]]),
    "no_flag": lambda who, when: not any([has_flag(who, flag) for flag in when["no_flag"]]),
    "class": lambda who, when: who.vars.get(CLASS) in when["class"],
    "level": lambda who, when: level_of(who) >= when["level"],
    "has": lambda who, when: all([count_carried(who, id, count) == count for id, count in counted(when["has"]).items()]),
    "lacks": lambda who, when: not any([who.find(id) for id in when["lacks"]]),
}

def holds(who, when):
    for condition in when:
        if not TESTS[condition](who, when):
            return False
    return True
