"""What `check` knows of fighters: the mistakes in their keys, and that players can get what they carry."""

load("fighters.star", "needs_level")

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

provides("things.level", provide_belongings)
validate("things.level", validate_level)
validate("blows", validate_wordings)
needs_level("experience")
needs_level("corpse")
