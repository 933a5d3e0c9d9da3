key("things", "nourishment", "number", help = "The food that eating it restores. The default is 1 for each 10 g.")

# The effect of each gauge's being empty.
WANT = {"food": "hungry", "water": "thirsty"}

MILLIGRAMS_PER_POINT = mass("10 g")
MILLILITRES_PER_POINT = 10

def restore(who, stat, points):
    """Raises "food" or "water". Other scripts may load this."""
    if adjust(who, stat, points):
        dispel(who, WANT[stat])

def whet(event):
    if "appetite" not in event.actor.effects:
        affect(event.actor, "appetite")

def weaken(event):
    if event.stat in WANT and event.actor.is_player:
        affect(event.actor, WANT[event.stat])

def feed(event):
    by_mass = event.amount / MILLIGRAMS_PER_POINT
    restore(event.actor, "food", event.object.props.get("nourishment", by_mass))

def slake(event):
    restore(event.actor, "water", event.amount / MILLILITRES_PER_POINT)

on(["logged_in", "resumed", "arrived"], whet)
on("depleted", weaken)
on("ate", feed)
on("drank", slake)
