package script

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/world"
)

func findActor(c *call) (starlark.Value, error) { return c.value(c.host.Actor()), c.unpack() }

func (c *call) unpackTemplate() (*content.Template, error) {
	var id string
	if err := c.unpack(&id); err != nil {
		return nil, err
	}
	return c.template(id, c.function.name)
}

func findRoom(c *call) (starlark.Value, error) {
	template, err := c.unpackTemplate()
	if err != nil {
		return nil, err
	}
	return c.value(c.world.Room(template.ID)), nil
}

func findThings(c *call) (starlark.Value, error) {
	template, err := c.unpackTemplate()
	if err != nil {
		return nil, err
	}
	all := c.clonesOf(template)
	c.charge(len(all))
	all = slices.DeleteFunc(all, func(t *world.Thing) bool { return !t.InPlay() })
	return c.list(slices.Values(all)), nil
}

// clonesOf sorts them by id, since the world's own order differs after an undo or a restart.
func (r *Runner) clonesOf(template *content.Template) []*world.Thing {
	return slices.SortedFunc(r.world.Clones(template), func(a, b *world.Thing) int { return strings.Compare(a.ID(), b.ID()) })
}

func findRooms(c *call) (starlark.Value, error) {
	var tag string
	if err := c.unpack(&tag); err != nil {
		return nil, err
	}
	var rooms []*world.Thing
	for _, id := range c.index().roomsTagged(tag) {
		if room := c.world.Room(id); room != nil {
			rooms = append(rooms, room)
		}
	}
	return c.list(slices.Values(rooms)), nil
}

func findPlayers(c *call) (starlark.Value, error) {
	return c.list(slices.Values(c.host.Bodies())), c.unpack()
}

func now(c *call) (starlark.Value, error) {
	return starlark.Float(c.world.Now().UnixMilli()) / 1000, c.unpack()
}
