package simulation

import (
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"maps"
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
	runs      = flag.Uint64("runs", 0, "how many seeds to run (default 4, or 1 with -seed)")
	steps     = flag.Int("steps", 2000, "the steps in each run")
	// The oracle costs several times what a step does.
	deepPercent = flag.Int("deep", 50, "the percentage of steps after which perception and GMCP are checked too")
)

func TestSimulation(t *testing.T) {
	count := *runs
	if count == 0 {
		count = 4
		flag.Visit(func(f *flag.Flag) {
			if f.Name == "seed" {
				count = 1
			}
		})
	}
	for seed := *firstSeed; seed < *firstSeed+count; seed++ {
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			t.Parallel()
			s := newRun(seed)
			if err := s.play(*steps); err != nil {
				t.Fatalf("%v\nafter:\n%s\nreplay it with -seed %d -steps %d -deep %d", err, strings.Join(s.recent, "\n"), seed, *steps, *deepPercent)
			}
			// A run in which nothing happened would pass every check.
			for _, kind := range []string{
				"changed", "refused", "reload", "crash", "login", "undo rename", "half-written", "move entry", "dampen", "walked",
				"later", "dusk", "poured", "seated", "failed",
			} {
				if s.tally[kind] == 0 && *steps >= 2000 {
					t.Errorf("no step was of the kind %q: %v", kind, s.tally)
				}
			}
			t.Log(s.tally)
		})
	}
}

type run struct {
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

	// census is how many there should be of each thing that nothing makes or destroys.
	census, savedCensus map[string]int64
	unsaved             []world.Record
	before              snapshot

	books, savedBooks books
	tickets           int64
	// isTicking is set if the game has ticked since it started or reloaded.
	isTicking bool
	// dusks is how often `at` has run in the step in hand.
	dusks int
	// complaint is what the bookkeeper has found wrong within an action.
	complaint error

	recent []string
	tally  map[string]int
}

func newRun(seed uint64) *run {
	s := &run{
		Rand: rand.New(rand.NewPCG(seed, 0)), library: library{}, saved: store.NewMemory(),
		now: time.Date(2001, time.January, 1, 0, 0, 0, 0, time.UTC), tally: map[string]int{},
	}
	s.features = append(features.All(), damp, s.bookkeeper())
	s.extension = commands.Extension(s.features)
	for _, name := range []string{"Ana", "Bryn", "Cato", "Dov"} {
		s.clients = append(s.clients, &client{name: name, now: &s.now})
	}
	return s
}

func (s *run) note(kind, detail string) {
	s.tally[kind]++
	s.recent = append(s.recent[max(0, len(s.recent)-15):], kind+" "+detail)
}

// begin starts the game and makes its characters.
func (s *run) begin() error {
	s.books.promises = map[int64]promise{}
	if err := s.boot(s.edition); err != nil {
		return err
	}
	for _, c := range s.clients {
		if err := s.game.Create(c.name, ""); err != nil {
			return err
		}
	}
	s.census = takeCensus(s.game.World.All())
	s.before = s.survey(true)
	s.books.liquid = surveyLiquids(s.before.all, s.game.World.Snapshot()).totals()
	return s.commit()
}

func (s *run) play(steps int) error {
	if err := s.begin(); err != nil {
		return err
	}
	for i := range steps {
		typed, err := s.step()
		if err == nil {
			err = s.check(typed, i%100 < *deepPercent)
		}
		if err == nil && s.IntN(4) == 0 {
			err = s.commit()
		}
		if err != nil {
			return fmt.Errorf("step %d: %w", i, err)
		}
	}
	return nil
}

