package script

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

func spotOf(holder thing, onTop bool) world.Spot {
	if onTop || holder.IsSurface() && !holder.IsContainer() && !holder.IsLiving() {
		return holder.Top()
	}
	return holder.Inside()
}

// countOf reads an optional count, which stands for all of a thing if it is left out.
func (c *call) countOf(t thing, given starlark.Value) (count int64, err error) {
	if given == nil {
		return t.Count(), nil
	}
	if err := starlark.AsInt(given, &count); err != nil || count < 1 {
		return 0, c.errorf("a count is a whole number, 1 or more")
	}
	return count, nil
}

// tooFew is the reason for asking for more of a stack than there is.
const tooFew world.Reason = "too few"

func move(c *call) (starlark.Value, error) {
	var t, to thing
	var given starlark.Value
	var onTop bool
	if err := c.unpack(&t, &to, &given, &onTop); err != nil {
		return nil, err
	}
	count, err := c.countOf(t, given)
	switch {
	case err != nil:
		return nil, err
	case t.Exists() && count > t.Count():
		return refusal{&world.Refusal{Reason: tooFew, Thing: t.Thing}}, nil
	case t.IsPlayer() && c.host.Bars(t.Thing, to.Thing):
		return refusal{&world.Refusal{Reason: world.NoDestination, Thing: t.Thing}}, nil
	}
	arrived, err := c.world.MovePart(t.Thing, count, spotOf(to, onTop))
	return outcome(c.value(arrived), err)
}

func spawn(c *call) (starlark.Value, error) {
	var id string
	var to thing
	var onTop bool
	count := int64(1)
	if err := c.unpack(&id, &to, &count, &onTop); err != nil {
		return nil, err
	}
	template, err := c.template(id, c.function.name)
	if err != nil {
		return nil, err
	}
	if count < 1 {
		return nil, c.errorf("a count is a whole number, 1 or more")
	}
	made := min(count, maxSpawned+1)
	if template.Stackable {
		made = 1
	}
	c.spent.spawned += made
	if c.spent.spawned > maxSpawned {
		return nil, c.errorf("one action may spawn at most %d things", maxSpawned)
	}
	last, err := c.world.Create(template, count, spotOf(to, onTop))
	return outcome(c.value(last), err)
}

func destroy(c *call) (starlark.Value, error) {
	var t thing
	var given starlark.Value
	if err := c.unpack(&t, &given); err != nil {
		return nil, err
	}
	count, err := c.countOf(t, given)
	switch {
	case err != nil:
		return nil, err
	case t.Exists() && count > t.Count():
		return refusal{&world.Refusal{Reason: tooFew, Thing: t.Thing}}, nil
	case t.IsPlayer() && !t.InPlay():
		// Falling would bring the body back into the world without its player.
		return refusal{&world.Refusal{Reason: world.Indestructible, Thing: t.Thing}}, nil
	}
	return outcome(starlark.True, c.world.DestroyPart(t.Thing, count))
}

func surrender(c *call) (starlark.Value, error) {
	var t, to thing
	var given starlark.Value
	if err := c.unpack(&t, &to, &given); err != nil {
		return nil, err
	}
	count, err := c.countOf(t, given)
	switch {
	case err != nil:
		return nil, err
	case !t.Exists():
		return gone(t), nil
	case t.IsPlayer() || t.Holder() == nil:
		return refusal{&world.Refusal{Reason: world.Indestructible, Thing: t.Thing}}, nil
	case count > t.Count():
		return refusal{&world.Refusal{Reason: tooFew, Thing: t.Thing}}, nil
	}
	return outcome(starlark.True, c.world.Surrender(t.Thing, count, to.Thing))
}

func turn(change func(w *world.World, t, by *world.Thing) error) func(*call) (starlark.Value, error) {
	return func(c *call) (starlark.Value, error) {
		var t thing
		if err := c.unpack(&t); err != nil {
			return nil, err
		}
		return outcome(starlark.True, change(c.world, t.Thing, nil))
	}
}

// gone is the refusal for changing a thing that no longer exists.
func gone(t thing) refusal {
	return refusal{&world.Refusal{Reason: world.Destroyed, Thing: t.Thing}}
}

func become(c *call) (starlark.Value, error) {
	var who thing
	var id string
	if err := c.unpack(&who, &id); err != nil {
		return nil, err
	}
	template, err := c.template(id, c.function.name)
	switch {
	case err != nil:
		return nil, err
	case !who.IsPlayer():
		return nil, c.errorf("only a player can become something else, and %s is none", who.Template().ID)
	case !template.Living:
		return nil, c.errorf("%s is not a living", template.ID)
	case !who.Exists():
		return gone(who), nil
	}
	return outcome(starlark.True, c.world.Undoable(func() error { return c.world.Become(who.Thing, template) }))
}

