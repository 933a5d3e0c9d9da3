package markup

import (
	"bytes"
	"strconv"
	"unicode"
	"unicode/utf8"
)

// Builder assembles a Text in two allocations, however many pieces it has.
// It can be used again after Text.
type Builder struct {
	chars, links []byte
	runs         []run
	pen          look
	capitalize   bool
}

// run is a span whose strings are still offsets. It lasts until the next one starts.
type run struct {
	start int
	look
}

// look has no more than four fields, so that the compiler keeps one in registers.
type look struct {
	linkStart, linkEnd int
	color              Color
	style              Style
}

// Len returns the bytes of text so far.
func (b *Builder) Len() int { return len(b.chars) }

// Pen sets the colour and style of what follows, where that has none of its own.
func (b *Builder) Pen(color Color, style Style) *Builder {
	b.pen.color, b.pen.style = color, style
	return b
}

// Link makes what follows a link to the command that the parts spell. With no
// parts, it ends the link.
func (b *Builder) Link(parts ...string) *Builder {
	b.pen.linkStart, b.pen.linkEnd = b.addLink(parts...)
	return b
}

func (b *Builder) addLink(parts ...string) (start, end int) {
	start = len(b.links)
	for _, part := range parts {
		b.links = append(b.links, part...)
	}
	if start == len(b.links) {
		return 0, 0
	}
	return start, len(b.links)
}

// CurrentPen returns what Pen last set.
func (b *Builder) CurrentPen() (Color, Style) { return b.pen.color, b.pen.style }

// Capitalize gives the next piece a capital.
func (b *Builder) Capitalize() *Builder {
	b.capitalize = true
	return b
}

// Add appends characters, which are never parsed.
func (b *Builder) Add(s string) *Builder { return b.add(s, b.pen) }

// AddLine starts a new line, unless nothing has been written.
func (b *Builder) AddLine() *Builder {
	if len(b.chars) > 0 {
		b.add("\n", look{})
	}
	return b
}

// EndsWith reports whether the last that was written is s.
func (b *Builder) EndsWith(s string) bool { return bytes.HasSuffix(b.chars, []byte(s)) }

// AddCount appends a number.
func (b *Builder) AddCount(n int64) *Builder {
	return b.Append(func(dst []byte) []byte { return strconv.AppendInt(dst, n, 10) })
}

// Append adds what format appends to its argument.
func (b *Builder) Append(format func(dst []byte) []byte) *Builder {
	b.startRun(b.pen)
	b.chars = format(b.chars)
	b.capitalize = false
	return b
}

// AddText appends styled text.
func (b *Builder) AddText(t Text) *Builder {
	for i := range t {
		span := &t[i]
		pen := b.pen
		if span.Color != 0 {
			pen.color = span.Color
		}
		if span.Link != "" {
			pen.linkStart, pen.linkEnd = b.addLink(span.Link)
		}
		pen.style |= span.Style
		b.add(span.Text, pen)
	}
	return b
}

func (b *Builder) add(s string, pen look) *Builder {
	if s == "" {
		return b
	}
	b.startRun(pen)
	if b.capitalize {
		first, size := utf8.DecodeRuneInString(s)
		b.chars = utf8.AppendRune(b.chars, unicode.ToTitle(first))
		s = s[size:]
		b.capitalize = false
	}
	b.chars = append(b.chars, s...)
	return b
}

// startRun does nothing if the last run looks the same.
func (b *Builder) startRun(pen look) {
	if n := len(b.runs); n == 0 || b.runs[n-1].look != pen {
		b.runs = append(b.runs, run{len(b.chars), pen})
	}
}

// Text returns what was built, and empties the builder.
func (b *Builder) Text() Text {
	linksFrom := len(b.chars)
	b.chars = append(b.chars, b.links...)
	all := string(b.chars)
	text := make(Text, len(b.runs))
	end := linksFrom
	for i := len(text) - 1; i >= 0; i-- {
		r, span := &b.runs[i], &text[i]
		span.Text = all[r.start:end]
		span.Link = all[linksFrom+r.linkStart : linksFrom+r.linkEnd]
		span.Color = r.color
		span.Style = r.style
		end = r.start
	}
	b.Reset()
	return text
}

// Reset empties the builder and keeps its memory.
func (b *Builder) Reset() *Builder {
	b.chars = b.chars[:0]
	b.links = b.links[:0]
	b.runs = b.runs[:0]
	b.pen = look{}
	b.capitalize = false
	return b
}
