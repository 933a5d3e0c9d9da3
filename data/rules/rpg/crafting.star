"""Crafting: the section `recipes`, and the commands craft and recipes."""

load("crafting_supplies.star", "choose_supplies", "material_key")
load("fighters.star", "is_fighting")
load("goods.star", "to_hand")

section("recipes", {
    "makes": field("thing", required = True, help = "What it makes."),
    "count": field("whole", default = 1, help = "How many."),
    "needs": field([{
        "thing": field("thing", help = "A thing to use up."),
        "count": field("whole", help = "How many of that thing. The default is 1."),
        "material": field("word", help = "A material to use up, by its key in any zone."),
        "mass": field("mass", help = "How much of that material."),
    }], required = True, help = "What it uses up: each a thing, or a mass of a material."),
    "tools": field(["thing"], help = "What must be carried or stand here, and is not used up."),
    "allow": field(["warning"], help = "The warnings that check should not give about it."),
}, help = "What players can craft, each under the word that names it.")

# The recipe and the lot about which a player has been asked.
PROPOSAL = "rpg.craft.proposal"

# Past this many, RECIPES lists only their names.
MOST_DESCRIBED = 20

NO_RECIPES = message("rpg.craft.no_recipes", "There is nothing that you know how to make.")
UNKNOWN = message("rpg.craft.unknown", "You do not know how to make that. <link>RECIPES</link> shows what you can.")
WHICH = message("rpg.craft.which", "Say which recipe you mean: {names}.", fields = ["names"])
ONE_AT_A_TIME = message("rpg.craft.one_at_a_time", "That recipe makes {product} at a time. Leave out the number.", fields = ["product"])
NAMES = message("rpg.craft.names", "You can make: {names}. RECIPES and a name shows what that takes.", fields = ["names"])
RECIPE = message("rpg.craft.recipe", "{name}: {product}, from {needs}.", fields = ["name", "product", "needs"])
RECIPE_WITH_TOOLS = message("rpg.craft.recipe_with_tools", "{name}: {product}, from {needs}, using {tools}.", fields = ["name", "product", "needs", "tools"])
FIGHTING = message("rpg.craft.fighting", "You cannot make anything in a fight.")
NO_TOOLS = message("rpg.craft.no_tools", "For that you need {tools} at hand.", fields = ["tools"])
LACKING = message("rpg.craft.lacking", "You are short of {needs}.", fields = ["needs"])
SPARED = message("rpg.craft.spared", "You are short of {needs}. What is worn, wielded, borrowed or not empty is never used up, nor is a key or a coin melted down.", fields = ["needs"])
WOULD_USE = message("rpg.craft.would_use", "That would use up {things}.", fields = ["things"])
CONFIRM = message("rpg.craft.confirm", "Go ahead?")
KEPT = message("rpg.craft.kept", "You make nothing.")
MADE = message("rpg.craft.made", "You make {product}, which uses up {used}.", fields = ["product", "used"])
SET_DOWN = message("rpg.craft.set_down", "You cannot carry that, so you leave it here.")
SEEN = message("rpg.craft.seen", "{Actor} {make} {product}.", fields = ["product"])

def listed(phrases, conjunction = "and"):
    if len(phrases) < 2:
        return "".join(phrases)
    return "%s %s %s" % (", ".join(phrases[:-1]), conjunction, phrases[-1])

def need_text(need, amount = None):
    if "thing" in need:
        return name_of(need["thing"], amount or need.get("count", 1))
    return "%s of %s" % (mass_text(amount or need["mass"]), material_key(need["material"]))

def product_of(recipe):
    return name_of(recipe["makes"], recipe["count"])

def spoken(name):
    return name.replace("_", " ")

