"""The commands `quests`, `journal` and `quest`."""

load("quest_goods.star", "listed", "names_of_owed")
load("quest_progress.star", "is_done", "progress_of", "quests_in_hand")
load("quests.star", "advance_all", "tally_of")

NONE_IN_HAND = message("rpg.journal.none", "You have no quest in hand.")
IN_HAND = message("rpg.journal.in_hand", "{number}. <b>{title}</b>: {step}", fields = ["number", "title", "step"])
DONE_BEFORE = message("rpg.journal.done", "Done: {titles}.", fields = ["titles"])
OWED = message("rpg.journal.owed", "You are owed {goods}. Type <link>CLAIM</link> when you have room.", fields = ["goods"])
COUNTED = message("rpg.journal.counted", "{number}. <b>{title}</b>: {step} ({count} of {needed})", fields = ["number", "title", "step", "count", "needed"])
TITLE = message("rpg.journal.title", "<b>{title}</b>", fields = ["title"])
PAST_STEP = message("rpg.journal.past_step", "Done: {step}", fields = ["step"])
THIS_STEP = message("rpg.journal.this_step", "To do: {step}", fields = ["step"])
THIS_STEP_COUNTED = message("rpg.journal.this_step_counted", "To do: {step} ({count} of {needed})", fields = ["step", "count", "needed"])
NO_SUCH_QUEST = message("rpg.journal.no_such_quest", "You have no such quest. <link>QUESTS</link> lists yours.")
WHICH_QUEST = message("rpg.journal.which", "That could be any of these: {titles}.", fields = ["titles"])

def quests_done(who):
    return [name for name in entries("quests") if is_done(who, name)]

def titles_of(names):
    quests = entries("quests")
    return "; ".join([quests[name]["title"] for name in names])

def tell_step(who, name, plain, counted, **fields):
    progress = progress_of(who, name)
    step = entries("quests")[name]["steps"][progress["index"]]
    line = styled(step["journal"])
    if step["count"] == 1:
        tell(who, plain, step = line, **fields)
    else:
        tell(who, counted, step = line, count = tally_of(who, step, progress), needed = step["count"], **fields)

def list_quests(who):
    in_hand = quests_in_hand(who)
    if not in_hand:
        tell(who, NONE_IN_HAND)
    for index, name in enumerate(in_hand):
        tell_step(who, name, IN_HAND, COUNTED, number = index + 1, title = entries("quests")[name]["title"])
    done = quests_done(who)
    if done:
        tell(who, DONE_BEFORE, titles = titles_of(done))
    owed = names_of_owed(who)
    if owed:
        tell(who, OWED, goods = listed(owed))

def show_quest(who, name):
    quest = entries("quests")[name]
    steps = quest["steps"]
    passed = len(steps) if is_done(who, name) else progress_of(who, name)["index"]
    tell(who, TITLE, title = quest["title"])
    for step in steps[:passed]:
        tell(who, PAST_STEP, step = styled(step["journal"]))
    if passed < len(steps):
        tell_step(who, name, THIS_STEP, THIS_STEP_COUNTED)

def quests_meant(who, typed):
    """Takes a number from the list, a whole title, or any parts of one."""
    quests = entries("quests")
    in_hand = quests_in_hand(who)
    numbered = [name for index, name in enumerate(in_hand) if typed == str(index + 1)]
    if numbered:
        return numbered
    titles = {name: quests[name]["title"].lower() for name in in_hand + quests_done(who)}
    named = [name for name, title in titles.items() if typed == title]
    words = typed.split()
    return named[:1] or [name for name, title in titles.items() if all([word in title for word in words])]

def read_journal(who, text = ""):
    advance_all(who)  # an edit of the files may have met a goal
    if text.lower() in ["", "list", "log", "all"]:
        list_quests(who)
        return
    meant = quests_meant(who, text.lower())
    if not meant:
        tell(who, NO_SUCH_QUEST)
    elif len(meant) > 1:
        tell(who, WHICH_QUEST, titles = titles_of(meant))
    else:
        show_quest(who, meant[0])

command(
    ["quests|quest|journal", "quests|quest|journal <text>"],
    read_journal,
    help = "List your quests and what to do next in each. Add a number or a word of a title to read one in full.",
    group = "Quests",
    aside = True,
    menu = False,
)
