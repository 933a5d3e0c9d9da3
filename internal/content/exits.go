package content

import "slices"

// exitPlan holds each room's exits while they are linked, by entry.index.
type exitPlan struct {
	*linker
	exits [][]writtenExit
	// doors holds the exit or the vessel that each door was first seen in.
	doors map[string]doorUse
}

type doorUse struct {
	doorway string // empty for a vessel
	pos     Pos
}

// linkExits pairs doorways, adds ways back, and tells doors where they hang.
func (k *linker) linkExits() {
	p := exitPlan{k, make([][]writtenExit, len(k.ordered)), map[string]doorUse{}}
	for i, e := range k.ordered {
		p.exits[i] = slices.Clone(e.draft.exits)
		if e.VesselDoor != "" {
			p.doors[e.VesselDoor] = doorUse{pos: e.draft.posOf("door")}
		}
	}
	for _, room := range k.ordered {
		for i := range room.draft.exits {
			p.linkExit(room, i)
		}
	}
	for i, e := range k.ordered {
		if exits := p.exits[i]; len(exits) > 0 {
			slices.SortStableFunc(exits, compareExits)
			e.edit().Exits = make([]Exit, len(exits))
			for j := range exits {
				e.Exits[j] = exits[j].Exit
			}
		}
		k.checkSides(e)
	}
}

func (p *exitPlan) linkExit(room *entry, i int) {
	out := p.exits[room.index][i]
	far := p.find(out.To, Room)
	if far == nil {
		return
	}
	back := p.addWayBack(room, far, out)
	if out.Doorway != "" || out.Door == "" && !out.isDoorway {
		return
	}
	if back == nil {
		back = p.writtenWayBack(room, far, out)
	}
	out.Doorway = room.ID + ":" + out.Name
	if back != nil {
		if out.Door != "" && back.Door != "" && out.Door != back.Door {
			p.problems.errorf(out.pos, codeContradiction, "this exit has the door %s, but its way back at %s has %s (name one door: sides can describe it twice)",
				quoted(out.Door), back.pos.where(), quoted(back.Door))
		}
		// The lesser name is the same whichever side is written.
		out.Door, out.Doorway = max(out.Door, back.Door), min(out.Doorway, far.ID+":"+back.Name)
		back.Door, back.Doorway = out.Door, out.Doorway
	}
	p.exits[room.index][i] = out
	p.hang(room, out)
}

// addWayBack returns the exit that it gave the far room, or nil. Only what is
// written there counts as an exit to this room, so order does not matter.
func (p *exitPlan) addWayBack(room, far *entry, out writtenExit) *writtenExit {
	opposite, exits := oppositeOf(out.Name), &p.exits[far.index]
	if opposite == "" || out.oneWay ||
		slices.ContainsFunc(far.draft.exits, func(e writtenExit) bool { return e.To == room.ID }) ||
		slices.ContainsFunc(*exits, func(e writtenExit) bool { return e.Name == opposite }) {
		return nil
	}
	*exits = append(*exits, writtenExit{Exit: Exit{Name: opposite, To: room.ID}, pos: out.pos})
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
func (p *exitPlan) writtenWayBack(room, far *entry, out writtenExit) *writtenExit {
	var straight, bent *writtenExit
	for i, written := range far.draft.exits {
		back := &p.exits[far.index][i]
		switch {
		case back.To != room.ID || back.Doorway != "" || room == far && back.Name == out.Name:
		case out.Door != "" && back.Door == out.Door:
			return back
		case out.oneWay || back.oneWay || back.Door != "" && hasDoor(room, back.Door):
		case back.Name == oppositeOf(out.Name):
			straight = back
		case out.Door != "" && written.Door != "":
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
		straight := opposite != "" && slices.ContainsFunc(far.draft.exits, func(e writtenExit) bool { return e.To == room.ID && e.Name == opposite })
		if straight == (out.Name == name) {
			return false
		}
	}
	return true
}

func (p *exitPlan) hang(room *entry, out writtenExit) {
	door := p.find(out.Door, Door)
	if door == nil {
		return
	}
	switch first, used := p.doors[door.ID]; {
	case !used:
		p.doors[door.ID] = doorUse{out.Doorway, out.pos}
		door.edit().Between = [2]string{room.ID, out.To}
	case first.doorway == "":
		p.problems.errorf(out.pos, codeContradiction, "the door %s belongs to a vessel, at %s (make another with extends)", quoted(door.ID), first.pos.where())
	default:
		p.problems.errorf(out.pos, codeContradiction, "the door %s already hangs in another doorway, at %s (make another with extends)", quoted(door.ID), first.pos.where())
	}
}

func (k *linker) checkSides(boundary *entry) {
	if boundary.Between[0] == "" {
		return // a door that hangs nowhere, or a vessel's, whose inner side is under the vessel's id
	}
	for _, side := range boundary.draft.sides {
		if k.entries[side.room] != nil && !slices.Contains(boundary.Between[:], side.room) {
			k.problems.errorf(side.pos, codeReference, "%s has no side in %s (it is between %s and %s)",
				quoted(boundary.ID), quoted(side.room), quoted(boundary.Between[0]), quoted(boundary.Between[1]))
		}
	}
}
