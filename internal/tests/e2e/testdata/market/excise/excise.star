# Each trade puts a chit in the stall's press, and a call of `later` turns it into a receipt.
# So a call that a crash loses leaves a chit, and one that it doubles makes a receipt too many.

def held(press, kind):
    stack = press.find(kind)
    return stack.count if stack else 0

def levy(event):
    press = event.actor.place.find("market/press")
    if press:
        press.vars["levied"] = press.vars.get("levied", 0) + 1
        spawn("chit", press)
        later(0.1, settle, press)

def settle(press):
    spawn("receipt", press)
    if held(press, "chit"):
        destroy(press.find("chit"), 1)

def reckon(who):
    press = who.place.find("market/press")
    tell(who, "Excise: {1} levied, {2} owing, {3} paid.", press.vars.get("levied", 0), held(press, "chit"), held(press, "receipt"))

on(["give", "drop"], levy)
command("reckon", reckon)
