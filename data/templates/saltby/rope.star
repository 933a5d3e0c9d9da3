load("rpg/quest_progress.star", "has_flag", "is_doing", "progress_of")
load("rpg/quests.star", "raise_flag")

RUNG = "bell-rung"
OUTDOORS = ["road", "green", "lane", "market", "gate"]

def is_due_to_ring(who):
    return is_doing(who, "bell") and progress_of(who, "bell")["goal"][0] == "flag"

# The bell is out of sight, so it can be there for one player and not yet for the next.
def pull(self, who):
    if has_flag(who, RUNG):
        return "\"Not again,\" whispers the parson. \"They have only just got off.\""
    if not is_due_to_ring(who):
        return "The rope comes down with no weight on it at all. The bell is at the bottom of the mine."
    tell_room(self, "{Actor} {haul} on the rope, and {are} lifted a foot off the floor. Overhead the tenor of St Osyth's speaks once, on purpose, and is still.")
    tell(who, "Nothing answers from below. In the quiet you hear a soft thud from the Green, where the reeve has fallen asleep. The parson presses something into your hand.")
    for place in OUTDOORS:
        tell_room(room(place), "The chapel bell rings once. All over Saltby, people begin to snore.", sense = "hearing")
    raise_flag(who, RUNG)
    tell(who, "<b>You have raised the Drowned Bell. THE END.</b> Go quietly.")

verb(["pull|ring|tug|toll|use <self>", "pull|haul on <self>", "ring"], pull)
