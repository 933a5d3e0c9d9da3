NEEDED = mass("40 kg")

def weighed(self):
    portcullis = things("portcullis")[0]
    if self.top_fill >= NEEDED and not portcullis.is_open:
        unlock(portcullis)
        open(portcullis)
        tell_room(portcullis, "The plate sinks, the chain runs, and the portcullis grinds up into the roof.")
    elif self.top_fill < NEEDED and portcullis.is_open:
        close(portcullis)
        lock(portcullis)
        tell_room(portcullis, "The plate rises, and the portcullis comes down with a crash.")
    elif self.top_fill < NEEDED:
        tell_room(self, "The needle of the dial swings to {1}.", mass_text(self.top_fill), sense = "vision")
    if self.on_top:
        after(self, "5m")

# Clears the plate for the next player.
def timer(self):
    tell_room(self, "With a clank, the plate tips its load off.")
    for thing in self.on_top:
        if thing.is_a("salt"):
            destroy(thing)
        else:
            move(thing, self.place)

def stand(self, who):
    return "The plate sinks, and the portcullis rises. You step off towards it, and it falls. Something else must stay behind."

verb(["stand|sit|step|climb|get|jump on|onto <self>", "press|push <self>"], stand)
