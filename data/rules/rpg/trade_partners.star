"""How two players begin and end a trade, for trade.star. It adds nothing by itself."""

load("fighters.star", "is_fighting")
load("trade_offers.star", "PARTNER", "forget_trade", "partner_of")

ASKED = "rpg.trade.asked"

NOT_TRADING = message("rpg.trade.not_trading", "You are not trading. TRADE WITH someone begins.")
NOT_A_PLAYER = message("rpg.trade.not_a_player", "You can trade only with another player. At a shop, BUY and SELL.")
NOT_LISTENING = message("rpg.trade.ignored", "{Other} {are} not listening to you.")
IGNORING = message("rpg.trade.ignoring", "You are ignoring {other}.")
FIGHTING = message("rpg.trade.fighting", "There is no trading in a fight.")
UNSEEN = message("rpg.trade.unseen", "To trade, you must be in one place and able to see each other.")
BUSY = message("rpg.trade.busy", "{Actor} {are} in the middle of a trade.")
ASKED_ALREADY = message("rpg.trade.asked_already", "You have asked {other} already.")
ASKS = message("rpg.trade.asks", "You ask {other} to trade.")
IS_ASKED = message("rpg.trade.is_asked", "{Actor} {ask} you to trade. <link>ACCEPT</link> begins, and <link>DECLINE</link> refuses.")
BEGUN = message("rpg.trade.begun", "You begin a trade with {other}. OFFER things or RETRACT them, then <link>ACCEPT</link> or <link>DECLINE</link>.")
DECLINES = message("rpg.trade.declines", "{Actor} {decline} the trade.")
OFF = message("rpg.trade.off", "The trade is off, and nothing has changed hands.")

def obstacle(who, other):
    """Why two players cannot trade just now, or None."""
    if ignores(other, who):
        return NOT_LISTENING
    if ignores(who, other):
        return IGNORING
    if not other.in_play or who.place != other.place or not (who.sees(other) and other.sees(who)):
        return UNSEEN
    if is_fighting(who) or is_fighting(other):
        return FIGHTING
    return None

def tell_both(who, other, text):
    for side in (who, other):
        tell(side, text, actor = who)

def call_off(who):
    """Ends any trade of who's, and their invitation to one."""
    who.vars.pop(ASKED)
    partner = partner_of(who)
    if partner:
        forget_trade(who)
        forget_trade(partner)
        tell_both(who, partner, OFF)

def still_trading(who):
    """Calls off a trade that cannot go on. The caller must not then refuse, which would undo that."""
    partner = partner_of(who)
    if partner and obstacle(who, partner):
        call_off(who)
    return partner_of(who) != None

def goes_on(who):
    if not partner_of(who):
        refuse(NOT_TRADING)
    return still_trading(who)

def asker_of(who):
    askers = [other for other in who.place.players if other.vars.get(ASKED) == who and not ignores(who, other)]
    return askers[0] if askers else None

def invite(who, other):
    if not other.is_player:
        return NOT_A_PLAYER
    if obstacle(who, other):
        refuse(obstacle(who, other), other = other)
    for side in (who, other):
        if still_trading(side):
            refuse(BUSY, actor = side)
    if other.vars.get(ASKED) == who:
        return begin(who, other)
    if who.vars.get(ASKED) == other:
        refuse(ASKED_ALREADY, other = other)
    who.vars[ASKED] = other
    tell(who, ASKS, other = other)
    tell(other, IS_ASKED)

def begin(who, other):
    for side, partner in ((who, other), (other, who)):
        side.vars.pop(ASKED)
        forget_trade(side)
        tell(side, BEGUN, other = partner)
    who.vars[PARTNER] = other
    other.vars[PARTNER] = who

def decline(who):
    asker = asker_of(who)
    if partner_of(who):
        tell_both(who, partner_of(who), DECLINES)
        call_off(who)
    elif asker:
        tell_both(who, asker, DECLINES)
        asker.vars[ASKED] = None
    elif who.vars.pop(ASKED):
        tell(who, OFF)
    else:
        return NOT_TRADING
