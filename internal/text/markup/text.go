// Package markup holds styled text from the moment it is parsed until a front
// end encodes it for its client.
package markup

import "strings"

// Sense is a set of perception channels.
type Sense uint8

// The five senses, each a set of one.
const (
	Vision Sense = 1 << iota
	Hearing
	Smell
	Touch
	Taste

	AllSenses = Vision | Hearing | Smell | Touch | Taste
)

// Color is the client's own colour (zero), one of the sixteen terminal colours,
// or a value made by RGB.
type Color uint32

// The terminal colours, in the order of their ANSI numbers.
const (
	Black Color = iota + 1
	Red
	Green
	Yellow
	Blue
	Magenta
	Cyan
	White
	Gray
	BrightRed
	BrightGreen
	BrightYellow
	BrightBlue
	BrightMagenta
	BrightCyan
	BrightWhite
)

const rgbFlag Color = 1 << 24

// RGB returns a true colour.
func RGB(r, g, b uint8) Color { return rgbFlag | Color(r)<<16 | Color(g)<<8 | Color(b) }

// RGB returns the parts of a true colour; ok is false for any other.
func (c Color) RGB() (r, g, b uint8, ok bool) {
	return uint8(c >> 16), uint8(c >> 8), uint8(c), c&rgbFlag != 0
}

// Style is a set of type styles.
type Style uint8

// Pre marks text whose spacing matters: it is never reflowed.
const (
	Bold Style = 1 << iota
	Italic
	Pre
)

// Span is a run of text that carries everything its enclosing tags said of it.
// Nothing in Text is ever interpreted, except that "\n" ends a line.
type Span struct {
	Text  string
	Link  string // the command that a click sends
	Color Color
	// When is the times of the enclosing <when>; zero is always.
	When  Times
	Style Style
	// Sense is the channels of the enclosing <sense>; zero is untagged text.
	Sense Sense
	// Detail is the channels for which an enclosing <detail> may be a link.
	Detail Sense
}

// Text is immutable once it has been handed on: templates, viewers and writer
// goroutines share it.
type Text []Span

// Plain returns s as a leaf that is never parsed. Players' text enters this way.
func Plain(s string) Text { return Text{{Text: s}} }

// String returns the characters alone.
func (t Text) String() string {
	if len(t) == 1 {
		return t[0].Text
	}
	var b strings.Builder
	for _, span := range t {
		b.WriteString(span.Text)
	}
	return b.String()
}
