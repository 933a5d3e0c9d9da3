package commands

// hintFor answers the commands of other games that this one lacks, or returns "".
func hintFor(word string) string {
	switch word {
	case "kill", "attack", "hit", "fight", "punch", "stab", "flee", "cast", "consider":
		return "There is no fighting in this world."
	case "break", "smash", "bash", "force", "cut", "burn":
		return "Force will not help. Think of weight, light, keys and hinges."
	case "eat", "drink":
		return "You are neither hungry nor thirsty, though you can TASTE things."
	case "sit", "stand", "sleep", "rest", "lie", "wait", "z":
		return "You pause for a moment. Nothing here calls for rest."
	case "jump", "swim", "fly", "dig", "cross":
		return "To go somewhere, name the way. EXITS lists them."
	case "what", "how", "why", "which":
		return "LOOK shows where you are, INVENTORY what you have, and HELP what you can do. To put a question to someone, ASK or SAY it."
	case "loot":
		return "OPEN it, and GET ALL FROM it."
	case "bribe", "pay":
		return "You could GIVE someone coins, or BUY from a shop."
	case "thanks":
		return "You could THANK someone, or SAY it."
	case "turn", "press", "twist", "rub", "shake", "ring", "tie", "untie", "play", "wake":
		return "Nothing here answers to that."
	case "save":
		return "There is no need: all that you do is saved as it happens."
	case "score", "stats", "status", "level":
		return "There are no scores or levels. INVENTORY shows what you carry."
	}
	return ""
}
