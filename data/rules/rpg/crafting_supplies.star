"""Chooses what a recipe uses up, for crafting.star. It adds nothing by itself."""

load("goods.star", "is_in_use")

def material_key(id):
    """A recipe's "iron" is the iron of any zone."""
    return id.split("/")[-1] if id else None

def is_spare(thing):
    """False for what no recipe may ever use up."""
    holds_something = thing.contents or thing.on_top or thing.volume
    return not (holds_something or is_in_use(thing) or thing.returns or thing.owner)

def is_raw(thing):
    """False for what a recipe may use up only if it asks for that very thing."""
    return not (thing.value or thing.opens)

def is_altered(thing):
    return bool(thing.overlays or thing.vars.keys())

def is_scrap(thing):
    return "scrap" in thing.tags and not is_altered(thing)

def unit_mass(thing):
    return thing.mass // thing.count

def worth(thing):
    """Orders things so that the least missed come first."""
    is_gear = "damage" in thing.props or "armour" in thing.props
    return (not is_scrap(thing), is_altered(thing), is_gear, thing.price, unit_mass(thing))

def take_count(candidates, stock, wanted):
    """Returns a lot of up to that many, and how many it lacks."""
    lot = []
    for thing in candidates:
        count = min(stock[thing], wanted)
        if count:
            lot.append((thing, count))
            wanted -= count
    return lot, wanted

def take_mass(candidates, stock, wanted):
    """Returns a lot of at least that mass, if there is one, and the mass that it lacks."""
    lot = []
    for thing in candidates:
        if wanted <= 0:
            break
        each = unit_mass(thing)
        count = min(stock[thing], (wanted + each - 1) // each)
        lot.append((thing, count))
        wanted -= count * each

    # A large last piece can make earlier ones needless.
    needed = []
    for thing, count in reversed(lot):
        needless = min(count, max(-wanted, 0) // unit_mass(thing))
        wanted += needless * unit_mass(thing)
        if count > needless:
            needed.append((thing, count - needless))
    return reversed(needed), max(wanted, 0)

def matching(need, things):
    if "thing" in need:
        return [thing for thing in things if thing.template == need["thing"]]
    material = material_key(need["material"])
    return [thing for thing in things if thing.material and thing.mass and material_key(thing.material) == material]

def is_usable(need, thing):
    return is_spare(thing) and ("thing" in need or is_raw(thing))

def is_precious(need, thing):
    return is_altered(thing) if "thing" in need else not is_scrap(thing)

def is_spared(need, things):
    """Whether any of the things would meet the need, but may not be used up."""
    return not all([is_usable(need, thing) for thing in matching(need, things)])

def take(need, stock):
    """Takes what meets a need out of a dict of things and counts. Returns that lot, and what it lacks."""
    usable = sorted([thing for thing in matching(need, stock) if is_usable(need, thing)], key = worth)
    if "thing" in need:
        lot, short = take_count(usable, stock, need.get("count", 1))
    else:
        lot, short = take_mass(usable, stock, need["mass"])
    for thing, count in lot:
        stock[thing] -= count
    return lot, short

def limited(stock, lot):
    """As much of a stock as a lot allows."""
    allowed = {}
    for thing, count in lot:
        if thing in stock:
            allowed[thing] = min(allowed.get(thing, 0) + count, stock[thing])
    return allowed

def choose_supplies(needs, things, sources):
    """Chooses among things for each need. If there is a lot `sources`, materials come only from that.

    Returns the lot to use up, the part of it that its owner may want to keep, and each need that is not met with what it lacks.
    """
    stock = {thing: thing.count for thing in things}
    used = []
    precious = []
    lacking = []

    # Things that are asked for by name come first, or a material might take them.
    for need in sorted(needs, key = lambda need: "material" in need):
        if sources and "material" in need:
            stock = limited(stock, sources)
            sources = None
        lot, short = take(need, stock)
        used += lot
        precious += [(thing, count) for thing, count in lot if is_precious(need, thing)]
        if short:
            lacking.append((need, short))
    return used, precious, lacking
