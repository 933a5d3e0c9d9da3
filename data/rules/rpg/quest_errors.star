"""The mistakes in a quest that keep its zone from loading."""

load("fighter_checks.star", "validate_text")
load("quest_goods.star", "listed", "validate_gifts")
load("quest_progress.star", "GOALS")

COUNTED_GOALS = ["kill", "fetch", "bring"]

def validate_step(step, path):
    goals = [kind for kind in GOALS if kind in step]
    if not goals:
        complain("this step has no goal (give it one of %s)" % ", ".join(GOALS), *path)
    elif len(goals) > 1:
        complain("a step has one goal, and this has %s (make a step of each)" % listed(goals), *path)
    elif step["count"] != 1 and goals[0] not in COUNTED_GOALS:
        complain('"count" is only for %s' % listed(COUNTED_GOALS), *(path + ["count"]))
    elif step["count"] < 1:
        complain('"count" must be at least 1', *(path + ["count"]))
    if "bring" in step and "to" not in step:
        complain('"bring" needs "to", the creature that takes it', *(path + ["bring"]))
    if "to" in step and "bring" not in step:
        complain('"to" is only for "bring"', *(path + ["to"]))
    validate_text(step.get("done", ""), ["name", "actor", "other"], *(path + ["done"]))
    for key in ["kill", "talk_to", "to"]:
        if key in step and not template(step[key]).is_living:
            complain('"%s" needs a creature, and "%s" is not living' % (key, step[key]), *(path + [key]))

def validate_reward(reward):
    for key in ["xp", "coins"]:
        if reward.get(key, 0) < 0:
            complain('"%s" cannot be less than 0' % key, "reward", key)
    if reward.get("coins") and not coin_ids():
        complain('the world has no coins to pay this in (add a thing with "currency")', "reward", "coins")
    validate_gifts(reward.get("things", []), ["reward", "things"])

def validate_quest(name, quest):
    if not quest["steps"]:
        complain('the quest "%s" has no steps' % name)
    for index, step in enumerate(quest["steps"]):
        validate_step(step, ["steps", index])
    validate_reward(quest["reward"])

validate("quests", validate_quest)
