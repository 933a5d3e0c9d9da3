package script

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// valuePlaces finds the values in the messages of the interpreter and of this
// package. A value is an expression's one group. Each expression must also match a
// message that is cut short, or whose end an earlier one has taken out.
var valuePlaces = []*regexp.Regexp{
	regexp.MustCompile(`^fail: (.+)`),
	regexp.MustCompile(`^key (?:not found: )?(.+?)(?: not in \w+)?$`),
	regexp.MustCompile(`^format: keyword (.+?)(?: not found)?$`),
	regexp.MustCompile(`^getattr: \S+ has no \.(.+?)(?: field or method)?$`),
	regexp.MustCompile(`^mass: .* \(write ([^a-z].*)`),
	regexp.MustCompile(`(?:literal with base \d+|float literal|duplicate key|keyword arg|replacement fields): (.+)`),
	regexp.MustCompile(`(?:keyword argument|values for parameter|unknown conversion|excessive repeat) (.+)`),
	regexp.MustCompile(`(?:shift count:|shift count too large:|code point, got) (.+)`),
	regexp.MustCompile(`(U\+\w+|-?\d+)(?: out of range| too large|…$)`),
	// All that is in quotes, but for the messages' own examples.
	regexp.MustCompile(`(?:such as|as in|no hook) "[^"]*"(?: or "[^"]*")?|("(?:\\.|[^"\\])*"?)`),
}

var suggestion = regexp.MustCompile(` \(did you mean \S+\?\)$`)

// redact takes the values out of a message, since any of them may be, or be made
// from, what a player said. One that stands in the failing line is the builder's own.
func redact(message, line string) string {
	// A suggestion would give away what it is near to.
	whole := suggestion.ReplaceAllString(message, "")
	redacted := whole
	for _, place := range valuePlaces {
		for _, match := range slices.Backward(place.FindAllStringSubmatchIndex(redacted, -1)) {
			from, to := match[2], match[3]
			if from >= 0 && !isWritten(redacted[from:to], line) {
				redacted = redacted[:from] + "…" + redacted[to:]
			}
		}
	}
	if redacted == whole {
		return message
	}
	return redacted
}

// isWritten reports whether a value is a whole string, name or number in a line of source.
func isWritten(value, line string) bool {
	value = strings.Trim(value, `"`)
	words := strings.FieldsFunc(line, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return slices.Contains(words, value) || strings.Contains(line, `"`+value+`"`) || strings.Contains(line, "'"+value+"'")
}
