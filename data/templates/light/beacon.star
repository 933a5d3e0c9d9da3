load("packet.star", "SHORE", "bring_packet_in", "show_on")

KEPT = "light.kept"
NAMES_IN_LOG = 10

def can_receive(self, thing):
    if not thing.is_a("abbey/lens") and not thing.is_a("harbour/oil"):
        return "The beacon takes a lens and a can of oil, and nothing else."

def kindle(self, who):
    lens, oil = self.find("abbey/lens"), self.find("harbour/oil")
    if not lens and not oil:
        return "The beacon has neither a lens nor oil in it."
    if not lens:
        return "Without a lens, the flame would not be seen from the foot of the tower."
    if not oil:
        return "The beacon has no oil in it. The chandler sells it."

    # Both are used up, so that the next player has it all to do.
    destroy(lens)
    destroy(oil)
    set_light(self, 5000)
    after(self, "3m")
    tell_room(self, "{Actor} {touch} a flame to the wick. The lens gathers it up, and hurls it twenty miles.")
    tell_room(self, "Out on the water the mail packet checks, shivers, and comes about, so close to the reef that the spray wets her deck. Her whistle sounds three times. Along the shore, a row of hooded figures gets up and goes home.")
    show_on(SHORE, "<color fg=\"bright-yellow\">Skerrow Light blazes out across the water.</color>")
    bring_packet_in()
    reward(who)

def reward(who):
    if not who.vars.get(KEPT):
        who.vars[KEPT] = True
        spawn("medal", who) or spawn("medal", who.place)
        tell(who, "In a drawer of the cradle you find a medal, and it seems to be yours.")
    log = things("logbook")[0]
    log.vars["names"] = (log.vars.get("names", []) + [who.true_name])[-NAMES_IN_LOG:]
    tell(who, "<b>You have kept the light. THE END.</b> Skerrow is yours to wander for as long as you like.")

def timer(self):
    set_light(self, None)
    tell_room(self, "The beacon gutters out. When your eyes clear, the lens is gone. Wreckers are persistent.")

def kindle_with(self, who, _flame):
    return kindle(self, who)

def fill(self, who):
    return "<b>PUT</b> a can of oil <b>IN</b> it, just as it is."

def install(self, who, thing):
    tell_room(self, "{Actor} {fit} {object} into the beacon.")
    return move(thing, self)

verb(["light|ignite|kindle|use <self>", "turn|switch on <self>", "light it|oil|wick"], kindle)
verb("light <self> with <text>", kindle_with)
verb("fill <self>", fill, secret = True)
verb(["install|fit|mount|pour <held>", "fit|mount <held> in|into|on|to <self>"], install)