def recipe_named(words):
    """Finds a recipe's key from the key itself, or from the name of what it makes."""
    recipes = entries("recipes")
    name = "_".join([word for word in words.lower().split() if word not in ("a", "an", "some")])
    if name in recipes:
        return name
    picks = {name: pick_named(words, [recipe["makes"]]) for name, recipe in recipes.items()}
    names = [name for name in recipes if picks[name]]
    if not names:
        refuse(UNKNOWN)
    if len(names) > 1:
        refuse(WHICH, names = listed([spoken(name) for name in names], "or"))
    _, count = picks[names[0]][0]
    if count not in (None, 1, recipes[names[0]]["count"]):
        refuse(ONE_AT_A_TIME, product = product_of(recipes[names[0]]))
    return names[0]

def show_recipes(who, words = None):
    recipes = entries("recipes")
    if not recipes:
        return NO_RECIPES
    names = [recipe_named(words)] if words else recipes.keys()
    if len(names) > MOST_DESCRIBED:
        return tell(who, NAMES, names = listed([spoken(name) for name in names]))
    for name in names:
        recipe = recipes[name]
        needs = listed([need_text(need) for need in recipe["needs"]])
        tools = name_of([(tool, 1) for tool in recipe.get("tools", [])])
        if tools:
            tell(who, RECIPE_WITH_TOOLS, name = spoken(name), product = product_of(recipe), needs = needs, tools = tools)
        else:
            tell(who, RECIPE, name = spoken(name), product = product_of(recipe), needs = needs)

def find_tools(who, recipe, carried):
    """Returns a thing for each tool. One that stands here is preferred, which leaves a carried one free to be used up."""
    standing = [each for thing in who.place.contents for each in [thing] + thing.on_top]
    wanted = set(recipe.get("tools", []))
    found = {thing.template: thing for thing in carried + standing if thing.template in wanted}
    missing = [(tool, 1) for tool in wanted if tool not in found]
    if missing:
        refuse(NO_TOOLS, tools = name_of(missing))
    return found.values()

def plan(who, name, sources):
    """Returns the lot that a recipe would use up, and the part of it to ask about."""
    if is_fighting(who):
        refuse(FIGHTING)
    recipe = entries("recipes")[name]
    carried = to_hand(who)
    tools = find_tools(who, recipe, carried)
    things = [thing for thing in carried if thing not in tools]
    used, precious, lacking = choose_supplies(recipe["needs"], things, sources)
    if lacking:
        has_spared = any([is_spared for _, _, is_spared in lacking])
        refuse(SPARED if has_spared else LACKING, needs = listed([need_text(need, short) for need, short, _ in lacking]))
    return used, precious

def craft(who, words, sources = None):
    name = recipe_named(words)
    used, precious = plan(who, name, sources)
    if not precious:
        who.vars.pop(PROPOSAL)
        return make(who, name, used)
    who.vars[PROPOSAL] = (name, used)
    tell(who, WOULD_USE, things = name_of(precious))
    ask(who, CONFIRM, ["yes", "no"], confirm, local = True)

def confirm(who, answer):
    name, agreed = who.vars.pop(PROPOSAL, (None, []))
    if answer == "no" or name not in entries("recipes"):
        return tell(who, KEPT)
    used, precious = plan(who, name, agreed)
    if not all([each in agreed for each in precious]):
        return craft(who, name)
    return make(who, name, used)

def make(who, name, used):
    recipe = entries("recipes")[name]
    allowed = emit("crafted", who, recipe = name)
    if not allowed:
        return allowed
    tell(who, MADE, product = product_of(recipe), used = name_of(used))
    tell_room(who, SEEN, product = product_of(recipe), skip = who, sense = "vision")
    for thing, count in used:
        gone = surrender(thing, who.place, count)
        if not gone:
            return gone
    if template(recipe["makes"]).is_fixed or not spawn(recipe["makes"], who, recipe["count"]):
        tell(who, SET_DOWN)
        return spawn(recipe["makes"], who.place, recipe["count"])

command(
    ["craft|make|forge <words> from|with|using <lot>", "craft|make|forge <words>"],
    craft,
    help = "Make something from what you carry. You are asked before anything but scrap and the recipe's own ingredients is used up.",
    group = "Town",
    menu = False,
)
command(["recipes|recipe", "recipes|recipe <words>"], show_recipes, help = "List what you can craft, and what it takes.", group = "Town", aside = True, menu = False)
