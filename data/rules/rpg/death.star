"""Death, which comes to any fighter whose health reaches zero, and the corpse that it leaves."""

load("fighters.star", "foes_of", "is_fighter", "room_of", "withdraw")

key("things", "corpse", "word", help = 'What a creature\'s corpse is called, with its article, if not "the corpse of" it.')
key("world", "shrine", "room", help = "The room where the dead wake. The default is where recall leads.")

DIES = message("rpg.death.creature", "{Actor} {die}.")
FALLS = message("rpg.death.player", "{Actor} {fall}, and {do} not get up.")
WAKES = message("rpg.death.wake", "After a long dark, you wake somewhere else.")
WAKES_SEEN = message("rpg.death.wake_seen", "{A actor} {are} suddenly here, very pale.")
LEFT_BEHIND = message("rpg.death.left_behind", "Your belongings lie with your corpse, at {where}, and nobody else can touch them. Go there and <link>RECOVER</link> them.", fields = ["where"])

KEPT = message("rpg.death.kept", "You still have what could not be left there.")
DIED_AWAY = message("rpg.death.while_away", "<b>You died while you were away.</b>")

SHROUD = "A grey shroud has closed over the body, and over all that it carried."

WORN = "rpg.worn"
WIELDED = "rpg.wielded"
DIED_UNTOLD = "rpg.died_untold"

def _fill(corpse, victim, short, long = ""):
    """Gives a corpse the victim's name and belongings. What will not leave them stays."""
    overlay(corpse, "name", short[:200], long, keywords = ["corpse", "body"])
    for thing in victim.contents:
        move(thing, corpse)

def _corpse_of(creature):
    corpse = spawn("corpse", creature.place)
    if corpse:
        _fill(corpse, creature, creature.props.get("corpse", "the corpse of " + creature.name))
    return corpse or None

def _remains_of(player):
    """Returns None if they have nothing to leave, or there is no safe way to leave it."""

    # In a vessel a stranger could move it, and in a narrow room it could bar the way for ever.
    place = player.place
    remains = player.contents and place.is_room and place.capacity == None and spawn("remains", place)
    if not remains:
        return None
    if set_owner(remains, player):
        remains.vars[WORN] = [gear for gear in player.equipment if gear.is_worn]
        remains.vars[WIELDED] = [gear for gear in player.equipment if gear.is_wielded]
        _fill(remains, player, player.true_name + "'s shrouded corpse", SHROUD)
    if not remains.contents:
        destroy(remains)
    return remains or None

def _revive(player, remains):
    for effect, seconds in player.effects.items():
        if seconds < float("inf"):
            dispel(player, effect)
    set_stat(player, "hp", max(player.stats["hp.max"] // 2, 1))
    affect(player, "spared")
    shrine = world_props().get("shrine")
    relocate(player, room(shrine) if shrine else None)
    tell(player, WAKES)
    tell_room(player, WAKES_SEEN, actor = player, skip = player, sense = "vision")
    if remains:
        tell(player, LEFT_BEHIND, where = room_of(remains).name)
    if player.contents:
        tell(player, KEPT)
    if not player.is_connected:
        player.vars[DIED_UNTOLD] = True

def die(event):
    victim = event.actor
    if event.stat != "hp" or not victim.in_play:
        return None

    # A creature may have lost its level to an edit in the middle of a fight.
    foes = foes_of(victim)
    if not is_fighter(victim) and not foes:
        return None
    body_mass = victim.mass - victim.fill
    killer = foes[0] if foes else None
    tell_room(victim, FALLS if victim.is_player else DIES, other = killer, sense = "hearing")
    corpse = _remains_of(victim) if victim.is_player else _corpse_of(victim)
    earners = [foe for foe in foes if foe.is_player]
    slain = emit("slain", victim, corpse, killer, place = victim.place, earners = earners)
    if not slain:
        return slain
    withdraw(victim)
    if victim.is_player:
        _revive(victim, corpse)
    elif not destroy(victim):
        return False

    # Only now, since a small room may not bear the body twice.
    if corpse:
        set_mass(corpse, body_mass)
    return None

def remind_of_death(event):
    who = event.actor
    if who.vars.pop(DIED_UNTOLD):
        tell(who, DIED_AWAY)
    for remains in owned_by(who, "remains")[:1]:
        tell(who, LEFT_BEHIND, where = room_of(remains).name)

def end_grace(event):
    dispel(event.actor, "spared")

on("depleted", die)
on("attacked", end_grace)
on("logged_in", remind_of_death)
