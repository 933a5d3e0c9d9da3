"""Classes, which a character of any level chooses in the world."""

load("experience.star", "grow", "refresh")
load("fighters.star", "CLASS", "is_fighting")

section(
    "classes",
    {
        "about": field("text", required = True, help = "What a player who is choosing is told of it."),
        "grows": field(map_of("number", keys = "stat"), default = {}, help = "What each level adds to stats, or to a gauge's max."),
    },
    help = "What a character can train as.",
)

key("world", "guilds", ["room"], help = "The rooms where a class is chosen. Without this, it can be chosen anywhere.")

WHICH = message("rpg.train.which", "What will you train as?")
TRAINED = message("rpg.train.done", "You are now a {calling}. <link>SCORE</link> shows what that makes of you.", fields = ["calling"])
NOT_HERE = message("rpg.train.not_here", "There is nobody to train you here. Try {guilds}.", fields = ["guilds"])
SETTLED = message("rpg.train.settled", "You are a {calling}, and it is too late to be anything else.", fields = ["calling"])
SAME = message("rpg.train.same", "You are a {calling} already.", fields = ["calling"])
NO_SUCH = message("rpg.train.no_such", "That is not taught. You could train as: {callings}.", fields = ["callings"])
PAGE = message("rpg.train.help", "<b>{calling}</b>: {about} <link>TRAIN</link> chooses a class.", fields = ["calling", "about"])
BUSY = message("rpg.train.fighting", "This is no time for lessons.")

# Until they pass this level, a character can think again.
LAST_LEVEL_TO_CHANGE = 2

def _require_lessons(who):
    """Stops the command unless they can choose a class here and now."""
    calling = who.vars.get(CLASS)
    guilds = [room(guild) for guild in world_props().get("guilds", [])]
    if calling in entries("classes") and who.base_stats["level"] > LAST_LEVEL_TO_CHANGE:
        refuse(SETTLED, calling = calling)
    if guilds and who.place not in guilds:
        refuse(NOT_HERE, guilds = " or ".join([guild.name for guild in guilds[:3]]))
    if is_fighting(who):
        refuse(BUSY)

def take_up(who, calling):
    _require_lessons(who)
    if calling not in entries("classes"):
        return phrase(NO_SUCH, callings = ", ".join(entries("classes")))
    if calling == who.vars.get(CLASS):
        return phrase(SAME, calling = calling)
    is_first = CLASS not in who.vars
    who.vars[CLASS] = calling
    tell(who, TRAINED, calling = calling)
    grow(who)
    if is_first:
        refresh(who)
    return None

def train(who, calling = None):
    if calling:
        return take_up(who, calling)
    _require_lessons(who)
    return ask(who, WHICH, {name: each["about"] for name, each in entries("classes").items()}, take_up)

def _suits_menu(who, thing):
    return not thing and CLASS not in who.vars and who.place.template in world_props().get("guilds", [who.place.template])

def explain(event):
    calling = entries("classes").get(event.topic)
    return phrase(PAGE, calling = event.topic, about = styled(calling["about"])) if calling else None

def add_growth(event):
    who = event.actor
    calling = entries("classes").get(who.vars.get(CLASS))
    for stat, points in (calling["grows"] if calling else {}).items():
        if stat + ".max" in who.stats:
            stat += ".max"
        event.gains[stat] = event.gains.get(stat, 0) + points * event.level

command(["train|class|classes", "train <word>", "train as <word>", "train as a|an <word>"], train, help = "Choose a class.", group = "Character", menu = _suits_menu)
before("growing", add_growth)
before("help_wanted", explain)
