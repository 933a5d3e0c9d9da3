package markup

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const escape = 0x1b

// Clean makes one line of a player's text safe to show to others. It drops
// invalid UTF-8, control characters, whole escape sequences and whatever
// overrides the direction of text. Tabs and line breaks become spaces.
func Clean(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return r == utf8.RuneError || IsControl(r) }) {
		return s
	}
	var b strings.Builder
	for s != "" {
		size, visible := nextUnit(s)
		if visible {
			b.WriteString(s[:size])
		} else if s[0] == '\t' || s[0] == '\n' {
			b.WriteByte(' ')
		}
		s = s[size:]
	}
	return b.String()
}

// nextUnit measures the character, invalid byte or escape sequence that starts s.
func nextUnit(s string) (size int, visible bool) {
	r, size := utf8.DecodeRuneInString(s)
	if r == escape {
		return escapeLength(s), false
	}
	return size, !IsControl(r) && (r != utf8.RuneError || size > 1)
}

// IsControl reports whether r steers a terminal or the direction of text instead of being text.
func IsControl(r rune) bool {
	return unicode.IsControl(r) ||
		r >= '\u2028' && r <= '\u202e' || // line and paragraph separators, embeddings, overrides
		r >= '\u2066' && r <= '\u2069' || // isolates
		r == '\ufeff'
}

// escapeLength measures an ECMA-48 sequence. Of one that is cut short it takes
// only the part that is well formed, so that no text is lost with it.
func escapeLength(s string) int {
	if len(s) < 2 {
		return 1
	}
	end := 1
	lastMiddle := byte('/')
	switch s[1] {
	case '[':
		end = 2
		lastMiddle = '?'
	case ']', 'P', 'X', '^', '_':
		// These carry a string, which BEL or ESC \ ends. The latter is a sequence itself.
		if at := strings.IndexAny(s[2:], "\a\x1b\n"); at >= 0 && s[2+at] != '\n' {
			return 2 + at
		}
		return 2
	}
	for end < len(s) && s[end] >= ' ' && s[end] <= lastMiddle {
		end++
	}
	if end < len(s) && s[end] > lastMiddle && s[end] <= '~' {
		end++
	}
	return end
}
