package circle

import (
	"fmt"
	"slices"
)

// placement is one object or mobile where a reset put it.
type placement struct {
	object   *object // nil for a mobile
	mobile   *mobile
	slot     string // where a mobile has it; empty if it is only carried
	limit    int    // how many may exist
	minutes  int    // between the resets that renew it; 0 if none does
	depth    int
	removed  bool
	contents []*placement
	filled   []string // a mobile's slots that are in use
}

// resetRun plays the zones' resets as the original does when it starts.
type resetRun struct {
	*converter
	placed   int
	existing map[*entry]int
	latest   map[*object]*placement
	onFloor  map[[2]int][]*placement // by the vnums of room and object

	zone    *zone
	command command
	mobile  *placement // the last one that this zone loaded
}

func (c *converter) playResets() {
	for _, o := range c.objects.sorted() {
		c.prepareObject(o)
	}
	b := resetRun{converter: c, existing: map[*entry]int{}, latest: map[*object]*placement{}, onFloor: map[[2]int][]*placement{}}
	for _, z := range c.zones.sorted() {
		b.zone = z
		b.mobile = nil
		ran := false
		for _, b.command = range z.commands {
			if ran || !b.command.chained {
				ran = b.run()
			} else {
				b.lose(resetSkipped)
			}
		}
	}
	for _, r := range c.rooms.sorted() {
		r.contents = slices.DeleteFunc(r.contents, func(p *placement) bool { return p.removed })
		for _, p := range r.contents {
			c.weigh(p)
		}
	}
}

// String names the current command in the report.
func (b *resetRun) String() string { return fmt.Sprintf("%s line %d", b.zone.file, b.command.line) }

// lose returns false, for a command that did not run.
func (b *resetRun) lose(kind change) bool {
	b.report.lose(kind, b)
	return false
}

// run reports whether the commands that are chained to this one may run.
func (b *resetRun) run() bool {
	args := b.command.args
	switch b.command.letter {
	case 'M':
		return b.loadMobile(b.mobiles[args[0]], b.rooms[args[2]])
	case 'O':
		return b.loadOnFloor(b.objects[args[0]], b.rooms[args[2]])
	case 'G', 'E':
		return b.give(b.objects[args[0]])
	case 'P':
		return b.put(b.objects[args[0]], b.objects[args[2]])
	case 'D':
		b.setDoor(b.rooms[args[0]], args[1], doorState(args[2]))
	case 'R':
		floor := [2]int{args[0], args[1]}
		if all := b.onFloor[floor]; len(all) > 0 {
			p := all[len(all)-1]
			p.removed = true
			b.onFloor[floor] = all[:len(all)-1]
			b.existing[&p.object.entry]--
		}
	default:
		b.lose(triggers)
	}
	return true
}

// place adds p to a holder's contents, unless enough of its kind exist.
func (b *resetRun) place(p *placement, kind *entry, contents *[]*placement) bool {
	p.limit = b.command.args[1]
	if b.existing[kind] >= p.limit {
		return b.lose(resetAtLimit)
	}
	if p.depth > maxNesting || len(*contents) == maxInOnePlace || b.placed == maxPlaced {
		return b.lose(pastLimit)
	}
	b.placed++
	b.existing[kind]++
	p.minutes = b.zone.resetMinutes()
	*contents = append(*contents, p)
	if p.object != nil {
		b.latest[p.object] = p
	}
	return true
}

func (z *zone) resetMinutes() int {
	const year = 365 * 24 * 60
	if z.mode == 0 {
		return 0
	}
	return min(max(z.minutes, 1), year)
}

func (b *resetRun) loadMobile(m *mobile, r *room) bool {
	if m == nil || r == nil {
		b.mobile = nil
		return b.lose(resetDangling)
	}
	p := &placement{mobile: m, depth: 1}
	if !b.place(p, &m.entry, &r.contents) {
		return false
	}
	b.mobile = p
	return true
}

func (b *resetRun) loadOnFloor(o *object, r *room) bool {
	if o == nil || r == nil {
		return b.lose(resetDangling)
	}
	p := &placement{object: o, depth: 1}
	if !b.place(p, &o.entry, &r.contents) {
		return false
	}
	floor := [2]int{r.vnum, o.vnum}
	b.onFloor[floor] = append(b.onFloor[floor], p)
	return true
}

func (b *resetRun) give(o *object) bool {
	switch {
	case b.mobile == nil:
		return b.lose(resetNoHolder)
	case o == nil:
		b.lose(resetDangling)
		return true // a missing zone should not cost the mobile the rest of its gear
	case b.command.letter == 'G' && b.mobile.mobile.shop != nil && b.mobile.mobile.shop.sells[o]:
		return true // the sample by which the original's shop shows its wares
	}
	p := &placement{object: o, depth: 2}
	if !b.place(p, &o.entry, &b.mobile.contents) {
		return false
	}
	if b.command.letter == 'E' {
		b.equip(p, b.command.args[2])
	}
	return true
}

func (b *resetRun) equip(p *placement, position int) {
	if position < 0 || position >= len(equipmentSlots) || equipmentSlots[position] == "" {
		return
	}
	slot := equipmentSlots[position]
	o := p.object
	if slot != wielded {
		if o.slot == "" {
			o.slot = slot // the original's resets ignore wear flags
		}
		slot = o.slot
	}
	if o.isMoney() || o.isFixed() || slices.Contains(b.mobile.filled, slot) {
		b.report.mend(gearMisplaced, b)
		return
	}
	p.slot = slot
	b.mobile.filled = append(b.mobile.filled, slot)
}

func (b *resetRun) put(o, container *object) bool {
	holder := b.latest[container]
	switch {
	case o == nil || container == nil:
		b.lose(resetDangling)
		return holder != nil
	case holder == nil || holder.removed || container.isMoney():
		return b.lose(resetNoHolder)
	}
	return b.place(&placement{object: o, depth: holder.depth + 1}, &o.entry, &holder.contents)
}

func (b *resetRun) setDoor(r *room, direction int, state doorState) {
	var e *exit
	if r != nil {
		e = r.exitWhere(func(e *exit) bool { return e.direction == direction })
	}
	if e == nil || state < open || state > locked {
		b.lose(resetDangling)
		return
	}
	e.state = state
	if state != open && !e.hasDoor() {
		e.doorType = 1
		b.report.mend(doorImplied, e)
	}
}
