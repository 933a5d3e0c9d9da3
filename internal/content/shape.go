package content

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/oxidusd/oxidusd/internal/content/yamlfile"
	"github.com/oxidusd/oxidusd/internal/text/english"
)

// schema is a piece of JSON Schema.
type schema = map[string]any

// Shape is a type of value: how to read it, and how to describe it to an editor.
// read reports what is wrong, and then returns whatever it has.
type Shape[V any] struct {
	schema schema
	read   func(*reader, *yaml.Node) V
}

// converted reads a value and makes another of it.
func converted[V, W any](s Shape[V], convert func(*reader, *yaml.Node, V) W) Shape[W] {
	return Shape[W]{s.schema, func(r *reader, n *yaml.Node) (w W) {
		before := len(r.problems)
		v := s.read(r, n)
		if len(r.problems) == before {
			w = convert(r, n, v)
		}
		return w
	}}
}

// ListOf takes a list, or one item on its own.
func ListOf[V any](item Shape[V]) Shape[[]V] {
	return Shape[[]V]{
		schema{"anyOf": []schema{{"type": []string{"array", "null"}, "items": item.schema}, item.schema}},
		func(r *reader, n *yaml.Node) (list []V) {
			key := r.Key
			for _, child := range yamlfile.Items(n) {
				r.Key = key
				list = append(list, item.read(r, yamlfile.Followed(child)))
			}
			return list
		},
	}
}

// MapOf takes keys that the builder chooses, and makes a list of their entries, in order.
// An error from entry is reported at the key.
func MapOf[V, W any](value Shape[V], entry func(name string, value V) (W, error)) Shape[[]W] {
	return entriesOf(value, func(r *reader, p yamlfile.Pair, v V) W {
		w, err := entry(p.Name, v)
		if err != nil {
			r.errorf(p.Key, codeValue, "%v", err)
		}
		return w
	})
}

// Optional gives a pointer to the value, or nil if the key is written without one.
func Optional[V any](s Shape[V]) Shape[*V] {
	return Shape[*V]{s.schema, func(r *reader, n *yaml.Node) *V {
		if isNull(n) {
			return nil
		}
		before := len(r.problems)
		value := s.read(r, n)
		if len(r.problems) > before {
			return nil
		}
		return &value
	}}
}

// entriesOf is MapOf for entries that need the reader.
func entriesOf[V, W any](value Shape[V], entry func(*reader, yamlfile.Pair, V) W) Shape[[]W] {
	return Shape[[]W]{
		schema{"type": []string{"object", "null"}, "additionalProperties": value.schema},
		func(r *reader, n *yaml.Node) []W {
			pairs := r.Pairs(n)
			list := slices.Grow([]W(nil), len(pairs))
			for _, p := range pairs {
				r.Key = p.Name
				before := len(r.problems)
				v := value.read(r, p.Value)
				if len(r.problems) > before && isSplitText(n, p) {
					r.problems[before].Message += commaHint
				}
				list = append(list, entry(r, p, v))
			}
			return list
		},
	}
}

// atMost bounds a mapping whose entries are compared with one another.
func atMost[V any](limit int, s Shape[[]V]) Shape[[]V] {
	return Shape[[]V]{s.schema, func(r *reader, n *yaml.Node) []V {
		key := r.Key
		list := s.read(r, n)
		if len(list) <= limit {
			return list
		}
		r.errorf(n, codeLimit, "%s has more than the limit of %d entries", quoted(key), limit)
		return nil
	}}
}

const commaHint = " (between braces, put quotes around text that holds a comma)"

// isSplitText is true of what follows the comma in {short: a big, red box}.
func isSplitText(mapping *yaml.Node, p yamlfile.Pair) bool {
	return mapping.Style&yaml.FlowStyle != 0 && isNull(p.Value) && p.Value.Value == ""
}

// shorthand takes a mapping, or one value that stands for its chief key.
func shorthand[B, V any](brief Shape[B], expand func(B) V, full Shape[V]) Shape[V] {
	return Shape[V]{
		schema{"anyOf": []schema{brief.schema, full.schema}},
		func(r *reader, n *yaml.Node) V {
			if n.Kind == yaml.MappingNode {
				return full.read(r, n)
			}
			return expand(brief.read(r, n))
		},
	}
}

// recursive stands for a shape that holds itself, and so is not made yet.
func recursive[V any](definition string, s *Shape[V]) Shape[V] {
	return Shape[V]{
		schema{"$ref": "#/definitions/" + definition},
		func(r *reader, n *yaml.Node) V { return s.read(r, n) },
	}
}

// RecordKey is one key of a mapping that is read into a T.
type RecordKey[T any] struct {
	name, help string
	schema     schema
	required   bool
	// read reports whether the value is more than false, zero or empty.
	read    func(*reader, *yaml.Node, *T) bool
	inherit func(child, parent *T)
}

