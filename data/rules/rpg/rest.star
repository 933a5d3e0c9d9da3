"""Getting health and energy back: by sitting, by sleeping and by eating."""

load("fighters.star", "is_fighting", "take_turn")

key("things", "heals", "dice", help = "The health that eating it gives at once.")
key("things", "grants", "effect", help = "The effect that eating it has.")

RESTED = message("rpg.rest.done", "You feel fully rested.")
HEALED = message("rpg.rest.healed", "You feel better. Your health is {hp} of {most}.", fields = ["hp", "most"])

EFFECT_OF = {"sitting": "resting", "lying": "resting", "sleeping": "slumbering"}

def _is_whole(who):
    stats = who.stats
    return stats["hp"] == stats["hp.max"] and stats["energy"] == stats["energy.max"]

def rest(who):
    return act(who, "sit")

def settle(event):
    who = event.actor
    if not who.is_player:
        return
    dispel(who, "resting")
    dispel(who, "slumbering")
    if who.posture in EFFECT_OF and not _is_whole(who):
        affect(who, EFFECT_OF[who.posture])

def finish(event):
    if event.effect in ["resting", "slumbering"] and _is_whole(event.actor):
        dispel(event.actor, event.effect)
        tell(event.actor, RESTED)

def snatch_a_bite(event):
    if is_fighting(event.actor):
        take_turn(event.actor)

def digest(event):
    who = event.actor
    food = event.object.props
    affect(who, "fed")
    if "grants" in food:
        affect(who, food["grants"])
    if "heals" in food:
        hp = adjust(who, "hp", max(roll(food["heals"]), 0))
        tell(who, HEALED, hp = hp, most = who.stats["hp.max"])

def warn_of_inedible(id, _value):
    if "edible" not in template(id).extras:
        complain('"%s" cannot be eaten, so this does nothing (add "edible: true")' % id)

check(["things.heals", "things.grants"], warn_of_inedible, "no-use")
command("rest", rest, help = "Sit down, and get health and energy back quickly. SLEEP is quicker still, and food helps.", group = "Character", menu = lambda who, thing: not thing and not _is_whole(who))
on("posture_changed", settle)
on("effect_ticked", finish)
before("eat", snatch_a_bite)
on("ate", digest)
