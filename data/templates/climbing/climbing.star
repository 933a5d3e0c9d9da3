key("rooms", "steps", "whole", help = "How many steps there are for one who comes up into it. Each takes a point of wind.")

TALLY = "climbing.steps"
MILLILITRES_PER_POINT = 10

WINDED = message("climbing.winded", "{Actor} {are} out of breath.")
COUNTED = message("climbing.counted", "Your knees put it at {steps step} so far.", fields = ["steps"])

def refresh(who, points):
    """Gives back some wind. Other scripts may load this."""
    adjust(who, "wind", points)

def climb(event):
    who = event.actor
    steps = who.place.props.get("steps")
    if event.exit != "up" or not steps:
        return
    who.vars[TALLY] = who.vars.get(TALLY, 0) + steps

    # A listener to "climbed" may change the cost, or refuse it altogether.
    climbed = emit("climbed", who, cost = steps)
    if climbed:
        adjust(who, "wind", -climbed.cost)

def pant(event):
    if event.stat == "wind":
        tell_room(event.actor, WINDED)

def slake(event):
    refresh(event.actor, event.amount // MILLILITRES_PER_POINT)

def count_steps(who):
    tell(who, COUNTED, steps = who.vars.get(TALLY, 0))

command("steps", count_steps, help = "See how many steps you have climbed.")
on("go", climb)
on("depleted", pant)
on("drank", slake)
