load("rpg/dialogue.star", "converse")
load("rpg/quest_progress.star", "has_flag")

# She equips a new pupil without waiting to be asked.
def equip(self, event):
    who = event.actor
    if who.vars.get("rpg.class") and not has_flag(who, "enrolled"):
        converse(who, self, "teacher")

on("growing", equip)
