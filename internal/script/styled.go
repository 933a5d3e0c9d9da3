package script

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// styledText is a builder's text on its way into a field of another.
type styledText struct {
	opaque
	source string
	text   markup.Text
}

func (s *styledText) String() string { return s.text.String() }
func (*styledText) Type() string     { return "styled" }

// makeStyled leaves as it is any string that no builder wrote whole.
func makeStyled(c *call) (starlark.Value, error) {
	var source string
	if err := c.unpack(&source); err != nil {
		return nil, err
	}
	c.charge(len(source) / bytesPerStep)
	text, isLiteral := c.literal(source)
	if !isLiteral {
		text = markup.Plain(markup.Clean(source))
	}
	for _, field := range c.fields {
		value := markup.Clean(plain(field[1]))
		mark := "{" + string(field[0].(starlark.String)) + "}"
		if err := c.afford(printCost(field[1]) * float64(1+strings.Count(source, mark))); err != nil {
			return nil, err
		}
		source = strings.ReplaceAll(source, mark, value)
		text = slices.Clone(text)
		for i := range text {
			text[i].Text = strings.ReplaceAll(text[i].Text, mark, value)
		}
	}
	return &styledText{source: source, text: text}, nil
}
