# A bone that lands in the yard, however it comes, takes the dog off to his kennel for a while.
def received(self, thing):
    dogs = [dog for dog in self.contents if dog.is_a("dog")]
    if thing.is_a("bone") and dogs and move(dogs[0], room("kennel")):
        destroy(thing)
        for place in [self, room("ditch")]:
            tell_room(place, "Bosun takes the bone on the first bounce, and carries it off to his kennel. It should last him five minutes.")
        after(self, "5m")

def timer(self):
    for dog in room("kennel").contents:
        if dog.is_a("dog") and move(dog, self):
            tell_room(self, "Bosun comes out of his kennel, and has finished the bone.")
