"""What creatures leave in their corpses, and the command that takes it."""

COUNT = field("dice", default = "1", help = "How many.")

section(
    "loot_tables",
    [{
        "thing": field("thing", help = "What is found. Without it, nothing is."),
        "count": COUNT,
        "weight": field("whole", default = 1, help = "How likely it is, against the table's other lines."),
    }],
    help = "Lists from which one line is picked by chance.",
)

key(
    "things",
    "loot",
    [{
        "thing": field("thing", help = "What is found."),
        "count": COUNT,
        "table": field("loot_tables", help = "A table to pick from, in place of a thing."),
        "chance": field("number", default = 1, help = "How often it is found, from 0 to 1."),
    }],
    help = "What may be found in a creature's corpse, besides what it carried.",
)

HOLDS = message("rpg.loot.holds", "There is something to <link>LOOT</link>: {things}.", fields = ["things"])
NOTHING = message("rpg.loot.nothing", "There is no corpse here with anything in it.")

# How many of a corpse's things are named at a death.
MOST_NAMED = 6

def _pick(lines):
    ticket = random(1, max(sum([line["weight"] for line in lines]), 1))
    for line in lines:
        ticket -= line["weight"]
        if ticket <= 0:
            return line
    return {}

def _make(line, holder):
    count = roll(line["count"]) if "thing" in line else 0
    if count > 0:
        spawn(line["thing"], holder, count)

def drop_loot(event):
    if event.actor.is_player:
        return
    corpse = event.object
    for line in event.actor.props.get("loot", []):
        if chance(min(max(line["chance"], 0), 1)):
            _make(_pick(entries("loot_tables")[line["table"]]) if "table" in line else line, corpse or event.place)
    names = [thing.name for thing in corpse.contents] if corpse else []
    if len(names) > MOST_NAMED:
        names = names[:MOST_NAMED] + ["…"]
    for who in event.earners:
        if names and who.sees(corpse):
            tell(who, HOLDS, things = ", ".join(names))

def _has_loot(_who, thing):
    return thing and thing.is_a("corpse") and thing.contents

def loot(who, holder = None):
    if holder:
        return act(who, "get all from #" + holder.id)
    corpses = [thing for thing in who.place.contents if _has_loot(who, thing)]
    if not corpses:
        return NOTHING
    results = [act(who, "get all from #" + corpse.id) for corpse in corpses]
    return None if any(results) else results[0]

on("slain", drop_loot)
command(["loot", "loot all|corpse|corpses", "loot <container>"], loot, help = "Take all from the corpses here, or from one.", group = "Fighting", menu = _has_loot)
