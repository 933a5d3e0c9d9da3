package commands

import (
	"slices"
	"strings"
	"unicode"

	"github.com/oxidusd/oxidusd/internal/text/markup"
)

func isLaidOut(s markup.Span) bool { return s.Style&markup.Pre != 0 }

// aloud returns text for a screen reader. Of what is laid out, as art and tables
// are, only the words are left.
func aloud(text markup.Text) markup.Text {
	if !slices.ContainsFunc(text, isLaidOut) {
		return text
	}
	var b markup.Builder
	for len(text) > 0 {
		n := 1
		for n < len(text) && isLaidOut(text[n]) == isLaidOut(text[0]) {
			n++
		}
		if isLaidOut(text[0]) {
			b.Add(wordsIn(text[:n].String()))
		} else {
			b.AddText(text[:n])
		}
		text = text[n:]
	}
	return b.Text()
}

func wordsIn(laidOut string) string {
	isStroke := func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(`|\`, r) || r >= '─' && r <= '▟' // box drawing and blocks
	}
	var lines []string
	for line := range strings.Lines(laidOut) {
		var words []string
		for word := range strings.FieldsFuncSeq(line, isStroke) {
			if strings.ContainsFunc(word, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
				words = append(words, strings.Trim(word, "_=~*^"))
			}
		}
		if len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return strings.Join(lines, "\n")
}
