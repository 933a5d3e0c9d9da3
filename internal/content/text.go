package content

import (
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// Text takes prose with markup. Nothing at all is an empty text.
func Text() Shape[markup.Text] {
	return Shape[markup.Text]{schema{"type": []string{"string", "number", "boolean", "null"}}, (*reader).text}
}

// FilledText takes prose that must be there.
func FilledText() Shape[markup.Text] {
	return Shape[markup.Text]{anyScalar(), func(r *reader, n *yaml.Node) markup.Text {
		if isNull(n) {
			r.Expected(n, "a text")
		}
		return r.text(n)
	}}
}

// title takes one short line with markup.
func title() Shape[markup.Text] {
	return converted(timeless(Text()), func(r *reader, n *yaml.Node, t markup.Text) markup.Text {
		if plain := t.String(); len(plain) > maxNameBytes || strings.Contains(plain, "\n") {
			r.errorf(n, codeValue,
				"%s takes one line of at most %d bytes (a description goes under long)", quoted(r.Key), maxNameBytes)
			return nil
		}
		return t
	})
}

func (r *reader) text(n *yaml.Node) markup.Text {
	if n.Kind != yaml.ScalarNode {
		r.Expected(n, `a text (put quotes around one that holds ": " or starts with a bracket)`)
		return nil
	}
	if isNull(n) {
		return nil
	}
	if comment := n.LineComment; n.Style == 0 && comment != "" && startsWithDigit(comment[1:]) {
		r.warnf(r.pos(n), warnComment, `%s is read as a comment (put quotes around the text, or a space after "#")`, quoted(comment))
	}
	r.warnOfSwallowedKeys(n)
	source := r.textSource(n)
	t, problems := markup.Parse(source)
	const maxReported = 20 // finding each costs a pass over the text
	for _, p := range problems[:min(len(problems), maxReported)] {
		r.problems.errorf(r.locate(n, source, p.Offset), codeValue, "%s", p.Message)
	}
	return t
}

func (r *reader) textSource(n *yaml.Node) string {
	source := strings.TrimRight(r.Unquoted(n), "\n")
	if strings.Contains(source, "\n") && r.foldsLines(n) {
		return unfolded(source)
	}
	return source
}

// foldsLines reports whether a newline in n's value stands for a blank line in the file.
func (r *reader) foldsLines(n *yaml.Node) bool {
	if n.Style&yaml.DoubleQuotedStyle != 0 {
		return !strings.Contains(r.line(n.Line), `\n`)
	}
	return n.Style&yaml.LiteralStyle == 0
}

// unfolded puts back the line break that YAML takes from before each blank
// line. It takes none beside a line that is indented further, and in <pre> a
// blank line is the only way to end a line.
func unfolded(value string) string {
	var out strings.Builder
	afterFlushLine := false
	inPre := false
	for line := range strings.Lines(value) {
		if line != "\n" {
			flush := line[0] != ' ' && line[0] != '\t'
			if flush && afterFlushLine && !inPre {
				out.WriteByte('\n')
			}
			afterFlushLine = flush
		}
		inPre = endsInPre(line, inPre)
		out.WriteString(line)
	}
	return out.String()
}

func endsInPre(line string, startsInPre bool) bool {
	opens := strings.LastIndex(line, "<pre>")
	closes := strings.LastIndex(line, "</pre>")
	return opens > closes || opens == closes && startsInPre
}

// locate finds where an offset into n's value lies in the file, by looking for
// the same occurrence of the word that starts there.
func (r *reader) locate(n *yaml.Node, value string, offset int) Pos {
	words := strings.Fields(value[min(offset, len(value)):])
	if len(words) == 0 {
		return r.pos(n)
	}
	skip := strings.Count(value[:offset], words[0])
	for number := n.Line; number <= n.Line+len(value); number++ {
		column := 1
		for rest := r.line(number); strings.Contains(rest, words[0]); column += utf8.RuneCountInString(words[0]) {
			var before string
			before, rest, _ = strings.Cut(rest, words[0])
			column += utf8.RuneCountInString(before)
			if number == n.Line && column < n.Column {
				continue
			}
			if skip == 0 {
				return Pos{r.name, number, column}
			}
			skip--
		}
	}
	return r.pos(n)
}

// senseKeys declares a key for each sense, which adds its text to the one at points to.
func senseKeys[T any](at func(*T) *markup.Text) []RecordKey[T] {
	var keys []RecordKey[T]
	for _, k := range [...][2]string{
		{"vision", "What look shows."},
		{"hearing", "What listen tells."},
		{"sound", "The same as hearing."},
		{"smell", "What smell tells."},
		{"touch", "What feel tells."},
		{"taste", "What taste tells."},
	} {
		sense, _ := markup.SenseNamed(k[0])
		prose := FilledText()
		keys = append(keys, RecordKey[T]{name: k[0], help: k[1], schema: prose.schema, read: func(r *reader, n *yaml.Node, into *T) bool {
			all := at(into)
			more := prose.read(r, n)
			if len(*all) > 0 && len(more) > 0 {
				more = slices.Concat(markup.Plain(" "), more)
			}
			*all = append(*all, more.Tagged(sense)...)
			return true
		}})
	}
	return keys
}
