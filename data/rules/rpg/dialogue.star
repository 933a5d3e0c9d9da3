"""The section and the key `dialogue`: what a creature says to `talk`, and what a player may answer."""

load("dialogue_conditions.star", "CONDITIONS", "holds")
load("quest_deeds.star", "visit")
load("quest_goods.star", "award", "count_carried", "counted", "hand_over", "things_owed")
load("quest_progress.star", "can_start")
load("quests.star", "advance_all", "raise_flag", "start_quest")

SPEECH = {
    "when": field(CONDITIONS, default = {}, help = "What must all be true of the player."),
    "says": field("text", help = "What the creature says."),
    "start": field("quests", help = "The quest that it starts."),
    "flag": field(["word"], default = [], help = "The flags that it raises."),
    "give": field(["thing"], default = [], help = "New things for the player, once for each character."),
    "again": field("boolean", default = False, help = "Whether `give` works every time."),
    "allow": field(["warning"], help = "The warnings that check should not give of it."),
}

CHOICE = SPEECH | {
    "reply": field("word", required = True, help = "What the player says."),
    "take": field(["thing"], default = [], help = "What the player hands over. List one twice for two."),
    "next": field("dialogue", help = "The dialogue that goes on from here."),
}

ENTRY = SPEECH | {"choices": field([CHOICE], default = [], help = "What the player may answer.")}

section("dialogue", [ENTRY], help = "Conversations. Each is a list, of which the first entry whose `when` holds is used.")
key("things", "dialogue", "dialogue", help = "What the creature says when a player talks to it.")

SAYS = message("rpg.dialogue.says", "{Other} {say}, \"{words}\"", fields = ["words"])
REPLIES = message("rpg.dialogue.replies", "You say, \"{words}\"", fields = ["words"])
QUESTION = message("rpg.dialogue.question", "What do you say?")
GONE = message("rpg.dialogue.gone", "There is no longer anyone here to hear your answer.")
TOO_LATE = message("rpg.dialogue.too_late", "Things have changed since you were asked. Talk to {other} again.")
KEEPS = message("rpg.dialogue.keeps", "You cannot part with {goods}.", fields = ["goods"])

def entry_for(who, name):
    """Returns the number and the first entry of a dialogue that holds for a player, or (None, None)."""
    for index, entry in enumerate(entries("dialogue").get(name, [])):
        if holds(who, entry["when"]):
            return index, entry
    return None, None

def gift_mark(name, entry, id):
    """Names a gift by what stays the same when a builder rewords or reorders a dialogue."""
    return "%s %s %d" % (name, id, hash(str(entry["when"])))

def gifts_due(who, name, entry, speech):
    if speech["again"]:
        return [id for id in speech["give"] if id not in things_owed(who)]
    given = who.vars.get("rpg.gifts", []) if speech["give"] else []
    return [id for id in speech["give"] if gift_mark(name, entry, id) not in given]

def is_offered(who, name, entry, choice):
    if "start" in choice and not can_start(who, choice["start"]):
        return False
    if choice["take"] and choice["give"] and not gifts_due(who, name, entry, choice):
        return False  # it would take, and give nothing
    has_all = all([count_carried(who, id, count) == count for id, count in counted(choice["take"]).items()])
    return has_all and holds(who, choice["when"])

def choices_for(who, name, entry):
    """Returns those that are offered, by their replies. Of two with one reply, the first is."""
    offered = {}
    for choice in entry["choices"]:
        if is_offered(who, name, entry, choice):
            offered.setdefault(choice["reply"].lower(), choice)
    return {choice["reply"]: choice for choice in offered.values()}

def speak(who, creature, name, entry, speech):
    """Does what an entry, or one of its choices, says."""
    if "says" in speech:
        tell_speech(who, creature, phrase(SAYS, other = creature, words = styled(speech["says"], name = who.name)))
    gifts = gifts_due(who, name, entry, speech)
    if gifts and not speech["again"]:
        marks = [gift_mark(name, entry, id) for id in counted(gifts)]
        who.vars["rpg.gifts"] = who.vars.get("rpg.gifts", []) + marks
    award(who, things = gifts)
    for flag in speech["flag"]:
        raise_flag(who, flag)
    if "start" in speech:
        start_quest(who, speech["start"], creature)
    advance_all(who, creature)

def converse(who, creature, name):
    """Has a creature speak a dialogue to a player. Returns whether any entry held."""
    index, entry = entry_for(who, name)
    if not entry:
        return False
    speak(who, creature, name, entry, entry)
    replies = choices_for(who, name, entry).keys()
    if replies:
        ask(who, QUESTION, replies, hear_reply, creature, name, index, local = True)
    return True

def hear_reply(who, reply, creature, name, asked_index):
    if not creature or creature.place != who.place or creature.posture == "sleeping":
        tell(who, GONE)
        return
    index, entry = entry_for(who, name)
    choice = choices_for(who, name, entry).get(reply) if index == asked_index else None
    if not choice:
        tell(who, TOO_LATE, other = creature)
        return
    tell_speech(who, who, phrase(REPLIES, words = reply))
    for id, count in counted(choice["take"]).items():
        if hand_over(who, who.find_all(id), count, creature) < count:
            refuse(KEEPS, goods = name_of(id, count))
    speak(who, creature, name, entry, choice)
    if "next" in choice:
        converse(who, creature, choice["next"])

def greet(event):
    name = event.other.props.get("dialogue")
    if not name or not event.actor.is_player:
        return

    # Quests come first, so that the creature speaks of how things stand afterwards.
    has_moved = visit(event.actor, event.other)
    if converse(event.actor, event.other, name) or has_moved:
        event.answered = True

def follow_delivery(event):
    converse(event.actor, event.other, event.other.props.get("dialogue"))

before("greeted", greet)
on("delivered", follow_delivery)
