package gmcp

import (
	"cmp"
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Digest is what one action changed, worked out once for all who witness it.
type Digest struct {
	// touched holds each changed thing and its holders, in order of arrival.
	touched []touch
	index   map[*world.Thing]int
	// crowd counts them by the spots that they were and are in, if they are many.
	crowd map[world.Spot]int

	light    bool // light may fall differently
	layout   bool // a door, a place or what a player has found may have changed
	money    bool // coins may have come into or gone out of reach
	travel   bool // a player has moved
	restyled []*world.Thing
	// finds counts the hidden exits that each player has found or forgotten.
	finds map[*world.Thing]int

	turnovers map[*world.Thing]*turnover // by place, as they are asked for
}

type touch struct {
	thing *world.Thing
	from  world.Spot // where it was before the action
	moved bool       // whether from came from a change of its own
}

// reusedTouches is the largest digest whose index is kept for the next.
const reusedTouches = 256

// Read replaces the digest with one of the changes.
func (d *Digest) Read(changes []world.Change) {
	if d.index == nil || len(d.index) > reusedTouches {
		d.index, d.turnovers = map[*world.Thing]int{}, map[*world.Thing]*turnover{}
	}
	clear(d.index)
	clear(d.turnovers)
	*d = Digest{touched: d.touched[:0], index: d.index, turnovers: d.turnovers}
	for i := range changes {
		c := &changes[i]
		t := c.Thing
		if c.Has(world.ChangedFound) {
			d.noteFind(t)
		}
		if !c.Shows() {
			continue
		}
		if own := d.touch(t); !own.moved {
			own.from, own.moved = c.From(), true
		}
		d.touchHolders(c.From().Holder)
		d.touchHolders(t.Holder())
		d.light = d.light || c.Relights()
		d.layout = d.layout || altersLayout(c)
		d.travel = d.travel || t.IsPlayer() && c.Has(world.ChangedPlace)
		d.money = d.money || altersMoney(c)
		if c.Restyled() {
			d.restyled = append(d.restyled, t, c.From().Holder, t.Holder())
		}
	}
	if len(d.touched) > manyItems {
		d.crowd = map[world.Spot]int{}
		for _, touched := range d.touched {
			d.crowd[touched.from]++
			d.crowd[touched.thing.Spot()]++
		}
	}
	slices.SortStableFunc(d.touched, func(a, b touch) int { return cmp.Compare(a.thing.Arrival(), b.thing.Arrival()) })
}

func (d *Digest) noteFind(player *world.Thing) {
	if d.finds == nil {
		d.finds = map[*world.Thing]int{}
	}
	d.finds[player]++
	d.layout = true
}

func altersLayout(c *world.Change) bool {
	t := c.Thing
	if t.IsPlayer() {
		return c.Has(world.ChangedTemplate) // which gives it its senses
	}
	if t.Template().Kind == content.Window {
		return true // Room.Info has it as an item, attributes and all
	}
	return c.Has(^world.ChangedShownPart) && (t.IsBoundary() || c.WasBoundary() || t.IsPlace())
}

func altersMoney(c *world.Change) bool {
	const reach = world.ChangedPlace | world.ChangedCount | world.ChangedLock
	t := c.Thing
	return c.Has(world.ChangedTemplate) || c.Has(reach) && (t.Template().Currency != "" || t.IsContainer() || t.IsSurface())
}

func (d *Digest) touch(t *world.Thing) *touch {
	i, ok := d.index[t]
	if !ok {
		i, d.index[t] = len(d.touched), len(d.touched)
		d.touched = append(d.touched, touch{thing: t, from: t.Spot()})
	}
	return &d.touched[i]
}

func (d *Digest) touchHolders(h *world.Thing) {
	for ; h != nil && !h.IsRoom() && !d.touches(h); h = h.Holder() {
		d.touch(h)
	}
}

func (d *Digest) touches(t *world.Thing) bool {
	_, ok := d.index[t]
	return ok
}

func (d *Digest) turnoverIn(place *world.Thing) *turnover {
	t := d.turnovers[place]
	if t == nil {
		t = &turnover{now: rosterOf(place)}
		d.turnovers[place] = t
	}
	return t
}

// restyles reports whether something that stands in a place has a new appearance.
func (d *Digest) restyles(place *world.Thing) bool {
	return slices.ContainsFunc(d.restyled, func(t *world.Thing) bool { return t != nil && t.Holder() == place })
}
