package script

import (
	"errors"
	"slices"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// phrase is a text together with what it is about, so that it can share a line with others.
type phrase struct {
	opaque
	*sentence
}

func (phrase) String() string { return "phrase" }
func (phrase) Type() string   { return "phrase" }

func makePhrase(c *call) (starlark.Value, error) {
	var source starlark.Value
	scene, err := c.unpackScene(&source)
	if err != nil {
		return nil, err
	}
	s, err := c.sentence(scene, source)
	return phrase{sentence: s}, err
}

// joined makes one sentence of a list of texts.
func (f *frame) joined(about *scene, texts *starlark.List) (*sentence, error) {
	whole := &sentence{scene: about, parts: make([]*sentence, 0, texts.Len())}
	f.charge(texts.Len())
	for text := range texts.Elements() {
		if _, isList := text.(*starlark.List); isList {
			return nil, errors.New("a list of texts cannot hold a list")
		}
		part, err := f.sentence(about, text)
		if err != nil {
			return nil, err
		}
		whole.parts = append(whole.parts, part)
		whole.partBytes += part.size() + 1
		if whole.partBytes > maxToldBytes {
			return nil, errToldTooMuch
		}
	}
	return whole, nil
}

// renderParts leaves out those that are empty for the viewer.
func (f *frame) renderParts(parts []*sentence, v narrate.View) markup.Text {
	var line markup.Text
	for _, part := range parts {
		text := f.render(part, v)
		if !slices.ContainsFunc(text, func(s markup.Span) bool { return s.Text != "" }) {
			continue
		}
		if len(line) > 0 {
			line = append(line, markup.Span{Text: " "})
		}
		line = append(line, text...)
	}
	return line
}
