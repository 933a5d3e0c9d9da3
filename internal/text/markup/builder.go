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
	pen          run
	capitalize   bool
}

// run is a span whose strings are still offsets.
type run struct {
	end                int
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
		b.add("\n", run{})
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
	b.chars = format(b.chars)
	b.capitalize = false
	b.extend(b.pen)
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

func (b *Builder) add(s string, pen run) *Builder {
	if s == "" {
		return b
	}
	if b.capitalize {
		first, size := utf8.DecodeRuneInString(s)
		b.chars = utf8.AppendRune(b.chars, unicode.ToTitle(first))
		s = s[size:]
		b.capitalize = false
	}
	b.chars = append(b.chars, s...)
	b.extend(pen)
	return b
}

// extend gives the characters after the last run to that run, if it looks the same.
func (b *Builder) extend(pen run) {
	if n := len(b.runs); n > 0 {
		pen.end = b.runs[n-1].end
		if b.runs[n-1] == pen {
			b.runs[n-1].end = len(b.chars)
			return
		}
	}
	pen.end = len(b.chars)
	b.runs = append(b.runs, pen)
}

// Text returns what was built, and empties the builder.
func (b *Builder) Text() Text {
	linksFrom := len(b.chars)
	b.chars = append(b.chars, b.links...)
	all := string(b.chars)
	text := make(Text, len(b.runs))
	start := 0
	for i, r := range b.runs {
		link := all[linksFrom+r.linkStart : linksFrom+r.linkEnd]
		text[i] = Span{Text: all[start:r.end], Link: link, Color: r.color, Style: r.style}
		start = r.end
	}
	b.Reset()
	return text
}

// Reset empties the builder and keeps its memory.
func (b *Builder) Reset() *Builder {
	*b = Builder{chars: b.chars[:0], links: b.links[:0], runs: b.runs[:0]}
	return b
}
