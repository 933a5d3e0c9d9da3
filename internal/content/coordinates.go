package content

import (
	"math"

	"github.com/oxidusd/oxidusd/internal/content/layout"
)

// linkCoordinates places rooms where `at` says, and the other rooms of
// cartesian zones by their exits, which must be linked already.
func (k *linker) linkCoordinates() {
	zones := map[string][]*entry{}
	for _, room := range k.ordered {
		if room.kind != Room {
			continue
		}
		zoneLayout := k.set.Zones[room.Zone].Layout
		if room.draft.at != nil {
			k.placeAsWritten(room, zoneLayout)
		}
		if zoneLayout == Cartesian {
			zones[room.Zone] = append(zones[room.Zone], room)
		}
	}
	for _, entries := range zones {
		k.placeByExits(entries)
	}
}

func (k *linker) placeAsWritten(room *entry, zoneLayout Layout) {
	at := [3]float64(room.draft.at)
	switch zoneLayout {
	case NoLayout:
		return
	case Spherical:
		rho, theta, phi := at[0], at[1]*math.Pi/180, at[2]*math.Pi/180
		at = [3]float64{rho * math.Sin(theta) * math.Cos(phi), rho * math.Sin(theta) * math.Sin(phi), rho * math.Cos(theta)}
	}
	var coords [3]int
	for axis, value := range at {
		coords[axis] = int(math.Round(value))
		if zoneLayout == Cartesian && value != math.Round(value) {
			k.problems.errorf(room.draft.posOf("at"), codeValue, `"at" takes whole numbers in a cartesian zone`)
		}
	}
	room.place(coords)
	room.links.pinned = true
}

func (e *entry) place(coords [3]int) {
	e.links.coords = coords
	e.links.hasCoords = true
}

func (k *linker) placeByExits(zone []*entry) {
	rooms := make([]layout.Room, len(zone))
	for i, e := range zone {
		rooms[i] = layout.Room{ID: e.id, Exits: compassExits(e.links.exits), Coords: e.links.coords, HasCoords: e.links.hasCoords}
	}
	for i, coords := range layout.Place(rooms, k.set.Start) {
		zone[i].place(coords)
	}
}

// SpreadRooms returns a cell of its own for each room of one zone.
func SpreadRooms(zone []*Template) []layout.Cell {
	rooms := make([]layout.Room, len(zone))
	for i, t := range zone {
		rooms[i] = layout.Room{ID: t.ID, Exits: compassExits(t.Exits), Coords: t.Coords, HasCoords: t.HasCoords, Pinned: t.Pinned}
	}
	return layout.Spread(rooms)
}

func compassExits(exits []Exit) []layout.Exit {
	compass := make([]layout.Exit, 0, len(exits))
	for _, exit := range exits {
		if rank := compassRank(exit.Name); rank < len(Directions) {
			compass = append(compass, layout.Exit{To: exit.To, Step: Directions[rank].Step})
		}
	}
	return compass
}
