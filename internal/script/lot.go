package script

import (
	"strconv"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/english"
)

// lotOf returns a list of pairs of a thing and a count.
func (f *frame) lotOf(refs []narrate.Ref) starlark.Value {
	pairs := make([]starlark.Value, len(refs))
	for i, r := range refs {
		pairs[i] = starlark.Tuple{f.value(r.Thing), starlark.MakeInt64(r.Count)}
	}
	return starlark.NewList(pairs)
}

// tally counts what has the same name together, in order of first mention.
type tally struct {
	looks  []*content.Appearance
	counts map[string]int64
}

func (t *tally) add(look *content.Appearance, count int64) {
	name := look.Name.String()
	if t.counts[name] == 0 {
		t.looks = append(t.looks, look)
	}
	t.counts[name] += count
}

func (t *tally) String() string {
	names := make([]string, len(t.looks))
	for i, look := range t.looks {
		names[i] = look.Name.String()
		if count := t.counts[names[i]]; count > 1 {
			names[i] = strconv.FormatInt(count, 10) + " " + look.Plural.String()
		}
	}
	return english.List(names, "and")
}

func wordsFor(c *call) (starlark.Value, error) {
	var what starlark.Value
	var count starlark.Value = starlark.None
	if err := c.unpack(&what, &count); err != nil {
		return nil, err
	}
	pairs, isList := what.(*starlark.List)
	if !isList {
		pairs = starlark.NewList([]starlark.Value{starlark.Tuple{what, count}})
	}
	all := tally{counts: map[string]int64{}}
	for item := range pairs.Elements() {
		c.charge(1)
		pair, ok := item.(starlark.Indexable)
		if _, isText := item.(starlark.String); !ok || isText || pair.Len() != 2 {
			return nil, c.errorf("the list has a %s, where a pair of a thing and a count should be", item.Type())
		}
		look, count, err := c.someOf(pair.Index(0), pair.Index(1))
		if err != nil {
			return nil, err
		}
		all.add(look, count)
	}
	return starlark.String(all.String()), nil
}

// someOf reads a thing or a template's id, and a count. None is all of a thing, or one of a template.
func (c *call) someOf(what, given starlark.Value) (look *content.Appearance, count int64, err error) {
	switch what := what.(type) {
	case thing:
		look, count = what.Appearance(nil), what.Count()
	case starlark.String:
		template, err := c.template(string(what), c.function.name)
		if err != nil {
			return nil, 0, c.errorf("%v", err)
		}
		look, count = &template.Appearance, 1
	default:
		return nil, 0, c.errorf("got %s, want a thing or a template's id", what.Type())
	}
	if given != starlark.None && (starlark.AsInt(given, &count) != nil || count < 1) {
		return nil, 0, c.errorf("a count is a whole number, 1 or more")
	}
	return look, count, nil
}
