package content

import (
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/oxidusd/oxidusd/internal/content/yamlfile"
	"github.com/oxidusd/oxidusd/internal/text/english"
)

// NamedKey is the keys of an OpenRecord that are an entry's name and one suffix.
type NamedKey[T any] struct {
	suffix string
	schema schema
	read   func(r *reader, n *yaml.Node, name string, into *T)
}

// Named declares the keys that end in a suffix such as ".max", or with "" the bare names.
func Named[T, V any](suffix string, s Shape[V], add func(into *T, name string, value V)) NamedKey[T] {
	read := func(r *reader, n *yaml.Node, name string, into *T) { add(into, name, s.read(r, n)) }
	return NamedKey[T]{suffix, s.schema, read}
}

type openRecord[T any] struct {
	section string
	named   []NamedKey[T]
	fixed   *table[T]
}

// OpenRecord takes a mapping whose keys are the fixed ones, or start with the name of
// an entry of a section, which must exist. One of the named keys must be for bare names.
func OpenRecord[T any](section string, named []NamedKey[T], fixed ...RecordKey[T]) Shape[T] {
	o := openRecord[T]{section, named, newTable(fixed...)}
	s := o.fixed.schema()
	for _, k := range named {
		if k.suffix == "" {
			s["additionalProperties"] = k.schema
		} else {
			s["patternProperties"].(schema)[regexp.QuoteMeta(k.suffix)+"$"] = k.schema
		}
	}
	return Shape[T]{s, o.read}
}

func (o openRecord[T]) read(r *reader, n *yaml.Node) (value T) {
	outer := r.Key
	for _, p := range r.Pairs(n) {
		r.Key = p.Name
		if k := o.fixed.keys[p.Name]; k != nil {
			k.read(r, p.Value, &value)
		} else if !strings.HasPrefix(p.Name, yamlfile.ScratchPrefix) {
			o.readNamed(r, p, &value)
		}
	}
	r.Key = outer
	return value
}

func (o openRecord[T]) readNamed(r *reader, p yamlfile.Pair, into *T) {
	name, _, _ := strings.Cut(p.Name, ".")
	var spellings []string
	for _, k := range o.named {
		spellings = append(spellings, name+k.suffix)
	}
	i := slices.Index(spellings, p.Name)
	if i < 0 {
		r.errorf(p.Key, codeUnknownKey, "unknown key %s (write %s)", quoted(p.Name), english.List(spellings, "or"))
		return
	}
	before := len(r.problems)
	o.named[i].read(r, p.Value, name, into)
	if len(r.problems) > before {
		// A value of the wrong type may belong to a fixed key that is misspelt.
		r.problems[before].Message += english.DidYouMean(p.Name, o.fixed.names)
		return
	}
	r.mentions = append(r.mentions, mention{section: o.section, name: name, pos: r.pos(p.Key)})
}
