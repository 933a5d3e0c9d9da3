"""Tells `check` what quests lead to, and has it warn of one that cannot be finished.

Its facts are ("offered", quest), ("step 1", quest) and so on for being at a step, ("done", quest) and ("flag", flag).
"""

load("quest_progress.star", "goal_of")

def at_step(name, number):
    return ("step %d" % number, name)

def all_done(names):
    return [("done", name) for name in names]

def needs_of(step):
    kind, target = goal_of(step)
    if kind == "flag":
        return [("flag", target)]
    if kind == "bring":
        return [("get", target), ("meet", step["to"])]
    if kind == "fetch":
        return [("get", target)]
    return [("meet", target)]

def lasting_obstacle(step):
    """Returns why a step cannot be done wherever its creature or thing is put, or None."""
    kind, target = goal_of(step)
    if kind == "kill" and "level" not in template(target).props:
        return '"%s" cannot be fought (give it a "level")' % target
    if kind in ["fetch", "bring"] and template(target).is_fixed:
        return '"%s" is fixed, so nobody can carry it' % target
    if kind in ["fetch", "bring"] and template(target).is_living:
        return '"%s" is living, so nobody can carry it' % target
    return None

def provide_by_script(flag):
    provide(("flag", flag), [("scripted", "raise_flag"), ("scripted", flag)])

def provide_quest(name, quest):
    provide(("offered", name), [("scripted", "start_quest"), ("scripted", name)])
    provide(at_step(name, 1), [("offered", name)] + all_done(quest["after"]))
    for index, step in enumerate(quest["steps"]):
        if "flag" in step:
            provide_by_script(step["flag"])
        if not lasting_obstacle(step):
            provide(at_step(name, index + 2), [at_step(name, index + 1)] + needs_of(step))
    provide(("done", name), [at_step(name, len(quest["steps"]) + 1)])
    coins = coin_ids() if quest["reward"].get("coins") else []
    for id in coins + quest["reward"].get("things", []):
        provide(("get", id), [("done", name)])

def provide_starts(id, names):
    for name in names:
        provide(("offered", name), [("meet", id)])

def describe_lack(fact):
    word, name = fact
    if word == "flag":
        return 'nothing that players can get to raises the flag "%s"' % name
    if word == "get":
        return 'players can get no "%s" (place it, or have it sold, looted, crafted, given or rewarded)' % name
    if template(name).is_room:
        return 'players cannot reach the room "%s"' % name
    return '"%s" is nowhere that players can reach' % name

def used_up(step):
    """Returns the id of the creature or thing of which a step takes its count, or None."""
    return step.get("kill") or step.get("fetch") or step.get("bring")

def obstacle(step):
    lacks = [describe_lack(fact) for fact in needs_of(step) if not is_possible(fact)]
    if lacks or lasting_obstacle(step):
        return lasting_obstacle(step) or lacks[0]
    id = used_up(step)
    if id and supply_of(id) < step["count"]:
        return 'it needs %d of "%s", and the world has %d (add more, or a "respawn")' % (step["count"], id, supply_of(id))
    return None

def comes_after(name, earlier):
    """Returns whether a quest is another, or waits for it at any remove."""
    quests = entries("quests")
    seen = set([name])
    waiting = [name]
    for _ in quests:
        if not waiting:
            break
        for other in quests[waiting.pop()]["after"]:
            if other not in seen:
                seen.add(other)
                waiting.append(other)
    return earlier in seen

def warn_of_dead_end(name, quest):
    """Gives only the first obstacle, since what comes later may well follow from it."""
    cannot = 'the quest "%s" cannot be finished: ' % name
    for earlier in quest["after"]:
        if not is_possible(("done", earlier)):
            is_circle = comes_after(earlier, name)
            why = 'it comes after "%s", which ' % earlier + ("comes after it in turn" if is_circle else "cannot be finished")
            complain(cannot + why, "after")
            return
    if not is_possible(("offered", name)):
        complain(cannot + 'nothing that players can get to starts it (name it under "starts_quest", or "start" in a dialogue)')
        return
    for index, step in enumerate(quest["steps"]):
        why = obstacle(step)
        if why:
            complain(cannot + why, "steps", index)
            return

def warn_of_shortage(name, quest):
    for index, step in enumerate(quest["steps"]):
        id = used_up(step)
        if not id or obstacle(step) or template(id).returns or supply_of(id) == float("inf"):
            continue
        why = 'later players cannot finish the quest "%s", since no more of "%s" ever come (give it a "respawn")'
        complain(why % (name, id), "steps", index)

provides("quests", provide_quest)
provides(["things.starts_quest", "rooms.starts_quest"], provide_starts)
check("quests", warn_of_dead_end, "quest-dead-end")
check("quests", warn_of_shortage, "quest-runs-out")
