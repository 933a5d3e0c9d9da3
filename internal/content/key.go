package content

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"go.yaml.in/yaml/v4"
)

// Key is a key of templates that another package declares, as a package-level pointer,
// and lists in an Extension. The reader, `extends`, the JSON Schema, hints for
// misspellings, reloads and the manual all follow from it:
//
//	var chargesKey = &content.Key[int64]{Name: "charges", Shape: content.Whole(0), Help: "How often it works."}
//
// Values are compared with reflect.DeepEqual and shared between loads, so nothing may change one.
type Key[V any] struct {
	Name  string
	Shape Shape[V]
	Help  string

	// On is the kinds of template that take it. The default is things.
	On []Kind
	// Needs is what the rest of a template must be, for the key to mean anything.
	Needs Need
	// Kept has the database keep the value, as JSON, for the things of a template that has vanished.
	Kept bool
	// Wording says that the value is only text to show, so that a reload need not wait for files to rest.
	Wording bool
	// Link checks a value against other templates, and returns it or a completed copy.
	// It is not called for the zero value.
	Link func(*Linker, V) V
	// Merge, if set, joins a value to the one that it would replace along `extends`. It changes neither.
	Merge func(inherited, own V) V
	// Supplies names the things that players can get from a template with this value.
	Supplies func(V) []Supply
}

// Need is a condition on a template. The zero value is no condition.
type Need struct {
	// What ends the error `"shop" needs ...`.
	What string
	Met  func(*Template) bool
}

// NeedsLiving is for keys of creatures.
var NeedsLiving = Need{
	What: `a living (add "living: true")`,
	Met:  func(t *Template) bool { return t.Living },
}

// Supply is a thing that players can get from a template again and again.
type Supply struct {
	Thing string
	// For is the thing that they must bring, if any.
	For string
}

// Of returns what a template writes or inherits for the key, or else the zero value.
func (k *Key[V]) Of(t *Template) (value V) {
	for _, v := range t.values {
		if v.key == AnyKey(k) {
			return v.value.(V)
		}
	}
	return value
}

// FeatureKeys returns the names of the keys, of those that features add, that it writes or inherits.
func (t *Template) FeatureKeys() (names []string) {
	for _, v := range t.values {
		names = append(names, v.key.facts().name)
	}
	return names
}

// AnyKey is a *Key of any type.
type AnyKey interface {
	facts() keyFacts
	group() keyGroup
	link(*Linker, any) any
	supplies(any) []Supply
	decode(json.RawMessage) (any, error)
}

// keyFacts is the part of a Key that does not depend on its type.
type keyFacts struct {
	name                 string
	needs                Need
	kept, wording, links bool
}

func (k *Key[V]) facts() keyFacts {
	return keyFacts{name: k.Name, needs: k.Needs, kept: k.Kept, wording: k.Wording, links: k.Link != nil}
}

func (k *Key[V]) group() keyGroup {
	if k.Name == "" || k.Help == "" || k.Shape.read == nil {
		panic(fmt.Sprintf("content: the template key %q needs a Name, a Shape and Help", k.Name))
	}
	kinds := k.On
	if len(kinds) == 0 {
		kinds = []Kind{Thing}
	}
	return on(kinds...)(RecordKey[draft]{
		name:   k.Name,
		help:   k.Help,
		schema: k.Shape.schema,
		read: func(r *reader, n *yaml.Node, d *draft) bool {
			return k.store(&d.Template, k.Shape.read(r, n))
		},
		inherit: func(child, parent *draft) {
			k.store(&child.Template, k.Of(&parent.Template))
		},
	})
}

// store gives a template the value unless it is zero, and reports whether it did.
func (k *Key[V]) store(t *Template, value V) bool {
	if reflect.ValueOf(&value).Elem().IsZero() {
		return false
	}
	t.values = t.values.with(k, value)
	return true
}

func (k *Key[V]) link(l *Linker, value any) any { return k.Link(l, value.(V)) }

func (k *Key[V]) supplies(value any) []Supply {
	if k.Supplies == nil {
		return nil
	}
	return k.Supplies(value.(V))
}

func (k *Key[V]) decode(data json.RawMessage) (any, error) {
	var value V
	err := json.Unmarshal(data, &value)
	return value, err
}

// keyValues is what a template has for the keys of an Extension, in the order of their
// names. Templates share it, so it is never changed in place.
type keyValues []keyValue

type keyValue struct {
	key   AnyKey
	value any
}

// with returns a copy in which the key has that value.
func (vs keyValues) with(key AnyKey, value any) keyValues {
	i, found := slices.BinarySearchFunc(vs, key.facts().name, func(v keyValue, name string) int {
		return cmp.Compare(v.key.facts().name, name)
	})
	rest := vs[i:]
	if found {
		rest = rest[1:]
	}
	return slices.Concat(vs[:i], keyValues{{key, value}}, rest)
}

func (vs keyValues) equal(others keyValues) bool {
	return slices.EqualFunc(vs, others, func(a, b keyValue) bool {
		return a.key == b.key && reflect.DeepEqual(a.value, b.value)
	})
}

// Supplies returns the things that players can get from the template, by all its keys.
func (t *Template) Supplies() (all []Supply) {
	for _, v := range t.values {
		all = append(all, v.key.supplies(v.value)...)
	}
	return all
}

// KeptKeys is the values of a template's Kept keys, by name, as a database holds them.
type KeptKeys map[string]json.RawMessage

// KeptKeys returns nil if the template has none.
func (t *Template) KeptKeys() KeptKeys {
	var kept KeptKeys
	for _, v := range t.values {
		facts := v.key.facts()
		if !facts.kept {
			continue
		}
		data, err := json.Marshal(v.value)
		if err != nil {
			panic(fmt.Sprintf("content: the template key %q cannot be kept: %v", facts.name, err))
		}
		if kept == nil {
			kept = KeptKeys{}
		}
		kept[facts.name] = data
	}
	return kept
}

// RestoreKeys gives what was kept to a stand-in for a template that has vanished. A
// value that none of the set's keys can read has no effect, but is kept as it is.
func (s *Set) RestoreKeys(standIn *Template, kept KeptKeys) {
	for name, data := range kept {
		key, value := s.decodeKept(name, data)
		standIn.values = standIn.values.with(key, value)
	}
}

func (s *Set) decodeKept(name string, data json.RawMessage) (AnyKey, any) {
	for _, key := range s.grammar.extension.Keys {
		if facts := key.facts(); facts.name != name || !facts.kept {
			continue
		}
		if value, err := key.decode(data); err == nil {
			return key, value
		}
	}
	return &Key[json.RawMessage]{Name: name, Kept: true}, data
}