func act(c *call) (starlark.Value, error) {
	var creature thing
	var command string
	if err := c.unpack(&creature, &command); err != nil {
		return nil, err
	}
	switch {
	case !creature.IsLiving():
		return nil, c.errorf("only a living can be made to act, and %s is none", creature.Template().ID)
	case !creature.InPlay() || creature.Place() == nil:
		return gone(creature), nil
	}
	if err := c.spendText(nil, len(command)); err != nil {
		return nil, err
	}
	c.charge(stepsPerAct + creature.Place().Inside().Len())
	return outcome(starlark.True, c.host.Command(creature.Thing, markup.Clean(command)))
}

// exitOf finds an exit by its name or a compass abbreviation.
func (r *Runner) exitOf(place *world.Thing, name string) (world.Exit, error) {
	if direction, ok := content.DirectionNamed(name); ok {
		name = direction.Name
	}
	if exit, ok := r.world.Exit(place, name); ok {
		return exit, nil
	}
	var names []string
	for exit := range r.world.Exits(place) {
		names = append(names, exit.Name)
	}
	return world.Exit{}, noSuchExit(place, name, names)
}

func reveal(known bool) func(*call) (starlark.Value, error) {
	return func(c *call) (starlark.Value, error) {
		var who, place thing
		var name string
		if err := c.unpack(&who, &place, &name); err != nil {
			return nil, err
		}
		exit, err := c.exitOf(place.Thing, name)
		if err == nil && who.Exists() {
			c.world.Reveal(who.Thing, exit, known)
		}
		return starlark.None, err
	}
}

func setLight(c *call) (starlark.Value, error) {
	var t thing
	var given starlark.Value
	if err := c.unpack(&t, &given); err != nil {
		return nil, err
	}
	var light *content.Lux
	if given != starlark.None {
		if err := c.afford(printCost(given)); err != nil {
			return nil, err
		}
		lux, ok := content.ParseLight(plain(given))
		if !ok {
			return nil, c.errorf(`%.40q is not a light (give lux, a tag such as "lamp", or None)`, plain(given))
		}
		light = &lux
	}
	if t.Exists() {
		c.world.SetGlow(t.Thing, light)
	}
	return starlark.None, nil
}

func switchLight(c *call) (starlark.Value, error) {
	var t thing
	var on bool
	if err := c.unpack(&t, &on); err != nil {
		return nil, err
	}
	if !t.Template().Switchable {
		return nil, c.errorf("%s is not switchable", t.Template().ID)
	}
	if t.Exists() {
		c.world.Switch(t.Thing, on)
	}
	return starlark.None, nil
}

func addOverlay(c *call) (starlark.Value, error) {
	var t thing
	var o world.Overlay
	var keywords starlark.Value = starlark.Tuple{}
	if err := c.unpack(&t, &o.Key, &o.Short, &o.Long, &keywords); err != nil {
		return nil, err
	}
	words, ok := stringsOf(keywords)
	if !ok {
		return nil, c.errorf("the keywords are a list of strings")
	}
	joined := markup.Clean(strings.ToLower(strings.Join(words, " ")))
	o.Short = strings.TrimSpace(markup.Clean(o.Short))
	o.Long = cleanLines(o.Long)
	o.Keywords = strings.Fields(joined)
	replaces := slices.ContainsFunc(t.Overlays(), func(old world.Overlay) bool { return old.Key == o.Key })
	switch {
	case o.Short == "":
		return nil, c.errorf("short is empty")
	case len(o.Short) > maxNameBytes || len(o.Long)+len(joined) > maxLookBytes:
		return nil, c.errorf("short may have %d bytes, and the rest %d", maxNameBytes, maxLookBytes)
	case !replaces && len(t.Overlays()) >= maxOverlays:
		return nil, c.errorf("a thing may have at most %d overlays", maxOverlays)
	}
	err := checkName(o.Key)
	if err == nil && t.Exists() {
		c.charge(len(o.Short) + len(joined))
		c.world.AddOverlay(t.Thing, o)
	}
	return starlark.None, err
}

func removeOverlay(c *call) (starlark.Value, error) {
	var t thing
	var key string
	err := c.unpack(&t, &key)
	if err == nil && t.Exists() {
		c.world.RemoveOverlay(t.Thing, key)
	}
	return starlark.None, err
}
