package english

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Plural returns the plural of one word, in the same case. A word that is
// plural already comes back as it is.
func Plural(noun string) string { return inflect(noun, plural) }

// ThirdPerson returns the form of verb that follows "she": drops, carries, is.
// In "pick up" it inflects the first word.
func ThirdPerson(verb string) string {
	if first, rest, ok := strings.Cut(verb, " "); ok {
		return inflect(first, thirdPerson) + " " + rest
	}
	return inflect(verb, thirdPerson)
}

// IsInflected reports whether a lower-case verb is plainly not the form that follows "you"
// in the present: "grabs", "is" or "grabbed". It cannot tell "took".
func IsInflected(verb string) bool {
	verb, _, _ = strings.Cut(verb, " ")
	switch verb {
	case "is", "isn't", "wasn't", "hasn't", "doesn't":
		return true
	case "bed", "embed", "shed", "shred", "sled", "wed":
		return false
	}
	return strings.HasSuffix(verb, "s") && looksPlural(verb) || strings.HasSuffix(verb, "ed") && !strings.HasSuffix(verb, "eed")
}

// inflect applies a rule for lower-case words, and keeps word's own case.
func inflect(word string, rule func(string) string) string {
	if word == "" {
		return ""
	}
	lower := strings.ToLower(word)
	changed := rule(lower)
	switch {
	case lower == word:
		return changed
	case utf8.RuneCountInString(word) > 1 && strings.ToUpper(word) == word:
		return strings.ToUpper(changed)
	}
	letters := []rune(changed)
	for i, r := range []rune(word) {
		if i < len(letters) && unicode.IsUpper(r) {
			letters[i] = unicode.ToUpper(letters[i])
		}
	}
	return string(letters)
}

func thirdPerson(verb string) string {
	switch verb {
	case "are", "am", "be":
		return "is"
	case "aren't":
		return "isn't"
	case "were":
		return "was"
	case "weren't":
		return "wasn't"
	case "have":
		return "has"
	case "haven't":
		return "hasn't"
	case "don't":
		return "doesn't"
	case "do", "go", "undo", "redo", "echo", "veto":
		return verb + "es"
	case "can", "cannot", "could", "may", "might", "must", "shall", "should", "will", "would":
		return verb
	}
	if strings.HasSuffix(verb, "n't") {
		return verb
	}
	return addS(verb)
}

// addS spells the ending that regular nouns and verbs share.
func addS(word string) string {
	switch {
	case strings.HasSuffix(word, "quiz"):
		return word + "zes"
	case hasSuffix(word, "s", "x", "z", "ch", "sh"):
		return word + "es"
	case len(word) > 1 && strings.HasSuffix(word, "y") && !hasSuffix(word, "ay", "ey", "oy", "uy"):
		return word[:len(word)-1] + "ies"
	}
	return word + "s"
}

func plural(noun string) string {
	// Compounds inflect their head: men-at-arms, but jack-in-the-boxes.
	for _, joint := range []string{"-at-", "-in-law", "-in-waiting", "-of-", "-by"} {
		if at := strings.Index(noun, joint); at > 0 {
			return plural(noun[:at]) + noun[at:]
		}
	}
	if at := strings.LastIndexByte(noun, '-'); at >= 0 && at < len(noun)-1 {
		return noun[:at+1] + plural(noun[at+1:])
	}
	if irregular := irregularPlural(noun); irregular != "" {
		return irregular
	}
	switch {
	case looksPlural(noun), hasSuffix(noun, "fish", "sheep", "deer", "folk", "craft"):
		return noun
	case hasSuffix(noun, "knife", "wife"):
		return strings.TrimSuffix(noun, "fe") + "ves"
	case hasSuffix(noun, "elf", "alf", "wolf", "leaf", "loaf", "sheaf", "thief", "dwarf", "scarf", "wharf", "hoof"):
		return strings.TrimSuffix(noun, "f") + "ves"
	case strings.HasSuffix(noun, "staff"):
		return strings.TrimSuffix(noun, "ff") + "ves"
	case strings.HasSuffix(noun, "man") && !hasSuffix(noun, "human", "shaman", "talisman", "ottoman", "caiman", "german", "roman"):
		return strings.TrimSuffix(noun, "an") + "en"
	case strings.HasSuffix(noun, "mouse"):
		return strings.TrimSuffix(noun, "ouse") + "ice"
	case strings.HasSuffix(noun, "tooth"):
		return strings.TrimSuffix(noun, "ooth") + "eeth"
	case strings.HasSuffix(noun, "child"):
		return noun + "ren"
	case strings.HasSuffix(noun, "sis"):
		return strings.TrimSuffix(noun, "is") + "es"
	case hasSuffix(noun, "stomach", "monarch", "patriarch", "matriarch", "eunuch", "epoch"), noun == "loch":
		return noun + "s"
	case hasSuffix(noun, "potato", "tomato", "hero", "echo", "torpedo", "volcano", "domino", "mosquito", "cargo", "mango", "buffalo", "tornado"):
		return noun + "es"
	}
	return addS(noun)
}

func irregularPlural(noun string) string {
	switch noun {
	case "moose", "swine", "bison", "salmon", "trout", "cod", "elk", "series", "species", "offspring", "samurai", "drow", "undead":
		return noun
	case "cactus", "fungus", "magus", "nucleus", "radius", "sarcophagus", "homunculus", "incubus", "succubus", "papyrus":
		return strings.TrimSuffix(noun, "us") + "i"
	case "larva", "pupa", "alga", "antenna", "vertebra":
		return noun + "e"
	case "codex", "vortex", "matrix":
		return noun[:len(noun)-2] + "ices"
	case "person":
		return "people"
	case "foot":
		return "feet"
	case "goose":
		return "geese"
	case "louse":
		return "lice"
	case "die":
		return "dice"
	case "ox":
		return "oxen"
	case "life":
		return "lives"
	case "axis":
		return "axes"
	}
	return ""
}

// looksPlural judges a lower-case noun by its spelling alone.
func looksPlural(noun string) bool {
	switch noun {
	case "people", "feet", "geese", "lice", "dice", "oxen", "cattle", "fungi", "cacti", "magi", "larvae", "algae", "skis", "emus", "menus":
		return true
	case "gas", "atlas", "canvas", "alias", "bias", "lens", "chaos", "cosmos", "thermos", "rhinoceros", "news",
		"omen", "amen", "ramen", "stamen", "abdomen", "specimen", "regimen", "bitumen", "pumice":
		return false
	}
	return hasSuffix(noun, "men", "mice", "teeth", "children") ||
		len(noun) > 2 && strings.HasSuffix(noun, "s") && !hasSuffix(noun, "ss", "us", "is", "'s", "’s")
}
