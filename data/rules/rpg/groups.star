"""Groups of players, who join each other's fights and share what a kill is worth."""

load("fighters.star", "foes_of", "is_fighting")
load("rounds.star", "start_fight")

INVITES = message("rpg.group.invite", "You invite {other} to join your group.")
INVITED = message("rpg.group.invited", "{Actor} {invite} you to join {its actor} group. To accept, type GROUP {name}.", fields = ["name"])
JOINS = message("rpg.group.joins", "{name} joins the group. FOLLOW keeps you together.", fields = ["name"])
LEAVES = message("rpg.group.leaves", "{name} leaves the group.", fields = ["name"])
SAYS = message("rpg.group.says", "[group] {name}: {words}", fields = ["name", "words"])
HELPS = message("rpg.group.helps", "{Actor} {join} the fight against {other}!")
ALONE = message("rpg.group.alone", "You are in no group. GROUP and a player's name invites them.")
NO_PLAYER = message("rpg.group.no_player", "Only players can be in a group.")
ALREADY = message("rpg.group.already", "{Other} {are} in your group already.")
FULL = message("rpg.group.full", "A group has at most {most}.", fields = ["most"])
NOT_FIGHTING = message("rpg.group.not_fighting", "{Other} {are} not fighting anyone.")

# Each member has the list of them all, so a group needs no leader.
MEMBERS = "rpg.group"
INVITING = "rpg.inviting"

LARGEST = 8

def _members_of(who):
    return [member for member in who.vars.get(MEMBERS, [who]) if member]

def _set_members(members):
    for member in members:
        member.vars[MEMBERS] = members if len(members) > 1 else None

def _tell_group(who, text, **fields):
    for member in _members_of(who):
        tell(member, text, name = who.true_name, **fields)

def _depart(who):
    members = _members_of(who)
    if len(members) > 1:
        _tell_group(who, LEAVES)
        _set_members([member for member in members if member != who])
    who.vars[MEMBERS] = None

def _accept(who, host):
    if len(_members_of(host)) >= LARGEST:
        return phrase(FULL, most = LARGEST)
    host.vars[INVITING] = [guest for guest in host.vars[INVITING] if guest != who] or None
    _depart(who)
    _set_members(_members_of(host) + [who])
    return _tell_group(who, JOINS)

def invite(who, other):
    if not other.is_player:
        return NO_PLAYER
    if other in _members_of(who):
        return phrase(ALREADY, other = other)
    if who in other.vars.get(INVITING, []):
        return _accept(who, other)
    invited = who.vars.get(INVITING, [])
    if other not in invited:
        who.vars[INVITING] = invited[-LARGEST:] + [other]
        tell(None if ignores(other, who) else other, INVITED, name = who.keywords[0].upper())
    return tell(who, INVITES, other = other)

def show(who):
    members = _members_of(who)
    if len(members) < 2:
        return ALONE
    rows = [[member.true_name, member.stats["level"], bar(member.stats["hp"], member.stats["hp.max"])] for member in members]
    return tell(who, table(rows, header = ["Name", "Level", "Health"]))

def ungroup(who):
    return _depart(who) if len(_members_of(who)) > 1 else ALONE

def say(who, words):
    return _tell_group(who, SAYS, words = words) if len(_members_of(who)) > 1 else ALONE

def assist(who, friend):
    """Has a player take on all of a friend's foes, so that the fight is not over for one before the other."""
    foes = [foe for foe in foes_of(friend) if foe != who]
    if not foes:
        return phrase(NOT_FIGHTING, other = friend)
    was_fighting = is_fighting(who)
    refusals = [start_fight(who, foe) for foe in foes]
    if None not in refusals:
        return refusals[0]
    if not was_fighting:
        tell_room(who, HELPS, actor = who, other = foes[refusals.index(None)], sense = "vision")
    return None

def stand_by(event):
    for fighter in [event.actor, event.other]:
        if not fighter.is_player or not is_fighting(fighter):
            continue
        members = _members_of(fighter)
        for member in members:
            is_ready = member != fighter and member.place == fighter.place and member.posture == "standing"
            if is_ready and not [foe for foe in foes_of(fighter) if foe in members]:
                assist(member, fighter)

def share(event):
    for earner in list(event.earners):
        event.earners += [member for member in _members_of(earner) if member.place == event.place and member not in event.earners and member != event.actor]

def part(event):
    _depart(event.actor)
    event.actor.vars[INVITING] = None

command("group|party", show, help = "See your group, or invite a player to it. Its members fight together, and share experience.", group = "Fighting", menu = lambda who, thing: thing and thing.is_player and thing not in _members_of(who))
command("group|party|invite <someone>", invite, group = "Fighting", menu = False)
command("ungroup", ungroup, help = "Leave your group.", group = "Fighting", menu = False)
command("gsay|gtell <text>", say, help = "Talk to your group, wherever they are.", group = "Fighting", aside = True, menu = False)
command("assist <someone>", assist, help = "Attack whoever someone is fighting.", group = "Fighting", menu = False)
on("attacked", stand_by)
before("slain", share)
on("logged_out", part)
