"""Tells `check` that players can get what a creature carries, if they can fight it."""

def provide_belongings(id, _level):
    provide(("strip", id))

provides("things.level", provide_belongings)
