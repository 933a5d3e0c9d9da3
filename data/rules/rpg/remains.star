"""The script of a player's corpse, which gives up its belongings to its owner alone."""

def claim(self, who, *_words):
    if who != self.owner:
        return "The shroud will not part for you."
    return act(who, "recover")

def keep_shut(self, event):
    if event.object != self:
        return None
    if event.actor == self.owner:
        return "It is your own. <link>RECOVER</link> takes back all that you had."
    return "The shroud will not part for you."

verb(["loot|open|search|empty <self>", "get|take <text> from <self>"], claim)
before(["open", "unlock", "pick", "look in"], keep_shut)
