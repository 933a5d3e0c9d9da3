package atlas

import (
	"encoding/xml"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/oxidusd/oxidusd/internal/content"
)

// load makes a world of the zone "a", which starts in its room "hall", and a zone "b".
func load(t testing.TB, zone string) *content.Set {
	t.Helper()
	set, problems := content.Load(fstest.MapFS{
		"world.yaml": {Data: []byte("world: {name: Ebb & Flow, start: a/hall}")},
		"a/a.yaml":   {Data: []byte(zone)},
		"b/b.yaml":   {Data: []byte("rooms: {moor: {short: The Moor}}")},
		"c/c.yaml":   {Data: []byte("things: {pin: {short: a pin}}")},
	}, content.Extension{})
	if problems.HasErrors() {
		t.Fatal(problems)
	}
	return set
}

type element struct {
	XMLName  xml.Name
	ID       string    `xml:"id,attr"`
	Class    string    `xml:"class,attr"`
	Href     string    `xml:"href,attr"`
	Text     string    `xml:",chardata"`
	Children []element `xml:",any"`
}

// marks lists what an element's own children show: texts, symbols, and the classes of shapes.
func (e element) marks() []string {
	var marks []string
	for _, child := range e.Children {
		switch child.XMLName.Local {
		case "text":
			marks = append(marks, child.Text)
		case "a":
			marks = append(marks, child.marks()...)
		case "use":
			marks = append(marks, child.Href)
		case "rect", "path":
			marks = append(marks, "."+child.Class)
		}
	}
	return marks
}

// draw returns the marks of each room under its id, and of each panel under its caption.
func draw(t *testing.T, set *content.Set, zone string) map[string]string {
	t.Helper()
	picture, err := Draw(set, zone)
	if err != nil {
		t.Fatal(err)
	}
	var root element
	if err := xml.Unmarshal(picture, &root); err != nil {
		t.Fatal(err)
	}
	found := map[string]string{}
	for queue := []element{root}; len(queue) > 0; queue = append(queue[1:], queue[0].Children...) {
		if marks := queue[0].marks(); strings.Contains(queue[0].ID, "/") {
			found[queue[0].ID] = strings.Join(marks, " | ")
		} else if len(marks) > 1 && marks[0] == ".panel" {
			found[marks[1]] = strings.Join(marks[2:], " | ")
		}
	}
	return found
}

func check(t *testing.T, got, want map[string]string) {
	t.Helper()
	for key := range want {
		if got[key] != want[key] {
			t.Errorf("%s shows %q, want %q", key, got[key], want[key])
		}
	}
}

func TestEachKindOfWayHasItsMark(t *testing.T) {
	set := load(t, `
rooms:
  hall:
    short: A <b>"Hall"</b> & <script>
    exits:
      north: {to: study, door: plain}
      east: {to: yard, one_way: true}
      south: b/moor
      west: {to: nook, hidden: true, door: unlocked}
      down: {to: cellar, door: locked}
      hatch: hall
      up: {long: Only a view.}
  study: {short: Study}
  yard: {short: A yard whose name goes on for very much longer than any box could hold}
  nook: {short: Nook}
  cellar: {short: Cellar, light: dark}
doors:
  plain: {short: a door}
  unlocked: {short: a door, lockable: true}
  locked: {short: a door, locked: true}
windows:
  bay: {short: a bay, between: [study, yard]}
`)
	got := draw(t, set, "a")
	check(t, got, map[string]string{
		"Level 0":  ".way | #door | .way one-way | .way hidden | #unlocked",
		"Level -1": "",
		"a/hall":   `.room start | A "Hall" & <script> | hall | .way | S: b/moor | .way | #onward | .way | #locked | down: cellar | .way | hatch: hall`,
		"a/cellar": ".room dark | Cellar | cellar | .way | #locked | up: hall",
		"a/study":  ".room | Study | study | .way | #window | window: yard",
		"a/yard":   ".room | A yard whose name | goes on for very | much longer than a… | yard | .way | #window | window: study",
		"b/moor":   "",
	})
	check(t, draw(t, set, ""), map[string]string{"b/moor": ".room | The Moor | moor | .way | N: a/hall | .way | #onward"})
}

func TestClashingCoordinatesAreMarkedAndMovedApart(t *testing.T) {
	set := load(t, `
rooms:
  hall: {short: Hall, at: [0, 0, 0], exits: {east: one, south: two}}
  one: {short: One, at: [1, 0, 0]}
  two: {short: Two, at: [1, 0, 0]}
`)
	check(t, draw(t, set, "a"), map[string]string{"Level 0": ".way | .way", "a/one": ".room clash | One | one", "a/two": ".room clash | Two | two"})
}

func TestUnknownZones(t *testing.T) {
	set := load(t, "rooms: {hall: {short: Hall}}")
	for zone, want := range map[string]string{"bb": `did you mean "b"?`, "c": "no rooms", "nowhere": `such as "a"`} {
		if _, err := Draw(set, zone); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("zone %q: %v, want %q", zone, err, want)
		}
	}
}

func roomsOf(set *content.Set) []*content.Template {
	return slices.DeleteFunc(slices.Clone(set.Ordered), func(t *content.Template) bool { return t.Kind != content.Room || t.Zone != "a" })
}

func TestExitsStretchToStayStraight(t *testing.T) {
	// The loop has a short side, and the two shops would share a spot.
	set := load(t, `
zone: {layout: none}
rooms:
  hall: {short: R, exits: {east: mid, south: sw}}
  mid: {short: R, exits: {east: ne, south: shop1}}
  ne: {short: R, exits: {south: se}}
  sw: {short: R, exits: {east: se, southwest: end}}
  se: {short: R}
  end: {short: R}
  shop1: {short: R, exits: {east: shop2}}
  shop2: {short: R}
`)
	check(t, draw(t, set, "a"), map[string]string{"Level 0": strings.Repeat(".way | ", 7) + ".way"})
}

func randomZone(random *rand.Rand, rooms int) string {
	var b strings.Builder
	b.WriteString("rooms:\n  hall: {short: Hall}\n")
	for i := range rooms {
		fmt.Fprintf(&b, "  r%d:\n    short: Room\n    exits:\n", i)
		for _, d := range random.Perm(len(content.Directions))[:random.IntN(4)] {
			fmt.Fprintf(&b, "      %s: {to: r%d, one_way: %t}\n", content.Directions[d].Name, random.IntN(rooms), random.IntN(4) == 0)
		}
	}
	return b.String()
}

func TestMazesLoseNoRoomOrExit(t *testing.T) {
	for seed := range uint64(30) {
		set := load(t, randomZone(rand.New(rand.NewPCG(seed, 0)), 1+int(seed)*2))
		exits, shown := 0, 0
		for _, level := range levelsOf(roomsOf(set)) {
			p := newPanel(level, newWays(set))
			if len(p.cells) != len(level) {
				t.Errorf("seed %d: rooms share a cell", seed)
			}
			for _, b := range p.boxes {
				exits, shown = exits+len(b.room.Exits), shown+len(b.notes)
			}
			for _, l := range p.lines {
				shown++
				if !l.oneWay {
					shown++
				}
			}
		}
		if shown != exits {
			t.Errorf("seed %d: %d of %d exits are shown", seed, shown, exits)
		}
	}
}

func BenchmarkDrawMaze(b *testing.B) {
	for _, rooms := range []int{1000, 10_000} {
		set := load(b, randomZone(rand.New(rand.NewPCG(1, 0)), rooms))
		b.Run(fmt.Sprint(rooms, " rooms"), func(b *testing.B) {
			for b.Loop() {
				if _, err := Draw(set, ""); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
