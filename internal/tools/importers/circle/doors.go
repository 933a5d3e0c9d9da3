package circle

import (
	"fmt"
	"slices"
	"strings"
)

// door joins what the original keeps apart: each side's name, key and state.
type door struct {
	sides []*exit // one or two; the first names it and has its zone
	lock  lock
}

// lock is the state that doors and containers share.
type lock struct {
	state     doorState
	id        lockID // zero if no key fits
	pickproof bool
}

// lockID is what a key `opens` and a lock has as its `key_id`.
type lockID struct {
	zone *zone
	name string
}

func (d *door) home() *zone { return d.sides[0].from.zone }

func (d *door) key() string {
	return fmt.Sprintf("d%d-%s", d.sides[0].from.vnum, directions[d.sides[0].direction])
}

func (d *door) idFrom(from *zone) string { return qualify(d.home(), d.key(), from) }

func (e *exit) hasDoor() bool     { return e.doorType >= 1 && e.doorType <= 4 }
func (e *exit) isPickproof() bool { return e.doorType == 2 || e.doorType == 4 }
func (e *exit) isHidden() bool    { return e.doorType == 3 || e.doorType == 4 }

func (c *converter) joinDoors() {
	for _, r := range c.rooms.sorted() {
		for _, e := range r.exits {
			switch {
			case !e.hasDoor() || e.door != nil:
			case e.to == nil || e.to == r:
				c.report.lose(doorToNowhere, e)
			default:
				c.doors = append(c.doors, c.newDoor(e))
			}
		}
	}
}

// otherSide returns the exit that passes the same doorway backwards, or nil.
func (e *exit) otherSide() *exit {
	if back := e.opposite(); back != nil {
		return back
	}
	return e.to.exitWhere(func(back *exit) bool { return back.to == e.from && back.door == nil && back.opposite() == nil })
}

func (c *converter) newDoor(e *exit) *door {
	d := &door{sides: []*exit{e}}
	if back := e.otherSide(); back != nil {
		d.sides = append(d.sides, back)
		if !back.hasDoor() {
			c.report.mend(doorOneSided, e)
		}
		if back.hasDoor() && back.state != e.state {
			c.report.mend(doorStatesDiffer, e)
		}
		if back.hasDoor() && back.isPickproof() != e.isPickproof() {
			c.report.mend(doorPickingDiffer, e)
		}
	}
	var keyVnums []int
	for _, side := range d.sides {
		side.door = d
		d.lock.state = max(d.lock.state, side.state)
		d.lock.pickproof = d.lock.pickproof || side.isPickproof()
		if side.hasDoor() {
			keyVnums = append(keyVnums, side.keyVnum)
		}
	}
	keys := c.findKeys(slices.Compact(keyVnums), e)
	if len(keys) > 1 {
		c.report.mend(doorKeysDiffer, e)
		d.lock.id = lockID{d.home(), d.key()}
		for _, key := range keys {
			key.opens = append(key.opens, d.lock.id)
		}
	} else if len(keys) == 1 {
		d.lock.id = keys[0].ownLock()
	}
	return d
}

func (c *converter) findKeys(vnums []int, where fmt.Stringer) []*object {
	var keys []*object
	for _, vnum := range vnums {
		if !isVnum(vnum) {
			continue
		}
		if key := c.objects[vnum]; key != nil && !key.isMoney() {
			keys = append(keys, key)
		} else {
			c.report.mend(keyMissing, where)
		}
	}
	return keys
}

// ownLock makes the object a key, and returns the id of the locks that name it alone.
func (o *object) ownLock() lockID {
	id := lockID{o.zone, fmt.Sprint("key", o.vnum)}
	if len(o.opens) == 0 || o.opens[0] != id {
		o.opens = slices.Insert(o.opens, 0, id)
	}
	return id
}

// write adds the keys that a closed state leaves unsaid.
func (l lock) write(m mapping, from *zone) {
	m.set("locked", l.state == locked)
	if l.id.zone != nil {
		m.set("key_id", qualify(l.id.zone, l.id.name, from))
	}
	m.set("pickable", !l.pickproof && (l.state == locked || l.id.zone != nil))
}

// describe returns the extra description by which a room describes a door of that name.
func (r *room) describe(doorName string) string {
	noun := doorName[strings.LastIndexByte(doorName, ' ')+1:]
	for _, x := range slices.Backward(r.extras) {
		if slices.Contains(keywordsIn(x.keywords), noun) {
			return x.text
		}
	}
	return ""
}

func (c *converter) doorNode(d *door) mapping {
	m := newMapping()
	var keywords []string
	for _, side := range d.sides {
		keywords = append(keywords, side.keywords)
	}
	all := strings.Join(keywords, " ")
	short := doorName(d.sides[0].keywords, all)
	m.set("short", asMarkup(short))
	m.set("keywords", keywordsBeyond(doorKeywords(all+" door"), short))
	if d.lock.state == open {
		m.set("closed", literalNode(false))
	}
	d.lock.write(m, d.home())
	sides := newMapping()
	for _, e := range d.sides {
		side := newMapping()
		name := doorName(e.keywords, all)
		if name != short {
			side.set("short", asMarkup(name))
		}
		// A door outranks a detail of the same name, which would leave that text unread.
		side.set("long", c.prose(e.from.describe(name), &e.from.entry))
		// Whoever could pass from this side still can.
		side.set("bolt", d.lock.state == locked && e.state != locked)
		if len(side.Content) > 0 {
			sides.set(e.from.idFrom(d.home()), side.compact(""))
		}
	}
	m.set("sides", sides)
	return m
}
