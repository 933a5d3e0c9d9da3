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
	case "sit", "stand", "sleep", "rest", "wake", "lie", "wait", "z":
		return "You pause for a moment."
	case "jump", "swim", "fly", "dig":
		return "That would get you nowhere. EXITS lists the ways on from here."
	case "turn", "press", "twist", "rub", "shake", "ring", "tie", "untie", "pour", "fill":
		return "Nothing here answers to that."
	case "save":
		return "There is no need: all that you do is saved as it happens."
	case "score", "stats", "status", "level":
		return "There are no scores or levels. INVENTORY shows what you carry."
	}
	return ""
}
