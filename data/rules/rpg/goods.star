"""Looks through belongings, for the bank, lockers, trade and crafting. It adds nothing by itself.

A lot is a list of pairs of a thing and a count.
"""

# Things nest no deeper than this.
DEPTHS = range(1000)

IN_USE = message("rpg.goods.in_use", "You would have to remove {object} first.")
WOULD_RETURN = message("rpg.goods.returns", "{Object} would only go back where {it} came from.")
INSIDE = message("rpg.goods.inside", "In {holder}: {things}.", fields = ["holder", "things"])
ON_TOP = message("rpg.goods.on_top", "On {holder}: {things}.", fields = ["holder", "things"])
LIQUID = message("rpg.goods.liquid", "The level in {holder}: {level}.", fields = ["holder", "level"])
CLOSED = message("rpg.goods.closed", "Closed, with any contents unseen: {holder}.", fields = ["holder"])

def whole(things):
    """The lot that is all of each thing."""
    return [(thing, thing.count) for thing in things]

def things_in(lot):
    return [thing for thing, _ in lot]

def mass_of(lot):
    return sum([thing.mass // thing.count * count for thing, count in lot])

def unpacked(things, open_only = False):
    """The things, and then all that is in and on them at any depth."""
    found = []
    for _ in DEPTHS:
        if not things:
            break
        found.extend(things)
        inside = [held for thing in things if thing.is_open or not open_only for held in thing.contents]
        things = inside + [held for thing in things for held in thing.on_top]
    return found

def to_hand(holder):
    """All that can be taken from a holder without opening anything in it."""
    return unpacked(holder.contents, open_only = True)

def is_in_use(thing):
    return thing.is_worn or thing.is_wielded

def require_parting(lot):
    """Refuses a lot that its carrier cannot hand over for good."""
    for thing in unpacked(things_in(lot)):
        if is_in_use(thing):
            refuse(IN_USE, object = thing)
        if thing.returns:
            refuse(WOULD_RETURN, object = thing)

def tell_contents(who, things):
    """Tells a player what each of the things holds, at any depth."""
    for thing in unpacked(things, open_only = True):
        if not thing.is_open:
            tell(who, CLOSED, holder = thing.name)
        elif thing.contents:
            tell(who, INSIDE, holder = thing.name, things = name_of(whole(thing.contents)))
        if thing.liquid_level:
            tell(who, LIQUID, holder = name_of(thing, 1), level = thing.liquid_level["text"])
        if thing.on_top:
            tell(who, ON_TOP, holder = thing.name, things = name_of(whole(thing.on_top)))
