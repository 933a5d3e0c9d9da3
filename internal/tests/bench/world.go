package main

import (
	"fmt"
	"slices"
	"strings"
)

const (
	playersInCell   = 5
	largeWorldRooms = 12700

	// Titles are single words, so that neither wrapping nor colour can split them.
	hallTitle = "Concourse"
	cellTitle = "Guardroom"

	worldFile = "world: {name: Bench, start: keep/r0-0, player: keep/soldier}\n"
	gearFile  = `things:
  soldier: {living: true, capacity: 40 kg, contents: [bag, dagger]}
  bag: {short: a canvas bag, mass: 300 g, capacity: 10 kg}
  dagger: {short: a steel dagger, mass: 400 g}
`
	roomText = "Benches line the whitewashed walls, and a rack by the door has lost its spears. A draught stirs the straw."
)

func branches() []string {
	return []string{"north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"}
}

// cells is a tree of halls whose leaves are the rooms that players stand in, so
// that no room has many exits and no walk is long.
type cells struct {
	count, depth, playersInEach int
	contents                    []string // the templates of what stands in each
}

func cellsFor(players int) cells { return cellsOf(playersInCell, players) }

func cellsOf(playersInEach, players int) cells {
	c := cells{count: (players + playersInEach - 1) / playersInEach, depth: 1, playersInEach: playersInEach}
	for reach := len(branches()); reach < c.count; reach *= len(branches()) {
		c.depth++
	}
	return c
}

// route returns the way from the start to a cell.
func (c cells) route(cell int) (directions []string) {
	ways := branches()
	for range c.depth {
		directions = append(directions, ways[cell%len(ways)])
		cell /= len(ways)
	}
	slices.Reverse(directions)
	return directions
}

func (c cells) files() map[string]string {
	var rooms strings.Builder
	rooms.WriteString("rooms:\n")
	ways := branches()
	onLevel := c.count
	below := 0
	for level := c.depth; level >= 0; level-- {
		for i := range onLevel {
			title := hallTitle
			var exits, contents []string
			if level == c.depth {
				title = cellTitle
				contents = c.contents
				exits = []string{"up: {to: r0-0, one_way: true}"}
			}
			for way := 0; way < len(ways) && i*len(ways)+way < below; way++ {
				exits = append(exits, fmt.Sprintf("%s: {to: r%d-%d, one_way: true}", ways[way], level+1, i*len(ways)+way))
			}
			fmt.Fprintf(&rooms, "  r%d-%d: {short: The %s, long: %q, exits: {%s}, contents: [%s]}\n",
				level, i, title, roomText, strings.Join(exits, ", "), strings.Join(contents, ", "))
		}
		below = onLevel
		onLevel = (onLevel + len(ways) - 1) / len(ways)
	}
	return map[string]string{
		"world.yaml": worldFile, "keep/gear.yaml": gearFile,
		"keep/rooms.yaml": "zone: {name: The Keep, layout: none}\n" + rooms.String(),
	}
}

// largeWorldFiles returns a world in the proportions of a large stock MUD's: zones
// of about a hundred rooms with a paragraph each, a thing's template for every
// other room, a thing in every room, and some doors, details and full chests.
func largeWorldFiles(rooms int) map[string]string {
	const zoneRooms, rowRooms = 100, 10
	files := cellsFor(1).files()
	for first := 0; first < rooms; first += zoneRooms {
		zone := first / zoneRooms
		size := min(zoneRooms, rooms-first)
		var places, things, doors strings.Builder
		for i := range size {
			fmt.Fprintf(&places, "  r%d:\n    short: Lane %d of Ward %d\n    long: >\n", i, i, zone)
			for range 3 {
				fmt.Fprintf(&places, "      %s\n", roomText)
			}
			fmt.Fprintf(&places, "    details:\n      rack: It has %d empty pegs.\n    exits:\n", i)
			if i%rowRooms > 0 {
				fmt.Fprintf(&places, "      west: r%d\n", i-1)
			} else if i > 0 {
				fmt.Fprintf(&places, "      north: {to: r%d, door: gate%d}\n", i-rowRooms, i)
				fmt.Fprintf(&doors, "  gate%d: {short: an oak gate, mass: 40 kg}\n", i)
			} else if zone > 0 {
				fmt.Fprintf(&places, "      up: ward%d/r0\n", zone-1)
			} else {
				fmt.Fprintf(&places, "      up: keep/r0-0\n")
			}
			fmt.Fprintf(&places, "    contents: [t%d]\n", i/2)
			if i%2 == 0 {
				fmt.Fprintf(&things, "  t%d:\n    short: a dented helmet of rank %d\n    long: Its last owner did not duck.\n    mass: 2 kg\n", i/2, i)
			}
			if i%rowRooms == 0 {
				things.WriteString("    capacity: 5 kg\n    contents: [keep/dagger]\n")
			}
		}
		files[fmt.Sprintf("ward%d/rooms.yaml", zone)] = "rooms:\n" + places.String()
		files[fmt.Sprintf("ward%d/things.yaml", zone)] = "things:\n" + things.String() + "doors:\n" + doors.String()
	}
	return files
}
