"""The section `quests`, and the record of how far each character has come. quests.star moves them on."""

GOALS = ["kill", "reach", "fetch", "bring", "talk_to", "flag"]

STEP = {
    "journal": field("text", required = True, help = "What the player is to do."),
    "kill": field("thing", help = "Have a share in killing this creature."),
    "reach": field("room", help = "Be in this room."),
    "fetch": field("thing", help = "Carry this thing."),
    "bring": field("thing", help = "Hand this thing to the creature under `to`."),
    "talk_to": field("thing", help = "Talk to this creature."),
    "flag": field("word", help = "Have this flag raised, by dialogue or a script."),
    "to": field("thing", help = "Who takes what is brought."),
    "count": field("whole", default = 1, help = "How many to kill, fetch or bring."),
    "done": field("text", help = "What the player is told as the step ends."),
    "allow": field(["warning"], help = "The warnings that check should not give of it."),
}

REWARD = {
    "xp": field("whole", help = "Experience."),
    "coins": field("whole", help = "Money, in the unit of prices."),
    "things": field(["thing"], help = "New things. List one twice for two."),
}

QUEST = {
    "title": field("word", required = True, help = "What players see it called."),
    "after": field(["quests"], default = [], help = "The quests that must be done before it can start."),
    "steps": field([STEP], required = True, help = "Its steps, in order. Each has one goal."),
    "reward": field(REWARD, default = {}, help = "What each character gets for it, once."),
    "allow": field(["warning"], help = "The warnings that check should not give of it."),
}

section("quests", QUEST, help = "Quests of several steps, which each character can do once.")

# A character's variable "rpg.quest.NAME" is this, or else a dict as progress_at makes one.
FINISHED = "finished"

def goal_of(step):
    """Returns what a step asks for, as in ("kill", "cellar/rat")."""
    return [(kind, step[kind]) for kind in GOALS if kind in step][0]

def progress_at(quest, index, ahead = {}):
    """Returns the record of one who has just come to a step, or past the last."""
    step = quest["steps"][index] if index < len(quest["steps"]) else {}
    ahead = dict(ahead)
    killed = min(ahead.get(step.get("kill"), 0), step.get("count", 0))
    if killed:
        ahead[step["kill"]] -= killed
    return {
        "index": index,
        "goal": goal_of(step) if step else None,
        "count": killed,  # killed, or handed over
        "told": 0,  # the highest tally that the player has heard
        "ahead": ahead,  # the kills that later steps will count, by template
    }

def progress_of(who, name):
    """Returns a copy of the record of a quest in hand, fitted to its steps as they are written now."""
    quest = entries("quests")[name]
    steps = quest["steps"]
    saved = who.vars["rpg.quest." + name]
    index = saved["index"]
    if index < len(steps) and goal_of(steps[index]) == saved.get("goal"):
        return dict(saved)

    # The steps have been edited. Follow this one if it has moved, or else take the one in its place.
    alike = [at for at, step in enumerate(steps) if goal_of(step) == saved.get("goal")]
    if alike:
        return dict(saved, index = min(alike, key = lambda at: abs(at - index)))
    return progress_at(quest, min(index, len(steps)), saved["ahead"])

def step_of(who, name):
    """Returns the step that a character is at in a quest in hand, or None if an edit has left them none."""
    steps = entries("quests")[name]["steps"]
    index = progress_of(who, name)["index"]
    return steps[index] if index < len(steps) else None

def save_progress(who, name, progress):
    if not has_started(who, name):
        who.vars["rpg.quests"] = who.vars.get("rpg.quests", []) + [name]
    who.vars["rpg.quest." + name] = progress

def save_finished(who, name):
    who.vars["rpg.quests"] = [other for other in who.vars["rpg.quests"] if other != name]
    who.vars["rpg.quest." + name] = FINISHED

def quests_in_hand(who):
    """Returns their names, oldest first. One that the world no longer has lies dormant."""
    names = who.vars.get("rpg.quests")
    if not names:
        return []
    quests = entries("quests")
    return [name for name in names if name in quests]

def has_started(who, name):
    return "rpg.quest." + name in who.vars

def is_done(who, name):
    return who.vars.get("rpg.quest." + name) == FINISHED

def is_doing(who, name):
    return has_started(who, name) and not is_done(who, name)

def can_start(who, name):
    earlier = entries("quests")[name]["after"]
    return not has_started(who, name) and all([is_done(who, other) for other in earlier])

def has_flag(who, flag):
    return flag in who.vars.get("rpg.flags", [])
