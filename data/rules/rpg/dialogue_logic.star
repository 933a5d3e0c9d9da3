"""What follows from the `when` of a dialogue, for its warnings."""

load("quest_goods.star", "counted")

# How many quests are followed back through `after`. It bounds the work on a long dialogue.
EARLIER_QUESTS = range(6)

def claims_of(when):
    """Returns a set with an item for each thing that a `when` asks."""
    claims = set()
    for condition, value in when.items():
        if type(value) != "list":
            claims.add((condition, value))
        elif condition in ["class", "step"]:
            claims.add((condition, tuple(sorted(value))))
        else:
            claims.update([(condition, each, count) for each, count in counted(value).items()])
    return claims

def surely_done(when):
    """Returns quests that whoever meets a `when` must have finished."""
    quests = entries("quests")
    done = list(when.get("done", []))
    waiting = done + [when[condition] for condition in ["doing", "can_start"] if condition in when]
    for _ in EARLIER_QUESTS:
        if not waiting:
            break
        earlier = quests[waiting.pop(0)]["after"]
        done += earlier
        waiting += earlier
    return done

def shadowed_entries(dialogue):
    """Returns the index of each entry that one above it always forestalls, with the index of that one."""
    levels = set([entry["when"].get("level", 1) for entry in dialogue])
    shadowed = []
    above = {}  # each entry so far, under one of its claims, or under None if it has none
    for index, entry in enumerate(dialogue):
        when = entry["when"]
        claims = claims_of(when)
        done = [("done", name, 1) for name in surely_done(when)]
        reached = [("level", level) for level in levels if level <= when.get("level", 1)]
        truths = claims.union(done, reached, [None])
        rivals = [at for truth in truths for at, asked in above.get(truth, []) if asked <= truths]
        if rivals:
            shadowed.append((index, min(rivals)))
        above.setdefault(list(claims)[0] if claims else None, []).append((index, claims))
    return shadowed

def contradiction(when):
    """Returns why a `when` can never hold, or a false value."""
    if len(when) < 2:
        return None
    done = surely_done(when)
    unstarted = when.get("not_started", []) + [when.get("can_start")]
    clashes = [name for name in done if name in unstarted or name == when.get("doing")]
    clashes += [name for name in unstarted if name and name == when.get("doing")]
    clashes += [flag for flag in when.get("flag", []) if flag in when.get("no_flag", [])]
    clashes += [id for id in when.get("has", []) if id in when.get("lacks", [])]
    return clashes and 'what it asks of "%s" cannot all be true' % clashes[0]
