package markup

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// LinkWords returns t with each mention of a phrase linked to command(phrase).
// A mention is whole words in any case, and the longest phrase wins. Text that
// is a link already, or in a <detail> for other senses, is left alone. If
// nothing is mentioned it returns t.
func (t Text) LinkWords(senses Sense, phrases []string, command func(phrase string) string) Text {
	if len(phrases) == 0 {
		return t
	}
	plain := t.String()
	cursor := linker{rest: t}
	linked := false
	inWord := false
	for at := 0; at < len(plain); {
		if !inWord {
			if phrase := longestAt(plain[at:], phrases); phrase != "" {
				cursor.copyTo(at, "")
				if cursor.mayLink(len(phrase), senses) {
					at += len(phrase)
					cursor.copyTo(at, command(phrase))
					linked = true
					continue
				}
			}
		}
		r, size := utf8.DecodeRuneInString(plain[at:])
		at = at + size
		inWord = isWordPart(r)
	}
	if !linked {
		return t
	}
	cursor.copyTo(len(plain), "")
	return cursor.out.text()
}

// longestAt returns the longest phrase that starts s and ends with a word.
func longestAt(s string, phrases []string) (longest string) {
	for _, phrase := range phrases {
		if len(phrase) <= len(longest) || len(phrase) > len(s) || !strings.EqualFold(s[:len(phrase)], phrase) {
			continue
		}
		if next, _ := utf8.DecodeRuneInString(s[len(phrase):]); !isWordPart(next) {
			longest = phrase
		}
	}
	return longest
}

// isWordPart is false for scripts without spaces, where a word may start anywhere.
func isWordPart(r rune) bool {
	return (unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)) &&
		(r < utf8.RuneSelf || !unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai))
}

// linker copies a Text from its start, and links stretches of it on the way.
type linker struct {
	out    builder
	rest   Text
	used   int // bytes of rest[0] that are copied
	offset int // bytes copied in all
}

func (l *linker) copyTo(end int, link string) {
	for l.offset < end {
		span := l.rest[0]
		size := min(len(span.Text)-l.used, end-l.offset)
		if link != "" {
			span.Link = link
		}
		l.out.add(span, span.Text[l.used:l.used+size])
		l.offset += size
		l.used += size
		if l.used == len(span.Text) {
			l.rest = l.rest[1:]
			l.used = 0
		}
	}
}

// mayLink judges the next size bytes.
func (l *linker) mayLink(size int, senses Sense) bool {
	size += l.used
	for _, span := range l.rest {
		if span.Link != "" || span.Detail != 0 && span.Detail&senses == 0 {
			return false
		}
		size -= len(span.Text)
		if size <= 0 {
			break
		}
	}
	return true
}
