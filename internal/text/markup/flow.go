package markup

import "strings"

// builder collects text and joins neighbours that look alike into one span.
type builder struct {
	done Text
	look Span // of the text in run; its own Text is empty
	run  strings.Builder
}

func (b *builder) add(look Span, s string) {
	if s == "" {
		return
	}
	look.Text = ""
	if look != b.look {
		b.endRun()
		b.look = look
	}
	b.run.WriteString(s)
}

func (b *builder) endRun() {
	if b.run.Len() > 0 {
		span := b.look
		span.Text = b.run.String()
		b.done = append(b.done, span)
		b.run.Reset()
	}
}

func (b *builder) text() Text {
	b.endRun()
	return b.done
}

// flow holds each gap back until words follow it. So a text neither starts nor
// ends with a gap, and gaps that meet become the widest of them.
type flow struct {
	builder
	gap      string
	gapLook  Span
	started  bool
	newlines int // at the end of the words written so far
}

// space notes a gap: " ", "\n" or "\n\n".
func (f *flow) space(look Span, gap string) {
	if f.gap == "" {
		f.gapLook = look
	}
	// A gap outside <sense> or other tags belongs to the text around them.
	f.gapLook = shared(f.gapLook, look)
	if f.gap == "" || strings.Count(gap, "\n") > strings.Count(f.gap, "\n") {
		f.gap = gap
	}
}

func (f *flow) words(look Span, s string) {
	if f.started {
		f.add(f.gapLook, f.gap[min(f.newlines, len(f.gap)):])
	}
	f.add(look, s)
	f.gap = ""
	f.started = true
	f.newlines = len(s) - len(strings.TrimRight(s, "\n"))
}

// shared returns a if the two look alike, and otherwise no look at all.
func shared(a, b Span) Span {
	a.Text = ""
	b.Text = ""
	if a == b {
		return a
	}
	return Span{}
}
