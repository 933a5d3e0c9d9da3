package circle

import (
	"fmt"
	"slices"
)

// leaveSpareKeys puts on the floor a copy of each needed key that a mobile in the
// room carries. The original's players fight or steal for it, and ours cannot.
func (c *converter) leaveSpareKeys() {
	needed := map[lockID]bool{}
	need := func(l lock) { needed[l.id] = needed[l.id] || l.state == locked }
	for _, d := range c.doors {
		need(d.lock)
	}
	for _, o := range c.objects {
		need(o.lock)
	}
	for _, r := range c.rooms.sorted() {
		for _, p := range carriedByMobiles(r.contents, false) {
			key := p.object
			isNeeded := !key.isFixed() && slices.ContainsFunc(key.opens, func(id lockID) bool { return needed[id] })
			if !isNeeded || len(r.contents) >= maxInOnePlace || slices.ContainsFunc(r.contents, func(p *placement) bool { return p.object == key }) {
				continue
			}
			// It has no limit, which the mobiles' own copies would use up.
			r.contents = append(r.contents, &placement{object: key, minutes: p.minutes})
			c.report.mend(keySpare, fmt.Sprint(key, " in ", r))
		}
	}
}

// carriedByMobiles returns the objects that mobiles have, at any depth.
func carriedByMobiles(all []*placement, areCarried bool) (carried []*placement) {
	for _, p := range all {
		if areCarried {
			carried = append(carried, p)
		}
		carried = append(carried, carriedByMobiles(p.contents, areCarried || p.mobile != nil)...)
	}
	return carried
}
