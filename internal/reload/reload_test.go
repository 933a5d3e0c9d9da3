package reload

import (
	"fmt"
	"log/slog"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/store"
	"github.com/oxidusd/oxidusd/internal/testbed"
	"github.com/oxidusd/oxidusd/internal/wire"
)

// screen is a link that keeps its text.
type screen struct{ strings.Builder }

func (s *screen) Send(o wire.Output) { s.WriteString(o.Text.String()) }
func (s *screen) Close()             {}

func TestBuildersAreToldWhatASaveDid(t *testing.T) {
	files := fstest.MapFS{
		"world.yaml":    {Data: []byte("world: {start: z/a}")},
		"z/rooms.yaml":  {Data: []byte("rooms: {a: {short: A, contents: cup}}")},
		"z/things.yaml": {Data: []byte("things: {cup: {short: a cup}}")},
		"z/more.yaml":   {Data: []byte("rooms: {b: {short: B}}\nthings: {cat: {short: a cat, container: a}}")},
	}
	loader, ids := content.NewLoader(nil), 0
	set, err := loader.LoadSound(files)
	testbed.Must(t, err)
	game, err := commands.NewGame(set, store.NewMemory(), time.Now(), commands.Options{NewID: func() string { ids++; return strconv.Itoa(ids) }})
	testbed.Must(t, err)
	testbed.Must(t, game.Create("Ada", ""))
	ada, _ := game.Accounts.Get("Ada")
	ada.Role = account.Builder
	testbed.Must(t, game.Act(func() error { game.Accounts.Put(ada); return nil }))
	r := &Reloader{Folder: files, Loader: loader, Log: slog.New(slog.DiscardHandler), OnLoop: func(run func(*commands.Game) error) error { return run(game) }}

	for _, step := range []struct {
		file, text, want string
		stale            bool
	}{
		{"z/more.yaml", "rooms: {c: {short: B}}\nthings: {tom: {short: a cat, container: a}}", `write "was: z/b" on it in the same save`, false},
		{"z/more.yaml", "rooms: {c: {short: B, was: b}}\nthings: {tom: {short: a cat, container: a}}", "DORMANT EMPTY z/b", false},
		{"z/more.yaml", "rooms: {c: {short: B, was: b}}\nthings: {tom: {short: a cat, container: a, was: cat}}", "Reloaded.\nWhat was made from z/cat is now z/tom", false},
		{"z/things.yaml", "", "Gone or empty since the last good load: z/things.yaml.", true},
		{"z/things.yaml", "things: {cup: {short: a cup}}", "nothing has changed", false},
		{"z/stuff.yaml", "materials: {tin: {touch: Cold.}}", "changed the materials", false},
		{"z/stuff.yaml", "# A comment.\nmaterials: {tin: {touch: Cold.}}", "nothing has changed", false},
	} {
		if files[step.file] = (&fstest.MapFile{Data: []byte(step.text)}); step.text == "" {
			delete(files, step.file)
		}
		if told := fmt.Sprint(r.Reload("")); !strings.Contains(told, step.want) {
			t.Errorf("after %q, want %q in:\n%s", step.text, step.want, told)
		}
		var login screen
		_, err := game.Join("Ada", wire.Client{}, &login)
		testbed.Must(t, err)
		if strings.Contains(login.String(), "files have errors") != step.stale {
			t.Errorf("after %q, a login shows:\n%s", step.text, login.String())
		}
	}
}
