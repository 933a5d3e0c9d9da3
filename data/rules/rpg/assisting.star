"""Creatures that join their friends' fights, and come from next door at a noise."""

load("fighters.star", "is_fighter", "is_fighting", "needs_level", "target_of")
load("roaming.star", "PACE", "stray")
load("rounds.star", "start_fight")

key("things", "assists", "word", help = "A creature's side. Those with the same word join each other's fights.")
needs_level("assists")

JOINS = message("rpg.assisting.joins", "{Actor} {join} the fight against {other}!")

def _is_free(creature):
    return is_fighter(creature) and creature.posture != "sleeping" and not is_fighting(creature)

def _enemy_of(side, place):
    """Returns a player who is fighting one of that side in a place, or None."""
    for creature in place.creatures:
        if creature.props.get("assists") == side and is_fighting(creature):
            return target_of(creature)
    return None

def _join(creature):
    side = creature.props.get("assists")
    enemy = side and creature.place and _is_free(creature) and _enemy_of(side, creature.place)
    if enemy and start_fight(creature, enemy) == None:
        tell_room(creature, JOINS, actor = creature, other = enemy, sense = "vision")

def rally(event):
    for fighter in [event.actor, event.other]:
        side = fighter and fighter.props.get("assists")
        enemy = event.other if fighter == event.actor else event.actor
        if side and enemy.place:
            for creature in enemy.place.creatures:
                if creature.props.get("assists") == side:
                    _join(creature)

def look_for_friends(event):
    _join(event.actor)

def heed(event):
    creature = event.actor
    side = creature.props.get("assists")
    if side and _is_free(creature) and (not event.is_fight or _enemy_of(side, event.place)):
        later(PACE, come, creature, event.place)

def come(creature, place):
    if creature and place and _is_free(creature):
        stray(creature, place)

on("attacked", rally)
on("appeared", look_for_friends)
on("heard_noise", heed)
