package simulation

import (
	"flag"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features"
	"github.com/oxidusd/oxidusd/internal/gmcp"
	"github.com/oxidusd/oxidusd/internal/store"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

var (
	firstSeed = flag.Uint64("seed", 1, "the seed of the first run")
	runs      = flag.Uint64("runs", 0, "how many seeds to run (default a few, or 1 with -seed)")
	steps     = flag.Int("steps", 2000, "the steps in each run")
	recalled  = flag.Int("recent", 16, "how many of its last steps a failure lists")
	// The oracle costs several times what a step does.
	deepPercent = flag.Int("deep", 50, "the percentage of steps after which perception and GMCP are checked too")
)

// forEachSeed plays the seeds that the flags ask for, or else the usual number.
func forEachSeed(t *testing.T, usual uint64, play func(t *testing.T, seed uint64)) {
	count := *runs
	if count == 0 {
		count = usual
		flag.Visit(func(f *flag.Flag) {
			if f.Name == "seed" {
				count = 1
			}
		})
	}
	for seed := *firstSeed; seed < *firstSeed+count; seed++ {
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			t.Parallel()
			play(t, seed)
		})
	}
}

// harness is a game on a fake clock and a store in memory, with its clients. Each scenario has one.
type harness struct {
	*rand.Rand
	library   library
	features  []commands.Feature
	extension content.Extension
	// edition is what the files hold, and savedEdition what the store was last committed under.
	edition, savedEdition edition
	now                   time.Time
	ids                   int
	log                   strings.Builder

	saved   *store.Memory
	game    *commands.Game
	clients []*client
	unsaved []world.Record
	before  snapshot
	// isTicking is set if the game has ticked since it started or reloaded.
	isTicking bool

	recent []string
	tally  map[string]int
}

func newHarness(seed uint64, added ...commands.Feature) *harness {
	s := &harness{
		Rand: rand.New(rand.NewPCG(seed, 0)), library: library{}, saved: store.NewMemory(),
		now: time.Date(2001, time.January, 1, 0, 0, 0, 0, time.UTC), tally: map[string]int{},
	}
	s.features = append(features.All(), added...)
	s.extension = commands.Extension(s.features)
	for _, name := range []string{"Ana", "Bryn", "Cato", "Dov"} {
		s.clients = append(s.clients, &client{name: name, now: &s.now})
	}
	return s
}

// require ends the test if a run has failed, and says how to replay it.
func (s *harness) require(t *testing.T, seed uint64, err error) {
	t.Helper()
	if err != nil {
		test, _, _ := strings.Cut(t.Name(), "/")
		t.Fatalf("%v\nafter:\n%s\nreplay it with -run %s -seed %d -steps %d -deep %d",
			err, strings.Join(s.recent, "\n"), test, seed, *steps, *deepPercent)
	}
}

// requireTally wants so many of each kind of happening, since a run in which nothing happened would pass every check.
func (s *harness) requireTally(t *testing.T, least map[string]int) {
	t.Helper()
	for kind, count := range least {
		if s.tally[kind] < count && *steps >= 2000 {
			t.Errorf("%q happened %d times, not %d", kind, s.tally[kind], count)
		}
	}
	t.Log(s.tally)
}

func (s *harness) note(kind, detail string) {
	s.tally[kind]++
	s.recent = append(s.recent[max(0, len(s.recent)-*recalled+1):], kind+" "+detail)
}

func (s *harness) boot(e edition) error {
	set, err := s.library.load(e, s.extension)
	if err != nil {
		return err
	}
	s.isTicking = false
	s.game, err = commands.NewGame(set, s.saved, s.now, commands.Options{
		Features: s.features,
		UseMass:  true, IdleAfter: 30 * time.Minute, Seed: s.Uint64(),
		NewID: func() string { s.ids++; return "x" + strconv.Itoa(s.ids) },
		Log:   slog.New(slog.NewTextHandler(&s.log, &slog.HandlerOptions{Level: slog.LevelError})),
	})
	for _, c := range s.clients {
		c.player = nil
	}
	return err
}

// logIn takes the body over if the character is in play.
func (s *harness) logIn(c *client) (err error) {
	s.note("login", c.name)
	c.mirror = mirror{lists: map[string][]gmcp.Item{}}
	c.panels = panels{}
	c.player, err = s.game.Join(c.name, wire.Client{GMCP: true}, c)
	return err
}

func (s *harness) request(c *client) {
	for _, t := range s.before.all {
		if (t.IsContainer() || t.IsSurface()) && s.IntN(2) == 0 {
			c.player.Input(wire.Input{Kind: wire.Request, Text: "char.items.contents", Data: []byte(`"` + t.ID() + `"`)})
		}
	}
	s.askForMenus(c)
	s.note("request", c.name)
}

// typing is a command in hand.
type typing struct {
	line
	by *client
}

func (t *typing) String() string { return t.by.name + "> " + t.text }

// enter types a line and returns what that changed, which must be nothing if it was refused.
func (s *harness) enter(typed *typing) (changed []world.Record, err error) {
	c := typed.by
	s.unsaved = append(s.unsaved, s.game.World.Save()...)
	refusals, body := s.game.Refusals, c.player.Body
	arrival := body.Arrival()
	c.player.Input(wire.Input{Text: typed.text})
	changed = s.game.World.Save()
	s.unsaved = append(s.unsaved, changed...)
	failed := slices.Contains(c.heard, "Something went wrong, so nothing has changed.")
	if failed {
		s.tally["failed"]++
		c.panels.awaitsTick = true
	}
	// If the player moved, the refusal was of someone who follows them.
	switch refused := (failed || s.game.Refusals > refusals) && body.Arrival() == arrival; {
	case refused && len(changed) > 0 && typed.single:
		return nil, fmt.Errorf("%s was refused with %q, but changed %+v", typed, c.heard, changed)
	case len(changed) > 0:
		s.note("changed", typed.String())
	case refused:
		s.note("refused", typed.String())
	default:
		s.note("answered", typed.String())
	}
	return changed, nil
}

// save commits what has changed, and now and then checks the store.
func (s *harness) save() error {
	records := append(s.unsaved, s.game.World.Save()...)
	s.unsaved = nil
	s.savedEdition = s.edition
	if err := s.saved.Commit(records); err != nil || s.IntN(2500) >= *deepPercent {
		return err
	}
	return s.checkStore()
}

// loadEdition reloads the edition in hand.
func (s *harness) loadEdition() error {
	set, err := s.library.load(s.edition, s.extension)
	if err != nil {
		return err
	}
	s.isTicking = false
	outcome, err := s.game.Reload(world.NewPlan(set, s.game.World.Set()))
	s.tally["move entry"] += len(outcome.Moved)
	return err
}
