"""One blow: whether it hits, how hard, and the words for it.

A blow is rolled first and dealt afterwards, so that all those of a round can be told in one line.
"""

load("formulas.star", "CRITICAL_CHANCE", "CRITICAL_POWER", "ROUND", "burden_of", "creature_health", "hit_chance", "roll_damage", "share_past_armour", "tempo_of", "weapon_of")

WORDINGS = field(["text"], required = True)

section(
    "blows",
    {"misses": WORDINGS, "grazes": WORDINGS, "hits": WORDINGS, "wounds": WORDINGS},
    help = "Ways to word a blow of {actor} at {other}. Each list is gone through by turns, with some chance.",
)

key("things", "style", "blows", help = "The entry of blows that words the blows of this weapon or creature.")

GLANCES = message("rpg.blow.glances", "{Actor}'s blow glances off {other}.")
LADEN = message("rpg.blow.laden", "{Actor} {labour} under {its} load.")
UNWIELDY = message("rpg.blow.unwieldy", "{Actor} {heave} at {object}, too slow to strike.")

# The shares of a defender's whole health from which a blow is a hit, and a wound.
HIT = 0.12
WOUND = 0.35

# How often the damage is rolled to learn what is usual.
SAMPLES = 200

def _style_of(attacker, weapon):
    if weapon:
        return weapon.props.get("style", "blunt")
    return attacker.props.get("style", "fists" if attacker.is_player else "plain")

def _severity(damage, defender):
    # A good blow should read as one, even against a foe with ten times the usual health.
    stats = defender.stats
    share = damage / min(stats["hp.max"], creature_health(stats["level"] + 2))
    if share < HIT:
        return "grazes"
    return "hits" if share < WOUND else "wounds"

def vary(wordings, earlier = 0):
    """Picks from the next two in each round, and after each earlier blow of it, so that of four or more none comes twice running."""
    return wordings[(2 * (int(now() / ROUND) + earlier) + random(0, 1)) % len(wordings)]

def _blow(attacker, defender, weapon, text, hits = False, damage = 0):
    words = phrase(text, actor = attacker, object = weapon, other = defender)
    return {"attacker": attacker, "defender": defender, "hits": hits, "damage": damage, "words": words}

def take_aim(attacker, defender, weapon, odds):
    """Returns the chance and the power of a blow, once listeners have had their say."""
    aiming = emit("aiming", attacker, weapon, defender, chance = odds, power = 1.0)
    if not aiming:
        return 0, 0
    return min(max(aiming.chance, 0), 1), max(aiming.power, 0)

def roll_blow(attacker, defender, weapon, force, odds, style, earlier = 0):
    """Returns a blow that does `force` if it hits and nothing changes that. Some earlier ones may share its line."""
    odds, power = take_aim(attacker, defender, weapon, odds)
    wordings = entries("blows")[style]
    if not chance(odds):
        return _blow(attacker, defender, weapon, vary(wordings["misses"], earlier))
    if not force and power:
        return _blow(attacker, defender, weapon, "", hits = True)  # such as a curse, which is not meant to hurt
    if chance(CRITICAL_CHANCE):
        power *= CRITICAL_POWER
    damage = round(force * power)
    if damage <= 0:
        return _blow(attacker, defender, weapon, GLANCES)
    return _blow(attacker, defender, weapon, vary(wordings[_severity(damage, defender)], earlier), True, damage)

def swing(attacker, defender, earlier = 0):
    """Returns the blow that a fighter strikes in a round."""
    weapon = weapon_of(attacker)
    if not chance(tempo_of(attacker, weapon)):
        return _blow(attacker, defender, weapon, LADEN if burden_of(attacker) else UNWIELDY)
    force = roll_damage(attacker, weapon) * share_past_armour(defender)
    return roll_blow(attacker, defender, weapon, force, hit_chance(attacker, defender), _style_of(attacker, weapon), earlier)

def usual_harm(attacker, defender):
    """Returns the mean and the variance of the damage that a fighter does in a round."""
    weapon = weapon_of(attacker)
    odds, power = take_aim(attacker, defender, weapon, hit_chance(attacker, defender))
    odds *= tempo_of(attacker, weapon)
    power *= share_past_armour(defender)
    samples = [max(round(roll_damage(attacker, weapon) * power), 0) for _ in range(SAMPLES)]
    mean = odds * sum(samples) / len(samples) * (1 + CRITICAL_CHANCE * (CRITICAL_POWER - 1))
    square = odds * sum([each * each for each in samples]) / len(samples) * (1 + CRITICAL_CHANCE * (CRITICAL_POWER * CRITICAL_POWER - 1))

    # Listeners add what else the attacker does unbidden, such as a creature's abilities.
    total = emit("sizing_up", attacker, other = defender, mean = mean, variance = square - mean * mean)
    return (total.mean, total.variance) if total else (0, 0)
