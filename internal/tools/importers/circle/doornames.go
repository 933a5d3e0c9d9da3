package circle

import (
	"slices"
	"strings"
	"unicode"

	"github.com/oxidusd/oxidusd/internal/text/english"
)

// keywordsBeyond returns the keywords that are not derived from the name anyway.
func keywordsBeyond(keywords []string, name string) []string {
	return slices.DeleteFunc(keywords, func(word string) bool { return slices.Contains(strings.Fields(name), word) })
}

// doorKeywords drops what only stands for an empty list, such as "0".
func doorKeywords(list string) []string {
	return slices.DeleteFunc(keywordsIn(list), func(word string) bool { return word == noText || !strings.ContainsFunc(word, unicode.IsLetter) })
}

// doorName makes a name out of a side's keywords, which are all that the original
// has: "door oak" gives "an oak door". A side without any borrows the fallback.
func doorName(keywords, fallback string) string {
	words := doorKeywords(keywords)
	if len(words) == 0 {
		words = doorKeywords(fallback)
	}
	var name, nouns []string
	for _, word := range words {
		if !isDoorAdjective(word) {
			nouns = append(nouns, word)
		} else if len(name) < 2 && !slices.ContainsFunc(name, func(s string) bool { return s[:3] == word[:3] }) {
			name = append(name, word) // but not "golden gold"
		}
	}
	noun := "door"
	if len(nouns) > 0 {
		noun = nouns[max(slices.IndexFunc(nouns, isDoorNoun), 0)]
	} else if slices.Equal(name, []string{"stone"}) {
		noun = "stone"
		name = nil
	}
	phrase := strings.Join(append(name, noun), " ")
	if english.Analyze(phrase).IsPlural {
		return "some " + phrase
	}
	return english.Article(phrase) + " " + phrase
}

func isDoorNoun(word string) bool {
	switch strings.TrimSuffix(word, "s") {
	case "door", "gate", "trapdoor", "grate", "grating", "hatch", "manhole", "portal", "portculli", "curtain", "lid", "panel", "window", "wall", "bar":
		return true
	}
	return false
}

func isDoorAdjective(word string) bool {
	switch word {
	case "wooden", "wood", "oak", "oaken", "pine", "mahogany", "ebony", "iron", "steel", "metal", "bronze", "brass", "copper",
		"silver", "gold", "golden", "stone", "marble", "granite", "obsidian", "glass", "crystal", "diamond", "ivory",
		"black", "white", "red", "green", "blue", "yellow", "gray", "grey", "dark",
		"small", "large", "big", "huge", "great", "heavy", "massive", "sturdy", "thick", "old", "rusty", "charred", "ornate",
		"secret", "hidden", "front", "back", "double", "cellar", "trap":
		return true
	}
	return false
}
