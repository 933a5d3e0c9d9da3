package content

import (
	"cmp"
	"slices"
)

// exitPlan holds each room's exits while they are linked, by entry.index.
type exitPlan struct {
	*linker
	exits [][]plannedExit
	// doors holds the exit or the vessel that each door was first seen in.
	doors map[string]doorUse
}

// plannedExit is an exit on its way into a template.
type plannedExit struct {
	*writtenExit        // for a way back, the exit that it answers
	name, door, doorway string
	far                 *entry // nil for a view
	isWayBack           bool
	outranked           bool // another exit gets its way back
}

type doorUse struct {
	doorway string // empty for a vessel
	pos     Pos
}

// linkExits pairs doorways, adds ways back, and tells doors where they hang.
func (k *linker) linkExits() {
	p := exitPlan{k, make([][]plannedExit, len(k.ordered)), map[string]doorUse{}}
	for i, e := range k.ordered {
		p.exits[i] = slices.Grow(p.exits[i], len(e.draft.exits))
		for j := range e.draft.exits {
			w := &e.draft.exits[j]
			p.exits[i] = append(p.exits[i], plannedExit{writtenExit: w, name: w.Name, door: w.Door, far: k.find(w.To, Room)})
		}
		if e.kind == Thing && e.VesselDoor != "" {
			p.doors[e.VesselDoor] = doorUse{pos: e.draft.posOf("door")}
		}
	}
	p.awardWaysBack()
	for _, room := range k.ordered {
		for i := range room.draft.exits {
			p.linkExit(room, i)
		}
	}
	for i, e := range k.ordered {
		if exits := p.exits[i]; len(exits) > 0 {
			slices.SortStableFunc(exits, func(a, b plannedExit) int { return compassRank(a.name) - compassRank(b.name) })
			e.links.exits = make([]Exit, len(exits))
			for j, planned := range exits {
				e.links.exits[j] = planned.exit()
			}
		}
		k.checkSides(e)
	}
}

func (p plannedExit) exit() Exit {
	exit := p.Exit
	if p.isWayBack {
		exit = Exit{Name: p.name, To: p.far.id}
	}
	exit.Door = p.door
	exit.Doorway = p.doorway
	return exit
}

func (p *exitPlan) linkExit(room *entry, i int) {
	out := p.exits[room.index][i]
	if out.far == nil {
		return
	}
	back := p.addWayBack(room, out)
	if out.doorway != "" || out.door == "" && !out.isDoorway {
		return
	}
	if back == nil {
		back = p.writtenWayBack(room, out)
	}
	out.doorway = room.ID + ":" + out.name
	if back != nil {
		if out.door != "" && back.door != "" && out.door != back.door {
			p.problems.errorf(out.pos, CodeContradiction,
				"this exit has the door %s, but its way back at %s has %s (name one door: sides can describe it twice)",
				quoted(out.door), back.pos.where(), quoted(back.door))
		}
		// The lesser name is the same whichever side is written.
		out.door = cmp.Or(out.door, back.door)
		out.doorway = min(out.doorway, out.To+":"+back.name)
		back.door = out.door
		back.doorway = out.doorway
	}
	p.exits[room.index][i] = out
	p.hang(room, out)
}

// wantsWayBack reports whether an exit gets one, unless another claims it too.
// Only what is written in the far room can be in the way, so order does not matter.
func (p *exitPlan) wantsWayBack(room *entry, out plannedExit) bool {
	opposite := oppositeOf(out.name)
	inTheWay := func(e plannedExit) bool { return !e.isWayBack && (e.name == opposite || e.far == room) }
	return opposite != "" && !out.oneWay && !slices.ContainsFunc(p.exits[out.far.index], inTheWay)
}

// addWayBack returns the exit that it gave the far room, or nil.
func (p *exitPlan) addWayBack(room *entry, out plannedExit) *plannedExit {
	if out.outranked || !p.wantsWayBack(room, out) {
		return nil
	}
	exits := &p.exits[out.far.index]
	*exits = append(*exits, plannedExit{writtenExit: out.writtenExit, name: oppositeOf(out.name), far: room, isWayBack: true})
	return &(*exits)[len(*exits)-1]
}

func oppositeOf(name string) string {
	if rank := compassRank(name); rank < len(Directions) {
		return Directions[rank].Opposite
	}
	return ""
}

// writtenWayBack finds the other side of a doorway: the exit that names the same
// door, else the opposite one, else the only one left between the two rooms.
func (p *exitPlan) writtenWayBack(room *entry, out plannedExit) *plannedExit {
	var straight, bent *plannedExit
	far := out.far
	for i := range far.draft.exits {
		back := &p.exits[far.index][i]
		switch {
		case back.To != room.ID || back.doorway != "" || room == far && back.Name == out.Name:
		case out.Door != "" && back.Door == out.Door:
			return back
		case out.oneWay || back.oneWay || back.Door != "" && hasDoor(room, back.Door):
		case back.Name == oppositeOf(out.Name):
			straight = back
		case out.Door != "" && back.Door != "":
		case isOnlyBent(room, far, out.Name) && isOnlyBent(far, room, back.Name):
			bent = back
		}
	}
	if straight != nil {
		return straight
	}
	return bent
}

func hasDoor(room *entry, door string) bool {
	return slices.ContainsFunc(room.draft.exits, func(e writtenExit) bool { return e.Door == door })
}

// isOnlyBent reports whether the named exit is the only two-way one from room to
// far that has no opposite there.
func isOnlyBent(room, far *entry, name string) bool {
	for _, out := range room.draft.exits {
		if out.To != far.ID || out.oneWay {
			continue
		}
		opposite := oppositeOf(out.Name)
		straight := opposite != "" && slices.ContainsFunc(far.draft.exits, func(e writtenExit) bool {
			return e.To == room.ID && e.Name == opposite
		})
		if straight == (out.Name == name) {
			return false
		}
	}
	return true
}

func (p *exitPlan) hang(room *entry, out plannedExit) {
	door := p.find(out.door, Door)
	if door == nil {
		return
	}
	switch first, used := p.doors[door.ID]; {
	case !used:
		p.doors[door.ID] = doorUse{out.doorway, out.pos}
		door.links.between = [2]string{room.ID, out.To}
	case first.doorway == "":
		p.problems.errorf(out.pos, CodeContradiction,
			"the door %s belongs to a vessel, at %s (make another with extends)", quoted(door.ID), first.pos.where())
	default:
		p.problems.errorf(out.pos, CodeContradiction,
			"the door %s already hangs in another doorway, at %s (make another with extends)",
			quoted(door.ID), first.pos.where())
	}
}

func (k *linker) checkSides(boundary *entry) {
	if boundary.links.between[0] == "" {
		return // a door that hangs nowhere, or a vessel's, whose inner side is under the vessel's id
	}
	for _, side := range boundary.draft.sides {
		if k.entries[side.room] != nil && !slices.Contains(boundary.links.between[:], side.room) {
			k.problems.errorf(side.pos, CodeReference, "%s has no side in %s (it is between %s and %s)",
				quoted(boundary.ID), quoted(side.room), quoted(boundary.links.between[0]), quoted(boundary.links.between[1]))
		}
	}
}
