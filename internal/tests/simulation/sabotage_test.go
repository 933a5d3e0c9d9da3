package simulation

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

func (s *run) feature(name string) *commands.Feature {
	return &s.features[slices.IndexFunc(s.features, func(f commands.Feature) bool { return f.Name == name })]
}

func influenceAll(influence world.Influence) func(*run) {
	return func(s *run) {
		s.feature("damp").Influence = func(_ *world.World, t *world.Thing) world.Influence {
			if t.IsLiving() {
				return influence
			}
			return world.Influence{}
		}
	}
}

func ignoreModifiers(s *run) {
	stats := s.feature("stats")
	stats.Attributes = slices.Clone(stats.Attributes)
	stats.Attributes[0].Of = stats.Attributes[1].Of // stats, and base_stats
}

func keepNoon(s *run) {
	s.feature("bookkeeper").Tick = func(g *commands.Game) bool {
		g.World.SetSky(world.EndlessNoon)
		return false
	}
}

func TestABrokenFeatureIsCaught(t *testing.T) {
	for name, test := range map[string]struct {
		sabotage func(*run)
		want     string
	}{
		"capacity":          {influenceAll(world.Influence{Capacity: 1}), "but afresh {Capacity"},
		"glow":              {influenceAll(world.Influence{Light: 1}), "but afresh {Capacity"},
		"senses":            {influenceAll(world.Influence{Loses: markup.Smell}), "but afresh {Capacity"},
		"stats":             {ignoreModifiers, "its stats are"},
		"stuck sky":         {keepNoon, "the sky gives"},
		"endless effects":   {func(s *run) { s.feature("stats").Alarm = nil }, "has run out"},
		"weightless liquid": {func(s *run) { s.feature("liquids").Influence = nil }, "weighs"},
		"unbooked liquid":   {func(s *run) { s.feature("bookkeeper").Listeners = nil }, "ml of"},
		"stopped clock":     {func(s *run) { s.feature("calendar").Tick = nil }, "the clock went on"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newRun(1)
			test.sabotage(s)
			if err := s.play(2000); err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v, want a complaint with %q", err, test.want)
			}
		})
	}
}

func TestAWrongStateIsCaught(t *testing.T) {
	for want, sabotage := range map[string]func(*run, *client){
		"overdue": func(s *run, _ *client) { s.books.promises[-1] = promise{due: s.now} },
		"has run again": func(s *run, c *client) {
			c.player.Input(wire.Input{Text: "prime squib"})
			clear(s.books.promises)
			s.now = s.now.Add(time.Minute)
		},
		"that the light is":  func(_ *run, c *client) { c.room.Light = "shapes" },
		"dusk has come":      func(s *run, _ *client) { s.dusks = 2 },
		"holds the stats":    func(_ *run, c *client) { c.panels.vitals["vigour"]-- },
		"sent the effects":   func(_ *run, c *client) { c.panels.effects = []shownEffect{{ID: "radiant"}} },
		"holds the question": func(_ *run, c *client) { c.panels.question.ID = -1 },
		"holds the time":     func(_ *run, c *client) { c.panels.dial.Hour++ },
	} {
		t.Run(want, func(t *testing.T) {
			s := newRun(1)
			c := s.clients[0]
			if err := cmp.Or(s.begin(), s.logIn(c), s.catchUp(), s.check(nil, true)); err != nil {
				t.Fatal(err)
			}
			sabotage(s, c)
			if err := cmp.Or(s.catchUp(), s.check(nil, true)); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want a complaint with %q", err, want)
			}
		})
	}
}
