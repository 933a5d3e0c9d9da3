package circle

import (
	"slices"
	"strings"
	"unicode"

	"github.com/oxidusd/oxidusd/internal/text/english"
)

const (
	// wrapColumns is where prose is wrapped in the YAML.
	wrapColumns = 76
	// fullColumns is the least width at which a builder's editor is taken to have wrapped a line.
	fullColumns = 62
	// maxParagraphIndent is the deepest indent that only starts a paragraph.
	maxParagraphIndent = 5
)

// plainText returns s on one line, without its colours.
func plainText(s string) string {
	lines, _ := decodeColors(s)
	return joinLines(lines).plain
}

// keywordsIn returns the distinct words of a keyword list, as players can type them.
func keywordsIn(list string) []string {
	var words []string
	for word := range strings.FieldsSeq(strings.ReplaceAll(strings.ToLower(plainText(list)), ",", " ")) {
		word = strings.TrimFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		if word != "" && len(word) <= maxNameBytes {
			words = append(words, word)
		}
	}
	words = distinct(words)
	if named := slices.DeleteFunc(slices.Clone(words), english.IsStopWord); len(named) > 0 {
		return named
	}
	return words
}

func (c *converter) decode(s string, owner *entry) []line {
	lines, hadCodes := decodeColors(c.shorten(s, maxTextBytes, owner))
	if hadCodes {
		c.report.mend(colorCodes, owner)
	}
	return lines
}

func (c *converter) markup(l line, owner *entry) string {
	source, spoiled := l.tagged()
	if spoiled {
		c.report.mend(tagLookalike, owner)
	}
	return source
}

// shorten cuts s to at most limit bytes.
func (c *converter) shorten(s string, limit int, owner *entry) string {
	if len(s) <= limit {
		return s
	}
	c.report.lose(pastLimit, owner)
	return strings.ToValidUTF8(s[:limit], "")
}

// name puts a name on one line.
func (c *converter) name(s string, owner *entry) line {
	l := joinLines(c.decode(s, owner))
	l.plain = c.shorten(l.plain, maxNameBytes, owner)
	return l
}

// prose converts a description. Paragraphs are left to be reflowed, and drawings,
// tables and lists go in <pre>.
func (c *converter) prose(s string, owner *entry) string {
	var parts []string
	for _, b := range splitBlocks(c.decode(s, owner)) {
		if !b.isShaped {
			parts = append(parts, wrap(c.markup(joinLines(b.lines), owner)))
			continue
		}
		rows := []string{"<pre>"}
		for _, l := range b.lines {
			rows = append(rows, c.markup(l, owner))
		}
		parts = append(parts, strings.Join(append(rows, "</pre>"), "\n"))
	}
	return strings.Join(parts, "\n\n")
}

// wrap breaks lines only at spaces, since each break is read back as one.
func wrap(s string) string {
	wrapped := []byte(s)
	start := 0
	lastSpace := -1
	for i := range wrapped {
		if wrapped[i] == ' ' && !strings.HasSuffix(s[:i], "<color") {
			lastSpace = i
		}
		if i-start >= wrapColumns && lastSpace >= start {
			wrapped[lastSpace] = '\n'
			start = lastSpace + 1
		}
	}
	return string(wrapped)
}

// block is a paragraph, or lines whose shape matters.
type block struct {
	lines    []line
	isShaped bool
}

func splitBlocks(lines []line) []block {
	var blocks []block
	for len(lines) > 0 {
		blank := slices.IndexFunc(lines, func(l line) bool { return l.plain == "" })
		if blank < 0 {
			blank = len(lines)
		}
		blocks = append(blocks, joinShaped(splitParagraphs(lines[:blank]))...)
		lines = lines[min(blank+1, len(lines)):]
	}
	return blocks
}

// splitParagraphs joins each line to the one before it, if that was only wrapped.
func splitParagraphs(lines []line) []block {
	var blocks []block
	for i, l := range lines {
		if i > 0 && continues(lines[i-1].plain, l.plain) {
			blocks[len(blocks)-1].lines = append(blocks[len(blocks)-1].lines, l)
		} else {
			blocks = append(blocks, block{[]line{l}, isShaped(l.plain)})
		}
	}
	return blocks
}

// joinShaped finds the runs of single lines that are more than short paragraphs.
func joinShaped(paragraphs []block) []block {
	var blocks []block
	for len(paragraphs) > 0 {
		run := slices.IndexFunc(paragraphs, func(b block) bool { return len(b.lines) > 1 || len(b.lines[0].plain) > 100 && !b.isShaped })
		if run < 0 {
			run = len(paragraphs)
		}
		var joined block
		for i, b := range paragraphs[:run] {
			joined.lines = append(joined.lines, b.lines...)
			joined.isShaped = joined.isShaped || b.isShaped || i < run-1 && !endsSentence(b.lines[0].plain)
		}
		run = max(run, 1)
		if joined.isShaped {
			blocks = append(blocks, joined)
		} else {
			blocks = append(blocks, paragraphs[:run]...)
		}
		paragraphs = paragraphs[run:]
	}
	return blocks
}

func continues(previous, next string) bool {
	if isShaped(previous) || isShaped(next) {
		return false
	}
	words := strings.TrimLeft(next, " ")
	firstWord, _, _ := strings.Cut(words, " ")
	isFull := len(previous)+1+len(firstWord) > fullColumns
	isMidSentence := !endsSentence(previous) && unicode.IsLower(rune(words[0]))
	if indent := len(next) - len(words); indent > 1 {
		return isFull && isMidSentence
	}
	return isFull || isMidSentence && len(previous) > fullColumns/2
}

func endsSentence(s string) bool {
	s = strings.TrimRight(s, `"') `)
	return s != "" && strings.ContainsAny(s[len(s)-1:], ".!?:")
}

// isShaped reports whether a line is centred, has columns, or is mostly not words.
func isShaped(s string) bool {
	words := strings.TrimLeft(s, " ")
	if len(s)-len(words) > maxParagraphIndent && len(words) < fullColumns {
		return true
	}
	letters, others := 0, 0
	for i, r := range words {
		switch {
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			letters++
		case r != ' ':
			if !strings.ContainsRune(`.,!?'"`, r) {
				others++
			}
		case strings.HasPrefix(words[i:], "   ") && words[i-1] != ' ' && !endsSentence(words[:i]):
			return true
		}
	}
	return others >= 3 && others*2 > letters || others > letters
}
