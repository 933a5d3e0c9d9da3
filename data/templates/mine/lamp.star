# The lamp burns out by itself, but never on someone who is in the belfry.
def kindled(self, event):
    if event.object == self:
        after(self, "20m")

def timer(self):
    if room("belfry").players:
        after(self, "1m")
    elif self.is_lit:
        switch(self, False)
        close(things("shutters")[0])
        tell_room(self, "The great lamp sputters out, and the shutters swing to.")

# A lantern is a lamp too, but not the one that anybody here means.
def kindle(self, who):
    return act(who, "light #" + self.id)

verb("light lamp", kindle)
on("light", kindled)
