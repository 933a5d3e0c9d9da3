package commands

import (
	"cmp"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands/shorthand"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/gmcp"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Options is what a game is handed from outside.
type Options struct {
	// Features must be those with whose Extension the world was loaded.
	Features  []Feature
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

// Host is the server around the game. A feature that needs more of it, such as
// hashing a password, declares an interface of its own for the Host to have.
type Host interface {
	// ScriptIsStuck is called off the loop, which a script has brought to a stand.
	// freed is closed if the loop goes on.
	ScriptIsStuck(fault *script.Fault, freed <-chan struct{})
}

// Game is a world, its accounts and the players in it.
type Game struct {
	World    *world.World
	Accounts *account.Book
	Narrator *narrate.Narrator
	Features []Feature
	Host     Host
	Log      *slog.Logger
	// Chance is the only source of it, so that a seed replays a game.
	Chance *rand.Rand
	// Refusals counts the commands that were refused or not understood.
	Refusals uint64
	// Held says which zones are not as their files have them, if any.
	Held string

	lexicon  *lexicon
	requests map[string]Request
	hooks    featureHooks
	states   map[AnyState]any
	panels   []Panel
	prompts  prompts

	scripts       *script.Runner
	scriptsAreOff bool
	indexed       scriptIndex
	actor         *world.Thing // whose command is running
	followUps     []func()

	players map[*world.Thing]*Player // by body
	roster  []*Player                // in order of arrival
	swept   time.Time                // when the last sweep began
	unswept []*Player

	// Scratch space, which one command after another uses.
	reply     markup.Builder
	parser    parser
	expanded  []shorthand.Command
	digest    gmcp.Digest
	witnesses []*Player
	prompted  []*Player
}

// NewGame starts the game that was saved, or a new one.
func NewGame(set *content.Set, saved world.Source, now time.Time, options Options) (*Game, error) {
	g := &Game{
		Features: options.Features,
		Host:     options.Host,
		Log:      cmp.Or(options.Log, slog.New(slog.DiscardHandler)),
		Chance:   rand.New(rand.NewPCG(options.Seed, 0)),
		requests: requestsOf(options.Features),
		hooks:    hooksOf(options.Features),
		panels:   panelsOf(options.Features),
		states:   map[AnyState]any{},
		players:  map[*world.Thing]*Player{},
	}
	var err error
	g.lexicon, err = lexiconFor(g.Features, set)
	if err != nil {
		return nil, err
	}
	g.prompts = promptsOf(g.Features, set)
	g.World, err = world.Load(world.NewPlan(set, nil), saved, now, g.worldOptions(options))
	if err != nil {
		return nil, fmt.Errorf("loading the world: %w", err)
	}
	g.Accounts, err = account.Open(g.World, saved)
	if err != nil {
		return nil, fmt.Errorf("loading the accounts: %w", err)
	}
	g.Narrator = narrate.New(g.World)
	g.scripts, err = script.NewRunner(g.World, saved, scriptHost{g}, g.Chance)
	if err != nil {
		return nil, fmt.Errorf("loading what scripts have left to do: %w", err)
	}
	for _, f := range g.Features {
		if f.State == nil {
			continue
		}
		if err := f.State.openIn(g, saved); err != nil {
			return nil, fmt.Errorf("loading the state of %s: %w", f.Name, err)
		}
	}
	g.World.SetHooks(scriptHost{g})
	return g, g.logOutAllBut(options.Lingering)
}

func (g *Game) worldOptions(options Options) world.Options {
	var influencers []world.Influencer
	for _, f := range g.Features {
		if f.Influence != nil {
			influencers = append(influencers, f.Influence)
		}
	}
	return world.Options{
		Influencers: influencers,
		Refitting:   g.refitting,
		UseMass:     options.UseMass,
		IdleAfter:   options.IdleAfter,
		NewID:       options.NewID,
		Parts:       partsOf(g.Features),
		Attributes:  attributesOf(g.Features),
		Swept: func(room string, counts map[string]int64) {
			g.Log.Info("tidied a floor", "room", room, "destroyed", counts)
		},
	}
}

func (g *Game) refitting(w *world.World, living *world.Thing, gear *content.Template) {
	for _, tell := range g.hooks.refittings {
		tell(w, living, gear)
	}
}

// SetTime hands the game the time.
func (g *Game) SetTime(now time.Time) { g.World.SetTime(now) }

// Act makes a change from outside any command. It is undone on an error or a
// panic; otherwise players are sent what they perceive of it.
func (g *Game) Act(change func() error) error {
	defer g.finishAction()
	return g.World.Try(change)
}

// Reload swaps in a plan that was made against the set in force, wholly or not at all.
func (g *Game) Reload(plan *world.Plan) (world.Outcome, error) {
	for _, p := range g.roster {
		g.stopWaitingForPlace(p)
	}
	words := g.lexicon
	if plan.IsSweeping() || words.isStale(g.Features, plan.Set()) {
		var err error
		words, err = lexiconFor(g.Features, plan.Set())
		if err != nil {
			return world.Outcome{}, err
		}
	}
	outcome, err := g.World.Reload(plan)
	if err != nil {
		return outcome, err
	}
	g.lexicon = words
	g.prompts = promptsOf(g.Features, plan.Set())
	for _, p := range g.roster {
		g.Rescue(p)
	}
	witnesses := g.gatherWitnesses()
	if plan.IsSweeping() {
		// A new definition, such as an effect's, alters light with no change for anyone to witness.
		for _, p := range slices.Clone(g.roster) {
			p.noticeSurroundings()
		}
		g.gatherWitnesses()
		witnesses = g.roster
	}
	if plan.AltersMaps() {
		for _, p := range g.roster {
			p.sendState(gmcp.MapChanged())
		}
	}
	g.deliver(witnesses, true)
	return outcome, nil
}
