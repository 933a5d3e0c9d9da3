package chart

import (
	"fmt"
	"image"
	"io/fs"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/content/layout"
	"github.com/oxidusd/oxidusd/internal/store"
	"github.com/oxidusd/oxidusd/internal/world"
)

// zones returns a world of the zones z and y, which starts in z/a.
func zones(z, y string) fs.FS {
	return fstest.MapFS{
		"world.yaml": {Data: []byte("world: {name: T, start: z/a}")},
		"z/z.yaml":   {Data: []byte(z)},
		"y/y.yaml":   {Data: []byte(y)},
	}
}

// remember returns the memory of a player who has seen every room but those whose ids end in "unseen".
func remember(t testing.TB, files fs.FS) Memory {
	t.Helper()
	set, problems := content.Load(files, content.Extension{})
	if problems.HasErrors() {
		t.Fatal(problems)
	}
	ids := 0
	newID := func() string {
		ids++
		return strconv.Itoa(ids)
	}
	w, err := world.Load(world.NewPlan(set, nil), store.NewMemory(), time.Unix(0, 0), world.Options{NewID: newID})
	if err != nil {
		t.Fatal(err)
	}
	body, err := w.NewBody("Ada")
	if err != nil {
		t.Fatal(err)
	}
	w.Relocate(body, w.Start())
	m := Memory{World: w, Viewer: body}
	for _, template := range set.Ordered {
		if room := w.Room(template.ID); room != nil && !strings.HasSuffix(template.ID, "unseen") {
			m.Seen = m.Seen.With(room.Num())
		}
	}
	return m
}

func TestPictures(t *testing.T) {
	for _, c := range []struct{ name, z, y, want string }{
		{name: "long exits", z: `
rooms:
  a: {at: [0, 0], exits: {east: {to: b, door: gate}, south: c, southeast: d}}
  b: {at: [3, 0]}
  c: {at: [0, -2]}
  d: {at: [2, -2]}
doors: {gate: {short: a gate}}`, want: `
[@]----+----[ ]
 | \
 |   \
 |     \
[ ]     [ ]`},

		{name: "rooms far apart", z: `
rooms:
  a: {at: [0, 0], exits: {east: b, northeast: c}}
  b: {at: [100, 0], exits: {north: c, east: d}}
  c: {at: [100, 100]}
  d: {at: [200, 0]}`, want: `
    [ ]
   / |
[@]-[ ]-[ ]`},

		{name: "an exit that runs off the sheet", z: `
rooms:
  a: {at: [0, 0], exits: {east: b}}
  b: {at: [4, 0], exits: {east: c}}
  c: {at: [8, 0]}`, want: `
[@]-------------[ ]---------`},

		{name: "a room that lies off its exit's line, and one on another level", z: `
rooms:
  a: {at: [0, 0], exits: {east: b, west: c}}
  b: {at: [2, 1]}
  c: {at: [-1, 0, 1]}`, want: `
        *[ ]

*[@]*`},

		{name: "an exit that passes a room", z: `
rooms:
  a: {at: [0, 0], exits: {east: b, southeast: c}}
  b: {at: [2, 0]}
  c: {at: [1, -1], exits: {north: d}}
  d: {at: [1, 0]}`, want: `
[@]*[ ]*[ ]
   \ |
    [ ]`},

		{name: "a clash hides the farther room, but not what lies beyond it", z: `
rooms:
  a: {exits: {east: b, south: c}}
  b: {exits: {south: d}}
  c: {exits: {east: e}}
  d: {}
  e: {exits: {east: f}}
  f: {}`, want: `
[@]-[ ]
 |   |
[ ]*[ ]*[ ]`},

		{name: "an unseen room's place is not told", z: `
rooms:
  a: {at: [0, 0], exits: {east: unseen, south: up_unseen, west: {to: c, hidden: true}}}
  unseen: {at: [3, 2], exits: {east: b}}
  up_unseen: {at: [0, -1, 5]}
  b: {}
  c: {}`, want: `
[@]- ?
 |
 ?`},

		{name: "crossings", z: `
rooms:
  a: {at: [0, 0], exits: {east: b, southeast: c}}
  b: {at: [3, 0], exits: {southwest: e}}
  c: {at: [1, -1], exits: {north: d}}
  d: {at: [1, 1]}
  e: {at: [2, -1], exits: {north: unseen}}
  unseen: {}`, want: `
    [ ]
     |
[@]--X------[ ]
   \ |   * /
    [ ] [ ]`},

		{name: "another zone keeps its shape, and gives way", z: `
rooms:
  a: {exits: {east: y/p, south: b}}
  b: {exits: {east: c}}
  c: {}`, y: `
rooms:
  p: {at: [50, 50, 7], exits: {east: q, south: r}}
  q: {at: [52, 50, 7]}
  r: {}`, want: `
[@]-[ ]-----[ ]
 |   *
[ ]-[ ]`},

		{name: "a sphere", z: `
zone: {layout: spherical}
rooms:
  a: {at: [2, 90, 270], exits: {northeast: b, south: c, north: pole}}
  b: {at: [2, 90, 0]}
  c: {}
  pole: {at: [2, 0, 0]}`, want: `
        [ ]
       /
     /
 * /
[@]
 |
[ ]`},

		{name: "a maze next door", z: `rooms: {a: {exits: {east: y/p}}}`, y: "zone: {layout: none}\nrooms: {p: {exits: {east: q}}, q: {}}", want: `
[@]- ?`},
	} {
		t.Run(c.name, func(t *testing.T) {
			m := remember(t, zones(c.z, c.y))
			if got, _ := m.Draw(m.World.Start(), 80); "\n"+got != c.want {
				t.Errorf("got\n%s\nwant%s", got, c.want)
			}
		})
	}
}