// Field declares a key whose value goes to the field that at points to.
func Field[T, V any](name string, s Shape[V], at func(*T) *V, help string) RecordKey[T] {
	return RecordKey[T]{
		name: name, help: help, schema: s.schema,
		read: func(r *reader, n *yaml.Node, into *T) bool {
			value := at(into)
			*value = s.read(r, n)
			return !reflect.ValueOf(value).Elem().IsZero()
		},
		inherit: func(child, parent *T) { *at(child) = *at(parent) },
	}
}

// Required makes it an error to leave the key out.
func Required[T any](k RecordKey[T]) RecordKey[T] {
	k.required = true
	return k
}

// table holds the keys of one sort of mapping.
type table[T any] struct {
	keys  map[string]*RecordKey[T]
	names []string
	needs []string
	// misplaced explains keys that belong somewhere else.
	misplaced map[string]string
}

func newTable[T any](keys ...RecordKey[T]) *table[T] {
	t := &table[T]{keys: map[string]*RecordKey[T]{}, misplaced: map[string]string{}}
	for _, k := range keys {
		t.keys[k.name] = &k
		t.names = append(t.names, k.name)
		if k.required {
			t.needs = append(t.needs, k.name)
		}
	}
	return t
}

// written records a key that was read without error.
type written struct {
	name string
	pos  Pos
	on   bool // its value is more than false, zero or empty
}

// fewKeys is how many an error lists.
const fewKeys = 10

func (t *table[T]) read(r *reader, n *yaml.Node, into *T) []written {
	outer, siblings := r.Key, r.siblings
	problems := len(r.problems)
	if n.Kind == yaml.ScalarNode && !isNull(n) && len(t.names) <= fewKeys {
		r.Expected(n, "keys and values (the keys here are "+strings.Join(t.names, ", ")+")")
		return nil
	}
	pairs := r.Pairs(n)
	all := make([]written, 0, len(pairs))
	for _, p := range pairs {
		k := t.keys[p.Name]
		if k == nil {
			t.unknown(r, n, p)
			continue
		}
		r.Key, r.siblings = k.name, t.names
		before := len(r.problems)
		on := k.read(r, p.Value, into)
		if len(r.problems) == before {
			all = append(all, written{k.name, r.pos(p.Key), on})
		}
	}
	r.Key, r.siblings = outer, siblings
	for _, name := range t.needs {
		if len(r.problems) == problems && !slices.ContainsFunc(pairs, func(p yamlfile.Pair) bool { return p.Name == name }) {
			r.errorf(n, codeMissingKey, "%s needs the key %q", quoted(outer), name)
		}
	}
	return all
}

func (t *table[T]) unknown(r *reader, mapping *yaml.Node, p yamlfile.Pair) {
	if strings.HasPrefix(p.Name, yamlfile.ScratchPrefix) {
		return
	}
	hint := cmp.Or(guessHint(p.Name, t.names), t.misplaced[p.Name], splitNumberHint(mapping, p))
	switch name, _, glued := strings.Cut(p.Name, ":"); {
	case glued && t.keys[name] != nil:
		hint = " (put a space after the colon)"
	case hint == "" && isSplitText(mapping, p) && strings.Contains(p.Name, " "):
		hint = commaHint
	case hint == "":
		hint = t.suggestion(mapping, p)
	}
	r.errorf(p.Key, codeUnknownKey, "unknown key %s%s", quoted(p.Name), hint)
}

func (t *table[T]) suggestion(mapping *yaml.Node, p yamlfile.Pair) string {
	// People seldom get the first letter wrong: "mas" is mass rather than was.
	alike := slices.DeleteFunc(slices.Clone(t.names), func(name string) bool { return name[0] != p.Name[0] })
	if hint := english.DidYouMean(p.Name, append(alike, t.names...)); hint != "" {
		return hint
	}
	if isSplitText(mapping, p) {
		return commaHint
	}
	if t.keys["respawn"] != nil && len(mapping.Content) == 2 { // as in "- coin: 3"
		return " (write {thing: " + p.Name + "}, with any count beside it)"
	}
	if len(t.names) <= fewKeys {
		return " (the keys here are " + strings.Join(t.names, ", ") + ")"
	}
	return " (check its indentation; data for scripts goes under props)"
}

func (t *table[T]) schema() schema {
	properties := schema{"<<": schema{"description": "Merges the keys of an anchored mapping."}}
	for rank, name := range t.names {
		k := t.keys[name]
		property := maps.Clone(k.schema)
		property["description"] = description{k.help, rank}
		properties[name] = property
	}
	s := schema{
		"type": []string{"object", "null"}, "properties": properties,
		"patternProperties": schema{"^" + yamlfile.ScratchPrefix: true}, "additionalProperties": false,
	}
	if len(t.needs) > 0 {
		s["type"], s["required"] = "object", t.needs
	}
	return s
}

// Record takes a mapping with those keys; what it leaves out is as in defaults.
func Record[T any](defaults T, keys ...RecordKey[T]) Shape[T] {
	t := newTable(keys...)
	return Shape[T]{t.schema(), func(r *reader, n *yaml.Node) T {
		value := defaults
		t.read(r, n, &value)
		return value
	}}
}
