package content

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"time"

	"go.yaml.in/yaml/v4"

	"github.com/oxidusd/oxidusd/internal/content/yamlfile"
	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/text/dice"
	"github.com/oxidusd/oxidusd/internal/text/english"
)

// Type is a sort of value, as a rule pack describes it. Such a value is read as props are held.
type Type struct {
	Form Form
	// Name is a plain type's, or that of a section whose entries it names. For a Mapping it
	// is that of the keys, if they are not free.
	Name    string
	Item    *Type // of a List or a Mapping
	Fields  []TypeField
	Choices []string
}

// Form says how a Type is made.
type Form uint8

// The forms.
const (
	ByName Form = iota
	List
	Mapping
	Fielded
	OneOf
)

// TypeField is one key of a record.
type TypeField struct {
	Name     string
	Type     Type
	Required bool
	Default  any // nil leaves the key out
	Help     string
}

func plainTypes() map[string]Shape[any] {
	return map[string]Shape[any]{
		"number":  number(),
		"whole":   untyped(Whole(-maxNumber)),
		"boolean": untyped(Boolean()),
		"word":    untyped(Phrase()),
		"text":    markupSource(),
		"dice":    diceText(),
		"mass":    converted(weight(mass.Parse), func(_ *reader, _ *yaml.Node, m mass.Mass) any { return int64(m) }),
		"time":    seconds(),
		"id":      untyped(IDOf(anyTemplate)),
		"thing":   untyped(IDOf(Thing)),
		"room":    untyped(IDOf(Room)),
		"door":    untyped(IDOf(Door)),
	}
}

func untyped[V any](s Shape[V]) Shape[any] {
	return converted(s, func(_ *reader, _ *yaml.Node, value V) any { return value })
}

// wholeIfCan lets a script count with what is written without a point.
func wholeIfCan(x float64) any {
	if x == math.Trunc(x) {
		return int64(x)
	}
	return x
}

func number() Shape[any] {
	what := fmt.Sprintf("a number from %d to %d", -maxNumber, maxNumber)
	return scalar(what, schema{"type": "number"}, func(s string) (any, bool) {
		x, err := strconv.ParseFloat(s, 64)
		return wholeIfCan(x), err == nil && math.Abs(x) <= maxNumber
	})
}

func seconds() Shape[any] {
	return scalar("a time up to 3650d, such as 0.5s, 90s, 10m or 2d", durationSchema(), func(s string) (any, bool) {
		d, ok := english.ParseDuration(s)
		return wholeIfCan(float64(d) / float64(time.Second)), ok && d >= 0 && d <= maxDuration
	})
}

// markupSource leaves the markup to be parsed where a script tells it.
func markupSource() Shape[any] {
	prose := FilledText()
	return Shape[any]{prose.schema, func(r *reader, n *yaml.Node) any {
		prose.read(r, n)
		return r.textSource(n)
	}}
}

func diceText() Shape[any] {
	s := schema{"type": []string{"string", "integer"}, "examples": []string{"1d6", "2d4+1"}}
	return Shape[any]{s, func(r *reader, n *yaml.Node) any {
		written, ok := r.scalar(n, `dice, such as 2d6`)
		if _, err := dice.Parse(written); ok && err != nil {
			r.errorf(n, codeValue, "%v", err)
		}
		return written
	}}
}

// typeNames holds the shape of each ByName type.
type typeNames map[string]Shape[any]

// warningType takes the code of a warning, for a record's own "allow".
const warningType = "warning"

// newTypeNames has a section's entries named by the section's name, or by its noun.
func newTypeNames(ext Extension, declared Declarations) typeNames {
	names := typeNames{}
	for _, s := range ext.Sections {
		name, noun := s.names()
		names[name] = untyped(NameIn(name))
		names[noun] = names[name]
	}
	for _, s := range declared.Sections {
		names[s.Name] = untyped(NameIn(s.Name))
	}
	maps.Copy(names, plainTypes())
	names[warningType] = untyped(warningCode(ext.Checks, declared.Warnings))
	return names
}

// typesElsewhere holds what other languages call ours.
var typesElsewhere = map[string]string{
	"string": "text", "str": "text", "int": "whole", "integer": "whole", "float": "number", "bool": "boolean", "duration": "time",
}

func (names typeNames) check(t Type) error {
	if _, known := names[t.Name]; !known && (t.Form == ByName || t.Name != "") {
		all := slices.Sorted(maps.Keys(names))
		hint := cmp.Or(english.DidYouMean(cmp.Or(typesElsewhere[t.Name], t.Name), all), " (the types are "+english.List(all, "and")+")")
		return fmt.Errorf("there is no type %s%s", quoted(t.Name), hint)
	}
	if t.Item != nil {
		return names.check(*t.Item)
	}
	for _, field := range t.Fields {
		if err := names.check(field.Type); err != nil {
			return err
		}
	}
	return nil
}

func (names typeNames) shape(t Type) Shape[any] {
	switch t.Form {
	case List:
		return untyped(ListOf(names.shape(*t.Item)))
	case Mapping:
		return names.mapping(t)
	case Fielded:
		return names.record(t.Fields)
	case OneOf:
		return untyped(Choice(t.Choices...))
	}
	return names[t.Name]
}

func (names typeNames) mapping(t Type) Shape[any] {
	key := names[cmp.Or(t.Name, "word")]
	entries := entriesOf(names.shape(*t.Item), func(r *reader, p yamlfile.Pair, value any) Entry[any] {
		return Entry[any]{fmt.Sprint(key.read(r, p.Key)), value}
	})
	return converted(entries, func(_ *reader, _ *yaml.Node, all []Entry[any]) any { return Ordered(all) })
}

// Ordered is a value of props: a mapping that keeps the order in which it was written.
type Ordered []Entry[any]

func (names typeNames) record(fields []TypeField) Shape[any] {
	var keys []RecordKey[map[string]any]
	for _, field := range fields {
		shape := names.shape(field.Type)
		read := func(r *reader, n *yaml.Node, into *map[string]any) bool {
			if field.Required || !isNull(n) {
				(*into)[field.Name] = shape.read(r, n)
			}
			return true
		}
		keys = append(keys, RecordKey[map[string]any]{name: field.Name, help: field.Help, schema: shape.schema, required: field.Required, read: read})
	}
	t := newTable(keys...)
	return Shape[any]{t.schema(), func(r *reader, n *yaml.Node) any {
		values := map[string]any{}
		for _, field := range fields {
			if field.Default != nil {
				values[field.Name] = field.Default
			}
		}
		t.read(r, n, &values)
		return values
	}}
}