// checkAgainstCoords draws the map from every room. It fails unless the boxes in
// the picture are the rooms on the sheet, and those of the centre's zone lie at the
// coordinates that GMCP sends. The world must have no gap that is drawn shorter.
func checkAgainstCoords(t *testing.T, m Memory) {
	t.Helper()
	for _, template := range m.World.Set().Ordered {
		centre := m.World.Room(template.ID)
		if centre == nil || !m.Shows(centre) {
			continue
		}
		s := m.drawSheet(centre, 80)
		for cell, n := range s.drawn {
			if *s.char(middleOf(cell).Sub(image.Pt(1, 0))) != '[' || !m.Shows(n.room) {
				t.Fatalf("around %s, %s has no box or is unseen", template.ID, n.room.Template().ID)
			}
			if !shareCoordinates(centre, n.room) {
				continue
			}
			from, to := template.Coords, n.room.Template().Coords
			if want := image.Pt(to[0]-from[0], from[1]-to[1]); cell != want || from[2] != to[2] {
				t.Fatalf("around %s at %v, %s at %v is drawn at %v", template.ID, from, n.room.Template().ID, to, cell)
			}
		}
		for _, w := range m.waysFrom(centre) {
			if w.isLevel() && w.to != nil && shareCoordinates(centre, w.to) && w.to.Template().Coords[2] == template.Coords[2] {
				cell := layout.OnPage(w.to.Template().Coords).Sub(layout.OnPage(template.Coords))
				if cell.In(s.window) && s.drawn[cell] == nil {
					t.Fatalf("around %s, nothing is drawn where %s leads", template.ID, w.name)
				}
			}
		}
		if picture := s.trimmed(); strings.Count(picture, "[") != len(s.drawn) {
			t.Fatalf("around %s, %d rooms are drawn as\n%s", template.ID, len(s.drawn), picture)
		}
	}
}

func TestUntidyWorldsAreDrawnAtTheirCoordinates(t *testing.T) {
	for seed := range uint64(40) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 0))
			names := []string{"z/a"}
			for i := range 20 {
				names = append(names, fmt.Sprint("z/r", i), fmt.Sprint("y/r", i, []string{"", "_unseen"}[i%2]))
			}
			text := map[string]string{"z": "rooms:\n", "y": "rooms:\n"}
			for _, name := range names {
				zone, key, _ := strings.Cut(name, "/")
				text[zone] += fmt.Sprintf("  %s:\n    at: [%d, %d, %d]\n    exits:\n", key, random.IntN(longestGap+1), random.IntN(longestGap+1), random.IntN(8)/7)
				for _, d := range random.Perm(len(content.Directions))[:1+random.IntN(3)] {
					text[zone] += fmt.Sprintf("      %s: {to: %s, one_way: true}\n", content.Directions[d].Name, names[random.IntN(len(names))])
				}
			}
			checkAgainstCoords(t, remember(t, zones(text["z"], text["y"])))
		})
	}
}

// grid returns a square zone with z/a in its middle.
func grid(side int) fs.FS {
	name := func(x, y int) string {
		if x == side/2 && y == side/2 {
			return "a"
		}
		return fmt.Sprintf("r%d_%d", x, y)
	}
	var text strings.Builder
	text.WriteString("rooms:\n")
	for x := range side {
		for y := range side {
			fmt.Fprintf(&text, "  %s:\n    exits:\n", name(x, y))
			if x > 0 {
				fmt.Fprintf(&text, "      west: %s\n", name(x-1, y))
			}
			if y > 0 {
				fmt.Fprintf(&text, "      south: %s\n", name(x, y-1))
			}
		}
	}
	return zones(text.String(), "")
}

func TestOnlyTheNeighbourhoodIsSearched(t *testing.T) {
	m := remember(t, grid(40))
	s := m.drawSheet(m.World.Start(), 80)
	if most := (s.window.Dx() + 2) * (s.window.Dy() + 2); len(s.drawn) != s.window.Dx()*s.window.Dy() || len(s.rooms) > most {
		t.Errorf("%d rooms were looked at to draw %d", len(s.rooms), len(s.drawn))
	}

	pile := "rooms:\n  a: {at: [0, 0], exits: {east: r0}}\n  r1000: {}\n"
	for i := range 1000 {
		pile += fmt.Sprintf("  r%d: {at: [1, 0], exits: {east: r%d}}\n", i, i+1)
	}
	m = remember(t, zones(pile, ""))
	if s := m.drawSheet(m.World.Start(), 80); len(s.rooms) > maxNeighbours {
		t.Errorf("%d rooms in one cell were looked at", len(s.rooms))
	}
}

func BenchmarkDraw(b *testing.B) {
	for _, side := range []int{20, 200} {
		m := remember(b, grid(side))
		b.Run(fmt.Sprint(side*side, " rooms"), func(b *testing.B) {
			for b.Loop() {
				m.Draw(m.World.Start(), 80)
			}
		})
	}
}
