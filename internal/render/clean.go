package render

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/oxidusd/oxidusd/internal/markup"
)

// IsControl reports whether r steers a terminal instead of showing on it. That
// includes the marks that reverse the direction of text or end a line.
func IsControl(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// clean returns text as valid UTF-8 whose only control is "\n". Text that is
// already so is not copied.
func clean(text markup.Text) markup.Text {
	if !slices.ContainsFunc(text, func(span markup.Span) bool { return !isClean(span.Text) }) {
		return text
	}
	text = slices.Clone(text)
	for i := range text {
		text[i].Text = strings.Map(cleanRune, text[i].Text)
	}
	return text
}

func isClean(s string) bool {
	for _, r := range s {
		if (r < ' ' || r > '~') && (r == utf8.RuneError || cleanRune(r) != r) {
			return false
		}
	}
	return true
}

func cleanRune(r rune) rune {
	switch {
	case r == '\t':
		return ' '
	case r != '\n' && IsControl(r):
		return -1
	}
	return r
}
