package message

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// Answers reports whether a search finds the message. The search is some words of its id
// or of its text, or a whole line that it could have put on a player's screen.
func (m *Message) Answers(search string) bool {
	search = strings.ToLower(strings.Join(strings.Fields(search), " "))
	searchable := strings.ToLower(m.ID + " " + m.Text)
	for _, piece := range m.Sentence {
		searchable += " " + piece.Singular
		if piece.Kind == Actor {
			searchable += " you"
		}
	}
	isMissing := func(word string) bool { return !strings.Contains(searchable, word) }
	return !slices.ContainsFunc(strings.Fields(search), isMissing) || m.couldSay(search)
}

func (m *Message) couldSay(line string) bool {
	pattern, hasOwnWords := "", false
	for _, piece := range m.Sentence {
		switch piece.Kind {
		case Plain:
			pattern += regexp.QuoteMeta(piece.Text)
			hasOwnWords = hasOwnWords || strings.ContainsFunc(piece.Text, unicode.IsLetter)
		case Verb:
			pattern += "(" + regexp.QuoteMeta(piece.Singular) + "|" + regexp.QuoteMeta(piece.Plural) + ")"
			hasOwnWords = true
		default:
			pattern += ".+"
		}
	}
	pattern = strings.TrimSuffix(pattern, `\.`)
	return hasOwnWords && regexp.MustCompile(`(?i)^`+pattern+`\.?$`).MatchString(line)
}
