"""Creatures that attack any player whom they perceive."""

load("fighters.star", "is_fighter", "is_fighting", "is_safe", "needs_level")
load("formulas.star", "perceives")
load("rounds.star", "attack")

key("things", "aggressive", "boolean", help = "Whether a creature with a level attacks players on sight.")
needs_level("aggressive")

THREATENS = message("rpg.aggression.threat", "{Actor} {turn} towards {other}, and {mean} harm.")
AT_PEACE = message("rpg.aggression.peace", "Aggressive creatures now leave you alone.")
NOT_AT_PEACE = message("rpg.aggression.no_peace", "Aggressive creatures now attack you like anyone.")

PEACE = "rpg.peace"

def _is_spared(who):
    return "spared" in who.effects or who.role != "player" and who.vars.get(PEACE)

def _prey_of(creature):
    """Returns the newest arrival whom it would attack, or None."""
    if not is_fighter(creature) or is_fighting(creature) or is_safe(creature.place):
        return None
    for who in reversed(creature.place.players):
        if not _is_spared(who) and perceives(creature, who):
            return who
    return None

def _rouse(creature):
    if not creature.props.get("aggressive") or "roused" in creature.effects or not creature.place:
        return
    prey = _prey_of(creature)
    if prey:
        affect(creature, "roused")
        tell_room(creature, THREATENS, actor = creature, other = prey, sense = "vision")

def look_about(event):
    who = event.actor
    if not who.is_player:
        _rouse(who)
    elif who.place:
        for creature in who.place.creatures:
            _rouse(creature)

def pounce(event):
    if event.effect == "spared":
        look_about(event)
    prey = event.effect == "roused" and event.actor.place and _prey_of(event.actor)
    if prey:
        attack(event.actor, prey)

def toggle_peace(who):
    who.vars[PEACE] = None if who.vars.get(PEACE) else True
    tell(who, AT_PEACE if who.vars.get(PEACE) else NOT_AT_PEACE)

on(["arrived", "light_changed", "appeared", "posture_changed", "disengaged"], look_about)
on("effect_ended", pounce)
command("peace", toggle_peace, help = "Have aggressive creatures leave you alone, or no longer.", role = "builder", group = "Balancing", menu = False)
