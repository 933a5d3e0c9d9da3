package commands

import (
	"cmp"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"time"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features/shops"
	"github.com/oxidusd/oxidusd/internal/gmcp"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Options is what a game is handed from outside.
type Options struct {
	UseMass   bool
	IdleAfter time.Duration
	NewID     func() string
	Seed      uint64
	// Host is nil where there is no server, as in a transcript.
	Host Host
	Log  *slog.Logger
	// Lingering names the characters who stay in play, link-dead, through a
	// restart in place. Everyone else is logged out at the start.
	Lingering []string
}

// Game is a world, its accounts and the players in it.
type Game struct {
	World    *world.World
	Accounts *account.Book
	// Refusals counts the commands that were refused or not understood.
	Refusals uint64
	// Held says which zones are not as their files have them, if any.
	Held string

	host     Host
	log      *slog.Logger
	chance   *rand.Rand
	narrator *narrate.Narrator
	lexicon  *lexicon
	community
	scripts *script.Runner
	derived repertoire
	actor   *world.Thing // whose command is running

	players map[*world.Thing]*Player // by body
	roster  []*Player                // in order of arrival
	swept   time.Time                // when the last sweep began
	unswept []*Player

	// Scratch space, which one command after another uses.
	text      markup.Builder
	parser    parser
	digest    gmcp.Digest
	witnesses []*Player
}

// NewGame starts the game that was saved, or a new one.
func NewGame(set *content.Set, saved world.Source, now time.Time, options Options) (*Game, error) {
	log := cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	w, err := world.Load(world.NewPlan(set, nil), saved, now, world.Options{
		UseMass: options.UseMass, IdleAfter: options.IdleAfter, NewID: options.NewID,
		Attributes: shops.Attributes,
		Parts:      []world.AnyPart{settingsPart, channelsLeftPart, ignoredPart, exploredPart},
		Swept: func(room string, counts map[string]int64) {
			log.Info("tidied a floor", "room", room, "destroyed", counts)
		},
	})
	if err != nil {
		return nil, fmt.Errorf("loading the world: %w", err)
	}
	g := &Game{
		World: w, host: options.Host, log: log,
		chance: rand.New(rand.NewPCG(options.Seed, 0)), narrator: narrate.New(w), players: map[*world.Thing]*Player{},
	}
	if g.lexicon, err = newLexicon(verbs()); err != nil {
		return nil, err
	}
	if g.Accounts, err = account.Open(w, saved); err != nil {
		return nil, fmt.Errorf("loading the accounts: %w", err)
	}
	g.scripts = script.NewRunner(w, hooks{g}, g.chance)
	if g.community, err = openCommunity(w, saved); err != nil {
		return nil, fmt.Errorf("loading mail and settings: %w", err)
	}
	w.SetHooks(hooks{g})
	return g, g.logOutAllBut(options.Lingering)
}

// SetTime hands the game the time.
func (g *Game) SetTime(now time.Time) { g.World.SetTime(now) }

// Act makes a change from outside any command. It is undone on an error or a
// panic; otherwise players are sent what they perceive of it.
func (g *Game) Act(change func() error) error {
	defer g.settle()
	return g.World.Try(change)
}

// Reload swaps in a plan that was made against the set in force, wholly or not at all.
func (g *Game) Reload(plan *world.Plan) error {
	_, err := g.Revise(plan)
	return err
}

// Revise is Reload for a caller who wants to know what came of it.
func (g *Game) Revise(plan *world.Plan) (world.Outcome, error) {
	for _, p := range g.roster {
		g.stopWaitingForPlace(p)
	}
	outcome, err := g.World.Reload(plan)
	if err != nil {
		return outcome, err
	}
	for _, p := range g.roster {
		g.rescue(p)
	}
	if plan.IsSweeping() {
		g.settleWith(g.roster, true)
	} else {
		g.settleWith(g.findWitnesses(), true)
	}
	return outcome, nil
}