func (s *run) boot(e edition) error {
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

func (s *run) commit() error {
	records := append(s.unsaved, s.game.World.Save()...)
	s.unsaved, s.savedCensus, s.savedEdition = nil, maps.Clone(s.census), s.edition
	s.savedBooks = s.books.clone()
	if err := s.saved.Commit(records); err != nil || s.IntN(2500) >= *deepPercent {
		return err
	}
	return s.checkStore()
}

// typing is a command in hand.
type typing struct {
	line
	by *client
}

func (s *run) step() (*typing, error) {
	c := s.clients[s.IntN(len(s.clients))]
	switch roll := s.IntN(1000); {
	case c.player == nil || roll < 5:
		return nil, s.logIn(c)
	case roll < 10:
		s.note("quit", c.name)
		c.player.Input(wire.Input{Text: "quit"})
	case roll < 15:
		s.note("lose link", c.name)
		c.player.LinkLost()
		c.player = nil
	case roll < 40:
		return nil, s.reload()
	case roll < 48:
		return nil, s.reloadInPieces()
	case roll < 53:
		return nil, s.crash()
	case roll < 55:
		s.destroy()
	case roll < 83:
		return nil, s.wait()
	case roll < 100:
		return nil, s.dampen()
	case roll < 180:
		s.request(c)
	case roll < 195:
		s.walk(c)
	default:
		return s.command(c)
	}
	return nil, nil
}

// logIn takes the body over if the character is in play.
func (s *run) logIn(c *client) (err error) {
	s.note("login", c.name)
	c.mirror = mirror{lists: map[string][]gmcp.Item{}}
	c.panels = panels{}
	c.player, err = s.game.Join(c.name, wire.Client{GMCP: true}, c)
	return err
}

func (s *run) destroy() {
	t := s.before.all[s.IntN(len(s.before.all))]
	if !t.InPlay() || t.IsPlayer() || s.census[wordFor(t)] > 0 && t.Count() == s.census[wordFor(t)] && s.IntN(20) > 0 {
		return
	}
	s.note("destroy", wordFor(t))
	gone := takeCensus([]*world.Thing{t})
	if s.game.Act(func() error { return s.game.World.Destroy(t) }) == nil {
		for word, count := range gone {
			s.census[word] -= count
		}
	}
}

func (s *run) wait() error {
	span := []time.Duration{time.Second, 20 * time.Second, 90 * time.Second, 7 * time.Minute, 4 * time.Hour, -time.Minute}[s.IntN(6)]
	s.note("wait", span.String())
	before, wasTicking := s.readMinutes(), s.isTicking
	s.now = s.now.Add(span)
	if err := s.catchUp(); err != nil || !wasTicking {
		return err
	}
	return s.checkPace(s.readMinutes()-before, span)
}

// catchUp has the game do all that is due, and checks that it has.
func (s *run) catchUp() error {
	s.game.SetTime(s.now)
	// A wait is many actions, and what was in view between two of them is no secret.
	defer s.watchPerception()()
	for s.game.Tick() {
	}
	s.isTicking = true
	for _, c := range s.clients {
		c.panels.awaitsTick = false
	}
	if s.edition.on("tidy") {
		// Tidying may destroy things, but never makes any.
		present := takeCensus(s.game.World.All())
		for word, count := range s.census {
			s.census[word] = min(count, present[word])
		}
	}
	return errors.Join(s.checkPromises(), s.checkEffectsEnd(), s.checkSky())
}

// watchPerception adds what is in view at each output to what clients could perceive before the step.
func (s *run) watchPerception() (stop func()) {
	for _, c := range s.clients {
		if perceived := s.before.perceived[c]; perceived != nil {
			c.onSend = func() { maps.Copy(perceived, s.survey(true).perceived[c]) }
		}
	}
	return func() {
		for _, c := range s.clients {
			c.onSend = nil
		}
	}
}

func (s *run) request(c *client) {
	for _, t := range s.before.all {
		if (t.IsContainer() || t.IsSurface()) && s.IntN(2) == 0 {
			c.player.Input(wire.Input{Kind: wire.Request, Text: "char.items.contents", Data: []byte(`"` + t.ID() + `"`)})
		}
	}
	s.askForMenus(c)
	s.note("request", c.name)
}

// worth is the value of the world's coins and the price of its goods.
func (s *run) worth() (total int64) {
	for _, id := range []string{"sim/" + s.edition.renamed("florin"), "sim/groat", "sim/biscuit", "sim/acorn"} {
		for _, t := range s.game.World.Instances(id) {
			price, _ := strconv.ParseInt(string(t.Template().KeptKeys()["price"]), 10, 64) // 0 if it has none
			total += t.Count() * (t.Template().Value + price)
		}
	}
	return total
}

func (s *run) command(c *client) (*typing, error) {
	typed := &typing{randomLine(s.Rand, s.game.World, c.player.Body, s.before.all), c}
	if s.IntN(2) == 0 {
		typed.line = s.wayOut(c, typed.line)
	}
	s.unsaved = append(s.unsaved, s.game.World.Save()...)
	refusals, worth, body := s.game.Refusals, s.worth(), c.player.Body
	arrival := body.Arrival()
	c.player.Input(wire.Input{Text: typed.text})
	changed := s.game.World.Save()
	s.unsaved = append(s.unsaved, changed...)
	detail := c.name + "> " + typed.text
	if strings.HasPrefix(typed.text, "buy") || strings.HasPrefix(typed.text, "sell") {
		// A shop makes and takes coins, but a deal never leaves more value in the world.
		if now := s.worth(); now > worth {
			return nil, fmt.Errorf("%s raised the world's worth from %d to %d", detail, worth, now)
		}
		present := takeCensus(s.game.World.All())
		s.census["florin"], s.census["groat"] = present["florin"], present["groat"]
		s.tally["deal"] += min(len(changed), 1)
	}
	if typed.text == "moult" {
		s.census["knapsack"] = takeCensus(s.game.World.All())["knapsack"]
	}
	if typed.text == "rehearse" && len(changed) > 0 {
		return nil, fmt.Errorf("%s was a dry run, but changed %+v", detail, changed)
	}
	failed := slices.Contains(c.heard, "Something went wrong, so nothing has changed.")
	if failed {
		s.tally["failed"]++
		c.panels.awaitsTick = true
	}
	// If the player moved, the refusal was of someone who follows them.
	switch refused := (failed || s.game.Refusals > refusals) && body.Arrival() == arrival; {
	case refused && len(changed) > 0 && typed.single:
		return nil, fmt.Errorf("%s was refused with %q, but changed %+v", detail, c.heard, changed)
	case len(changed) > 0:
		s.note("changed", detail)
	case refused:
		s.note("refused", detail)
	default:
		s.note("answered", detail)
	}
	return typed, nil
}
