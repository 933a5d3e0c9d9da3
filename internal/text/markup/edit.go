package markup

import (
	"slices"
	"strings"
)

// For returns what is shown to those senses, without the gaps that the rest
// leaves behind. Untagged text is for vision. If all is shown it returns t.
func (t Text) For(senses Sense) Text {
	return t.without(func(s Span) bool { return !s.shownTo(senses) })
}

func (t Text) without(hidden func(Span) bool) Text {
	if !slices.ContainsFunc(t, hidden) {
		return t
	}
	var out flow
	afterHidden := false
	for _, span := range t {
		words := strings.Trim(span.Text, " \n")
		if hidden(span) {
			// What is kept stays as far apart as the hidden text held it.
			if strings.Contains(span.Text, "\n\n") {
				out.space(Span{}, "\n\n")
			} else if strings.ContainsAny(span.Text, " \n") {
				out.space(Span{}, " ")
			}
			afterHidden = true
			continue
		}
		if span.Style&Pre != 0 && strings.Trim(span.Text, "\n") != "" {
			words = strings.Trim(span.Text, "\n")
		}
		before, after, _ := strings.Cut(span.Text, words)
		if before != "" {
			out.space(span, before)
		}
		if words != "" {
			if afterHidden && out.gap == " " && strings.ContainsAny(words[:1], ".,;:!?") {
				out.gap = ""
			}
			out.words(span, words)
			afterHidden = false
		}
		if after != "" {
			out.space(span, after)
		}
	}
	return out.text()
}

func (s Span) shownTo(senses Sense) bool {
	if s.Sense == 0 {
		return senses&Vision != 0
	}
	return senses&s.Sense != 0
}

// Tagged returns t with its untagged text given to the senses s.
func (t Text) Tagged(s Sense) Text {
	tagged := slices.Clone(t)
	for i := range tagged {
		if tagged[i].Sense == 0 {
			tagged[i].Sense = s
		}
	}
	return tagged
}

// Replace returns t with the bytes from start to end of t.String() replaced.
// The new text looks like the first byte that it replaces or goes before, or at
// the very end like the last.
func (t Text) Replace(start, end int, with string) Text {
	var out builder
	var last Span
	offset := 0
	for _, span := range t {
		size := len(span.Text)
		out.add(span, span.Text[:min(max(start-offset, 0), size)])
		if start < offset+size {
			out.add(span, with)
			with = ""
		}
		out.add(span, span.Text[min(max(end-offset, 0), size):])
		offset = offset + size
		last = span
	}
	out.add(last, with)
	return out.text()
}
