package reload

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/tests/testbed"
	"github.com/oxidusd/oxidusd/internal/text/message"
)

type files = map[string]string

func TestBuildersAreToldWhatASaveDid(t *testing.T) {
	f := newFolder(files{
		"world.yaml":    "world: {start: z/a}",
		"z/rooms.yaml":  "rooms: {a: {short: A, contents: cup}}",
		"z/things.yaml": "things: {cup: {short: a cup}}",
		"z/more.yaml":   "rooms: {b: {short: B}}\nthings: {cat: {short: a cat, container: a}}",
	})
	g := newRig(t, f)
	testbed.Must(t, g.start())
	for _, step := range []struct {
		file, text, want string
		stale            bool
	}{
		{"z/more.yaml", "rooms: {c: {short: B}}\nthings: {tom: {short: a cat, container: a}}", `write "was: z/b" on it`, false},
		{"z/more.yaml", "rooms: {c: {short: B, was: b}}\nthings: {tom: {short: a cat, container: a}}", "DORMANT EMPTY z/b", false},
		{"z/more.yaml", "rooms: {c: {short: B, was: b}}\nthings: {tom: {short: a cat, container: a, was: cat}}", "Reloaded.\nWhat was made from z/cat is now z/tom", false},
		{"z/more.yaml", "rooms: {c: {short: B, was: b}}\nthings: {cat: {short: a cat, container: c}}", "renamed z/cat; moved z/cat.", false},
		{"z/things.yaml", "", "Gone or empty since the last good load: z/things.yaml.", true},
		{"z/things.yaml", "things: {cup: {short: a cup}}", "nothing has changed", false},
		{"z/stuff.yaml", "materials: {tin: {touch: Cold.}}", "changed the materials", false},
		{"z/stuff.yaml", "# A comment.\nmaterials: {tin: {touch: Cold.}}", "nothing has changed", false},
	} {
		f.write(files{step.file: step.text})
		mustHold(t, g.reload(), step.want)
		if login := g.login().String(); strings.Contains(login, "files have errors") != step.stale {
			t.Errorf("after %q, a login shows:\n%s", step.text, login)
		}
	}
}

func village() folder {
	return newFolder(files{
		"world.yaml":     "world: {name: Village, start: inn/bar}",
		"inn/inn.yaml":   "rooms: {bar: {short: Bar, exits: {north: mill/loft}, script: bar.star, illustration: sign.svg}}",
		"inn/bar.star":   "def entered(self, who):\n    tell(who, 'Welcome in.')\n",
		"inn/sign.svg":   "<svg></svg>",
		"mill/mill.yaml": "rooms: {loft: {short: Loft}, race: {short: Race, contents: sack}}\nthings: {sack: {mass: 2}}",
		"moor/moor.yaml": "rooms: {tor: {short: Tor}}",
	})
}

func TestEverySoundZoneRunsAndTheLastGoodVersionOfTheRest(t *testing.T) {
	const peak = "rooms: {tor: {short: Peak}}"
	for name, c := range map[string]struct {
		edits             files
		titles, held, why string
	}{
		"a typo": {
			files{"mill/mill.yaml": "rooms: {loft: {shrot: Attic}}", "moor/moor.yaml": peak},
			"Bar Loft Race Peak", "the last good version of mill is running", `unknown key "shrot"`},
		"a broken script": {
			files{"inn/bar.star": "def entered(", "moor/moor.yaml": peak},
			"Bar Loft Race Peak", "the last good version of inn is running", "inn/bar.star:1"},
		"a lost picture": {
			files{"inn/sign.svg": "", "moor/moor.yaml": peak},
			"Bar Loft Race Peak", "the last good version of inn is running", `no file "sign.svg"`},
		"a room that another zone needs": {
			files{"mill/mill.yaml": "rooms: {race: {short: Weir}}", "moor/moor.yaml": peak},
			"Bar Loft Race Peak", "the last good version of mill is running", `inn/inn.yaml:1:42: error: there is no room "mill/loft"`},
		"a zone that another needs": {
			files{"mill/mill.yaml": "", "moor/moor.yaml": peak},
			"Bar Loft Race Peak", "the last good version of mill is running", "Gone or empty since the last good load: mill/mill.yaml"},
		"a mistake that shows in a sound edit": {
			files{"mill/mill.yaml": "rooms: {}", "moor/moor.yaml": "rooms: {tor: {short: Peak, exits: {up: mill/race}}}"},
			"Bar Loft Race Peak", "the last good version of mill is running", "there is no room"},
		"two zones that need each other's edits": {
			files{
				"bog/bog.yaml": "rooms: {pool: {short: Pool, exits: {up: moor/cairn}}}", "inn/more.yaml": "rooms: [",
				"moor/moor.yaml": "rooms: {cairn: {short: Cairn, exits: {down: bog/pool}}}",
			},
			"Pool Bar Loft Race Cairn", "the last good version of inn is running", "inn/more.yaml:2"},
		"a new zone": {
			files{"bog/bog.yaml": "rooms: {pool: {exits: {up: nowhere}}}", "moor/moor.yaml": peak},
			"Bar Loft Race Peak", "nothing of bog is running yet", "bog/nowhere"},
		"the world's own file": {
			files{"world.yaml": "world: {start: inn/bar, mass_unit: stone}", "moor/moor.yaml": peak},
			"Bar Loft Race Peak", "the last good version of world.yaml is running", "mass_unit"},
		"a folder that is being replaced": {
			files{"world.yaml": "", "moor/moor.yaml": ""},
			"Bar Loft Race Tor", "the last good version of world.yaml and moor is running", "there is no world section"},
	} {
		for _, by := range []string{"reload", "start"} {
			t.Run(name+" at a "+by, func(t *testing.T) {
				f := village()
				g := newRig(t, f)
				testbed.Must(t, g.start())
				f.write(c.edits)
				check := func() {
					t.Helper()
					if g.titles() != c.titles || g.Held() != c.held {
						t.Errorf("the rooms are %q, and %q", g.titles(), g.Held())
					}
					mustHold(t, g.log.String(), "level=ERROR", "has errors")
				}
				if by == "reload" {
					mustHold(t, g.reload(), c.held, c.why)
					check()
				}
				testbed.Must(t, g.start())
				check()
				mustHold(t, g.login().String(), "files have errors", "Welcome in.")
				_, err := g.Reload("Ada")
				mustHold(t, fmt.Sprint(err), c.why)

				// What was taken up is the last good version from then on.
				for name := range f.MapFS {
					f.write(files{name: "\tbroken"})
				}
				testbed.Must(t, g.start())
				if g.titles() != c.titles {
					t.Errorf("with every file broken, the rooms are %q", g.titles())
				}

				f.MapFS, g.files = village().MapFS, village()
				testbed.Must(t, g.start())
				if g.titles() != "Bar Loft Race Tor" || g.Held() != "" {
					t.Errorf("once mended, the rooms are %q, and %q", g.titles(), g.Held())
				}
			})
		}
	}
}

