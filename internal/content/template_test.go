package content

import (
	"testing"
	"time"

	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

func TestDefaultsAndImpliedKeys(t *testing.T) {
	const kg = mass.Kilogram
	living := Parts{Mass: 70 * kg, Living: true, Senses: markup.AllSenses, Pronouns: "they", Container: true, Capacity: 50 * kg, IgnoreMass: true}
	for source, want := range map[string]Parts{
		"things: {x: {}}":                            {},
		"rooms: {x: }":                               {Container: true, Capacity: mass.Unlimited, Light: 100 * OneLux},
		"rooms: {x: {light: 0.5, capacity: 0}}":      {Container: true, Light: OneLux / 2},
		"doors: {x: {}}":                             {Closeable: true, Closed: true},
		"doors: {x: {closed: no, key_id: far/k}}":    {Closeable: true, Lockable: true, KeyID: "far/k"},
		"things: {x: {locked: Yes, reset: false}}":   {Closeable: true, Closed: true, Lockable: true, Locked: true, NoReset: true},
		"things: {x: {pickable: true}}":              {Closeable: true, Lockable: true, Pickable: true},
		"things: {x: {living: true}}":                living,
		"things: {x: {currency: Gold}}":              {Mass: mass.GameUnit, Stackable: true, Currency: "gold", Value: 1},
		"things: {x: {capacity: 2KG, opaque: NO}}":   {Container: true, Capacity: 2 * kg, Transparent: true},
		"things: {x: {ignore_capacity: true}}":       {Container: true, Capacity: mass.Unlimited},
		"things: {x: {enterable: true}}":             {Container: true, Capacity: mass.Unlimited, Enterable: true},
		"things: {x: {surface: true}}":               {Surface: true, SurfaceCapacity: mass.Unlimited},
		"things: {x: {surface_capacity: 3}}":         {Surface: true, SurfaceCapacity: 3 * kg},
		"things: {x: {light: Lamp, lit: true}}":      {Light: 50 * OneLux, Switchable: true, Lit: true},
		"things: {x: {opens: k, tags: 'Red, blue'}}": {Opens: []string{"z/k"}, Tags: []string{"red", "blue"}},
	} {
		equal(t, source, loaded(t, source).Templates["z/x"].Parts, want)
	}
	set := loaded(t, "")
	equal(t, "the built-in player", set.Templates[set.Players[0]].Parts, living)
	equal(t, "its zone", set.Templates[set.Players[0]].Zone, "z")
}

func TestBareMassesAreInTheWorldsUnit(t *testing.T) {
	set := loaded(t, `
things:
  brick: {mass: 2}
  bag: {capacity: 10, contents: [{thing: brick, count: 5}]}
-- world.yaml --
world: {start: z/start, mass_unit: LB}
`)
	equal(t, "mass", set.Templates["z/brick"].Mass, 907_184)
}

func TestExtends(t *testing.T) {
	set := loaded(t, `
things:
  child: {extends: far/middle, short: a tin box, locked: false, props: {b: 3}}
-- far/deep/er.yaml --
things:
  middle: {extends: base, mass: 2, props: {a: [1, 2.5, yes, x, ~], b: 2}}
-- far/base.yml --
things:
  base: {short: a box, mass: 1, capacity: 5, locked: true, key_id: k, contents: bead, container: z/start, was: old}
  bead: {}
`)
	child := set.Templates["z/child"]
	equal(t, "parts", child.Parts, Parts{Mass: 2 * mass.Kilogram, Container: true, Capacity: 5 * mass.Kilogram, Closeable: true, Lockable: true, KeyID: "far/k"})
	equal(t, "primary", child.Primary, "box")
	equal(t, "spawns", child.Spawns, []Spawn{{Thing: "far/bead", Count: 1}})
	equal(t, "props", child.Props, map[string]any{"a": []any{int64(1), 2.5, true, "x", nil}, "b": int64(3)})
	equal(t, "container lines", set.Templates["z/start"].Spawns, []Spawn{{Thing: "far/base", Count: 1, ByContainer: true}})
	equal(t, "renames", set.Renamed, map[string]string{"far/old": "far/base"})
}

func TestSpawns(t *testing.T) {
	set := loaded(t, `
rooms:
  hall:
    contents:
      - {thing: desk, on_top: hat, contents: [{thing: hat, count: 2, respawn: 1h30m, max: 5}]}
      - {thing: guard, wielding: hat}
      - shelf
things:
  desk: {capacity: 9, surface: true}
  desk-copy: {extends: desk}
  shelf: {surface: true}
  hat: {wear: head, container: desk}
  jar: {container: shelf}
  guard: {living: true, wearing: hat}
`)
	equal(t, "hall", set.Templates["z/hall"].Spawns, []Spawn{
		{Thing: "z/desk", Count: 1, Spawns: []Spawn{
			{Thing: "z/hat", Count: 2, Respawn: 90 * time.Minute, Max: 5}, {Thing: "z/hat", Count: 1, Placement: OnTop},
		}},
		{Thing: "z/guard", Count: 1, Spawns: []Spawn{{Thing: "z/hat", Count: 1, Placement: Wielded}}},
		{Thing: "z/shelf", Count: 1},
	})
	equal(t, "desk", set.Templates["z/desk"].Spawns, []Spawn{{Thing: "z/hat", Count: 1, ByContainer: true}})
	equal(t, "its heir", set.Templates["z/desk-copy"].Spawns, nil)
	equal(t, "shelf", set.Templates["z/shelf"].Spawns, []Spawn{{Thing: "z/jar", Count: 1, Placement: OnTop, ByContainer: true}})
	equal(t, "guard", set.Templates["z/guard"].Spawns, []Spawn{{Thing: "z/hat", Count: 1, Placement: Worn}})
}

func TestCreatures(t *testing.T) {
	set := loaded(t, `
things:
  copper: {currency: copper}
  gold: {currency: gold, value: 100}
  mask: {wear: face, disguise: masked figure}
  trader:
    living: true
    senses: [hearing, Smell]
    pronouns: she/her
    wanders: yes
`)
	trader := set.Templates["z/trader"]
	equal(t, "senses", trader.Senses, markup.Hearing|markup.Smell)
	equal(t, "pronouns", trader.Pronouns, "she")
	equal(t, "wanders", trader.Wanders, time.Minute)
	equal(t, "most valuable coin", set.Currencies[0].ID, "z/gold")
	equal(t, "disguise", set.Templates["z/mask"].Disguise.Name.String(), "a masked figure")
}

func TestDetailsMaterialsAndHelp(t *testing.T) {
	set := loaded(t, `
materials: {oak: {sound: It knocks., touch: Ridged.}}
help: {The Tides: They turn.}
things:
  x:
    here: ""
    details:
      Old Lid: {vision: Warped., smell: Musty., aliases: Top, material: oak, details: {hinge: Rusty.}}
`)
	x := set.Templates["z/x"]
	lid := x.Details[0]
	equal(t, "unlisted", x.HasHere && len(x.Here) == 0, true)
	equal(t, "names", lid.Names, []string{"old lid", "top"})
	equal(t, "smell", lid.Text.For(markup.Smell).String(), "Musty.")
	equal(t, "all senses", lid.Text.For(markup.AllSenses).String(), "Warped. Musty.")
	equal(t, "nested", lid.Details[0].Text, markup.Text{{Text: "Rusty.", Sense: markup.Vision}})
	equal(t, "material", set.Materials[lid.Material].Text.For(markup.Hearing).String(), "It knocks.")
	equal(t, "help", set.Help["the tides"].String(), "They turn.")
}

func TestParagraphs(t *testing.T) {
	for source, want := range map[string]string{
		">\n      a\n      b\n\n      c":                             "a b\n\nc",
		"|\n      a\n      b\n\n      c":                             "a b\n\nc",
		"a\n      b\n\n      c":                                      "a b\n\nc",
		"'a\n      b\n\n      c'":                                    "a b\n\nc",
		"\"a\n      b\n\n      c\"":                                  "a b\n\nc",
		`"a\nb\n\nc"`:                                                "a b\n\nc",
		">\n      a\n        b\n      c":                             "a b c",
		"|\n      <pre>\n      a  b\n       c\n      </pre>":         "a  b\n c",
		">\n      <pre>a\n\n      b</pre>\n\n      c\n\n\n      d\n": "a\nb\n\nc\n\nd",
	} {
		equal(t, source, loaded(t, "things:\n  x:\n    long: "+source).Templates["z/x"].Long.String(), want)
	}
}

func TestDurations(t *testing.T) {
	for s, want := range map[string]time.Duration{
		"90s": 90 * time.Second, "1h30m": 90 * time.Minute, "2D": 48 * time.Hour, "1.5 hours": 90 * time.Minute, "1 day 5 min": 24*time.Hour + 5*time.Minute,
	} {
		got, ok := timeInBounds(s)
		if got != want || !ok {
			t.Errorf("%q is %v, %v; want %v", s, got, ok, want)
		}
	}
	for _, s := range []string{"10", "0s", "-1m", "5ms", "1h30", "1 month", "99999999999999999999d"} {
		if got, ok := timeInBounds(s); ok {
			t.Errorf("%q was read as %v", s, got)
		}
	}
}

func TestIllustrationsAreFoundNearestFirst(t *testing.T) {
	set := loaded(t, `
-- z/in/x.yaml --
things: {a: {illustration: a.png}, b: {illustration: 'art\b.SVG'}, c: {illustration: c.png}}
-- z/in/a.png --
`+pngHeader+`-- z/a.png --
`+pngHeader+`-- z/art/b.SVG --
<svg/>
-- c.png --
`+pngHeader)
	for id, want := range map[string]string{"z/a": "z/in/a.png", "z/b": "z/art/b.SVG", "z/c": "c.png"} {
		equal(t, id, set.Templates[id].Illustration, want)
	}
}
