"""The things that quests and dialogue take and give, and `claim`, for a reward that was too heavy."""

HANDS_OVER = message("rpg.quest.hands_over", "{Actor} {give} {goods} to {other}.", fields = ["goods"])
RECEIVES = message("rpg.quest.receives", "You receive {goods}.", fields = ["goods"])
STILL_OWED = message(
    "rpg.quest.too_heavy",
    "You cannot carry {goods} just now. Make room, and then <link>CLAIM</link> what you are owed.",
    fields = ["goods"],
)
NOTHING_OWED = message("rpg.quest.nothing_owed", "You are owed nothing.")

# One action can make only so many things.
MOST_GIFTS = 50

# More than containers can nest.
DEPTHS = range(1000)

def is_to_hand(thing, who):
    holder = thing.holder
    for _ in DEPTHS:
        if holder == who or not holder.is_open:
            break
        holder = holder.holder
    return holder == who

def count_carried(who, id, most):
    """Counts those of a template that are not shut away in a container, and stops at most."""
    count = 0
    for thing in who.find_all(id):
        if count >= most:
            break
        if is_to_hand(thing, who):
            count += thing.count
    return min(count, most)

def hand_over(who, things, most, taker):
    """Has a creature take up to so many of some things of one template. Returns how many it got."""
    taken = 0
    for thing in sorted(things, key = lambda thing: thing.is_worn or thing.is_wielded):
        count = min(thing.count, most - taken)
        if count > 0 and is_to_hand(thing, who) and surrender(thing, taker, count):
            taken += count
    if taken:
        tell_room(who, HANDS_OVER, actor = who, other = taker, goods = name_of(things[0].template, taken))
    return taken

def counted(ids):
    """Returns how often each is listed."""
    counts = {}
    for id in ids:
        counts[id] = counts.get(id, 0) + 1
    return counts

def award(who, coins = 0, things = []):
    """Gives a player new coins and things. What they cannot carry is kept until they claim it."""
    received = []
    kept = []
    if coins:
        paid = pay(who, coins)
        if paid:
            received.append(paid)
        else:
            kept.append(money_text(coins))
            who.vars["rpg.owed_coins"] = who.vars.get("rpg.owed_coins", 0) + coins
    for id, count in counted(things).items():
        made = 0
        for _ in range(count):
            if not spawn(id, who):
                break
            made += 1
        if made:
            received.append(name_of(id, made))
        if made < count:
            kept.append(name_of(id, count - made))
            who.vars["rpg.owed_things"] = who.vars.get("rpg.owed_things", []) + [id] * (count - made)
    if received:
        tell(who, RECEIVES, goods = listed(received))
    if kept:
        tell(who, STILL_OWED, goods = listed(kept))

def validate_gifts(ids, path):
    """Finds the errors in a list of things for award, at a path in its entry."""
    if len(ids) > MOST_GIFTS:
        complain("at most %d things can be given at once" % MOST_GIFTS, *path)
        return
    for index, id in enumerate(ids):
        if template(id).is_fixed:
            complain('"%s" is fixed, so nobody can be given it' % id, *(path + [index]))

def listed(names):
    if len(names) == 1:
        return names[0]
    return ", ".join(names[:-1]) + " and " + names[-1]

def things_owed(who):
    """Leaves out those whose template is gone from the files, which wait for its return."""
    return [id for id in who.vars.get("rpg.owed_things", []) if template(id)]

def names_of_owed(who):
    coins = who.vars.get("rpg.owed_coins")
    names = [money_text(coins)] if coins else []
    return names + [name_of(id, count) for id, count in counted(things_owed(who)).items()]

def claim(who):
    things = things_owed(who)
    coins = who.vars.pop("rpg.owed_coins", 0)
    if not things and not coins:
        return NOTHING_OWED
    dormant = [id for id in who.vars.get("rpg.owed_things", []) if not template(id)]
    who.vars["rpg.owed_things"] = things[MOST_GIFTS:] + dormant or None
    award(who, coins, things[:MOST_GIFTS])

command(
    ["claim", "claim reward|rewards|all"],
    claim,
    help = "Take a reward that was too heavy for you when you earned it.",
    group = "Quests",
    menu = False,
)
