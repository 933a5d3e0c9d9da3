"""Judging a fight beforehand, from the same formulas that would decide it."""

load("blows.star", "usual_harm")
load("fighters.star", "is_fighter", "muster")
load("formulas.star", "ROUND", "perceives", "tempo_of", "weapon_of")
load("reports.star", "condition_of")

# Each holds from that chance of winning.
VERDICTS = [
    (0.95, message("rpg.consider.easy", "You would beat {other} easily.")),
    (0.7, message("rpg.consider.likely", "You should beat {other}.")),
    (0.3, message("rpg.consider.even", "A fight with {other} could go either way.")),
    (0.05, message("rpg.consider.unlikely", "{Other} would probably beat you.")),
    (0, message("rpg.consider.deadly", "{Other} would kill you.")),
]
IN_THE_DARK = message("rpg.consider.dark", "The dark is against you.")
SLOWED = message("rpg.consider.slow", "What you carry slows you.")
WOUNDED = message("rpg.consider.wounded", "You would do better rested.")
NO_FOE = message("rpg.consider.no_foe", "{Other} {are} not someone whom you can fight.")

FOR_EVER = 1000000

def _rounds_to_kill(attacker, defender):
    """Returns their mean and their variance, as for any sum of chances that has to reach a mark."""
    mean, variance = usual_harm(attacker, defender)
    gain = mean - defender.regen["hp"] * ROUND
    if gain <= 0:
        return FOR_EVER, 0

    # The last blow does more than was needed, and nothing heals before the first.
    excess = (variance + mean * mean) / max(2 * mean, 1) - 0.5 - (mean - gain)
    health = defender.stats["hp"]
    return max((health + excess) / gain, 1), health * variance / (gain * gain * gain)

def _chance_to_win(who, foe):
    muster(foe)
    own, own_variance = _rounds_to_kill(who, foe)
    foes, foes_variance = _rounds_to_kill(foe, who)
    if own == FOR_EVER:
        return 0

    # Whoever attacks strikes first. The logistic curve stands in for the normal one.
    lead = (foes - own + 0.5) / math.sqrt(own_variance + foes_variance + 0.1)
    return 1 / (1 + math.exp(min(-1.7 * lead, 50)))

def consider(who, foe):
    if not is_fighter(foe):
        return phrase(NO_FOE, other = foe)
    odds = dry_run(seeded, 1, _chance_to_win, who, foe)
    line = [verdict for least, verdict in VERDICTS if odds >= least][:1]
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

command("consider|con <someone>", consider, help = "Judge how a fight would go, with plain blows and no help on either side.", group = "Fighting")
on("look", show_wounds)
