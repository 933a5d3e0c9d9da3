"""The mistakes in a dialogue that keep its zone from loading."""

load("fighter_checks.star", "validate_text")
load("quest_goods.star", "validate_gifts")

# What `ask` can put to a player.
MOST_CHOICES = 50
LONGEST_REPLY = 100

def validate_speech(speech, path):
    if "step" in speech["when"] and "doing" not in speech["when"]:
        complain('"step" needs "doing", the quest that it is a step of', *(path + ["when", "step"]))
    validate_text(speech.get("says", ""), ["name"], *(path + ["says"]))
    validate_gifts(speech["give"], path + ["give"])

def validate_entry(entry, path):
    validate_speech(entry, path)
    deeds = [key for key in ["start", "flag", "give"] if entry.get(key)]
    if not entry["choices"] and not deeds and "says" not in entry:
        complain('this entry does nothing (give it "says")', *path)

    # Its `when` is asked again when the answer comes, and must not have been changed by the entry itself.
    if entry["choices"] and deeds:
        complain('an entry with choices cannot have "%s" (move it into the choices)' % deeds[0], *(path + [deeds[0]]))
    if len(entry["choices"]) > MOST_CHOICES:
        complain("an entry may have at most %d choices" % MOST_CHOICES, *(path + ["choices"]))
    for index, choice in enumerate(entry["choices"]):
        validate_speech(choice, path + ["choices", index])
        if len(choice["reply"]) > LONGEST_REPLY:
            complain("a reply may have at most %d bytes" % LONGEST_REPLY, *(path + ["choices", index, "reply"]))

def validate_dialogue(_name, dialogue):
    for index, entry in enumerate(dialogue):
        validate_entry(entry, [index])

def validate_speaker(id, _dialogue):
    if not template(id).is_living:
        complain('"dialogue" needs a creature (add "living: true")')

validate("dialogue", validate_dialogue)
validate("things.dialogue", validate_speaker)
