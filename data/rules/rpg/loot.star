"""What creatures leave in their corpses, and the command that takes it."""

load("fighters.star", "needs_level")

section(
    "loot_tables",
    [{
        "thing": field("thing", help = "What is found. Without it, nothing is."),
        "count": field("dice", default = "1", help = "How many."),
        "weight": field("whole", default = 1, help = "How likely it is, against the table's other lines."),
    }],
    help = "Lists from which one line is picked by chance.",
)

key(
    "things",
    "loot",
    [{
        "thing": field("thing", help = "What is found."),
        "count": field("dice", default = "1", help = "How many, or how often the table is picked from."),
        "table": field("loot_tables", help = "A table to pick from, in place of a thing."),
        "chance": field("number", default = 1, help = "How often it is found, from 0 to 1."),
    }],
    help = "What may be found in a creature's corpse, besides what it carried.",
)

HOLDS = message("rpg.loot.holds", "There is something to <link>LOOT</link>: {things}.", fields = ["things"])
NOTHING = message("rpg.loot.nothing", "There is no corpse here with anything in it.")

# How many of a corpse's things are named at a death.
MOST_NAMED = 6

# Of what does not stack. One action can make only so many things, and a death must not fail.
MOST_MADE = 20
MOST_PICKS = 5

def _pick(lines):
    ticket = random(1, max(sum([line["weight"] for line in lines]), 1))
    for line in lines:
        ticket -= line["weight"]
        if ticket <= 0:
            return line
    return {}

def _lines_of(line):
    """Returns the line itself, or those that are picked from its table."""
    if "table" not in line:
        return [line]
    return [_pick(entries("loot_tables")[line["table"]]) for _ in range(min(roll(line["count"]), MOST_PICKS))]

def _make(line, holder):
    count = roll(line["count"]) if "thing" in line else 0
    if count > 0:
        spawn(line["thing"], holder, count if template(line["thing"]).is_stackable else min(count, MOST_MADE))

def drop_loot(event):
    if event.actor.is_player:
        return
    corpse = event.object
    for line in event.actor.props.get("loot", []):
        if chance(line["chance"]):
            for found in _lines_of(line):
                _make(found, corpse or event.place)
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

def _validate_thing(line, index):
    if "thing" in line and (template(line["thing"]).is_living or template(line["thing"]).is_fixed):
        complain('"%s" cannot be carried, so it cannot be loot' % line["thing"], index, "thing")

def validate_loot(_id, lines):
    for index, line in enumerate(lines):
        _validate_thing(line, index)
        if ("thing" in line) == ("table" in line):
            complain('a line of loot has either "thing" or "table"', index)
        if line["chance"] < 0 or line["chance"] > 1:
            complain("a chance is from 0 to 1, such as 0.25", index, "chance")

def validate_table(_name, lines):
    for index, line in enumerate(lines):
        _validate_thing(line, index)
        if line["weight"] < 0 or line["weight"] > 1000000:
            complain("a weight is from 0 to 1000000", index, "weight")

def provide_loot(id, lines):
    for line in lines:
        if line["chance"] and dice_range(line["count"])[1] > 0:
            provide(("get", line["thing"]) if "thing" in line else ("table", line["table"]), [("meet", id), ("strip", id)])

def provide_table(name, lines):
    for line in lines:
        if "thing" in line and line["weight"] and dice_range(line["count"])[1] > 0:
            provide(("get", line["thing"]), [("table", name)])

needs_level("loot")
validate("things.loot", validate_loot)
validate("loot_tables", validate_table)
provides("things.loot", provide_loot)
provides("loot_tables", provide_table)
on("slain", drop_loot)
command(["loot", "loot all|corpse|corpses", "loot <container>"], loot, help = "Take all from the corpses here, or from one.", group = "Fighting", menu = _has_loot)
