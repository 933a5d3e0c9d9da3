// Package yamlfile reads YAML as people type it and editors save it, and words its
// mistakes for them. World files and the settings both go through it.
package yamlfile

import (
	"fmt"
	"strings"

	"go.yaml.in/yaml/v4"
)

// The codes of problems.
const (
	CodeSyntax    = "syntax"
	CodeDuplicate = "duplicate"
	CodeValue     = "value"
	CodeLimit     = "limit"
)

// ScratchPrefix marks keys that only hold anchors for use elsewhere.
const ScratchPrefix = "x-"

// Pos is a place in a file, counted from 1.
type Pos struct{ Line, Column int }

// Problem is one mistake in a file.
type Problem struct {
	Pos
	Code, Message string
}

// Reader walks the nodes of one file.
type Reader struct {
	// Source is the file, as ReadText gives it.
	Source string
	// Key is what messages call the value that is being read.
	Key string
	// Report is told of each mistake. Reading goes on as far as it can.
	Report func(Problem)
	// Explain, if it is set, may know better why the parser gave up at a line. If it
	// does not, it returns no Message.
	Explain func(line int) Problem

	lines []string
}

func (r *Reader) errorf(n *yaml.Node, code, format string, args ...any) {
	r.Report(Problem{Pos{n.Line, n.Column}, code, fmt.Sprintf(format, args...)})
}

// LineCount returns the number of the source's last line.
func (r *Reader) LineCount() int { return len(r.allLines()) }

func (r *Reader) allLines() []string {
	if r.lines == nil {
		r.lines = strings.Split(r.Source, "\n")
	}
	return r.lines
}

// Line returns a line of the source, counted from 1.
func (r *Reader) Line(number int) string {
	if number < 1 || number > r.LineCount() {
		return ""
	}
	return r.allLines()[number-1]
}

// Expected reports a value that is not what its key takes.
func (r *Reader) Expected(n *yaml.Node, what string) {
	found := Quoted(n.Value)
	switch {
	case n.Kind == yaml.MappingNode:
		found = "keys and values"
	case n.Kind == yaml.SequenceNode:
		found = "a list"
	case IsNull(n):
		found = "nothing"
	}
	r.errorf(n, CodeValue, "%s takes %s, but has %s", Quoted(r.Key), what, found)
}

// Followed returns what a node stands for, if it is an alias.
func Followed(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

// IsNull reports whether a value is left out.
func IsNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Tag == "!!null" }

// Unquoted returns a scalar, less the curly quotes that an editor made of straight ones.
func (r *Reader) Unquoted(n *yaml.Node) string {
	if n.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(n.Tag, "!!") {
		r.errorf(n, CodeSyntax, "%s is read as a YAML tag (put quotes around text that starts with punctuation)", Quoted(n.Tag))
	}
	if n.Style != 0 {
		return n.Value
	}
	return Unquote(n.Value)
}

// Pair is one entry of a mapping.
type Pair struct {
	Name       string
	Key, Value *yaml.Node
}

// Pairs returns a mapping's own entries and then those that it merges with "<<".
// Nothing at all counts as an empty mapping.
func (r *Reader) Pairs(n *yaml.Node) []Pair {
	if n.Kind != yaml.MappingNode {
		if !IsNull(n) {
			r.Expected(n, "keys and values, each as key: value")
		}
		return nil
	}
	pairs := make([]Pair, 0, len(n.Content)/2)
	lines := map[string]int{}
	var merged []Pair
	for i := 0; i+1 < len(n.Content); i += 2 {
		key, value := Followed(n.Content[i]), Followed(n.Content[i+1])
		name := strings.TrimSpace(r.Unquoted(key))
		switch line, repeated := lines[name]; {
		case key.Kind != yaml.ScalarNode || name == "":
			r.errorf(key, CodeValue, "a key must be a word or a phrase (put quotes around text that starts with a bracket)")
		case key.Tag == "!!merge":
			for _, other := range Items(value) {
				merged = append(merged, r.Pairs(Followed(other))...)
			}
		case repeated:
			r.errorf(key, CodeDuplicate, "repeated key %s (it is also on line %d)", Quoted(name), line)
		default:
			lines[name] = key.Line
			pairs = append(pairs, Pair{name, key, value})
		}
	}
	for _, p := range merged {
		if _, overridden := lines[p.Name]; !overridden {
			lines[p.Name] = p.Key.Line
			pairs = append(pairs, p)
		}
	}
	return pairs
}

// Items returns a list's items. One value stands for a list of one.
func Items(n *yaml.Node) []*yaml.Node {
	switch {
	case n.Kind == yaml.SequenceNode:
		return n.Content
	case IsNull(n):
		return nil
	}
	return []*yaml.Node{n}
}
