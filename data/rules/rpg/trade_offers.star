"""What each side of a trade offers, for trade.star. It adds nothing by itself.

Offered things stay with their owner until the exchange, so no crash or logout can strand them. An offer
is therefore compared with what was last shown of it before anything is done about it.
"""

load("goods.star", "DEPTHS", "is_in_use", "mass_of", "tell_contents", "things_in", "unpacked")

PARTNER = "rpg.trade.partner"
ACCEPTED = "rpg.trade.accepted"
OFFER = "rpg.trade.offer"
SHOWN = "rpg.trade.shown"
PAUSED_UNTIL = "rpg.trade.paused_until"

# Keeps an offer short enough to read. What is in a bag counts, and a stack is one thing.
MOST_THINGS = 100

# The seconds for which a worsened offer cannot be accepted, in case ACCEPT was already on its way.
PAUSE = 3

OFFERS = message("rpg.trade.offers", "{Actor} {offer} {things} ({weight}).", fields = ["things", "weight"])
OFFERS_NOTHING = message("rpg.trade.offers_nothing", "{Actor} {offer} nothing.")
CHANGED = message("rpg.trade.changed", "What {actor} offered has changed.")
UNACCEPTED = message("rpg.trade.unaccepted", "That needs accepting afresh.")

def partner_of(who):
    return who.vars.get(PARTNER)

def offer_of(who):
    return list(who.vars.get(OFFER, []))

def forget_trade(who):
    for name in (PARTNER, ACCEPTED, OFFER, SHOWN, PAUSED_UNTIL):
        who.vars[name] = None

def is_free(thing, who, offered):
    """Whether who can take the thing out, other than as part of something that is offered."""
    for _ in DEPTHS:
        holder = thing.holder
        if holder in (who, None):
            break
        if holder in offered or not (holder.is_open or thing in holder.on_top):
            return False
        thing = holder
    return thing.holder == who

def can_part_with(thing):
    return not is_in_use(thing) and not any([each.returns for each in unpacked([thing])])

def deliverable(who, lot):
    """As much of a lot as who could hand over now."""
    offered = set(things_in(lot))
    return [
        (thing, min(count, thing.count))
        for thing, count in lot
        if thing and is_free(thing, who, offered) and can_part_with(thing)
    ]

def is_too_long(lot):
    return len(lot) > MOST_THINGS or len(unpacked(things_in(lot))) > MOST_THINGS

def condition_of(thing, count):
    """All that could make a thing worth more or less. Variables are hashed, since they can be large."""
    variables = hash(str([(name, thing.vars[name]) for name in thing.vars.keys()]))
    unit_mass = thing.mass // thing.count
    return [thing.id, thing.holder.id, name_of(thing, count), unit_mass, thing.liquid, thing.volume, thing.is_open, thing.is_locked, variables]

def fingerprint(lot):
    counts = dict(lot)
    return [condition_of(thing, counts.get(thing, thing.count)) for thing in unpacked(things_in(lot))]

def show_offer(reader, owner):
    lot = offer_of(owner)
    if lot:
        tell(reader, OFFERS, actor = owner, things = name_of(lot), weight = mass_text(mass_of(lot)))
        tell_contents(reader, things_in(lot))
    else:
        tell(reader, OFFERS_NOTHING, actor = owner)

def set_offer(who, lot):
    """Shows both sides a new offer, and withdraws any acceptance."""
    sides = (who, partner_of(who))
    was_accepted = any([side.vars.pop(ACCEPTED) for side in sides])
    who.vars[OFFER] = lot
    who.vars[SHOWN] = fingerprint(lot)
    for side in sides:
        show_offer(side, who)
        if was_accepted:
            tell(side, UNACCEPTED)

def pause(who):
    who.vars[PAUSED_UNTIL] = now() + PAUSE

def is_paused(who):
    return now() < who.vars.get(PAUSED_UNTIL, 0)

def review_offer(owner):
    """Brings an offer up to date, and returns whether it had changed."""
    lot = deliverable(owner, offer_of(owner))
    if is_too_long(lot):
        lot = []
    if lot == offer_of(owner) and fingerprint(lot) == owner.vars.get(SHOWN, []):
        return False
    for side in (owner, partner_of(owner)):
        tell(side, CHANGED, actor = owner)
    set_offer(owner, lot)
    return True

def review_trade(who):
    """Brings both offers up to date for a command of who's, and returns whether either had changed."""
    partner = partner_of(who)
    own_has_changed = review_offer(who)
    if own_has_changed:
        pause(partner)
    return review_offer(partner) or own_has_changed
