package script

import (
	"fmt"
	"iter"
	"slices"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// thing is a world.Thing as scripts see it. Two are equal if they are the same thing.
type thing struct {
	*world.Thing
	runner *Runner
}

// value returns a thing, or None for nil.
func (r *Runner) value(t *world.Thing) starlark.Value {
	if t == nil {
		return starlark.None
	}
	return thing{t, r}
}

func (r *Runner) list(things iter.Seq[*world.Thing]) starlark.Value {
	var values []starlark.Value
	for t := range things {
		values = append(values, thing{t, r})
	}
	r.current.charge(len(values))
	return starlark.NewList(values)
}

func listOfStrings(all []string) starlark.Value {
	values := make([]starlark.Value, len(all))
	for i, s := range all {
		values[i] = starlark.String(s)
	}
	return starlark.NewList(values)
}

func (t thing) String() string        { return t.name() }
func (thing) Type() string            { return "thing" }
func (thing) Freeze()                 {}
func (t thing) Truth() starlark.Bool  { return starlark.Bool(t.Exists()) }
func (t thing) Hash() (uint32, error) { return starlark.String(t.ID()).Hash() }

// Unpack implements starlark.Unpacker.
func (t *thing) Unpack(v starlark.Value) error {
	given, ok := v.(thing)
	if !ok {
		return fmt.Errorf("got %s, want thing", v.Type())
	}
	*t = given
	return nil
}

func (t thing) name() string {
	var b markup.Builder
	narrate.Name(&b, narrate.Whole(t.Thing), nil, world.Lit, narrate.Indefinite)
	return b.Text().String()
}

// AttrNames implements starlark.HasAttrs.
func (t thing) AttrNames() []string { return t.runner.attributes.names() }

// Attr implements starlark.HasAttrs.
func (t thing) Attr(name string) (starlark.Value, error) {
	a := t.runner.attributes.byName[name]
	if a == nil {
		return nil, nil
	}
	return a.read(t)
}

func (t thing) overlayKeys() starlark.Value {
	var keys []string
	for _, o := range t.Overlays() {
		keys = append(keys, o.Key)
	}
	return listOfStrings(keys)
}

func (t thing) wealth() starlark.Value {
	total := starlark.MakeInt(0)
	t.Reachable(func(held *world.Thing) {
		t.runner.current.charge(1)
		if held.Template().Currency != "" {
			total = total.Add(starlark.MakeInt64(held.Count()).Mul(starlark.MakeInt64(held.Template().Value)))
		}
	})
	return total
}

func (t thing) coinValue() int64 {
	if t.Template().Currency == "" {
		return 0
	}
	return t.Template().Value
}

func (t thing) light() starlark.Value {
	light := t.Glow()
	if t.IsPlace() && t.Exists() {
		t.runner.current.charge(stepsPerCall)
		light = t.runner.world.Light(t.Thing)
	}
	return starlark.Float(light) / starlark.Float(content.OneLux)
}

func (t thing) exits() (starlark.Value, error) {
	exits := new(starlark.Dict)
	for exit := range t.runner.world.Exits(t.Thing) {
		t.runner.current.charge(stepsPerCall)
		if exit.To == nil {
			continue
		}
		if err := exits.SetKey(starlark.String(exit.Name), t.runner.value(exit.To)); err != nil {
			return nil, err
		}
	}
	return exits, nil
}

func noSuchExit(place *world.Thing, name string, names []string) error {
	return fmt.Errorf("%s has no exit %.40q%s", place.Template().ID, name, english.DidYouMean(name, names))
}

// unpackKind reads a template's id or a tag, and returns the test for it.
func (c *call) unpackKind() (func(*world.Thing) bool, error) {
	var kind string
	err := c.unpack(&kind)
	id := fullID(c.world.Set(), c.zoneFor(kind), kind)
	return func(t *world.Thing) bool { return t.Template().ID == id || t.HasTag(kind) }, err
}

func (t thing) isA(c *call) (starlark.Value, error) {
	matches, err := c.unpackKind()
	return starlark.Bool(matches(t.Thing)), err
}

func (t thing) find(c *call) (starlark.Value, error) {
	matches, err := c.unpackKind()
	for held := range t.Descendants() {
		c.charge(1)
		if matches(held) {
			return c.value(held), err
		}
	}
	return starlark.None, err
}

func (t thing) findAll(c *call) (starlark.Value, error) {
	matches, err := c.unpackKind()
	var found []*world.Thing
	for held := range t.Descendants() {
		c.charge(1)
		if matches(held) {
			found = append(found, held)
		}
	}
	return c.list(slices.Values(found)), err
}

func (t thing) within(c *call) (starlark.Value, error) {
	var holder thing
	err := c.unpack(&holder)
	return starlark.Bool(t.Within(holder.Thing)), err
}

func (t thing) door(c *call) (starlark.Value, error) {
	var name string
	if err := c.unpack(&name); err != nil {
		return nil, err
	}
	exit, err := c.exitOf(t.Thing, name)
	return c.value(exit.Door), err
}

func (t thing) sees(c *call) (starlark.Value, error) {
	var seen thing
	if err := c.unpack(&seen); err != nil {
		return nil, err
	}
	return starlark.Bool(c.world.Eye(t.Thing).Sees(seen.Thing) >= world.Dim), nil
}

func (t thing) knows(c *call) (starlark.Value, error) {
	var place thing
	var name string
	if err := c.unpack(&place, &name); err != nil {
		return nil, err
	}
	exit, err := c.exitOf(place.Thing, name)
	return starlark.Bool(c.world.Knows(t.Thing, exit)), err
}

func (t thing) keywords() starlark.Value {
	var words []string
	for _, k := range t.Appearance(nil).Keywords {
		words = append(words, k.Spelling())
	}
	return listOfStrings(words)
}

func (t thing) role() starlark.Value {
	if !t.IsPlayer() {
		return starlark.None
	}
	return starlark.String(t.runner.host.RoleOf(t.Thing).String())
}

func (t thing) rooms() starlark.Value {
	var rooms []*world.Thing
	if t.IsBoundary() {
		sides := t.runner.world.Sides(t.Thing)
		rooms = slices.DeleteFunc(sides[:], func(side *world.Thing) bool { return side == nil })
	}
	return t.runner.list(slices.Values(rooms))
}

func (t thing) livings(arePlayers bool) starlark.Value {
	var livings []*world.Thing
	for _, occupant := range t.Occupants() {
		if occupant.IsLiving() && occupant.IsPlayer() == arePlayers {
			livings = append(livings, occupant)
		}
	}
	return t.runner.list(slices.Values(livings))
}

func (t thing) senses() starlark.Value {
	lacks := func(name string) bool {
		sense, _ := markup.SenseNamed(name)
		return !t.IsLiving() || !t.Has(sense)
	}
	return listOfStrings(slices.DeleteFunc([]string{"vision", "hearing", "smell", "touch", "taste"}, lacks))
}

func textOrNone(text string) starlark.Value {
	if text == "" {
		return starlark.None
	}
	return starlark.String(text)
}
