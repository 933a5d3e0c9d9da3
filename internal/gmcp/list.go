package gmcp

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/world"
)

// The lists that every view has.
const (
	invList = iota
	roomList
	askedLists
)

// list is one location as the client holds it.
type list struct {
	location string
	spot     world.Spot
	sight    world.Sight
	items    map[*world.Thing]sent
}

type sent struct {
	item    *Item // in the message that carried it
	arrival uint64
}

func (v *View) watch(location string, spot world.Spot) *list {
	l := v.bySpot[spot]
	if l == nil {
		l = &list{location: location, spot: spot}
		v.lists, v.bySpot[spot] = append(v.lists, l), l
	}
	return l
}

func (v *View) drop(l *list) {
	if len(l.items) > 0 || l.sight.Band != world.Black {
		v.sendEmpty(l.location)
	}
	v.lists = slices.DeleteFunc(v.lists, func(other *list) bool { return other == l })
	delete(v.bySpot, l.spot)
}

func (v *View) sendEmpty(location string) {
	v.send(message("Char.Items.List", &ItemList{location, []Item{}}))
}

// sightOf is all about a list that changes each of its items at once.
func sightOf(eye world.Eye, spot world.Spot) world.Sight {
	sight := eye.SightOf(spot)
	sight.Band = min(sight.Band, world.Dim) // no item has more to show in better light
	return sight
}

func (v *View) sendList(eye world.Eye, l *list) {
	l.sight, l.items = sightOf(eye, l.spot), nil
	items := []Item{}
	if l.sight.Band != world.Black {
		items, l.items = make([]Item, 0, l.spot.Len()), make(map[*world.Thing]sent, l.spot.Len())
		for t := range l.spot.Things() {
			if !t.IsPlayer() {
				items = append(items, itemOf(eye, t, l.sight))
				l.items[t] = sent{&items[len(items)-1], t.Arrival()}
			}
		}
	}
	v.send(message("Char.Items.List", &ItemList{l.location, items}))
}

// reviewLists resends each asked-for list that has come into or gone out of
// sight. It forgets one only when its holder is out of sight too.
func (v *View) reviewLists(eye world.Eye, always bool) {
	for i := len(v.lists) - 1; i >= askedLists; i-- {
		switch l := v.lists[i]; {
		case eye.Sees(l.spot.Holder) < world.Dim:
			v.drop(l)
		case always || l.sight != sightOf(eye, l.spot):
			v.sendList(eye, l)
		}
	}
}

// reviewVessels updates the listed vessels, whose fill shows only if light falls into them.
func (v *View) reviewVessels(eye world.Eye) {
	for _, l := range v.lists {
		for _, t := range l.spot.Holder.Occupants() {
			if t.IsVessel() {
				v.updateItem(eye, t, t.Spot())
			}
		}
	}
}

// manyItems is how many touched things make it cheaper, for a client too, to send
// their lists whole.
const manyItems = 200

func (v *View) updateItems(eye world.Eye, d *Digest) {
	if len(d.touched) > manyItems {
		for _, l := range v.lists {
			if l.sight.Band != world.Black && d.crowd[l.spot] > manyItems {
				v.sendList(eye, l)
			}
		}
	}
	for i := range d.touched {
		if t, from := d.touched[i].thing, d.touched[i].from; d.crowd[from] <= manyItems || d.crowd[t.Spot()] <= manyItems {
			v.updateItem(eye, t, from)
		}
	}
}

func (v *View) updateItem(eye world.Eye, t *world.Thing, from world.Spot) {
	if t.IsPlayer() {
		return
	}
	if old := v.bySpot[from]; old != nil {
		if was, ok := old.items[t]; ok && (from != t.Spot() || was.arrival != t.Arrival()) {
			delete(old.items, t)
			v.send(message("Char.Items.Remove", &ItemChange{old.location, *was.item}))
		}
	}
	l := v.bySpot[t.Spot()]
	if l == nil || l.sight.Band == world.Black {
		return
	}
	item := itemOf(eye, t, l.sight)
	was, had := l.items[t]
	if had && *was.item == item {
		return
	}
	change := &ItemChange{l.location, item}
	l.items[t] = sent{&change.Item, t.Arrival()}
	if had {
		v.send(message("Char.Items.Update", change))
	} else {
		v.send(message("Char.Items.Add", change))
	}
}
