load("rpg/fighters.star", "foes_of")

DAZZLING_LUX = 150

# Shares of the usual power of his blows. Under the bell he is slow enough to be run from.
WHILE_HOUSED = 0.4
WHILE_DAZZLED = 0.27

# The share of a blow that he cannot parry while he can see it coming.
PAST_HIS_CLAWS = 0.6

# The share of his usual chance to hit.
DAZZLED_AIM = 0.7

def is_housed(self):
    return "unhoused" not in self.effects

def is_dazzled(self):
    return self.place.light >= DAZZLING_LUX

def can_move(self):
    return "He is chained to the roof."

def weigh_blow(self, event):
    if event.other == self and is_housed(self):
        event.power = 0.0
    elif event.other == self and not is_dazzled(self):
        event.power *= PAST_HIS_CLAWS
    elif event.actor == self and is_housed(self):
        event.power *= WHILE_HOUSED
    elif event.actor == self and is_dazzled(self):
        event.power *= WHILE_DAZZLED
        event.chance *= DAZZLED_AIM

# As a fight starts, he shows which of his defences still stand.
def rouse(self, event):
    if event.other != self or len(foes_of(self)) > 1:
        return
    if is_housed(self):
        toll(self)
        return
    affect(self, "unhoused")  # so that it does not run out in the fight
    if is_dazzled(self):
        tell_room(self, "The Sexton holds one claw over his eyes, and gropes about with the other.")
    else:
        tell_room(self, "Without his bell the Sexton is horribly quick, and the gloom suits him. <b>It would take a far greater light to put him off.</b> You could <link>FLEE WEST</link>.")

def toll(self):
    tell_room(self, "The Sexton drops his bell over himself with a BOOM. <b>Nothing can hurt him until it is lifted off.</b> You could <link>FLEE WEST</link>.")
    for who in self.place.players:
        for flame in who.contents:
            if flame.is_lit:
                switch(flame, False)
                tell(who, "The blast blows out {object}.", object = flame)

def lose_bell(self, event):
    if event.actor == self and event.effect == "unhoused":
        overlay(self, "bare", "the Sexton", long = "His bell hangs a yard over his head. The half of him that was in it is pink, and as soft as a bun.", keywords = ["sexton", "crab"])

def regain_bell(self, event):
    if event.actor == self and event.effect == "unhoused":
        remove_overlay(self, "bare")
        tell_room(self, "The pawl slips, and the bell comes down. The Sexton backs into it with a sigh.")

before("aiming", weigh_blow)
on("attacked", rouse)
on("affected", lose_bell)
on("effect_ended", regain_bell)
