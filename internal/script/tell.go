package script

import (
	"cmp"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

func (f *frame) send(s *sentence, v narrate.View) error {
	f.charge(1)
	if err := f.spendText(v.Viewer, s.size()); err != nil {
		return err
	}
	if text := f.render(s, v); len(text) > 0 && text.String() != "" {
		f.world.Tell(v.Viewer, wire.Output{Text: text})
	}
	return nil
}

func tell(c *call) (starlark.Value, error) {
	var who, source starlark.Value
	scene, err := c.unpackScene(&who, &source)
	if err != nil {
		return nil, err
	}
	// Whoever opened a door may be nobody, and that is no mistake of the script's.
	reader, ok := who.(thing)
	if !ok && who != starlark.None {
		return nil, c.errorf("for parameter who: got %s, want thing", who.Type())
	}
	if ok && reader.IsRoom() {
		return nil, c.errorf("a room is told with tell_room")
	}
	s, err := c.sentence(scene, source)
	if err == nil && ok && reader.IsPlayer() {
		err = c.send(s, c.narrator.View(reader.Thing))
	}
	return starlark.None, err
}

func tellRoom(c *call) (starlark.Value, error) {
	var where, skip thing
	var source starlark.Value
	var senseName string
	scene, err := c.unpackScene(&where, &source, &skip, &senseName)
	if err != nil {
		return nil, err
	}
	senses, ok := markup.SenseNamed(senseName)
	if senseName == "" {
		senses = markup.AllSenses
	} else if !ok {
		return nil, c.errorf("the senses are vision, hearing, smell, touch and taste, not %.40q", senseName)
	}
	s, err := c.sentence(scene, source)
	if err != nil {
		return nil, err
	}
	for _, place := range c.placesAround(where.Thing) {
		audience := narrate.Audience{Senses: senses, Except: skip.Thing}
		c.narrator.EachViewer(place, &scene.Scene, audience, func(v narrate.View) { err = cmp.Or(err, c.send(s, v)) })
	}
	return starlark.None, err
}

// placesAround returns where news of a thing is told.
func (f *frame) placesAround(t *world.Thing) []*world.Thing {
	places := []*world.Thing{t.Place()}
	switch {
	case t == f.self && !t.Exists():
		places[0] = f.stood
	case t.IsPlace():
		places[0] = t
	case t.IsBoundary() && t.Exists():
		sides := f.world.Sides(t)
		places = slices.Compact(sides[:])
	}
	return slices.DeleteFunc(places, func(place *world.Thing) bool { return place == nil })
}

func refuse(c *call) (starlark.Value, error) {
	var source starlark.Value
	scene, err := c.unpackScene(&source)
	if err != nil {
		return nil, err
	}
	text, err := c.renderForActor(scene, source)
	if err != nil {
		return nil, err
	}
	return nil, c.veto(text)
}

// printForStaff reaches all of them if it is in no place.
func printForStaff(c *call) (starlark.Value, error) {
	parts := []string{"[" + where(c.module.place(c.site())) + "]"}
	for _, word := range c.words {
		parts = append(parts, plain(word))
	}
	line := markup.Clean(strings.Join(parts, " "))
	if err := cmp.Or(c.unpack(), c.spendText(nil, len(line))); err != nil {
		return nil, err
	}
	var places []*world.Thing
	if source := cmp.Or(c.self, c.actor); source != nil {
		places = c.placesAround(source)
	}
	for _, viewer := range c.host.Bodies() {
		isNear := slices.Contains(places, viewer.Place()) || c.self == nil && places == nil
		if isNear && c.host.RoleOf(viewer) >= account.Builder {
			c.world.Tell(viewer, wire.Output{Text: markup.Plain(line)})
		}
	}
	return starlark.None, nil
}
