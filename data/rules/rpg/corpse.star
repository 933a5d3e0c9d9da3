"""The script of a creature's corpse. What is left in it when it rots falls out."""

def started(self):
    after(self, "3m")

def timer(self):
    if self.holder == self.place:
        tell_room(self, "{Self} {are} gone to the flies.", sense = "vision")
    else:
        tell(self.holder, "{Self} {fall} apart.")
    return destroy(self)
