"""Builders' commands for balancing a world. The fights are real ones, and are undone."""

load("experience.star", "HIGHEST_LEVEL", "refresh", "set_level")
load("fighters.star", "engage", "is_fighter", "is_fighting", "withdraw")
load("formulas.star", "ROUND", "experience_for")

NO_FOE = message("rpg.simulate.no_foe", "{Other} {are} not a creature with a level.")
RUNNING = message("rpg.simulate.running", "Your last simulation has yet to end.")
REFUSED = message("rpg.simulate.refused", "The fights would not use that command, since it is refused in the first round.")
PARTED = message("rpg.simulate.parted", "The simulation has stopped, since the fighters are no longer together.")
RESULT = message(
    "rpg.simulate.result",
    "Of {fights} fights with {other}, {actor} won {rate}%. They took {rounds} rounds on average, from {least} to {most}. A win left {health}% of health.",
    fields = ["fights", "rate", "rounds", "least", "most", "health"],
)
UNDECIDED = message("rpg.simulate.undecided", "{fights} were still undecided after {rounds} rounds, and count as lost.", fields = ["fights", "rounds"])
NO_SUCH_LEVEL = message("rpg.simulate.no_such_level", "A level is from 1 to {most}.", fields = ["most"])
ADVANCED = message("rpg.simulate.advanced", "{name} is now level {level}.", fields = ["name", "level"])

TALLY = "rpg.tally"

FIGHTS = 1000
LONGEST_FIGHT = 100

# The seconds after which a simulation that has not ended is taken to have failed.
PATIENCE = 60

def _set_up(who, foe):
    withdraw(who)
    withdraw(foe)
    engage(who, foe)
    refresh(who)
    refresh(foe)
    dispel(who, "recovering")

def _fight(who, foe, command):
    """Returns whether they won, the rounds that it took, and the share of their health that is left."""
    _set_up(who, foe)
    rounds = 0
    for _ in range(LONGEST_FIGHT):
        if not foe or not is_fighting(who):
            break
        rounds += 1
        if command:
            act(who, command)
        pass_time(foe, ROUND)
        pass_time(who, ROUND)
    return not foe, rounds, who.stats["hp"] / who.stats["hp.max"]

def _try_command(who, foe, command):
    _set_up(who, foe)
    return act(who, command)

def _report(builder, who, foe, tally):
    tell(
        builder,
        RESULT,
        actor = who,
        other = foe,
        fights = FIGHTS,
        rate = round(100 * tally["won"] / FIGHTS, 1),
        rounds = round(tally["rounds"] / FIGHTS, 1),
        least = tally["least"],
        most = tally["most"],
        health = round(100 * tally["health"] / max(tally["won"], 1)),
    )
    if tally["undecided"]:
        tell(builder, UNDECIDED, fights = tally["undecided"], rounds = LONGEST_FIGHT)

def play(seed, builder, who, foe, command):
    """Plays one fight. Each is an action of its own, so that the game goes on meanwhile."""
    tally = builder and builder.vars.pop(TALLY)
    if not tally:
        return
    if not (who and foe) or who.place != foe.place:
        tell(builder, PARTED)
        return
    has_won, rounds, health = dry_run(seeded, seed, _fight, who, foe, command)
    tally = tally | {
        "won": tally["won"] + int(has_won),
        "undecided": tally["undecided"] + int(not has_won and rounds == LONGEST_FIGHT),
        "rounds": tally["rounds"] + rounds,
        "least": min(tally["least"], rounds),
        "most": max(tally["most"], rounds),
        "health": tally["health"] + (health if has_won else 0),
    }
    if seed == FIGHTS:
        _report(builder, who, foe, tally)
    else:
        builder.vars[TALLY] = tally

def simulate_for(builder, who, foe, command = ""):
    if foe.is_player or not is_fighter(foe):
        return phrase(NO_FOE, other = foe)
    if now() < builder.vars.get(TALLY, {}).get("until", 0):
        return RUNNING
    if command and not dry_run(_try_command, who, foe, command):
        return REFUSED
    builder.vars[TALLY] = {"until": now() + PATIENCE, "won": 0, "undecided": 0, "rounds": 0, "least": LONGEST_FIGHT, "most": 0, "health": 0}
    for seed in range(1, FIGHTS + 1):
        later(0.1, play, seed, builder, who, foe, command)
    return None

def simulate(builder, foe, command = ""):
    return simulate_for(builder, builder, foe, command)

def advance(builder, who, level):
    if level < 1 or level > HIGHEST_LEVEL:
        return phrase(NO_SUCH_LEVEL, most = HIGHEST_LEVEL)
    set_stat(who, "xp", experience_for(level))
    set_level(who, level)
    return tell(builder, ADVANCED, name = who.true_name, level = level) if who != builder else None

HELP = "Play 1,000 seeded fights of yours, or of a player who is here, with a creature. A command after USING is tried in each round."

command(["simulate <someone>", "simulate <someone> using <text>"], simulate, help = HELP, role = "builder", group = "Balancing", menu = False)
command(["simulate <player> against <someone>", "simulate <player> against <someone> using <text>"], simulate_for, role = "builder", group = "Balancing", menu = False)
command("advance <player> <number>", advance, help = "Set a player's level.", role = "builder", group = "Balancing", menu = False)
