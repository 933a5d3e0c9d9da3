"""What `check` knows of fighters: the mistakes in their keys and texts, and that players can get what they carry."""

load("fighters.star", "needs_level")

# What builders guess for a field. Any other word in braces is taken for a verb.
GUESSED_FIELDS = ["actor", "other", "player", "name", "you", "user", "caster", "attacker", "defender", "target", "victim", "foe", "creature", "npc"]

def validate_text(text, fields, *path):
    """Complains of a field that a text does not have."""
    if "{" not in text:
        return
    for piece in text.lower().split("{")[1:]:
        word = piece.partition("}")[0]
        if word in GUESSED_FIELDS and word not in fields:
            complain("this text has no {%s} (it has {%s})" % (word, "}, {".join(fields)), *path)

def provide_belongings(id, _level):
    provide(("strip", id))

def validate_level(id, level):
    if not template(id).is_living:
        complain('"level" needs a creature (add "living: true")')
    elif level < 0 or level > 1000:
        complain("a level is from 0 to 1000")

def validate_wordings(_name, style):
    for outcome, wordings in style.items():
        if not wordings:
            complain('"%s" needs at least one text' % outcome, outcome)
        for index, text in enumerate(wordings):
            validate_text(text, ["actor", "object", "other"], outcome, index)

def warn_of_unworn(id, _armour):
    if not template(id).is_wearable and not template(id).is_living:
        complain('"%s" cannot be worn, so this does nothing (give it "wear")' % id)

provides("things.level", provide_belongings)
validate("things.level", validate_level)
validate("blows", validate_wordings)
needs_level("experience")
needs_level("corpse")
check("things.armour", warn_of_unworn, "no-use", help = "A key does nothing without another, as `armour` without `wear`.")
