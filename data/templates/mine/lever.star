# Lifts the bell. It answers to mass alone, and clears the floor at once for the next player.
NEEDED = mass("200 kg")

def load_on(floor):
    return sum([thing.mass for thing in floor.contents if not thing.is_living])

def pull(self, who):
    floor = self.place
    if load_on(floor) < NEEDED:
        refuse("You ease the brake, and nothing stirs. The dial shows {1} of the 200 kg that it wants. There is a tub at the face, and rock to fill it.", mass_text(load_on(floor)))
    sextons = things("sexton")
    if not sextons:
        return "The chain is slack. Give it a minute, and somebody will have moved into the bell."
    tell_room(self, "{Actor} {pull} the lever. The floor sinks a yard, the chain groans, and a pawl drops. From below comes a noise like a cork leaving a cathedral.")
    tell_room(self, "<b>The bell is off him.</b> The pawl should hold for twenty minutes.")
    affect(sextons[0], "unhoused")
    clear(floor)

def clear(floor):
    for tub in things("tub"):
        if tub.holder == floor:
            tip(tub)
            tell_room(floor, "The tub tips its rock down a chute, and trundles back to the face.")
            move(tub, room("face"))
    tip(floor)

def tip(holder):
    for thing in holder.contents:
        if thing.is_a("lump"):
            destroy(thing)

def weigh_in(self, event):
    tell_room(self, "The needle of the dial swings to {1}.", mass_text(load_on(self.place)), sense = "vision")

def read_dial(self, who):
    tell(who, "The dial shows {1}, and has its red mark at 200 kg.", mass_text(load_on(self.place)))

def glance(self, event):
    if event.object == self:
        read_dial(self, event.actor)

verb(["pull|push|use|release|throw|work <self>"], pull)
verb("read <self>", read_dial)
on(["drop", "put"], weigh_in)
on("look", glance)
