# Mother Quill's trade. She asks only those who order, so nobody has to answer.
PENNY = 1
MENU = {
    "rum": "A tot, for the stairs.",
    "bun": "It has a currant.",
    "nothing": "The usual, this week.",
}

def take_order(self, who):
    ask(who, "\"What will it be?\" says {self}. \"It is all a penny.\"", MENU, serve)

def serve(self, who, order):
    if order == "nothing":
        tell(who, "{Self} {go} back to {its} glass.")
    elif not charge(who, PENNY):
        tell(who, "\"Come back with a penny,\" says {self}.")
    elif order == "rum":
        tell_room(who, "{Actor} {pay} for a tot of rum, and {get} it down in one.")
        affect(who, "fortified")
    else:
        tell_room(who, "{Actor} {pay} for a bun.")
        spawn("bun", who) or spawn("bun", who.place)

def order_by_name(self, who, words):
    for order in MENU:
        if order in words.lower().split():
            return serve(self, who, order)
    return take_order(self, who)

verb(["order", "order from <self>"], take_order)
verb("order|buy <text>", order_by_name, secret = True)
