"""Choosing arms: judging a thing as a weapon or as armour, and changing weapons in one command."""

load("formulas.star", "damage_text", "ease_of", "weapon_of")

AS_WEAPON = message("rpg.arms.weapon", "As a weapon, {object} would do {damage} damage.", fields = ["damage"])
AS_ARMOUR = message("rpg.arms.armour", "Worn, {object} would add {armour} to your armour.", fields = ["armour"])
UNWIELDY = message("rpg.arms.unwieldy", "But you could swing {object} in only {share}% of rounds.", fields = ["share"])
NO_WEAPON = message("rpg.arms.none", "{Object} would make no weapon.")

def appraise(who, thing):
    if "armour" in thing.props and not thing.is_living:
        return tell(who, AS_ARMOUR, armour = thing.props["armour"])
    if thing.is_living or thing.is_fixed:
        return NO_WEAPON
    line = [phrase(AS_WEAPON, damage = damage_text(who, thing))]
    ease = ease_of(who, thing)
    if ease < 1:
        line.append(phrase(UNWIELDY, share = round(100 * ease)))
    return tell(who, line)

def free_the_hand(event):
    held = weapon_of(event.actor)
    if held and held != event.object:
        act(event.actor, "remove #" + held.id)

command("appraise|compare <thing>", appraise, help = "See what something would do as a weapon, or as armour.", group = "Fighting", menu = False)
before("wield", free_the_hand)
