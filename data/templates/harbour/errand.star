# Mother Quill's errand, which is remembered for each player in a variable on their character.
DONE = "harbour.gin"
ADVICE = "say In the fog, never mind your eyes. SMELL where the wreckers' smoke comes from."

def can_receive(self, thing):
    who = actor()
    if not thing.is_a("gin"):
        return "\"That is not gin,\" says Mother Quill, and pushes it back across the bar."
    if who and who.vars.get(DONE):
        return "\"One bottle is medicine,\" says Mother Quill. \"Two is a habit. You keep it.\""

def received(self, thing):
    who = actor()
    destroy(thing)
    if not who:
        return
    who.vars[DONE] = True
    spawn("shilling", who) or spawn("shilling", self.place)
    tell_room(self, "Mother Quill makes the bottle vanish, and slides {actor} a shilling.")
    act(self, ADVICE)

# With full hands she could not take the gin.
def started(self):
    for thing in self.contents:
        move(thing, self.place)

def advise(self, who, _topic = None):
    if not who.vars.get(DONE):
        return PASS
    act(self, ADVICE)

def greet(self, who):
    return advise(self, who)

verb("ask <self> about <text>", advise)
verb(["talk|speak to|with <self>", "talk|greet <self>"], greet)

def entered(self, who):
    if who.vars.get(DONE):
        tell(who, "Mother Quill nods to you as to an old customer.")
