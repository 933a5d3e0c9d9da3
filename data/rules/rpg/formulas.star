"""The numbers of a fight. `consider` and `simulate` follow any change that is made here."""

key("things", "damage", "dice", help = "What a blow of this weapon or creature does, in place of what its mass or level would.")
key("things", "armour", "whole", help = "How well it guards its wearer, or a creature itself. 10 halves all damage.")
section("hardness", "number", help = "What a weapon's material, by its key, multiplies the force of its mass by.")

KILOGRAM = mass("1 kg")

# The seconds between rounds. The effect `fighting` must tick as often.
ROUND = 2

CRITICAL_CHANCE = 0.05
CRITICAL_POWER = 2

# The share of their capacity that a fighter can swing in every round.
EASY_WEAPON = 0.08

def creature_health(level):
    return 4 + 6 * level

def weapon_of(who):
    for gear in who.equipment:
        if gear.is_wielded:
            return gear
    return None

def hardness_of(thing):
    if not thing.material:
        return 1.0
    return entries("hardness").get(thing.material.rpartition("/")[2], 1.0)

def force_of(thing):
    """Returns the least and the most damage that follow from its mass and material. None is a bare hand."""
    if not thing:
        return 1, 3
    most = round(2 + 3 * math.sqrt(thing.mass / thing.count / KILOGRAM) * hardness_of(thing))
    return 1 + most // 4, most

def roll_weapon(weapon):
    if weapon and "damage" in weapon.props:
        return roll(weapon.props["damage"])
    least, most = force_of(weapon)
    return random(least, most)

def roll_damage(who, weapon):
    """Returns the damage of a blow that hits, before armour. The weapon may be None."""
    might = who.stats["might"]
    if who.is_player:
        return might + roll_weapon(weapon)
    if "damage" in who.props:
        return might + roll(who.props["damage"])
    level = who.stats["level"]
    return might + level // 2 + (roll_weapon(weapon) if weapon else random(1, 2 + level))

def damage_text(who, weapon):
    """Returns what a player's blows would do, in words."""
    might = who.stats["might"]
    least, most = dice_range(weapon.props["damage"]) if weapon and "damage" in weapon.props else force_of(weapon)
    least, most = max(least + might, 0), max(most + might, 0)
    return str(most) if least == most else "%d to %d" % (least, most)

def armour_of(who):
    armour = who.stats["armour"]
    if "armour" in who.props:
        armour += who.props["armour"]
    for gear in who.equipment:
        if gear.is_worn and "armour" in gear.props:
            armour += gear.props["armour"]
    return armour

def share_past_armour(who):
    return 10 / (10 + max(armour_of(who), -5))

def burden_of(who):
    """Returns 0 for a load of up to half of their capacity, and 1 for a full one."""
    capacity = who.capacity
    if capacity == None or who.fill <= capacity // 2:
        return 0
    return min(2 * who.fill / max(capacity, 1) - 1, 1)

def ease_of(who, weapon):
    """Returns 1 for a weapon that they can swing in every round, and less for a heavier one."""
    if not weapon or "damage" in weapon.props or who.capacity == None:
        return 1
    easy_mass = EASY_WEAPON * who.capacity
    mass_of_one = weapon.mass / weapon.count
    return easy_mass / mass_of_one if mass_of_one > easy_mass else 1

def tempo_of(who, weapon):
    """Returns the share of rounds in which they get a blow in."""
    return (1 - burden_of(who) / 2) * ease_of(who, weapon)

def perceives(who, other):
    if who.sees(other):
        return True
    if who.posture == "sleeping":
        return False
    return who.stats["night_sight"] > 0 or not who.is_player and "vision" not in who.senses

def hit_chance(attacker, defender):
    ours, theirs = attacker.stats, defender.stats
    odds = 0.75 + 0.04 * (ours["level"] - theirs["level"] + ours["aim"] - theirs["dodge"])
    if not perceives(defender, attacker):
        odds += 0.2
    odds = min(max(odds, 0.1), 0.95)
    return odds if perceives(attacker, defender) else odds * 0.4

def flight_chance(who):
    return 0.85 - 0.6 * burden_of(who)

def experience_for(level):
    """Returns all the experience that it takes to reach a level."""
    return 50 * level * (level - 1)

def share_of_worth(level, victims_level):
    """Returns how much of a victim's worth it is to one of some level: nothing, from five levels above."""
    return min(max(1 - 0.25 * (level - victims_level - 1), 0), 1)
