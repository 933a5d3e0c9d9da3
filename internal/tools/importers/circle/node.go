package circle

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// mapping is a YAML mapping that keeps its order.
type mapping struct{ *yaml.Node }

func newMapping() mapping { return mapping{&yaml.Node{Kind: yaml.MappingNode}} }

// set adds a key, unless its value is empty, false or zero.
func (m mapping) set(key string, value any) {
	if node := nodeOf(value); node != nil {
		m.Content = append(m.Content, textNode(key), node)
	}
}

// compact returns the mapping in its shortest form: the value alone if it has
// only the key sole, and on one line if it holds only short scalars.
func (m mapping) compact(sole string) *yaml.Node {
	if len(m.Content) == 2 && m.Content[0].Value == sole {
		return m.Content[1]
	}
	if !slices.ContainsFunc(m.Content, func(n *yaml.Node) bool { return n.Kind != yaml.ScalarNode || len(n.Value) > 24 || n.Style != 0 }) {
		m.Style = yaml.FlowStyle
	}
	return m.Node
}

func nodeOf(value any) *yaml.Node {
	switch v := value.(type) {
	case *yaml.Node:
		return v
	case mapping:
		return nonEmpty(v.Node)
	case []*yaml.Node:
		return nonEmpty(&yaml.Node{Kind: yaml.SequenceNode, Content: v})
	case []string:
		list := &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle}
		for _, s := range v {
			list.Content = append(list.Content, textNode(s))
		}
		return nonEmpty(list)
	case [3]int:
		return &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle, Content: []*yaml.Node{literalNode(v[0]), literalNode(v[1]), literalNode(v[2])}}
	case string:
		if v == "" {
			return nil
		}
		return textNode(v)
	}
	if value == false || value == 0 {
		return nil
	}
	return literalNode(value)
}

func nonEmpty(n *yaml.Node) *yaml.Node {
	if len(n.Content) == 0 {
		return nil
	}
	return n
}

// literalNode holds a number or a boolean.
func literalNode(value any) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Value: fmt.Sprint(value)}
}

func textNode(s string) *yaml.Node {
	if strings.Contains(s, "\n") {
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: s + "\n", Style: yaml.LiteralStyle}
	}
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: s}
}

// commented says beside an id what it names. In a mapping that spans lines, the
// id is the first value.
func commented(n *yaml.Node, name string) *yaml.Node {
	target := n
	if n.Kind == yaml.MappingNode && n.Style != yaml.FlowStyle {
		target = n.Content[1]
	}
	// A comment cannot escape anything, so it keeps only what is surely printable.
	target.LineComment = strings.Map(printable, plainText(name))
	return n
}

func printable(r rune) rune {
	if r > 0xd7ff {
		return -1
	}
	return r
}

func dump(m mapping) ([]byte, error) {
	return yaml.Dump(m.Node, yaml.WithIndent(2), yaml.WithCompactSeqIndent(false), yaml.WithLineWidth(-1), yaml.WithQuotePreference(yaml.QuoteDouble))
}
