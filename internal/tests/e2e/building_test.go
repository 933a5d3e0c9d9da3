//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

const workshop = `rooms:
  bench: {short: The Workshop, long: The wals are bare., contents: [plane]}
things:
  plane: {short: a block plane}
`

func serveWorkshop(t *testing.T, with settings) (s *testbed.Server, zoneFile string) {
	s = testbed.Start(t, testbed.Options{Settings: with, World: map[string]string{
		"world.yaml": "world: {name: Works, start: shop/bench}", "shop/shop.yaml": workshop,
	}})
	return s, filepath.Join(s.WorldDir(), "shop", "shop.yaml")
}

func TestASavedFileGoesLive(t *testing.T) {
	s, file := serveWorkshop(t, settings{"world.watch": true})
	builder, player := s.Create("Ada"), s.Create("Bo")
	s.Admin("grant", "ada", "builder")
	player.Check("get plane", "You take")

	mended := strings.Replace(workshop, "wals", "walls", 1)
	testbed.Must(t, os.WriteFile(file+".tmp", []byte(mended), 0o644))
	testbed.Must(t, os.Rename(file+".tmp", file))
	builder.Expect("Reloaded: changed shop/bench.")
	player.Check("look", "The walls are bare.")

	testbed.Must(t, os.WriteFile(file, []byte(strings.Replace(mended, "a block plane", "a jack plane, mas: 2", 1)), 0o644))
	builder.Expect(`shop/shop.yaml:4:32: error: unknown key "mas" (did you mean "mass"?)`)
	mustLack(t, player.Do("i", "look"), "jack", "mas", "You see")

	// A new zone's folder is watched too, and its warnings are shown.
	testbed.Must(t, os.WriteFile(file, []byte(mended), 0o644))
	builder.Expect("Reloaded: nothing has changed.")
	testbed.Must(t, os.Mkdir(filepath.Join(s.WorldDir(), "loft"), 0o755))
	testbed.Must(t, os.WriteFile(filepath.Join(s.WorldDir(), "loft", "loft.yml"), []byte("rooms: {loft: {short: The Loft}}"), 0o644))
	builder.Expect("added loft/loft")
	builder.Expect("warning")
	builder.Check("goto loft/loft", "The Loft")
	mustHold(t, s.Log(), `"by":"Ada","verb":"goto","line":"goto loft/loft"`)
}

func TestReloadingOnRequest(t *testing.T) {
	s, file := serveWorkshop(t, settings{"world.watch": false})
	builder := s.Create("Ada")
	builder.Check("reload", "is not a command")
	s.Admin("grant", "ada", "builder")
	for word, ask := range map[string]func(){
		"plaster":  func() { builder.Send("reload") },
		"shelves":  func() { mustHold(t, s.Admin("reload"), "Reloaded: changed shop/bench.") },
		"rafters":  func() { s.Signal(syscall.SIGHUP) },
		"flagging": func() { builder.Send("admin reload") },
	} {
		testbed.Must(t, os.WriteFile(file, []byte(strings.Replace(workshop, "wals", word, 1)), 0o644))
		ask()
		builder.Expect("Reloaded: changed shop/bench.")
		builder.Check("look", word)
	}
	testbed.Must(t, os.WriteFile(file, []byte("rooms:\n\tbench: {}\n"), 0o644))
	mustFail(t, s, "admin reload", "shop/shop.yaml:2:1: error")
}

func TestTheTestCommandShowsADiffAndUpdates(t *testing.T) {
	s, _ := serveWorkshop(t, nil)
	path := filepath.Join(s.WorldDir(), "shop", "plane.transcript")
	testbed.Must(t, os.WriteFile(path, []byte("\ufeffAda> get plane\r\nAda: You take the saw.\r\n"), 0o644))
	mustFail(t, s, "test", "-Ada: You take the saw.\n+Ada: You take the block plane.")
	for _, args := range [][]string{{"test", "--update"}, {"test"}} {
		if out, code := s.Run("", args...); code != 0 || !strings.Contains(out, "1 passed, 0 failed") {
			t.Errorf("%v exited with %d:\n%s", args, code, out)
		}
	}
}
