// Package bigworld writes worlds of any size, for benchmarks.
package bigworld

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing/fstest"
)

const (
	// Rooms is the size of a large MUD.
	Rooms = 12_700
	// RoomsPerZone is the size of each zone, which is a square grid in one file.
	RoomsPerZone = side * side
	// Start is the room where characters begin.
	Start = "z0/r0"

	side = 10
)

// New returns a world of that many rooms, rounded up to whole zones, that has no
// errors or warnings. It is the same at each call. os.CopyFS writes it to disk.
func New(rooms int) fstest.MapFS {
	files := fstest.MapFS{"world.yaml": {Data: []byte("world:\n  name: The Grid\n  start: " + Start + "\n")}}
	zones := (rooms + RoomsPerZone - 1) / RoomsPerZone
	for zone := range zones {
		w := writer{zone: zone, last: zone == zones-1, random: rand.New(rand.NewPCG(1, uint64(zone)))}
		w.printf("zone: {name: District %d, reset: 15m}\n\nrooms:\n", zone)
		for room := range RoomsPerZone {
			w.room(room)
		}
		w.doors()
		w.things()
		files[File(zone)] = &fstest.MapFile{Data: []byte(w.String())}
	}
	return files
}

// File returns the name of a zone's file.
func File(zone int) string { return fmt.Sprintf("z%d/zone.yaml", zone) }

type writer struct {
	strings.Builder
	zone   int
	last   bool
	random *rand.Rand
}

func (w *writer) printf(format string, args ...any) { fmt.Fprintf(w, format, args...) }

func (w *writer) pick(words string) string {
	choices := strings.Fields(words)
	return choices[w.random.IntN(len(choices))]
}

const (
	adjectives = "cold narrow mossy crooked dusty ancient painted broken quiet damp pale heavy"
	nouns      = "wall arch gutter stair beam pillar ledge fountain awning railing chimney bench"
	goods      = "dagger cup rope hammer scarf bowl whistle brush spoon bell"
	// Each zone has this many of each.
	plainThings, creatures = 40, 20
)

func (w *writer) sentence() string {
	return fmt.Sprintf("The %s %s leans towards the %s %s, and %s shadows gather under it.",
		w.pick(adjectives), w.pick(nouns), w.pick(adjectives), w.pick(nouns), w.pick(adjectives))
}

func (w *writer) room(n int) {
	w.printf("  r%d:\n    short: Street %d of District %d\n    long: >\n      A lantern hangs here.\n", n, n, w.zone)
	for range 3 {
		w.printf("      %s\n", w.sentence())
	}
	if n%4 == 0 {
		w.printf("      <sense channel=\"smell\">The air smells of %s stone.</sense>\n", w.pick(adjectives))
		w.printf("    details:\n      lantern: %s\n", w.sentence())
	}
	w.printf("    exits:\n")
	if n%side < side-1 {
		w.printf("      east: r%d\n", n+1)
	}
	if n%side > 0 {
		w.printf("      west: r%d\n", n-1)
	}
	if n < RoomsPerZone-side && n%side == 0 {
		w.printf("      south: {to: r%d, door: gate%d}\n", n+side, n/side)
	} else if n < RoomsPerZone-side {
		w.printf("      south: r%d\n", n+side)
	} else if n == RoomsPerZone-1 && !w.last {
		w.printf("      down: z%d/r0\n", w.zone+1)
	}
	if n < plainThings {
		w.printf("    contents: [thing%d]\n", n)
	} else if n < plainThings+creatures {
		w.printf("    contents:\n      - {thing: creature%d, respawn: 10m}\n", n-plainThings)
	} else if n%side == 0 {
		w.printf("    contents:\n      - {thing: chest, contents: [{thing: z0/coin, count: 25}]}\n")
	}
}

func (w *writer) doors() {
	w.printf("\ndoors:\n")
	for n := range side - 1 {
		w.printf("  gate%d: {short: a wooden gate, key_id: gate}\n", n)
	}
}

func (w *writer) things() {
	w.printf("\nthings:\n  key: {short: an iron key, mass: 50 g, opens: gate, container: r0, returns: true}\n")
	w.printf("  chest: {short: a stout chest, mass: 20 kg, capacity: 80 kg, closed: true}\n")
	w.printf("  person: {living: true, mass: 65 kg}\n")
	if w.zone == 0 {
		w.printf("  coin: {short: a gold coin, mass: 10 g, currency: gold}\n")
	}
	for n := range plainThings {
		w.printf("  thing%d:\n    short: %s %s\n    long: %s\n    mass: %d g\n    price: %d\n",
			n, w.pick(adjectives), w.pick(goods), w.sentence(), 50+w.random.IntN(2000), 1+w.random.IntN(100))
	}
	for n := range creatures {
		w.printf("  creature%d:\n    extends: person\n    short: %s porter\n    long: %s\n    contents: [thing%d]\n",
			n, w.pick(adjectives), w.sentence(), n)
	}
}
