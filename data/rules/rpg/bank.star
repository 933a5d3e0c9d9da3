"""A bank: deposit, withdraw and balance. A character has one account, which every bank honours."""

load("goods.star", "require_parting", "to_hand", "whole")

key("rooms", "bank", "boolean", help = "Whether players can deposit and withdraw coins here.")

BALANCE = "rpg.balance"

# The most that `pay` can hand over.
LARGEST_BALANCE = 1000000000000000

NO_BANK = message("rpg.bank.not_here", "There is no bank here.")
HOW_MUCH = message("rpg.bank.how_much", "Say how much: a number, some coins by name, or ALL.")
ONLY_COINS = message("rpg.bank.only_coins", "The bank takes only coins.")
NO_COINS = message("rpg.bank.no_coins", "You have no coins to hand.")
TOO_POOR = message("rpg.bank.too_poor", "You have only {money} to hand.", fields = ["money"])
TOO_RICH = message("rpg.bank.too_rich", "The bank cannot hold so much.")
TOO_SMALL = message("rpg.bank.too_small", "The bank has no coin so small.")
TOO_HEAVY = message("rpg.bank.too_heavy", "You could not carry so many coins.")
OVERDRAWN = message("rpg.bank.overdrawn", "You have only {money} in the bank.", fields = ["money"])
EMPTY = message("rpg.bank.empty", "You have nothing in the bank.")
STATEMENT = message("rpg.bank.balance", "You have {money} in the bank.", fields = ["money"])
DEPOSITED = message("rpg.bank.deposited", "You deposit {money}.", fields = ["money"])
CHANGE = message("rpg.bank.change", "You hand over {paid}, and get {change} in change.", fields = ["paid", "change"])
WITHDREW = message("rpg.bank.withdrew", "You withdraw {money}.", fields = ["money"])
SEEN = message("rpg.bank.seen", "{Actor} {do} some business with the bank.")

def balance_of(who):
    return who.vars.get(BALANCE, 0)

def show_balance(who):
    if balance_of(who):
        tell(who, STATEMENT, money = money_text(balance_of(who)))
    else:
        tell(who, EMPTY)

def require_bank(who):
    if not who.place.props.get("bank"):
        refuse(NO_BANK)

def ask_how_much(who):
    require_bank(who)
    return HOW_MUCH

def book(who, had):
    """Books what has really changed hands since who had that wealth, so that rounding costs nobody."""
    balance = balance_of(who) + had - who.wealth
    if balance > LARGEST_BALANCE:
        refuse(TOO_RICH)
    who.vars[BALANCE] = balance or None
    show_balance(who)
    tell_room(who, SEEN, skip = who, sense = "vision")

def coins_named(words, funds):
    """Returns pairs of a coin's id and a count, and their value. A bare plural is as many as the funds allow."""
    values = dict(coinage())
    coins = []
    total = 0
    for coin, count in pick_named(words, values.keys()):
        count = count or max((funds - total) // values[coin], 1)
        coins.append((coin, count))
        total += count * values[coin]
    return coins, total

def deposit_coins(who, lot):
    require_bank(who)
    if not all([thing.value for thing, _ in lot]):
        return ONLY_COINS
    require_parting(lot)
    had = who.wealth
    tell(who, DEPOSITED, money = name_of(lot))
    for coin, count in lot:
        taken = surrender(coin, who.place, count)
        if not taken:
            return taken
    book(who, had)

def deposit_all(who):
    require_bank(who)
    coins = [thing for thing in to_hand(who) if thing.value and not thing.returns]
    return deposit_coins(who, whole(coins)) if coins else NO_COINS

def deposit_amount(who, amount):
    require_bank(who)
    had = who.wealth
    if not amount:
        return HOW_MUCH
    if not had:
        return NO_COINS
    if amount > had:
        refuse(TOO_POOR, money = money_text(had))
    receipt = charge(who, amount)
    if not receipt:
        return receipt
    if receipt["change"]:
        tell(who, CHANGE, paid = receipt["paid"], change = receipt["change"])
    tell(who, DEPOSITED, money = money_text(had - who.wealth))
    book(who, had)

def deposit_worth(who, words):
    """For coins that the player names but does not have, such as 5 pennies out of a shilling."""
    _, amount = coins_named(words, who.wealth)
    return deposit_amount(who, amount)

def require_funds(who, amount):
    require_bank(who)
    if not balance_of(who):
        refuse(EMPTY)
    if not amount:
        refuse(HOW_MUCH)
    if amount > balance_of(who):
        refuse(OVERDRAWN, money = money_text(balance_of(who)))

def withdraw_amount(who, amount):
    require_funds(who, amount)
    had = who.wealth
    paid = pay(who, amount)
    if not paid:
        return paid
    if who.wealth == had:
        return TOO_SMALL
    tell(who, WITHDREW, money = paid)
    book(who, had)

def withdraw_all(who):
    return withdraw_amount(who, balance_of(who))

def withdraw_coins(who, words):
    coins, amount = coins_named(words, balance_of(who))
    require_funds(who, amount)
    had = who.wealth
    for coin, count in coins:
        paid = spawn(coin, who, count)
        if not paid:
            return TOO_HEAVY if paid.reason == "too heavy" else paid
    tell(who, WITHDREW, money = name_of(coins))
    book(who, had)

def validate_bank(_id, is_bank):
    if is_bank and not coin_ids():
        complain('a bank needs coins, and the world has none (add a thing with "currency")')

def town_command(patterns, function, help = ""):
    command(patterns, function, help = help, group = "Town", menu = False)

town_command("deposit <number>", deposit_amount, help = "Put coins in the bank: DEPOSIT 30, DEPOSIT 2 SHILLINGS or DEPOSIT ALL.")
town_command("deposit all|everything", deposit_all)
town_command("deposit <lot>", deposit_coins)
town_command("deposit <words>", deposit_worth)
town_command("deposit", ask_how_much)
town_command("withdraw <number>", withdraw_amount, help = "Take coins out of the bank: WITHDRAW 30, WITHDRAW 2 SHILLINGS or WITHDRAW ALL.")
town_command(["withdraw all|everything|money|coins", "withdraw all money|coins"], withdraw_all)
town_command("withdraw <words>", withdraw_coins)
town_command("withdraw", ask_how_much)
command("balance|bank", show_balance, help = "See how much you have in the bank.", group = "Town", aside = True, menu = False)
validate("rooms.bank", validate_bank)
