"""Judging a fight beforehand, from the same formulas that would decide it."""

load("blows.star", "usual_harm")
load("fighters.star", "is_fighter", "muster")
load("formulas.star", "ROUND", "perceives", "tempo_of", "weapon_of")
load("reports.star", "condition_of")
load("rounds.star", "can_attack")

# From this chance on, a player will try, and is told what else to expect.
LIKELY = 0.7

# The share of one's health whose loss is worth a word.
DEAR = 0.5

# Each holds from that chance of winning.
VERDICTS = [
    (0.95, message("rpg.consider.easy", "You would beat {other} easily.")),
    (LIKELY, message("rpg.consider.likely", "You should beat {other}.")),
    (0.3, message("rpg.consider.even", "A fight with {other} could go either way.")),
    (0.05, message("rpg.consider.unlikely", "{Other} would probably beat you.")),
    (0, message("rpg.consider.deadly", "{Other} would kill you.")),
]
IN_THE_DARK = message("rpg.consider.dark", "The dark is against you.")
SLOWED = message("rpg.consider.slow", "What you carry slows you.")
WOUNDED = message("rpg.consider.wounded", "You would do better rested.")
COSTLY = message("rpg.consider.costly", "But it would hurt.")
FRIENDS = message("rpg.consider.friends", "That is one against one, and help is within call.")
NO_FOE = message("rpg.consider.no_foe", "{Other} {are} not someone whom you can fight.")

def _rounds_to_kill(attacker, defender):
    """Returns their mean and their variance, as for any sum of chances that has to reach a mark; or None for never."""
    mean, variance = usual_harm(attacker, defender)
    healing = defender.regen["hp"] * ROUND
    gain = mean - healing
    if gain <= 0 or mean <= 0:
        return None
    square = variance + mean * mean

    # The last blow does more than is needed. Nothing heals before the first hit, nor by part of a point.
    wasted = square / (2 * mean) - 0.5
    unhealed = healing * square / (mean * mean) + min(healing, 0.5)
    health = defender.stats["hp"]
    return max((health + wasted - unhealed) / gain, 1), health * variance / (gain * gain * gain)

def _logarithm_of(mean, variance):
    """Returns the mean and the variance of the logarithm, which is nearer to a bell curve than the rounds are."""
    spread = math.log(1 + variance / (mean * mean))
    return math.log(mean) - spread / 2, spread

def _has_friends(foe):
    side = foe.props.get("assists")
    near = foe.place.creatures + [heard["who"] for heard in hearers(foe) if not heard["muffled"]] if side else []
    return any([other != foe and other.props.get("assists") == side for other in near])

def _judge(who, foe):
    """Returns the chance to win, and the share of their health that a win would cost."""
    muster(foe)

    # With one seed, the luck of the samples is alike for both, and the verdict never wavers.
    own = seeded(1, _rounds_to_kill, who, foe)
    foes = seeded(1, _rounds_to_kill, foe, who)
    if not own or not foes:
        return (1 if own else 0), 0

    # Whoever attacks strikes first, which is worth half a round.
    own_time, own_spread = _logarithm_of(*own)
    foes_time, foes_spread = _logarithm_of(foes[0] + 0.5, foes[1])
    lead = (foes_time - own_time) / math.sqrt(own_spread + foes_spread + 0.001)

    # The logistic curve stands in for the normal one.
    return 1 / (1 + math.exp(min(-1.7 * lead, 50))), (own[0] - 1) / foes[0]

def consider(who, foe):
    if not is_fighter(foe):
        return phrase(NO_FOE, other = foe)
    odds, cost = dry_run(_judge, who, foe)
    line = [verdict for least, verdict in VERDICTS if odds >= least][:1]
    if odds >= LIKELY and cost >= DEAR:
        line.append(COSTLY)
    if odds >= LIKELY and _has_friends(foe):
        line.append(FRIENDS)
    if not perceives(who, foe):
        line.append(IN_THE_DARK)
    if tempo_of(who, weapon_of(who)) < 1:
        line.append(SLOWED)
    if condition_of(who.stats["hp"], who.stats["hp.max"]):
        line.append(WOUNDED)
    return tell(who, line, other = foe)

def show_wounds(event):
    seen = event.object
    condition = seen and is_fighter(seen) and condition_of(seen.stats["hp"], seen.stats["hp.max"])
    if condition and event.actor.sees(seen):
        tell(event.actor, condition, actor = seen)

command("consider|con <someone>", consider, help = "Judge how a fight would go, with plain blows and no help on either side.", group = "Fighting", menu = can_attack)
on("look", show_wounds)
