# The lamp burns out by itself, but never on someone who is in the belfry.
def kindled(self, event):
    if event.object == self:
        after(self, "20m")

def timer(self):
    if [who for who in room("belfry").contents if who.is_player]:
        after(self, "1m")
    elif self.is_lit:
        switch(self, False)
        tell_room(self, "The great lamp sputters, and goes out.")

on("light", kindled)
