# The nest has tongs for whoever has none, so nobody can keep them from the next player.
load("rpg/throwing.star", "to_hand")

LIGHTEST = mass("100 g")
HEAVIEST = mass("4 kg")

def pelt(self, who, thing):
    thing = to_hand(who, thing)
    if not thing:
        return thing
    each = thing.mass // thing.count
    if each < LIGHTEST:
        refuse("The wind would have {the object}. You want something with the heft of a cobble.")
    if each > HEAVIEST:
        refuse("You could not throw {the object} half so high.")
    thrown = move(thing, self.place, count = 1)
    if not thrown:
        return thrown
    tell_room(self, "{Actor} {throw} {1}, which hits the nest squarely and drops back.", name_of(thrown, 1))
    if who.find("tongs") or [lying for lying in self.place.contents if lying.is_a("tongs")]:
        tell_room(self, "The skua looks over the edge, and learns {actor}'s face.")
    elif spawn("tongs", self.place):
        tell_room(self, "The skua leaves, swearing. A pair of tongs slides out and lands in the mud.")

def reach(self, who):
    return "It is thirty feet up, and there is no ladder. You could <b>THROW</b> something <b>AT</b> the nest."

verb(["throw|toss|hurl|lob <thing> at|to|into <self>", "throw|toss|hurl|lob <thing> at sail|sails|windpump|pump|tongs"], pelt)
verb(["climb|reach|get|take|search <self>", "climb", "climb up|windpump|pump|sail|sails"], reach, secret = True)
