package gmcp

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/world"
)

// Answer deals with a request, whose name is in lower case. Unknown ones are ignored.
func (v *View) Answer(name string, data []byte) {
	switch eye := v.world.Eye(v.body); name {
	case "char.items.inv":
		v.sendList(eye, v.lists[invList])
	case "char.items.room":
		v.sendList(eye, v.lists[roomList])
	case "char.items.contents":
		v.Watch(requestedID(data))
	case "char.status":
		v.status = Status{}
		v.updateStatus(true)
	case "room.info":
		v.updateRoomInfo(eye, true)
	case "room.players":
		v.sendPlayers(eye, rosterOf(eye.Place))
	}
}

// maxIDBytes is far above any real id, and keeps a reply small.
const maxIDBytes = 64

// requestedID reads a JSON string, or the bare id that scripts often send.
func requestedID(data []byte) string {
	var id string
	if json.Unmarshal(data, &id) != nil {
		id = strings.TrimSpace(string(data))
	}
	return strings.ToValidUTF8(id[:min(len(id), maxIDBytes)], "")
}

// Watched returns the ids of the things whose lists the client has asked for.
func (v *View) Watched() []string {
	var ids []string
	for _, l := range v.lists[askedLists:] {
		ids = append(ids, l.spot.Holder.ID())
	}
	return slices.Compact(ids)
}

// Watch sends a thing's lists, and their changes from now on. An unseen id gets
// the same answer as an unknown one.
func (v *View) Watch(id string) {
	eye, t := v.world.Eye(v.body), v.world.Thing(id)
	if t == nil || t == eye.Place || t.IsLiving() || !t.IsContainer() && !t.IsSurface() || eye.Sees(t) < world.Dim {
		v.sendEmpty("rep" + id)
		return
	}
	if t.IsContainer() {
		v.sendAndWatch(eye, "rep"+id, t.Inside())
	}
	if t.IsSurface() {
		v.sendAndWatch(eye, "top"+id, t.Top())
	}
}

// maxAskedLists bounds what one client adds to the cost of every action near it.
const maxAskedLists = 200

func (v *View) sendAndWatch(eye world.Eye, location string, spot world.Spot) {
	if v.bySpot.get(spot) == nil && len(v.lists) >= askedLists+maxAskedLists {
		v.send(message("Char.Items.List", &ItemList{Location: location, Items: []Item{}, More: true}))
		return
	}
	v.sendList(eye, v.watch(location, spot))
}

// optionalParts are the smallest packages that can be turned off.
var optionalParts = [...]string{
	"char.name", "char.status", "char.statusvars", "char.items", "char.illustration", "char.map", "char.editor",
	"char.vitals", "char.stats", "char.statnames", "char.effects", "char.question", "world.time",
	"room.info", "room.players", "room.wrongdir", "comm.channel", "client.gui",
}

// Supports is the optional parts that a client has turned off. It gets all
// others, listed or not: Mudlet's stock list lacks some that it handles.
type Supports []string

// Wants reports whether a message may be sent.
func (s Supports) Wants(name string) bool {
	if name == "Room.AddPlayer" || name == "Room.RemovePlayer" {
		name = "Room.Players" // they amend that list
	}
	return !slices.ContainsFunc(s, func(off string) bool { return covers(off, name) })
}

func covers(pkg, name string) bool {
	return len(name) >= len(pkg) && strings.EqualFold(name[:len(pkg)], pkg) && (len(name) == len(pkg) || name[len(pkg)] == '.')
}

// Read applies a Core.Supports request, and reports whether it turned anything back on.
func (s *Supports) Read(name string, data []byte) (restored bool) {
	for _, pkg := range packagesIn(data) {
		for _, part := range optionalParts {
			switch at := slices.Index(*s, part); {
			case !covers(pkg, part):
			case name == "core.supports.remove" && at < 0:
				*s = append(*s, part)
			case (name == "core.supports.add" || name == "core.supports.set") && at >= 0:
				*s, restored = slices.Delete(*s, at, at+1), true
			}
		}
	}
	return restored
}

// Lists reports whether a Core.Supports request names that very package, in any version.
func Lists(data []byte, pkg string) bool {
	return slices.Contains(packagesIn(data), strings.ToLower(pkg))
}

// packagesIn returns the names, in lower case, in a list such as ["Char 1","Char.Login 1"].
func packagesIn(data []byte) (names []string) {
	var entries []string
	if json.Unmarshal(data, &entries) != nil {
		return nil
	}
	for _, entry := range entries {
		name, _, _ := strings.Cut(strings.ToLower(strings.TrimSpace(entry)), " ")
		names = append(names, name)
	}
	return names
}
