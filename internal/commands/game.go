package commands

import (
	"cmp"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"time"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/gmcp"
	"github.com/oxidusd/oxidusd/internal/markup"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/script"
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
	// Stale is set while the world's files cannot be reloaded.
	Stale bool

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
	w, err := world.Load(world.NewPlan(set, nil), saved, now, world.Options{
		UseMass: options.UseMass, IdleAfter: options.IdleAfter, NewID: options.NewID,
	})
	if err != nil {
		return nil, fmt.Errorf("loading the world: %w", err)
	}
	g := &Game{
		World: w, host: options.Host, log: cmp.Or(options.Log, slog.New(slog.DiscardHandler)),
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

// timersPerTick bounds how long due timers can keep players waiting.
const timersPerTick = 64

// scriptStepsPerTick does the same for timers whose scripts work hard.
const scriptStepsPerTick = 100_000

// Tick does a slice of the work that is due, and reports whether more is.
func (g *Game) Tick() (more bool) {
	if g.sweep() {
		return true
	}
	enough := g.scripts.Steps() + scriptStepsPerTick
	for i := 0; i < timersPerTick && g.scripts.Steps() < enough; i++ {
		ran, err := g.World.RunTimer()
		if err != nil && !isRefusal(err) {
			g.reportFault(err)
		}
		g.settle()
		if !ran {
			return false
		}
	}
	return true
}

// playersPerSweep keeps a large crowd's sweep from holding up the loop.
const playersPerSweep = 64

// sweep keeps the zones with players in them awake, and ends the grace of the
// link-dead. It comes to each player once a second.
func (g *Game) sweep() (more bool) {
	now := g.World.Now()
	if len(g.unswept) == 0 {
		if now.Sub(g.swept).Abs() < time.Second {
			return false
		}
		g.swept, g.unswept = now, g.Players()
	}
	n := min(len(g.unswept), playersPerSweep)
	for _, p := range g.unswept[:n] {
		g.World.Attend(p.Body)
		if g.settle(); p.link == nil && now.Sub(p.lostAt) >= LinkDeadGrace {
			p.Leave("") // which does nothing if they have left or come back since
		}
	}
	g.unswept = g.unswept[n:]
	return len(g.unswept) > 0
}

// Reload swaps in a plan that was made against the set in force.
func (g *Game) Reload(plan *world.Plan) error {
	if err := g.World.Reload(plan); err != nil {
		g.settle()
		return err
	}
	for _, p := range g.roster {
		g.rescue(p)
	}
	if plan.IsSweeping() {
		g.settleWith(g.roster, true)
	} else {
		g.settleWith(g.findWitnesses(), true)
	}
	return nil
}

// settle ends an action: its witnesses get their text and their GMCP.
func (g *Game) settle() {
	g.followUp()
	g.settleWith(g.findWitnesses(), false)
}

func (g *Game) findWitnesses() []*Player {
	g.witnesses = g.witnesses[:0]
	g.World.Witnesses(func(body *world.Thing) {
		if p := g.players[body]; p != nil {
			g.witnesses = append(g.witnesses, p)
		}
	})
	return g.witnesses
}

// settleWith is settle for given witnesses. With refresh, their GMCP is sent whole.
func (g *Game) settleWith(players []*Player, refresh bool) {
	w := g.World
	for _, p := range players {
		p.noticeSurroundings()
	}
	for _, told := range w.Told() {
		if p := g.players[told.To]; p != nil {
			p.send(told.Output)
		}
	}
	digested := false
	for _, p := range players {
		switch {
		case p.view == nil:
		case refresh:
			p.view.Refresh()
		default:
			if !digested {
				g.digest.Read(w.Changes())
				digested = true
			}
			p.view.Update(&g.digest)
		}
	}
	for _, p := range players {
		p.refreshPrompt()
	}
	w.Finish()
	g.scripts.EndAction()
}
