"""Getting one's belongings back from one's corpse: for nothing on the spot, or from afar for a price."""

load("death.star", "WIELDED", "WORN")
load("fighters.star", "room_of")
load("formulas.star", "experience_for")

NO_CORPSE = message("rpg.recover.none", "You have left nothing behind.")
RECOVERS = message("rpg.recover.done", "The shroud parts, and {actor} {take} back {its} belongings.")
SOME_STAY = message("rpg.recover.some", "What you cannot carry stays in the corpse. Put something down, and <link>RECOVER</link> again.")
FAR_AWAY = message("rpg.recover.far", "Your corpse is at {where}. Will you go to it, or call your belongings here for {points} experience?", fields = ["where", "points"])
WILL_GO = message("rpg.recover.will_go", "It will wait for you.")
LIES_HERE = message("rpg.recover.here", "Your corpse lies here. You could <link>RECOVER</link> your belongings.")

# The share of their way to the next level that it costs to call them. No level is ever lost.
PRICE = 0.25

def _price_for(who):
    return int(PRICE * max(who.stats["xp"] - experience_for(who.base_stats["level"]), 0))

def _take_back(who, remains):
    tell_room(who, RECOVERS, actor = who, sense = "vision")

    # Gear comes first, since it may let them carry the rest.
    for name, command in [(WORN, "wear"), (WIELDED, "wield")]:
        for gear in remains.vars.get(name, []):
            back = gear and gear.holder == remains and move(gear, who)
            if back and dry_run(act, who, command + " #" + back.id):
                act(who, command + " #" + back.id)
    for thing in remains.contents:
        move(thing, who)
    if remains.contents:
        tell(who, SOME_STAY)
    else:
        destroy(remains)

def _remains_near(who):
    return [remains for remains in owned_by(who, "remains") if remains.place == who.place]

def _offer(who, remains):
    price = _price_for(who)
    text = phrase(FAR_AWAY, where = room_of(remains).name, points = price)
    return ask(who, text, ["go to it", "call them"], answer, remains, price, local = True)

def answer(who, reply, remains, price):
    if not remains:
        return tell(who, NO_CORPSE)
    if reply != "call them":
        return tell(who, WILL_GO)

    # What has been paid for once can be fetched in several loads.
    if not remains.vars.get("rpg.called"):
        if _price_for(who) > price:
            return _offer(who, remains)
        adjust(who, "xp", -min(price, who.stats["xp"]))
        remains.vars["rpg.called"] = True
    return _take_back(who, remains)

def recover(who):
    near = _remains_near(who)
    for remains in near:
        _take_back(who, remains)
    if near:
        return None
    corpses = owned_by(who, "remains")
    if not corpses:
        return NO_CORPSE
    remains = corpses[0]
    if remains.vars.get("rpg.called"):
        return _take_back(who, remains)
    return _offer(who, remains)

def remind(event):
    if _remains_near(event.actor):
        tell(event.actor, LIES_HERE)

command(["recover|reclaim", "recover|reclaim corpse|body|belongings"], recover, help = "Take back what you had when you died.", group = "Fighting", menu = lambda who, thing: not thing and owned_by(who, "remains"))
on("arrived", remind)
