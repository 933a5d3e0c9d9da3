"""Chooses what a recipe uses up, for crafting.star. It adds nothing by itself."""

load("goods.star", "is_in_use")

# How many things are considered for one need, which keeps a hoard within a script's steps. A stack is one.
MOST_PIECES = 100

TOO_MANY = message("rpg.craft.too_many", "You can sort through only {most} pieces at once. Say which to use, after FROM.", fields = ["most"])

def material_key(id):
    """A recipe's "iron" is the iron of any zone."""
    return id.split("/")[-1]

def is_altered(thing):
    return bool(thing.overlays or thing.vars.keys())

def is_usable(need, thing):
    if thing.contents or thing.on_top or thing.volume or thing.returns or thing.owner or is_in_use(thing):
        return False

    # A key or a coin goes only into a recipe that asks for that very thing.
    return "thing" in need or thing.mass > 0 and not (thing.value or thing.opens)

def is_precious(need, thing):
    """Whether its owner must be asked before it is used up."""
    return is_altered(thing) or "material" in need and "scrap" not in thing.tags

def worth(thing):
    """Orders things so that the least missed come first."""
    props = thing.props
    return ("scrap" not in thing.tags, is_altered(thing), "damage" in props or "armour" in props, thing.price, thing.mass // thing.count)

def by_template(things):
    kinds = {}
    for thing in things:
        kinds.setdefault(thing.template, []).append(thing)
    return kinds

def matching(need, kinds):
    if "thing" in need:
        return kinds.get(need["thing"], [])
    ending = "/" + material_key(need["material"])
    return [thing for alike in kinds.values() if (alike[0].material or "").endswith(ending) for thing in alike]

def share_of(need, thing):
    """How far one of a thing goes towards a need."""
    return 1 if "thing" in need else thing.mass // thing.count

def without_surplus(need, lot, surplus):
    """A large last piece can make earlier ones needless."""
    needed = []
    for thing, count in reversed(lot):
        needless = min(count, surplus // share_of(need, thing))
        surplus -= needless * share_of(need, thing)
        if count > needless:
            needed.append((thing, count - needless))
    return reversed(needed)

def gather(need, pieces, stock):
    """Returns a lot of the pieces that meets a need, and the count or the mass that it lacks. `stock` says how many of each are left."""
    wanted = need.get("mass") or need.get("count", 1)
    if len(pieces) > MOST_PIECES:
        pieces = sorted(pieces, key = lambda thing: "scrap" not in thing.tags)
    lot = []
    for thing in sorted(pieces[:MOST_PIECES], key = worth):
        if not stock[thing] or not is_usable(need, thing):
            continue
        share = share_of(need, thing)
        count = min(stock[thing], (wanted + share - 1) // share)
        lot.append((thing, count))
        wanted -= count * share
        if wanted <= 0:
            return without_surplus(need, lot, -wanted), 0
    if len(pieces) > MOST_PIECES:
        refuse(TOO_MANY, most = MOST_PIECES)
    return lot, wanted

def limited(stock, lot):
    """As much of a stock as a lot allows."""
    allowed = {}
    for thing, count in lot:
        allowed[thing] = min(allowed.get(thing, 0) + count, stock.get(thing, 0))
    return {thing: count for thing, count in allowed.items() if count}

def choose_supplies(needs, things, sources):
    """Chooses among things for each need. If there is a lot `sources`, materials come only from that.

    Returns the lot to use up, the part of it that its owner may want to keep, and each need that is not met,
    with what it lacks and whether anything was spared that would have counted.
    """
    stock = {thing: thing.count for thing in things}
    kinds = by_template(things)
    used = []
    precious = []
    lacking = []

    # Things that are asked for by name come first, or a material might take them.
    for need in sorted(needs, key = lambda need: "material" in need):
        if sources and "material" in need:
            stock = limited(stock, sources)
            kinds = by_template(stock)
            sources = None
        pieces = matching(need, kinds)
        lot, short = gather(need, pieces, stock)
        for thing, count in lot:
            stock[thing] -= count
            used.append((thing, count))
            if is_precious(need, thing):
                precious.append((thing, count))
        if short:
            lacking.append((need, short, not all([is_usable(need, thing) for thing in pieces])))
    return used, precious, lacking
