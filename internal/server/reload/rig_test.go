package reload

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features"
	"github.com/oxidusd/oxidusd/internal/store"
	"github.com/oxidusd/oxidusd/internal/tests/testbed"
	"github.com/oxidusd/oxidusd/internal/wire"
)

// rig is a game with a builder, Ada, whose reloads and starts are as a server's.
type rig struct {
	*Reloader
	t     testing.TB
	files fs.FS
	saved *store.Memory
	game  *commands.Game
	log   strings.Builder
	ids   int
}

func newRig(t testing.TB, files fs.FS) *rig {
	return &rig{t: t, files: files, saved: store.NewMemory()}
}

// folder is a world's files, by name.
type folder struct{ fstest.MapFS }

func newFolder(files map[string]string) folder {
	f := folder{fstest.MapFS{}}
	f.write(files)
	return f
}

// write removes a file whose text is empty.
func (f folder) write(files map[string]string) {
	for name, text := range files {
		f.MapFS[name] = &fstest.MapFile{Data: []byte(text)}
		if text == "" {
			delete(f.MapFS, name)
		}
	}
}

// start begins again from what was committed.
func (g *rig) start(adjust ...func(*Reloader)) (err error) {
	g.log.Reset()
	g.Reloader = &Reloader{Folder: g.files, Loader: content.NewLoader(features.Extension()), Log: slog.New(slog.NewTextHandler(&g.log, nil))}
	g.OnLoop = func(run func(*commands.Game) error) error {
		return errors.Join(run(g.game), g.game.World.Verify(), g.saved.Commit(g.game.World.Save()))
	}
	for _, f := range adjust {
		f(g.Reloader)
	}
	g.game, err = g.Start(g.saved, time.Unix(1e9, 0), commands.Options{Features: features.All(), NewID: func() string { g.ids++; return strconv.Itoa(g.ids) }})
	if err != nil {
		return err
	}
	return g.OnLoop(func(game *commands.Game) error {
		if game.Body("Ada") != nil {
			return nil
		}
		testbed.Must(g.t, game.Create("Ada", ""))
		ada, _ := game.Accounts.Get("Ada")
		ada.Role = account.Builder
		return game.Act(func() error { game.Accounts.Put(ada); return nil })
	})
}

func (g *rig) reload() string { return fmt.Sprint(g.Reload("")) }

// screen is a link that keeps its text.
type screen struct{ strings.Builder }

func (s *screen) Send(o wire.Output) { s.WriteString(o.Text.String()) }
func (s *screen) Close()             {}

func (g *rig) login() *screen {
	var s screen
	_, err := g.game.Join("Ada", wire.Client{}, &s)
	testbed.Must(g.t, err)
	return &s
}

// titles returns the title of each room in force, in the order of their ids.
func (g *rig) titles() string {
	var titles []string
	for _, t := range g.game.World.Set().Ordered {
		if t.Kind == content.Room {
			titles = append(titles, t.Short.String())
		}
	}
	return strings.Join(titles, " ")
}

func mustHold(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in:\n%s", part, text)
		}
	}
}
