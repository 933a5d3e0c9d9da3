# Puts the arena back for whoever comes next.

# A new Sexton undoes all that was done against the last.
def received(self, thing, source):
    if not thing.is_a("sexton") or source:
        return
    open(self.door("south"))
    close(things("shutters")[0])
    switch(things("great-lamp")[0], False)
    for place in [self, room("lamp-room")]:
        tell_room(place, "The sluice bangs open, and the draught slams the shutters and puts out the great lamp. The next crab in the family has moved up a size.")

def left(self, who):
    if who.is_player:
        after(self, "5s")

# He cannot be worn down by coming and going.
def timer(self):
    if self.players:
        return
    for crab in self.creatures:
        if crab.is_a("sexton"):
            set_stat(crab, "hp", crab.stats["hp.max"])
        elif crab.is_a("brood"):
            move(crab, room("nursery"))
