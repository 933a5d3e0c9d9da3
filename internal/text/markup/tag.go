package markup

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/oxidusd/oxidusd/internal/text/english"
)

type tag struct {
	name       string // in lower case
	attributes string
	closing    bool
	length     int // in bytes, with the brackets
}

// scanTag reads the tag that starts s, if one does.
func scanTag(s string) (tag, bool) {
	if s[0] != '<' {
		return tag{}, false
	}
	end := 1 + strings.IndexAny(s[1:], "<>")
	if s[end] != '>' {
		return tag{}, false
	}
	t := tag{length: end + 1}
	t.name, t.closing = strings.CutPrefix(s[1:end], "/")
	if space := strings.IndexFunc(t.name, unicode.IsSpace); space >= 0 {
		t.attributes = strings.TrimSpace(t.name[space:])
		t.name = t.name[:space]
	}
	t.name = strings.ToLower(t.name)
	switch t.name {
	case "b", "i", "pre":
		// "if a<b and c>d" is prose.
		return t, t.attributes == "" || strings.Contains(t.attributes, "=")
	case "colour":
		t.name = "color"
		return t, true
	case "color", "sense", "detail", "when":
		return t, true
	}
	return tag{}, false
}

// scanLink reads "<link>WORDS</link>" at the start of s, or returns a length of 0.
// A <link> without its end is text, as in a help page's "open <link>".
func scanLink(s string) (words string, length int) {
	const opening, closing = "<link>", "</link>"
	if !hasPrefixFold(s, opening) {
		return "", 0
	}
	end := len(opening) + strings.IndexByte(s[len(opening):], '<')
	if end < len(opening) || !hasPrefixFold(s[end:], closing) {
		return "", 0
	}
	return s[len(opening):end], end + len(closing)
}

func hasPrefixFold(s, prefix string) bool {
	return len(s) >= len(prefix) && strings.EqualFold(s[:len(prefix)], prefix)
}

// apply changes look as an opening tag asks, or says what is wrong with it.
func (t tag) apply(look *Span) (problem string) {
	switch t.name {
	case "sense":
		return t.readSenses("channel", &look.Sense)
	case "detail":
		return t.readSenses("sense", &look.Detail)
	case "when":
		return t.readTimes(&look.When)
	case "color":
		return t.readColor(&look.Color)
	case "b":
		look.Style |= Bold
	case "i":
		look.Style |= Italic
	case "pre":
		look.Style |= Pre
	}
	if t.attributes != "" {
		return fmt.Sprintf("<%s> takes no attributes (remove %q)", t.name, t.attributes)
	}
	return ""
}

func (t tag) readColor(color *Color) (problem string) {
	name, problem := t.value("fg", "red")
	if problem != "" {
		return problem
	}
	c, ok := ColorNamed(name)
	if !ok {
		return unknown("colour", name, append(colorNames(), "#rrggbb"))
	}
	*color = c
	return ""
}

func (t tag) readSenses(attribute string, senses *Sense) (problem string) {
	names, problem := t.value(attribute, "smell")
	if problem != "" {
		return problem
	}
	var set Sense
	for name := range strings.FieldsSeq(strings.ReplaceAll(names, ",", " ")) {
		sense, ok := SenseNamed(name)
		if !ok {
			return unknown("channel", name, []string{"vision", "hearing", "smell", "touch", "taste"})
		}
		set |= sense
	}
	*senses = set
	return ""
}

// value returns the value of the one attribute that the tag takes.
func (t tag) value(attribute, example string) (value, problem string) {
	usage := fmt.Sprintf(`(write <%s %s="%s">)`, t.name, attribute, example)
	name, value, hasValue := strings.Cut(t.attributes, "=")
	name = strings.TrimSpace(name)
	if hasValue && !strings.EqualFold(name, attribute) {
		return "", fmt.Sprintf("<%s> has no attribute %q (did you mean %q?)", t.name, name, attribute)
	}
	value = strings.TrimSpace(value)
	if strings.HasPrefix(value, `"`) || strings.HasPrefix(value, "'") {
		quoted, after, closed := strings.Cut(value[1:], value[:1])
		if !closed {
			return "", fmt.Sprintf("<%s> lacks a closing quote %s", t.name, usage)
		}
		if after != "" {
			return "", fmt.Sprintf("<%s> takes only %q (remove %q)", t.name, attribute, strings.TrimSpace(after))
		}
		value = strings.TrimSpace(quoted)
	}
	if strings.Trim(value, ", ") == "" {
		return "", fmt.Sprintf("<%s> needs %q %s", t.name, attribute, usage)
	}
	return value, ""
}

func unknown(kind, name string, known []string) string {
	if hint := english.DidYouMean(name, known); hint != "" {
		return fmt.Sprintf("unknown %s %q%s", kind, name, hint)
	}
	return fmt.Sprintf("unknown %s %q (use %s)", kind, name, english.List(known, "or"))
}