func TestAHeldZoneTakesTheWorldsUnitOfMass(t *testing.T) {
	f := village()
	g := newRig(t, f)
	testbed.Must(t, g.start())
	f.write(files{"world.yaml": "world: {name: Village, start: inn/bar, mass_unit: lb}", "mill/mill.yaml": "rooms: ["})
	g.reload()
	if got := g.game.World.Set().Templates["mill/sack"].Mass.Format(mass.Pounds); got != "2 lb" {
		t.Errorf("the sack weighs %s", got)
	}
}

func TestOnlyTheTextsInForceAreKept(t *testing.T) {
	f := village()
	g := newRig(t, f)
	testbed.Must(t, g.start())
	f.write(files{"moor/moor.yaml": "", "inn/bar.star": "_quiet = True"})
	g.reload()
	texts := 0
	testbed.Must(t, g.saved.Each(textsTable, func(string, func(any) error) error { texts++; return nil }))
	if texts != 4 {
		t.Errorf("%d texts are kept of 4 files", texts)
	}
	g.OnLoop = func(run func(*commands.Game) error) error { return run(g.game) }
	g.reload()
	if records := g.game.World.Save(); len(records) > 0 {
		t.Errorf("a reload of the same files wrote %v", records)
	}
}

func TestAFirstStartWithErrorsFails(t *testing.T) {
	f := village()
	f.write(files{"moor/moor.yaml": "rooms: ["})
	mustHold(t, fmt.Sprint(newRig(t, f).start()), "the world has errors", "moor/moor.yaml:2")
}

func TestAnEditThatTheWorldCannotTakeIsHeldAtAStartToo(t *testing.T) {
	f := village()
	f.write(files{"moor/moor.yaml": "rooms: {tor: {contents: [{thing: ant, count: 1000000000}]}}\nthings: {ant: {stackable: true}}"})
	g := newRig(t, f)
	testbed.Must(t, g.start())
	f.write(files{"moor/moor.yaml": "rooms: {tor: {}}\nthings: {ant: {stackable: true, mass: 5000}}"})
	mustHold(t, g.reload(), "is as it was", "would weigh more than")
	testbed.Must(t, g.start())
	mustHold(t, g.Held()+g.log.String(), "the last good version of every zone", "would weigh more than")
}

