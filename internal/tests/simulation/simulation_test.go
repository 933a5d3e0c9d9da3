package simulation

import (
	"errors"
	"fmt"
	"maps"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

func TestSimulation(t *testing.T) {
	forEachSeed(t, 4, func(t *testing.T, seed uint64) {
		s := newRun(seed)
		s.require(t, seed, s.play(*steps))
		s.requireTally(t, map[string]int{
			"changed": 1, "refused": 1, "reload": 1, "crash": 1, "login": 1, "undo rename": 1, "half-written": 1, "move entry": 1,
			"dampen": 1, "walked": 1, "later": 1, "dusk": 1, "poured": 1, "seated": 1, "failed": 1,
		})
	})
}

// run plays the world that has something of every feature.
type run struct {
	*harness

	// census is how many there should be of each thing that nothing makes or destroys.
	census, savedCensus map[string]int64

	books, savedBooks books
	tickets           int64
	// dusks is how often `at` has run in the step in hand.
	dusks int
	// complaint is what the bookkeeper has found wrong within an action.
	complaint error
}

func newRun(seed uint64) *run {
	s := &run{}
	s.harness = newHarness(seed, damp, s.bookkeeper())
	return s
}

func (s *run) commit() error {
	s.savedCensus = maps.Clone(s.census)
	s.savedBooks = s.books.clone()
	return s.save()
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
	typed := &typing{s.writerFor(c).write(patterns), c}
	if s.IntN(2) == 0 {
		typed.line = s.wayOut(c, typed.line)
	}
	worth := s.worth()
	changed, err := s.enter(typed)
	if err != nil {
		return nil, err
	}
	if strings.HasPrefix(typed.text, "buy") || strings.HasPrefix(typed.text, "sell") {
		// A shop makes and takes coins, but a deal never leaves more value in the world.
		if now := s.worth(); now > worth {
			return nil, fmt.Errorf("%s raised the world's worth from %d to %d", typed, worth, now)
		}
		present := takeCensus(s.game.World.All())
		s.census["florin"], s.census["groat"] = present["florin"], present["groat"]
		s.tally["deal"] += min(len(changed), 1)
	}
	if typed.text == "moult" {
		s.census["knapsack"] = takeCensus(s.game.World.All())["knapsack"]
	}
	if typed.text == "rehearse" && len(changed) > 0 {
		return nil, fmt.Errorf("%s was a dry run, but changed %+v", typed, changed)
	}
	return typed, nil
}
