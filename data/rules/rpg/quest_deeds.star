"""Hears what players do towards their quests, and adds the key `starts_quest`."""

load("quest_goods.star", "hand_over")
load("quest_progress.star", "is_doing", "progress_of", "quests_in_hand", "save_progress", "step_of")
load("quests.star", "advance", "advance_all", "start_quest")

key(
    ["things", "rooms"],
    "starts_quest",
    ["quests"],
    help = "The quests that start when a player talks to this creature, takes or reads this thing, or comes to this room.",
)

WANTS_MORE = message("rpg.quest.wants_more", "{Other} still {want} {goods}.", fields = ["goods"])

def start_quests_of(source, who, partner = None):
    return any([start_quest(who, name, partner) for name in source.props.get("starts_quest", [])])

def visit(who, creature):
    """Does all that talking to a creature does for a player's quests. Returns whether that was anything."""
    has_moved = advance_all(who, creature)
    return start_quests_of(creature, who, creature) or has_moved

def index_steps():
    """Returns the quests that name each template, as in {("kill", "cellar/rat"): set(["rats"])}."""
    index = {}
    for name, quest in entries("quests").items():
        for step in quest["steps"]:
            for key in ["kill", "bring", "to"]:
                if key in step:
                    index.setdefault((key, step[key]), set()).add(name)
    return index

def quests_asking(who, key, thing):
    """Returns the quests in hand whose present step names a thing's template under a key."""
    names = derived(index_steps).get((key, thing.template))
    if not names:
        return []
    in_hand = [name for name in quests_in_hand(who) if name in names]
    return [name for name in in_hand if (step_of(who, name) or {}).get(key) == thing.template]

def add_to_count(who, name, count):
    progress = progress_of(who, name)
    progress["count"] += count
    save_progress(who, name, progress)

def still_wanted(who, name):
    return step_of(who, name)["count"] - progress_of(who, name)["count"]

def ask_for_rest(who, name, creature):
    goods = name_of(step_of(who, name)["bring"], still_wanted(who, name))
    tell(who, WANTS_MORE, other = creature, goods = goods)

def count_ahead(who, name, id):
    """Keeps a kill for a later step, so that nobody has to wait for a creature to come back."""
    progress = progress_of(who, name)
    wanted = sum([step["count"] for step in entries("quests")[name]["steps"][progress["index"] + 1:] if step.get("kill") == id])
    killed = progress["ahead"].get(id, 0)
    if killed < wanted:
        save_progress(who, name, dict(progress, ahead = progress["ahead"] | {id: killed + 1}))

def count_kill(event):
    id = event.actor.template
    names = derived(index_steps).get(("kill", id), [])
    for who in event.earners if names else []:
        for name in [name for name in quests_in_hand(who) if name in names]:
            if not is_doing(who, name):
                continue  # the quest before it may have finished this one
            if (step_of(who, name) or {}).get("kill") == id:
                add_to_count(who, name, 1)
                advance(who, name)
            else:
                count_ahead(who, name, id)

def take_gift(event):
    who = event.actor
    if ("to", event.other.template) not in derived(index_steps):
        return None
    for name in quests_asking(who, "bring", event.object):
        if step_of(who, name)["to"] != event.other.template:
            continue
        taken = hand_over(who, [event.object], min(event.count, still_wanted(who, name)), event.other)
        if not taken:
            continue
        add_to_count(who, name, taken)
        if still_wanted(who, name) > 0:
            ask_for_rest(who, name, event.other)
        else:
            advance(who, name, event.other)
            start_quests_of(event.other, who, event.other)
            emit("delivered", who, other = event.other)
        return DONE
    return None

def remind(who, creature):
    """Has a creature with nothing else to say speak of a quest that it has a part in. Returns whether it has."""
    for name in quests_asking(who, "to", creature):
        ask_for_rest(who, name, creature)
        return True
    for name in creature.props.get("starts_quest", []):
        if is_doing(who, name):
            advance(who, name, is_new_step = True)
            return True
    return False

def hear_greeting(event):
    has_moved = visit(event.actor, event.other)
    event.answered = event.answered or has_moved or remind(event.actor, event.other)

def arrive(event):
    advance_all(event.actor)
    start_quests_of(event.actor.place, event.actor)

def notice(event):
    if event.object and not event.object.is_living:
        start_quests_of(event.object, event.actor)

def look_again(event):
    advance_all(event.actor)

on("slain", count_kill)
before("give", take_gift)
before("greeted", hear_greeting)
on("arrived", arrive)
on(["get", "read"], notice)
on(["gained", "open"], look_again)
