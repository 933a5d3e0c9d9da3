package content

import "math"

// stride is a compass exit within a zone, in either sense.
type stride struct {
	to              *entry
	direction, sign int8
}

// linkCoordinates places rooms where `at` says, and the other rooms of
// cartesian zones by their exits.
func (k *linker) linkCoordinates(exits [][]plannedExit) {
	strides := make([][]stride, len(k.ordered))
	zones := map[string][]*entry{}
	for _, room := range k.ordered {
		if room.kind != Room {
			continue
		}
		layout := k.set.Zones[room.Zone].Layout
		if room.draft.at != nil {
			k.placeAsWritten(room, layout)
		}
		if layout != Cartesian {
			continue
		}
		zones[room.Zone] = append(zones[room.Zone], room)
		for _, exit := range exits[room.index] {
			if rank, far := compassRank(exit.name), exit.far; rank < len(Directions) && far != nil && far.Zone == room.Zone {
				strides[room.index] = append(strides[room.index], stride{far, int8(rank), 1})
				strides[far.index] = append(strides[far.index], stride{room, int8(rank), -1})
			}
		}
	}
	for _, rooms := range zones {
		k.layOut(rooms, strides)
	}
}

func (k *linker) placeAsWritten(room *entry, layout Layout) {
	at := [3]float64(room.draft.at)
	switch layout {
	case NoLayout:
		return
	case Spherical:
		rho, theta, phi := at[0], at[1]*math.Pi/180, at[2]*math.Pi/180
		at = [3]float64{rho * math.Sin(theta) * math.Cos(phi), rho * math.Sin(theta) * math.Sin(phi), rho * math.Cos(theta)}
	}
	var coords [3]int
	for axis, value := range at {
		if coords[axis] = int(math.Round(value)); layout == Cartesian && value != math.Round(value) {
			k.problems.errorf(room.draft.posOf("at"), codeValue, `"at" takes whole numbers in a cartesian zone`)
		}
	}
	room.place(coords)
}

func (e *entry) place(coords [3]int) {
	e.links.coords, e.links.hasCoords = coords, true
}

// layOut spreads out from the rooms that have a place. Each group that no
// compass exit joins to them goes to the east of all that is placed.
func (k *linker) layOut(rooms []*entry, strides [][]stride) {
	var placed []*entry
	for _, room := range rooms {
		if room.links.hasCoords {
			placed = append(placed, room)
		}
	}
	if start := k.find(k.set.Start, Room); len(placed) == 0 {
		first := rooms[0]
		if start != nil && start.Zone == first.Zone {
			first = start
		}
		first.place([3]int{})
		placed = append(placed, first)
	}
	_, east := extent(spread(placed, strides))
	for _, room := range rooms {
		if room.links.hasCoords {
			continue
		}
		room.place([3]int{})
		group := spread([]*entry{room}, strides)
		least, most := extent(group)
		const gap = 2
		shift := east + gap - least
		for _, member := range group {
			member.links.coords[0] += shift
		}
		east = most + shift
	}
}

// spread places all that can be walked to from the queue, nearest first, and returns both.
func spread(queue []*entry, strides [][]stride) []*entry {
	for i := 0; i < len(queue); i++ {
		at := queue[i].links.coords
		for _, s := range strides[queue[i].index] {
			if !s.to.links.hasCoords {
				step, sign := Directions[s.direction].Step, int(s.sign)
				s.to.place([3]int{at[0] + sign*step[0], at[1] + sign*step[1], at[2] + sign*step[2]})
				queue = append(queue, s.to)
			}
		}
	}
	return queue
}

// extent returns the least and the greatest x.
func extent(rooms []*entry) (west, east int) {
	west, east = math.MaxInt, math.MinInt
	for _, room := range rooms {
		west, east = min(west, room.links.coords[0]), max(east, room.links.coords[0])
	}
	return west, east
}