func TestAStartInAnotherWorldIsRefused(t *testing.T) {
	other := func(name, rooms string) folder {
		return newFolder(files{"world.yaml": "world: {name: " + name + ", start: inn/bar}", "inn/inn.yaml": "rooms: {" + rooms + "}"})
	}
	for name, c := range map[string]struct {
		files   folder
		builtIn bool
		want    string // empty if it is an edit of the same world
	}{
		"no room in common":   {newFolder(files{"world.yaml": "world: {name: Village, start: z/a}", "z/z.yaml": "rooms: {a: {}}"}), false, "none of that world's rooms"},
		"a few rooms":         {other("Town", "bar: {}"), false, `not called "Village", and lacks 3 of that world's 4 rooms`},
		"no world at all":     {newFolder(files{"notes/notes.yaml": "rooms: {a: {}}"}), false, "none of that world's zones"},
		"the built-in world":  {village(), true, "no world.dir is set"},
		"most rooms removed":  {other("Village", "bar: {}"), false, ""},
		"all of them renamed": {other("Town", "bar: {}, a: {was: mill/loft}, b: {was: mill/race}, c: {was: moor/tor}"), false, ""},
	} {
		t.Run(name, func(t *testing.T) {
			g := newRig(t, village())
			testbed.Must(t, g.start())
			g.files = c.files
			settings := func(r *Reloader) { r.BuiltIn = c.builtIn }
			err := g.start(settings)
			if c.want == "" {
				testbed.Must(t, err)
				return
			}
			if !errors.Is(err, ErrOtherWorld) || !strings.Contains(err.Error(), c.want) {
				t.Fatalf("got %v, want %q", err, c.want)
			}
			if c.files.MapFS["world.yaml"] != nil {
				testbed.Must(t, g.start(settings, func(r *Reloader) { r.Switching = true }))
				testbed.Must(t, g.start(settings))
			}
		})
	}
}

func TestACopyOfAZoneTakesNothingFromTheOriginal(t *testing.T) {
	const harbour = `
rooms: {wall: {exits: {east: light/causeway}, contents: chandler}}
things:
  penny: {currency: copper}
  chandler: {living: true, shop: {buys: all}}
`
	f := newFolder(files{
		"world.yaml": "world: {start: harbour/wall}", "harbour/z.yaml": harbour, "light/z.yaml": "rooms: {causeway: {}}",
	})
	g := newRig(t, f)
	testbed.Must(t, g.start())
	f.write(files{"harbour-old/z.yaml": harbour})
	mustHold(t, g.reload(),
		`"harbour-old/wall" and "harbour/wall" both claim the way west from light/causeway, and "harbour/wall" has it`,
		`"harbour-old/penny" and "harbour/penny" both claim the coin of value 1 that shops hand over, and "harbour/penny" has it`)
	for range 3 {
		set := g.game.World.Set()
		change := set.Currencies[0]
		if back := set.Templates["light/causeway"].Exits[0].To; back != "harbour/wall" || change.ID != "harbour/penny" {
			t.Errorf("the way back leads to %s, and change is given in %s", back, change.ID)
		}
		testbed.Must(t, g.start())
		f.write(files{"light/z.yaml": "rooms: {causeway: {short: Causeway}}"})
	}
}

func TestOnlyWordingIsTakenUpBeforeTheFilesHaveRested(t *testing.T) {
	for text, hasty := range map[string]bool{
		"rooms: {tor: {short: Peak, long: Wind.}}": true,
		"rooms: {tor: {short: Tor, light: dark}}":  false,
		"rooms: {tor: {contents: mill/sack}}":      false,
		"rooms: {}":                                false,
		"rooms: {tor: {short: To":                  false,
	} {
		f := village()
		g := newRig(t, f)
		testbed.Must(t, g.start())
		before, ada := g.game.World.Set(), g.login()
		ada.Reset()
		f.write(files{"moor/moor.yaml": text})
		if done := g.Saved(false); done != hasty || (g.game.World.Set() != before) != hasty || (ada.Len() > 0) != hasty {
			t.Errorf("%s: done is %v, and the builder was told %q", text, done, ada)
		}
		if !hasty && (!g.Saved(true) || ada.Len() == 0) {
			t.Errorf("%s: it was not taken up once it had rested", text)
		}
	}
}

func TestAChangeOfMessagesOrHintsAloneIsTakenUp(t *testing.T) {
	const top = "world: {start: z/a}\n"
	greeting := new(message.Book).Add("toy.greeting", "Hello.")
	f := newFolder(files{"world.yaml": top, "z/z.yaml": "rooms: {a: {short: A}}"})
	g := newRig(t, f)
	testbed.Must(t, g.start(func(r *Reloader) {
		r.Loader = content.NewLoader(content.Extension{Messages: []*message.Message{greeting}})
	}))
	for _, c := range []struct{ sections, summary, greeting string }{
		{"messages: {toy.greeting: Ahoy.}", "Reloaded: changed the messages.", "Ahoy."},
		{"\nmessages: {toy: {greeting: Ahoy.}}", "Reloaded: nothing has changed.", "Ahoy."},
		{"messages: {toy.greeting: Hail.}\nhints: {kill: No.}", "Reloaded: changed the hints and the messages.", "Hail."},
	} {
		f.write(files{"world.yaml": top + c.sections})
		summary, err := g.Reload("")
		testbed.Must(t, err)
		if got := g.game.World.Set().Messages[greeting][0].Text; summary != c.summary || got != c.greeting {
			t.Errorf("%s: the summary is %q, and the greeting %q", c.sections, summary, got)
		}
	}
}
