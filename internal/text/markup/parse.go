package markup

import (
	"fmt"
	"slices"
	"strings"
)

// Problem is a mistake in markup, at a byte offset in its source.
type Problem struct {
	Offset  int
	Message string
}

// maxDepth is how deeply tags may nest.
const maxDepth = 32

// Parse reads a builder's text. The tags are <sense>, <detail>, <when>, <color>, <b>,
// <i>, <pre> and <link>; any other < is text, as is every &. Outside <pre>, a blank line
// becomes "\n\n" and any other white space one space. The Text is usable even
// when there are problems, and is empty for a source without words.
func Parse(source string) (Text, []Problem) {
	if isFlowed(source) {
		return Plain(source), nil
	}
	p := parser{source: source, closesWhen: strings.Contains(source, "</when>")}
	for p.at < len(source) && p.step() {
	}
	for _, open := range p.open {
		p.unclosed(open)
	}
	slices.SortStableFunc(p.problems, func(a, b Problem) int { return a.Offset - b.Offset })
	return p.out.text(), p.problems
}

// isFlowed reports whether s is plain words with single spaces between them.
func isFlowed(s string) bool {
	last := byte(' ')
	for i := range len(s) {
		if !isOrdinary(s[i]) && (s[i] != ' ' || last == ' ') {
			return false
		}
		last = s[i]
	}
	return last != ' '
}

func isOrdinary(c byte) bool { return c > ' ' && c <= '~' && c != '<' }

type parser struct {
	source   string
	at       int
	look     Span // what the open tags say of the text here
	open     []openTag
	newlines int // in the white space since the last word
	column   int // within <pre>
	out      flow
	problems []Problem

	closesWhen bool // the source has a </when>
}

type openTag struct {
	name    string
	offset  int
	outside Span
}

func (p *parser) problem(offset int, format string, args ...any) {
	p.problems = append(p.problems, Problem{offset, fmt.Sprintf(format, args...)})
}

func (p *parser) unclosed(open openTag) {
	p.problem(open.offset, "<%s> is never closed (add </%s>)", open.name, open.name)
}

// step reads a tag, a word or a character; it returns false to give up.
func (p *parser) step() bool {
	rest := p.source[p.at:]
	if words, length := scanLink(rest); length > 0 {
		p.link(words)
		p.at += length
		return true
	}
	if t, ok := scanTag(rest); ok && !p.isPlaceholder(t) {
		if !t.closing && len(p.open) == maxDepth {
			p.problem(p.at, "tags are nested more than %d deep (is a closing tag missing?)", maxDepth)
			p.open = nil
			return false
		}
		p.tag(t)
		return true
	}
	size, visible := nextUnit(rest)
	switch c := rest[0]; {
	case visible && c != ' ':
		for size < len(rest) && isOrdinary(rest[size]) {
			size++
		}
		p.write(rest[:size])
	case c == ' ', c == '\t', c == '\n':
		p.whiteSpace(c)
	}
	p.at += size
	return true
}

// isPlaceholder is true of the <when> in a help page's "remind <who> <when>".
func (p *parser) isPlaceholder(t tag) bool {
	return t.name == "when" && !t.closing && !p.closesWhen && !strings.Contains(t.attributes, "=")
}

// link writes words that a click sends as a command. They are all that it sends, so
// even text that a script has put together cannot hide one command behind another.
func (p *parser) link(words string) {
	words = strings.Join(strings.Fields(Clean(words)), " ")
	if words == "" || strings.Contains(words, "{") {
		p.problem(p.at, "<link> takes the words of a command, and no {field}")
		return
	}
	p.look.Link = strings.ToLower(words)
	p.write(words)
	p.look.Link = ""
}

func (p *parser) write(s string) {
	p.out.words(p.look, s)
	p.newlines = 0
	p.column += len([]rune(s))
}

func (p *parser) whiteSpace(c byte) {
	const tabStop = 8
	switch {
	case p.look.Style&Pre == 0:
		if c == '\n' {
			p.newlines++
		}
		if p.newlines > 1 {
			p.out.space(p.look, "\n\n")
		} else {
			p.out.space(p.look, " ")
		}
	case c == '\t':
		p.write(strings.Repeat(" ", tabStop-p.column%tabStop))
	case c == '\n':
		p.preLineBreak()
	default:
		p.write(" ")
	}
}

// preLineBreak treats the line breaks next to <pre> and </pre> as those that
// set the block apart, not as empty lines in it.
func (p *parser) preLineBreak() {
	before := strings.TrimSuffix(p.source[:p.at], "\r")
	after := p.source[p.at+1:]
	if strings.EqualFold(before[max(0, len(before)-len("<pre>")):], "<pre>") ||
		strings.EqualFold(after[:min(len(after), len("</pre>"))], "</pre>") {
		p.out.space(p.look, "\n")
	} else {
		p.write("\n")
	}
	p.column = 0
}

func (p *parser) tag(t tag) {
	offset := p.at
	p.at += t.length
	p.newlines = 0
	if t.closing {
		p.close(t.name, offset)
		return
	}
	if t.name == "pre" {
		p.column = 0
		if before := strings.TrimRight(p.source[:offset], " \t"); strings.HasSuffix(before, "\n") {
			p.out.space(p.look, "\n")
		}
	}
	p.open = append(p.open, openTag{t.name, offset, p.look})
	if message := t.apply(&p.look); message != "" {
		p.problem(offset, "%s", message)
	}
}

func (p *parser) close(name string, offset int) {
	at := len(p.open) - 1
	for at >= 0 && p.open[at].name != name {
		at--
	}
	if at < 0 {
		p.problem(offset, "</%s> closes nothing (add <%s> before it, or remove it)", name, name)
		return
	}
	if inner := p.open[len(p.open)-1].name; inner != name {
		p.problem(offset, "</%s> comes while <%s> is still open (put </%s> first)", name, inner, inner)
	}
	p.look = p.open[at].outside
	p.open = p.open[:at]
	if name == "pre" && strings.HasPrefix(strings.TrimLeft(p.source[p.at:], " \t\r"), "\n") {
		p.out.space(p.look, "\n")
	}
}
