"""Starting a fight, playing its rounds, and keeping fighters in it."""

load("blows.star", "swing")
load("fighters.star", "FOES", "engage", "foes_of", "is_fighter", "is_fighting", "is_safe", "separate", "target_of", "turn_on", "withdraw")
load("formulas.star", "perceives")
load("noise.star", "sound_fight")
load("reports.star", "deal")

ATTACKS = message("rpg.kill.done", "{Actor} {attack} {other}!")
TURNS = message("rpg.kill.turn", "You turn on {other}.")
ALREADY = message("rpg.kill.already", "You are doing your best.")
WHOM = message("rpg.kill.whom", "Name someone to attack.")
NO_FOE = message("rpg.kill.no_foe", "{Other} {are} not someone whom you can fight.")
TOO_FAR = message("rpg.kill.too_far", "{Other} {are} not close enough.")
NO_PVP = message("rpg.kill.player", "Players cannot fight each other in this world.")
SAFE = message("rpg.kill.safe", "There is no fighting here.")
IN_A_FIGHT = message("rpg.fight.held", "You are in the middle of a fight.")

def bar_to_attack(who, foe):
    """Returns the words for why one cannot attack the other, or None."""
    if foe == who or not is_fighter(who) or not is_fighter(foe) or not (who.is_player or foe.is_player):
        return phrase(NO_FOE, other = foe)
    if who.is_player and foe.is_player and not world_props().get("pvp"):
        return phrase(NO_PVP)
    if foe.place != who.place:
        return phrase(TOO_FAR, other = foe)
    return phrase(SAFE) if is_safe(who.place) else None

def start_fight(who, foe):
    """Makes two fighters foes, unless they are. Returns None, or else what refuses it."""
    if foe in foes_of(who):
        return None
    bar = bar_to_attack(who, foe)
    if bar:
        return bar
    attacked = emit("attacked", who, other = foe)
    if not attacked:
        return attacked
    engage(who, foe)
    sound_fight(who)
    return None

def attack(creature, player):
    """Has a creature start a fight with a blow, and returns whether it did."""
    if player in foes_of(creature) or start_fight(creature, player) != None:
        return False
    deal([swing(creature, player)], phrase(ATTACKS, actor = creature, other = player))
    return True

def _blows_of_round(who, foes):
    """Returns a player's blow and the replies to it, as far as anyone lives to strike or be struck."""
    own = swing(who, foes[0])
    if own["damage"] >= foes[0].stats["hp"]:
        foes = foes[1:]
    blows = [own]
    health = who.stats["hp"]
    for foe in foes:
        if health > 0 and not foe.is_player and target_of(foe) == who:
            blows.append(swing(foe, who, len(blows) - 1))
            health -= blows[-1]["damage"]
    return blows

def play_round(who, opening = None):
    foes = foes_of(who)
    for foe in who.vars.get(FOES, []):
        if foe not in foes:
            separate(who, foe)
    if not foes:
        withdraw(who)
        return
    sound_fight(who)
    deal(_blows_of_round(who, foes), opening)
    emit("fought", who, foes = foes)

def tick(event):
    if event.effect == "fighting":
        play_round(event.actor)

def obvious_foe(who):
    """Returns whom one means who names nobody, as one must in the dark; or None."""
    if is_fighting(who):
        return target_of(who)
    foes = [each for each in who.place.creatures if is_fighter(each) and perceives(who, each)]
    foes = [each for each in foes if each.props.get("aggressive")] or foes
    return foes[0] if len(set([each.template for each in foes])) == 1 else None

def kill(who, foe = None, weapon = None):
    if weapon and not weapon.is_wielded:
        armed = act(who, "wield #" + weapon.id)
        if not armed or foe == target_of(who):
            return armed
    target = target_of(who)
    foe = foe or obvious_foe(who)
    if target and foe == target:
        return ALREADY
    if not foe:
        return WHOM
    refusal = start_fight(who, foe)
    if refusal != None:
        return refusal
    turn_on(who, foe)
    if target:
        return tell(who, TURNS, other = foe)
    return play_round(who, phrase(ATTACKS, actor = who, other = foe))

def hold(event):
    who = event.actor
    if FOES not in who.vars:
        return None
    if is_fighting(who):
        return IN_A_FIGHT

    # Their foes are away, as after a crash. The fight would otherwise go on wherever they next met.
    return withdraw(who)

def leave(event):
    withdraw(event.actor)

def can_attack(who, thing):
    return thing and not bar_to_attack(who, thing)

command(
    ["kill|attack|hit|fight|punch|kick|stab|slay|k <someone>", "kill|attack|hit|stab <someone> with <thing>", "kill|attack|fight|k"],
    kill,
    help = "Start a fight, or turn on another foe. It goes on by itself, in rounds.",
    group = "Fighting",
    menu = can_attack,
)
on("effect_ticked", tick)
before(["setting_off", "recall", "quit", "sit", "lie", "sleep"], hold)
on("logged_out", leave)
