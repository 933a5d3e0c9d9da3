package commands_test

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

// table is a game for tests that need more of a client than a transcript shows.
type table struct {
	*commands.Game
	t     testing.TB
	set   *content.Set
	saved *store.Memory
	log   strings.Builder
	ids   int
}

func loadWorld(t testing.TB, folder fs.FS) *content.Set {
	t.Helper()
	set, diagnostics := content.Load(folder, features.Extension())
	if set == nil {
		t.Fatal(diagnostics.String())
	}
	return set
}

func newTable(t testing.TB, set *content.Set) *table {
	g := &table{t: t, set: set, saved: store.NewMemory()}
	g.start()
	return g
}

func newHall(t testing.TB) *table {
	return newTable(t, loadWorld(t, fstest.MapFS{
		"world.yaml": {Data: []byte("world: {name: Test, start: z/hall}")},
		"z/z.yaml": {Data: []byte(`
rooms:
  hall: {short: Hall, exits: {north: porch, 2e: porch}, contents: [board]}
  porch: {short: Porch}
things:
  board: {short: a board, board: true}`)},
	}))
}

// start starts a new game from what the last one saved.
func (g *table) start(lingering ...string) {
	g.t.Helper()
	if g.Game != nil {
		g.check(g.saved.Commit(g.World.Save()))
	}
	var err error
	g.Game, err = commands.NewGame(g.set, g.saved, time.Unix(1e9, 0), commands.Options{
		UseMass: true, Lingering: lingering, Log: slog.New(slog.NewTextHandler(&g.log, nil)),
		NewID: func() string { g.ids++; return fmt.Sprint("id", g.ids) },
	})
	g.check(err)
}

func (g *table) check(err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatal(err)
	}
}

// seat is a player, and all that they have been sent.
type seat struct {
	*commands.Player
	sent []wire.Output
}

func (s *seat) Send(o wire.Output) { s.sent = append(s.sent, o) }
func (s *seat) Close()             {}

func (g *table) join(name string, role account.Role, client wire.Client) *seat {
	g.t.Helper()
	if g.Body(name) == nil {
		g.check(g.Create(name, ""))
	}
	a, _ := g.Accounts.Get(name)
	a.Role = role
	g.check(g.Act(func() error { g.Accounts.Put(a); return nil }))
	s := &seat{}
	var err error
	s.Player, err = g.Join(name, client, s)
	g.check(err)
	return s
}

// enter types a line, and returns how many turns of the loop it took.
func (s *seat) enter(line string) (turns int) {
	s.sent = nil
	s.Input(wire.Input{Text: line})
	for turns = 1; s.Busy(); turns++ {
		s.Step()
	}
	return turns
}

func (s *seat) text(kind wire.OutputKind) string {
	var lines []string
	for _, o := range s.sent {
		if o.Kind == kind {
			lines = append(lines, o.Text.String())
		}
	}
	return strings.Join(lines, "\n")
}

func (s *seat) displays() (displays []wire.Display) {
	for _, o := range s.sent {
		if o.Kind == wire.Configure {
			displays = append(displays, o.Data.(wire.Display))
		}
	}
	return displays
}
