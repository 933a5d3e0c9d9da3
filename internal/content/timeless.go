package content

import (
	"go.yaml.in/yaml/v4"

	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// timeless refuses <when> in a text that is shown without a look at the clock.
func timeless(s Shape[markup.Text]) Shape[markup.Text] {
	return converted(s, func(r *reader, n *yaml.Node, t markup.Text) markup.Text {
		if t.Times() != 0 {
			r.errorf(n, codeValue, "%s cannot change with the time of day (<when> goes in descriptions, such as long)", quoted(r.Key))
		}
		return t
	})
}
