"""Lockers: rent, store, retrieve and locker.

A character has one locker, which opens in every room that has lockers. The rent is paid once, and
only storing depends on it, so nothing is ever withheld.
"""

load("goods.star", "mass_of", "require_parting", "tell_contents", "to_hand", "unpacked", "whole")

key("rooms", "lockers", {
    "rent": field("whole", default = 0, help = "What a locker costs, once, in coin value."),
    "capacity": field("mass", default = mass("100 kg"), help = "The mass up to which a locker can be filled here."),
}, help = "Lets players rent a locker here, and store and retrieve things.")

RENT_PAID = "rpg.rent_paid"

# Bounds the listing, and what one character can keep in the world. A stack is one thing.
MOST_THINGS = 500

NO_LOCKERS = message("rpg.lockers.not_here", "There are no lockers here.")
NOT_RENTED = message("rpg.lockers.not_rented", "You have no locker.")
RENT_FIRST = message("rpg.lockers.rent_first", "A locker here costs you {price}, paid once. <link>RENT</link> takes it.", fields = ["price"])
TOO_POOR = message("rpg.lockers.too_poor", "A locker here costs you {price}, which is more than you have to hand.", fields = ["price"])
RENTED_ALREADY = message("rpg.lockers.already", "You have a locker already, and owe nothing.")
PAID = message("rpg.lockers.paid", "You pay {paid}.", fields = ["paid"])
CHANGE = message("rpg.lockers.change", "You get {change} in change.", fields = ["change"])
RENTED = message("rpg.lockers.rented", "A locker for {capacity} is yours for good. STORE puts things in it.", fields = ["capacity"])
TOO_HEAVY = message("rpg.lockers.too_heavy", "That weighs {weight}, and your locker has room for {room}.", fields = ["weight", "room"])
TOO_MANY = message("rpg.lockers.too_many", "A locker holds at most {most} things.", fields = ["most"])
STORED = message("rpg.lockers.stored", "You put {things} in your locker.", fields = ["things"])
RETRIEVED = message("rpg.lockers.retrieved", "You take {things} from your locker.", fields = ["things"])
LEFT = message("rpg.lockers.left", "You cannot carry {things}.", fields = ["things"])
NOT_THERE = message("rpg.lockers.not_there", "That is not in your locker. <link>LOCKER</link> shows what is.")
EMPTY = message("rpg.lockers.empty", "Your locker is empty.")
HOLDS = message("rpg.lockers.holds", "Your locker holds {things} ({weight}).", fields = ["things", "weight"])
SEEN = message("rpg.lockers.seen", "{Actor} {visit} {its actor} locker.")

def locker_of(who):
    lockers = owned_by(who, "locker")
    return lockers[0] if lockers else None

def terms_here(who):
    if "lockers" not in who.place.props:
        refuse(NO_LOCKERS)
    return who.place.props["lockers"]

def rent_owed(who):
    """Where the rent is higher than what a player has paid, they owe the difference."""
    return max(terms_here(who)["rent"] - who.vars.get(RENT_PAID, 0), 0)

def make_locker(who):
    locker = spawn("locker", room("vault"))
    if not locker or not set_owner(locker, who):
        fail("no locker could be made")
    return locker

def pay_rent(who, owed):
    if not can_afford(who, owed):
        refuse(TOO_POOR, price = money_text(owed))
    receipt = charge(who, owed)
    if receipt:
        who.vars[RENT_PAID] = terms_here(who)["rent"]
        tell(who, PAID, paid = receipt["paid"])
        if receipt["change"]:
            tell(who, CHANGE, change = receipt["change"])
    return receipt

def rent(who):
    owed = rent_owed(who)
    if locker_of(who) and not owed:
        return RENTED_ALREADY
    paid = pay_rent(who, owed) if owed else True
    if not paid:
        return paid
    if not locker_of(who):
        make_locker(who)
    tell(who, RENTED, capacity = mass_text(terms_here(who)["capacity"]))

def store(who, lot):
    if rent_owed(who):
        refuse(RENT_FIRST, price = money_text(rent_owed(who)))
    require_parting(lot)
    locker = locker_of(who) or make_locker(who)
    if len(lot) > MOST_THINGS:
        refuse(TOO_MANY, most = MOST_THINGS)
    set_capacity(locker, terms_here(who)["capacity"])
    weight = mass_of(lot)
    space = max(locker.capacity - locker.fill, 0)
    tell(who, STORED, things = name_of(lot))
    for thing, count in lot:
        stored = move(thing, locker, count)
        if not stored and stored.reason == "too heavy":
            refuse(TOO_HEAVY, weight = mass_text(weight), room = mass_text(space))
        if not stored:
            return stored
    if len(unpacked(locker.contents)) > MOST_THINGS:
        refuse(TOO_MANY, most = MOST_THINGS)
    tell_room(who, SEEN, skip = who, sense = "vision")

def retrieve(who, words):
    terms_here(who)
    locker = locker_of(who)
    if not locker:
        return NOT_RENTED
    if not locker.contents:
        return EMPTY
    lot = pick_named(words, locker.contents) or pick_named(words, to_hand(locker))
    if not lot:
        return NOT_THERE
    taken = []
    left = []
    for thing, count in lot:
        moved = move(thing, who, count)
        if moved:
            taken.append((thing, count))
        elif moved.reason == "too heavy" or len(lot) > 1:
            left.append((thing, count))
        else:
            return moved
    if not taken:
        refuse(LEFT, things = name_of(left))
    tell(who, RETRIEVED, things = name_of(taken))
    if left:
        tell(who, LEFT, things = name_of(left))
    tell_room(who, SEEN, skip = who, sense = "vision")

def show_locker(who):
    locker = locker_of(who)
    if locker and locker.contents:
        tell(who, HOLDS, things = name_of(whole(locker.contents)), weight = mass_text(locker.fill))
        tell_contents(who, locker.contents)
    elif locker:
        tell(who, EMPTY)
    elif "lockers" in who.place.props and rent_owed(who):
        tell(who, RENT_FIRST, price = money_text(rent_owed(who)))
    else:
        tell(who, NOT_RENTED)

def validate_terms(_id, terms):
    if terms["rent"] < 0:
        complain("the rent cannot be below 0", "rent")
    if terms["rent"] > 0 and not coin_ids():
        complain('the world has no coins to pay this in (add a thing with "currency")', "rent")

def can_store(who, thing):
    return "lockers" in who.place.props and thing != None and thing.holder == who

validate("rooms.lockers", validate_terms)
command(["rent", "rent locker", "rent a locker"], rent, help = "Pay once for a locker of your own, where there are lockers.", group = "Town", menu = False)
command(["store|stash <lot>", "store|stash <lot> in locker"], store, help = "Put things in your locker.", group = "Town", menu = can_store)
command(["retrieve <words> from locker", "retrieve <words>"], retrieve, help = "Take things from your locker.", group = "Town", menu = False)
command("locker|lockers", show_locker, help = "List what is in your locker.", group = "Town", aside = True, menu = False)
