// Package gametest is a game in memory, for tests that need more of a client than a
// transcript shows.
package gametest

import (
	"fmt"
	"io/fs"
	"log/slog"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features"
	"github.com/oxidusd/oxidusd/internal/store"
	"github.com/oxidusd/oxidusd/internal/wire"
)

// Game is a game with all features, and its store.
type Game struct {
	*commands.Game
	T      testing.TB
	Set    *content.Set
	Saved  *store.Memory
	Logged strings.Builder
	ids    int
}

// LoadWorld fails the test if the world has errors.
func LoadWorld(t testing.TB, folder fs.FS) *content.Set {
	t.Helper()
	set, diagnostics := content.Load(folder, features.Extension())
	if set == nil {
		t.Fatal(diagnostics.String())
	}
	return set
}

// New starts a new game.
func New(t testing.TB, set *content.Set) *Game {
	g := &Game{T: t, Set: set, Saved: store.NewMemory()}
	g.Start()
	return g
}

// NewHall starts one in two rooms, the first of which has a notice board.
func NewHall(t testing.TB) *Game {
	return New(t, LoadWorld(t, fstest.MapFS{
		"world.yaml": {Data: []byte("world: {name: Test, start: z/hall}")},
		"z/z.yaml": {Data: []byte(`
rooms:
  hall: {short: Hall, exits: {north: porch, 2e: porch}, contents: [board]}
  porch: {short: Porch}
things:
  board: {short: a board, board: true}`)},
	}))
}

// Start starts a new game from what the last one saved.
func (g *Game) Start(lingering ...string) {
	g.T.Helper()
	if g.Game != nil {
		g.Check(g.Saved.Commit(g.World.Save()))
	}
	var err error
	g.Game, err = commands.NewGame(g.Set, g.Saved, time.Unix(1e9, 0), commands.Options{
		Features: features.All(),
		UseMass:  true, Lingering: lingering, Log: slog.New(slog.NewTextHandler(&g.Logged, nil)),
		NewID: func() string { g.ids++; return fmt.Sprint("id", g.ids) },
	})
	g.Check(err)
}

// Check fails the test on an error.
func (g *Game) Check(err error) {
	g.T.Helper()
	if err != nil {
		g.T.Fatal(err)
	}
}

// Client is a player, and all that they have been sent.
type Client struct {
	*commands.Player
	Sent []wire.Output
}

// Send implements commands.Link.
func (s *Client) Send(o wire.Output) { s.Sent = append(s.Sent, o) }

// Close implements commands.Link.
func (s *Client) Close() {}

// LogIn brings a character into play, and creates them if need be.
func (g *Game) LogIn(name string, role account.Role, client wire.Client) *Client {
	g.T.Helper()
	if g.Body(name) == nil {
		g.Check(g.Create(name, ""))
	}
	a, _ := g.Accounts.Get(name)
	a.Role = role
	g.Check(g.Act(func() error { g.Accounts.Put(a); return nil }))
	s := &Client{}
	var err error
	s.Player, err = g.Join(name, client, s)
	g.Check(err)
	return s
}

// Enter types a line, and returns how many turns of the loop it took.
func (s *Client) Enter(line string) (turns int) {
	s.Sent = nil
	s.Input(wire.Input{Text: line})
	for turns = 1; s.Busy(); turns++ {
		s.Step()
	}
	return turns
}

// Text returns the lines of one kind that were sent.
func (s *Client) Text(kind wire.OutputKind) string {
	var lines []string
	for _, o := range s.Sent {
		if o.Kind == kind {
			lines = append(lines, o.Text.String())
		}
	}
	return strings.Join(lines, "\n")
}

// Displays returns each configuration that was sent.
func (s *Client) Displays() (displays []wire.Display) {
	for _, o := range s.Sent {
		if o.Kind == wire.Configure {
			displays = append(displays, o.Data.(wire.Display))
		}
	}
	return displays
}
