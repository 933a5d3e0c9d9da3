package content

import "testing"

func TestWaysBackAndDoorways(t *testing.T) {
	for _, c := range []struct{ name, a, b, wantA, wantB string }{
		{"way back", "N: b", "", "north>b", "south>a"},
		{"order", "zip: b, D: b, arch: b, n: b", "", "north>b down>b zip>b arch>b", "south>a up>a"},
		{"one way", "north: {to: b, one_way: true, door: d}", "", "north>b[d]", ""},
		{"bent return", "north: b", "east: a", "north>b", "east>a"},
		{"direction taken", "north: b", "south: {long: Fog.}", "north>b", "south>"},
		{"to itself", "north: a", "", "north>a", ""},
		{"shared door", "north: {to: b, door: d}", "", "north>b[d]", "south>a[d]"},
		{"door named once", "north: b", "south: {to: a, door: d}", "north>b[d]", "south>a[d]"},
		{"bent door", "in: {to: b, door: d}", "out: a", "in>b[d]", "out>a[d]"},
		{"bent door named twice", "north: {to: b, door: d}", "south: a, east: {to: a, door: d}", "north>b[d]", "east>a[d] south>a"},
		{"door beside a passage", "north: {to: b, door: d}, hole: b", "south: a, hole: a", "north>b[d] hole>b", "south>a[d] hole>a"},
		{"door beside a straight pair", "north: b, gate: {to: b, door: d}", "south: a", "north>b gate>b[d]", "south>a"},
		{"two doors", "north: {to: b, door: d}, up: {to: b, door: e}", "", "north>b[d] up>b[e]", "south>a[d] down>a[e]"},
		{"two bent doors", "in: {to: b, door: d}", "out: {to: a, door: e}", "in>b[d]", "out>a[e]"},
		{"empty doorway", "north: {to: b, doorway: true}", "", "north>b[]", "south>a[]"},
		{"doorway and door", "north: {to: b, doorway: true}", "south: {to: a, door: d}", "north>b[d]", "south>a[d]"},
	} {
		set := loaded(t, "doors: {d: {}, e: {}}\nrooms: {a: {exits: {"+c.a+"}}, b: {exits: {"+c.b+"}}}")
		equal(t, c.name, [2]string{exitsOf(set, "z/a"), exitsOf(set, "z/b")}, [2]string{c.wantA, c.wantB})
	}
}

func TestADoorwayIsTheSameWhicheverSideIsWritten(t *testing.T) {
	one := loaded(t, "doors: {d: {}}\nrooms: {a: {exits: {north: {to: b, door: d, hidden: script, long: Dust.}}}, b: {}}")
	other := loaded(t, "doors: {d: {}}\nrooms: {a: {}, b: {exits: {south: {to: a, door: d}}}}")
	doorway := one.Templates["z/a"].Exits[0].Doorway
	equal(t, "hidden", one.Templates["z/a"].Exits[0].Hidden, UntilScripted)
	equal(t, "way back", one.Templates["z/b"].Exits, []Exit{{Name: "south", To: "z/a", Door: "z/d", Doorway: doorway}})
	equal(t, "doorway", other.Templates["z/a"].Exits[0].Doorway, doorway)
	equal(t, "between", one.Templates["z/d"].Between, [2]string{"z/a", "z/b"})
}

func TestWindowsAndSides(t *testing.T) {
	set := loaded(t, `
rooms: {a: {}}
windows:
  clear: {between: [a, start]}
  smoked: {between: [a, start], transmits: 0.25}
  mirror:
    between: [a, start]
    short: a pane
    long: It is clean.
    transmits_back: 0
    sides: {start: {short: a mirror, bolt: true}}
`)
	for id, want := range map[string][2]int{"z/clear": {1000, 1000}, "z/smoked": {250, 250}, "z/mirror": {1000, 0}} {
		equal(t, id, set.Templates[id].Transmits, want)
	}
	side := set.Templates["z/mirror"].Sides[0]
	equal(t, "side", []any{side.Room, side.The.String(), side.Long.String(), side.Bolt}, []any{"z/start", "the mirror", "It is clean.", true})
}

func TestCoordinates(t *testing.T) {
	set := loaded(t, `
rooms:
  a: {exits: {south: start, up: b}}
  b: {}
  chute: {exits: {east: {to: start, one_way: true}}}
  island: {exits: {west: isle}}
  isle: {}
-- pinned/p.yaml --
rooms: {a: {exits: {ne: b}}, b: {at: [10, -10]}}
-- globe/g.yaml --
zone: {layout: spherical}
rooms: {a: {at: [10, 90, 90]}, b: {at: [10, 180, 0]}, c: {}}
-- maze/m.yaml --
zone: {layout: None}
rooms: {a: {at: [1, 1, 1]}}
`)
	got := map[string][3]int{}
	for _, room := range set.Ordered {
		if room.HasCoords {
			got[room.ID] = room.Coords
		}
	}
	equal(t, "coordinates", got, map[string][3]int{
		"z/start": {}, "z/a": {0, 1, 0}, "z/b": {0, 1, 1}, "z/chute": {-1, 0, 0}, "z/isle": {2, 0, 0}, "z/island": {3, 0, 0},
		"pinned/a": {9, -11, 0}, "pinned/b": {10, -10, 0}, "globe/a": {0, 10, 0}, "globe/b": {0, 0, -10},
	})
}
