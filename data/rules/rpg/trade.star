"""Trade between two players: trade, offer, retract, accept and decline. The exchange happens wholly or not at all."""

load("goods.star", "mass_of", "require_parting", "things_in")
load("trade_offers.star", "ACCEPTED", "MOST_THINGS", "deliverable", "forget_trade", "is_paused", "is_too_long", "offer_of", "partner_of", "pause", "review_trade", "set_offer", "show_offer")
load("trade_partners.star", "NOT_TRADING", "asker_of", "call_off", "decline", "goes_on", "invite", "still_trading", "tell_both")

NO_GIFT = message("rpg.trade.no_gift", "You are not trading with {other}. TRADE WITH someone begins, and GIVE makes a gift.")
NAME_COINS = message("rpg.trade.name_coins", "Name the coins after the number. <link>INVENTORY</link> shows which you have.")
TOO_MANY = message("rpg.trade.too_many", "An offer has at most {most} things, counting what is inside them.", fields = ["most"])
OFFERED_ALREADY = message("rpg.trade.offered_already", "That is in your offer already.")
NOT_OFFERED = message("rpg.trade.not_offered", "That is not in your offer.")
NOTHING_OFFERED = message("rpg.trade.nothing_offered", "Nothing has been offered yet.")
JUST_CHANGED = message("rpg.trade.just_changed", "The offer has only just changed. Read it, and ACCEPT in a moment.")
ACCEPTS = message("rpg.trade.accepts", "{Actor} {accept} the trade as it stands.")
HAS_ACCEPTED = message("rpg.trade.has_accepted", "{Actor} {have} accepted.")
TOO_HEAVY = message("rpg.trade.too_heavy", "{Actor} could not carry that much more, so nothing changes hands.")
GAVE = message("rpg.trade.gave", "You hand over {things}.", fields = ["things"])
GOT = message("rpg.trade.got", "You receive {things}.", fields = ["things"])
SEEN = message("rpg.trade.seen", "{Actor} {shake} hands with {other}, and the trade is done.")

def show_trade(who):
    if not goes_on(who):
        return
    review_trade(who)
    for side in (who, partner_of(who)):
        show_offer(who, side)
        if side.vars.get(ACCEPTED):
            tell(who, HAS_ACCEPTED, actor = side)

def offer(who, lot):
    if not goes_on(who):
        return
    require_parting(lot)
    review_trade(who)
    counts = dict(offer_of(who))
    for thing, count in lot:
        counts[thing] = counts.get(thing, 0) + count
    if is_too_long(lot) or is_too_long(deliverable(who, counts.items())):
        refuse(TOO_MANY, most = MOST_THINGS)
    larger = deliverable(who, counts.items())
    if larger == offer_of(who):
        return OFFERED_ALREADY
    set_offer(who, larger)

def offer_to(who, lot, other):
    """Without this pack the words make a gift, which must not befall one whose trade has just been called off."""
    if not other.is_player:
        return PASS
    if partner_of(who) != other:
        refuse(NO_GIFT, other = other)
    return offer(who, lot)

def retract(who, words):
    if not goes_on(who):
        return
    review_trade(who)
    less = dict(pick_named(words, things_in(offer_of(who))))
    if not less:
        return NOT_OFFERED
    rest = [(thing, count - less.get(thing, 0)) for thing, count in offer_of(who)]
    set_offer(who, [(thing, count) for thing, count in rest if count > 0])
    pause(partner_of(who))

def accept(who):
    if not partner_of(who) and asker_of(who):
        return invite(who, asker_of(who))
    if not goes_on(who) or review_trade(who):
        return
    partner = partner_of(who)
    if not offer_of(who) and not offer_of(partner):
        return NOTHING_OFFERED
    if is_paused(who):
        return JUST_CHANGED
    if who.vars.get(ACCEPTED):
        return HAS_ACCEPTED
    if partner.vars.pop(ACCEPTED):
        return exchange(who, partner)
    who.vars[ACCEPTED] = True
    tell_both(who, partner, ACCEPTS)

def hand_over(deliveries):
    for lot, receiver in deliveries:
        for thing, count in lot:
            moved = move(thing, receiver, count)
            if not moved:
                return moved
    return True

def exchange(who, partner):
    given = offer_of(who)
    got = offer_of(partner)
    gainer = who if mass_of(got) > mass_of(given) else partner

    # Stacks may merge as they arrive, so they are named first.
    given_text = name_of(given)
    got_text = name_of(got)
    swapped = as_one(hand_over, [(given, partner), (got, who)])
    if not swapped and swapped.reason == "too heavy":
        tell(who, TOO_HEAVY, actor = gainer)
        tell(partner, TOO_HEAVY, actor = gainer)
        return None
    if not swapped:
        return swapped
    forget_trade(who)
    forget_trade(partner)
    tell_room(who, SEEN, other = partner, sense = "vision")
    tell_outcome(who, given_text, got_text)
    tell_outcome(partner, got_text, given_text)

def tell_outcome(who, given, got):
    if given:
        tell(who, GAVE, things = given)
    if got:
        tell(who, GOT, things = got)

def end_trades(event):
    for who in (event.actor, event.other):
        if who and who.is_player:
            call_off(who)

def end_if_ignoring(event):
    still_trading(event.actor)

def can_invite(who, thing):
    return thing != None and thing.is_player and thing != who

def can_offer(who, thing):
    return thing != None and thing.holder == who and partner_of(who) != None

def town_command(patterns, function, help = "", menu = False):
    command(patterns, function, help = help, group = "Town", menu = menu)

town_command(["accept", "accept trade|offer", "trade accept"], accept, help = "Agree to begin a trade, or to the offers as they stand.")
town_command(["decline", "decline|cancel trade|offer", "trade decline|cancel"], decline, help = "Turn a trade down, or call it off.")
town_command(["trade with <someone>", "trade <someone>"], invite, help = "Ask a player to trade. Then each can OFFER and RETRACT things, and ACCEPT or DECLINE.", menu = can_invite)
town_command("trade", show_trade, help = "TRADE alone shows both offers.")
town_command("offer <lot>", offer, help = "Add things or coins to your side of a trade.", menu = can_offer)
town_command("offer <number>", lambda who, _: NAME_COINS if partner_of(who) else NOT_TRADING)
town_command("offer <lot> to <someone>", offer_to)
town_command("offer <someone> <lot>", lambda who, other, lot: offer_to(who, lot, other))
town_command("retract <words>", retract, help = "Take things out of your side of a trade.")
on(["arrived", "attacked", "slain", "link_lost", "logged_in", "logged_out", "deleted"], end_trades)
on("ignore", end_if_ignoring)
