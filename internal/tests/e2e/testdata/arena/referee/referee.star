"""Fixes who wins each fight, but not in which round, and reports what is where."""

load("rpg/fighters.star", "is_fighting")
load("rpg/formulas.star", "ROUND")

def fix_fight(event):
    is_winner = event.actor.is_a("arena/ogre") or event.other.is_a("arena/rat")
    event.chance = 0.6 if is_winner else 0.0
    event.power = 10000.0

def hasten():
    """Brings the next round on, so that many fights end between one crash and the next."""
    for who in players():
        if "fighting" in who.effects:
            pass_time(who, ROUND)

def count_kill(event):
    for who in event.earners:
        who.vars["kills"] = who.vars.get("kills", 0) + 1

def lure(who):
    spawn("arena/rat", who.place)
    tell(who, "You lure a rat.")

def report(who, place, goods, count):
    tell(who, "[{1} {2} {3}]", place, goods, count)

def report_things(who, place, things):
    for thing in things:
        report(who, place, thing.template.split("/")[1], thing.count)

def audit_player(who):
    if is_fighting(who):
        return "The fight goes on."
    report_things(who, who.name, who.contents)
    for holder in owned_by(who):
        report_things(who, who.name + "/" + holder.template.split("/")[1], holder.contents)
    report(who, who.name + "/bank", "coin", who.vars.get("rpg.balance", 0))
    report(who, who.name + "/record", "experience", who.stats["xp"])
    report(who, who.name + "/record", "level", who.stats["level"])
    report(who, who.name + "/record", "kills", who.vars.get("kills", 0))
    report(who, who.name + "/record", "away", int(who.place == room("arena/shrine")))
    return tell(who, "That is all.")

def audit_pit(who, way):
    """A rat's corpse counts as the floor, where what it holds falls when it rots."""
    for thing in room("arena/shrine").exits[way].contents:
        if thing.is_a("rpg/corpse"):
            report_things(who, "floor", thing.contents)
        elif not (thing.is_player or thing.owner):
            report_things(who, "floor", [thing])

command("lure", lure)
command("audit", audit_player)
command("audit <word>", audit_pit)
every(0.1, hasten)
before("aiming", fix_fight)
on("slain", count_kill)
