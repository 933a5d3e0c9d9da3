package content

import (
	"io/fs"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/oxidusd/oxidusd/internal/mass"
)

// file is all that one YAML file says. Once read it does not change, so later
// loads can use it again.
type file struct {
	name, zone, source string
	unit               mass.Unit // of its bare masses
	unreadable         bool

	worlds    []*writtenWorld
	zones     []*Zone
	drafts    []*draft
	materials []*Material
	help      []writtenHelp

	references []reference
	scripts    []*Script
	assets     map[string]asset // every other file that it looked for
	problems   Diagnostics      // errors; readers tell by its length whether a value was good
	warnings   Diagnostics
}

// reader fills a file from its YAML nodes.
type reader struct {
	*file
	fsys     fs.FS
	lines    []string
	key      string   // the innermost key, for messages
	siblings []string // the keys that may stand beside it
	kind     Kind     // of the template being read
}

func (r *reader) pos(n *yaml.Node) Pos { return Pos{r.name, n.Line, n.Column} }

func (r *reader) errorf(n *yaml.Node, code, format string, args ...any) {
	r.problems.errorf(r.pos(n), code, format, args...)
}

// line returns a line of the source, counted from 1.
func (r *reader) line(number int) string {
	if r.lines == nil {
		r.lines = strings.Split(r.source, "\n")
	}
	if number < 1 || number > len(r.lines) {
		return ""
	}
	return r.lines[number-1]
}

// expected reports a value that is not what its key takes.
func (r *reader) expected(n *yaml.Node, what string) {
	found := quoted(n.Value)
	switch {
	case n.Kind == yaml.MappingNode:
		found = "keys and values"
	case n.Kind == yaml.SequenceNode:
		found = "a list"
	case isNull(n):
		found = "nothing"
	}
	r.errorf(n, codeValue, "%s takes %s, but has %s", quoted(r.key), what, found)
}

func followed(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

func isNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Tag == "!!null" }

// scalar returns a single value, trimmed, or reports that what was expected.
func (r *reader) scalar(n *yaml.Node, what string) (string, bool) {
	if n.Kind == yaml.ScalarNode && !isNull(n) {
		if value := strings.TrimSpace(r.unquoted(n)); value != "" {
			return value, true
		}
	}
	r.expected(n, what)
	return "", false
}

// unquoted returns a scalar, less the curly quotes that an editor made of straight ones.
func (r *reader) unquoted(n *yaml.Node) string {
	if n.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(n.Tag, "!!") {
		r.errorf(n, codeSyntax, "%s is read as a YAML tag (put quotes around text that starts with punctuation)", quoted(n.Tag))
	}
	if n.Style != 0 {
		return n.Value
	}
	for _, quotes := range [...][2]string{{"“", "”"}, {"‘", "’"}} {
		if inner, opens := strings.CutPrefix(n.Value, quotes[0]); opens && !strings.Contains(inner, quotes[0]) {
			if inner, closes := strings.CutSuffix(inner, quotes[1]); closes {
				return inner
			}
		}
	}
	return n.Value
}

// pair is one entry of a mapping.
type pair struct {
	name       string
	key, value *yaml.Node
}

// pairs returns a mapping's own entries and then those that it merges with "<<".
// Nothing at all counts as an empty mapping.
func (r *reader) pairs(n *yaml.Node) []pair {
	if n.Kind != yaml.MappingNode {
		if !isNull(n) {
			r.expected(n, "keys and values, each as key: value")
		}
		return nil
	}
	pairs := make([]pair, 0, len(n.Content)/2)
	lines := map[string]int{}
	var merged []pair
	for i := 0; i+1 < len(n.Content); i += 2 {
		key, value := followed(n.Content[i]), followed(n.Content[i+1])
		name := strings.TrimSpace(r.unquoted(key))
		switch line, repeated := lines[name]; {
		case key.Kind != yaml.ScalarNode || name == "":
			r.errorf(key, codeValue, "a key must be a word or a phrase (put quotes around text that starts with a bracket)")
		case key.Tag == "!!merge":
			for _, other := range items(value) {
				merged = append(merged, r.pairs(followed(other))...)
			}
		case repeated:
			r.errorf(key, codeDuplicate, "repeated key %s (it is also on line %d)", quoted(name), line)
		default:
			lines[name] = key.Line
			pairs = append(pairs, pair{name, key, value})
		}
	}
	for _, p := range merged {
		if _, overridden := lines[p.name]; !overridden {
			lines[p.name] = p.key.Line
			pairs = append(pairs, p)
		}
	}
	return pairs
}

// items returns a list's items. One value stands for a list of one.
func items(n *yaml.Node) []*yaml.Node {
	switch {
	case n.Kind == yaml.SequenceNode:
		return n.Content
	case isNull(n):
		return nil
	}
	return []*yaml.Node{n}
}

// refer returns the full form of an id, and notes that it must exist.
func (r *reader) refer(n *yaml.Node, id string, kind Kind) string {
	id = FullID(r.zone, id)
	r.references = append(r.references, reference{id, r.pos(n), kind})
	return id
}
