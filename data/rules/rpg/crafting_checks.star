"""Has `check` report a recipe that is malformed, or that no player can follow."""

load("crafting_supplies.star", "material_key")

# The most things that one action can spawn. Of a stack, more can be made.
MOST_MADE = 200

def validate_ingredient(need, path):
    if "mass" in need:
        complain('"mass" is only for a material (a thing has a "count")', *(path + ["mass"]))
    if need.get("count", 1) < 1:
        complain('"count" must be 1 or more', *(path + ["count"]))
    kind = template(need["thing"])
    if kind.is_fixed or kind.is_living:
        complain('"%s" cannot be carried, so it cannot be used up (is it one of the "tools"?)' % kind.id, *(path + ["thing"]))
    elif kind.returns:
        complain('"%s" returns, so it cannot be used up (is it one of the "tools"?)' % kind.id, *(path + ["thing"]))

def validate_need(need, path):
    if ("thing" in need) == ("material" in need):
        complain('each need has either "thing" or "material"', *path)
    elif "thing" in need:
        validate_ingredient(need, path)
    elif "count" in need:
        complain('"count" is only for a thing (a material has a "mass")', *(path + ["count"]))
    elif not need.get("mass"):
        complain('a material needs a "mass" above nothing, such as 1 kg', *path)

def validate_recipe(name, recipe):
    product = template(recipe["makes"])
    if recipe["count"] < 1:
        complain('"count" must be 1 or more', "count")
    if recipe["count"] > MOST_MADE and not product.is_stackable:
        complain("a recipe makes at most %d of what does not stack" % MOST_MADE, "count")
    if not recipe["needs"]:
        complain('the recipe "%s" needs nothing, so it would make things without end' % name)
    for index, need in enumerate(recipe["needs"]):
        validate_need(need, ["needs", index])

def fact_of(need):
    return ("get", need["thing"]) if "thing" in need else ("material", material_key(need["material"]))

def provide_product(_name, recipe):
    given = [fact_of(need) for need in recipe["needs"]] + [("meet", tool) for tool in recipe.get("tools", [])]
    provide(("get", recipe["makes"]), given)

def lack_of(need):
    """Why players cannot meet a need, or None."""
    if "material" in need:
        return None if is_possible(fact_of(need)) else 'players can get nothing made of "%s"' % need["material"]
    if not is_possible(fact_of(need)):
        return 'players can get no "%s"' % need["thing"]
    if supply_of(need["thing"]) < need.get("count", 1):
        return 'there are too few of "%s"' % need["thing"]
    return None

def warn_of_recipe(name, recipe):
    start = 'the recipe "%s" cannot be followed: ' % name
    for index, need in enumerate(recipe["needs"]):
        if lack_of(need):
            complain(start + lack_of(need), "needs", index)
    for index, tool in enumerate(recipe.get("tools", [])):
        if not is_possible(("meet", tool)):
            complain(start + 'players can find no "%s"' % tool, "tools", index)

validate("recipes", validate_recipe)
provides("recipes", provide_product)
check("recipes", warn_of_recipe, "recipe-impossible", help = "A recipe needs a thing, a material or a tool that players cannot get.")
