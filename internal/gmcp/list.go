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
	more     bool // the client knows that not everything is listed
	// unsettled is set during an update in which a full list has gained or lost something.
	unsettled bool
}

type sent struct {
	item    *Item // in the message that carried it
	arrival uint64
}

func (v *View) watch(location string, spot world.Spot) *list {
	l := v.bySpot.get(spot)
	if l == nil {
		l = &list{location: location, spot: spot}
		v.lists = append(v.lists, l)
		v.bySpot.set(spot, l)
	}
	return l
}

func (v *View) drop(l *list) {
	if len(l.items) > 0 || l.sight.Band != world.Black {
		v.sendEmpty(l.location)
	}
	v.lists = slices.DeleteFunc(v.lists, func(other *list) bool { return other == l })
	v.bySpot.set(l.spot, nil)
}

func (v *View) sendEmpty(location string) {
	v.send(message("Char.Items.List", &ItemList{Location: location, Items: []Item{}}))
}

// sightOf is all about a list that changes each of its items at once.
func sightOf(eye world.Eye, spot world.Spot) world.Sight {
	sight := eye.SightOf(spot)
	sight.Band = min(sight.Band, world.Dim) // no item has more to show in better light
	return sight
}

// listable returns the things that a list of the spot holds, and whether there are more.
func listable(spot world.Spot) (things []*world.Thing, more bool) {
	things = make([]*world.Thing, 0, min(spot.Len(), MaxListed))
	for t := range spot.Things() {
		switch {
		case t.IsPlayer():
		case len(things) == MaxListed:
			return things, true
		default:
			things = append(things, t)
		}
	}
	return things, false
}

const typicalItemBytes = 140

func (v *View) sendList(eye world.Eye, l *list) {
	var things []*world.Thing
	l.sight, l.more = sightOf(eye, l.spot), false
	if l.sight.Band != world.Black {
		things, l.more = listable(l.spot)
	}
	items := make([]Item, len(things))
	l.items = make(map[*world.Thing]sent, len(things))
	for i, t := range things {
		items[i] = itemOf(eye, t, l.sight)
		l.items[t] = sent{&items[i], t.Arrival()}
	}
	v.send(sizedMessage("Char.Items.List", &ItemList{l.location, items, l.more}, len(items)*typicalItemBytes))
}

// refill adds to a full list the things that others have made way for.
func (v *View) refill(eye world.Eye, l *list) {
	l.unsettled = false
	things, more := listable(l.spot)
	if more != l.more {
		v.sendList(eye, l)
		return
	}
	for _, t := range things {
		if _, listed := l.items[t]; !listed {
			v.sendItem(eye, l, t)
		}
	}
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
	if old := v.bySpot.get(from); old != nil {
		old.unsettled = old.unsettled || old.more
		if was, ok := old.items[t]; ok && (from != t.Spot() || was.arrival != t.Arrival()) {
			delete(old.items, t)
			v.send(message("Char.Items.Remove", &ItemChange{old.location, *was.item}))
		}
	}
	l := v.bySpot.get(t.Spot())
	if l == nil || l.sight.Band == world.Black {
		return
	}
	_, listed := l.items[t]
	if !listed && (l.more || l.unsettled || len(l.items) == MaxListed) {
		l.unsettled = true
		return
	}
	v.sendItem(eye, l, t)
}

// sendItem adds a thing to a list, or updates it if it differs.
func (v *View) sendItem(eye world.Eye, l *list, t *world.Thing) {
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

// listsBySpot goes by holder, since a pointer is far quicker to hash than a spot.
type listsBySpot map[*world.Thing][world.On + 1]*list

func (m listsBySpot) get(spot world.Spot) *list {
	if spot.Slot > world.On {
		return nil
	}
	return m[spot.Holder][spot.Slot]
}

// set removes a spot's list if it is given nil.
func (m listsBySpot) set(spot world.Spot, l *list) {
	lists := m[spot.Holder]
	lists[spot.Slot] = l
	m[spot.Holder] = lists
	if lists[world.In] == nil && lists[world.On] == nil {
		delete(m, spot.Holder)
	}
}
