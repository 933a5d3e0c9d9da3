package game_test

import (
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features"
	"github.com/oxidusd/oxidusd/internal/tests/gametest"
	"github.com/oxidusd/oxidusd/internal/world"
)

func TestMassesThatWouldOverflowAreRefusedAtAReloadAndAStart(t *testing.T) {
	silo := func(contents, things string) *content.Set {
		return gametest.LoadWorld(t, fstest.MapFS{
			"world.yaml": {Data: []byte("world: {name: Test, start: z/silo}")},
			"z/z.yaml":   {Data: []byte("rooms: {silo: {contents: [" + contents + "]}}\nthings: {" + things + "}")},
		})
	}
	for things, refused := range map[string]bool{
		"grain: {mass: 1000 kg, stackable: true}":                 false,
		"grain: {mass: 1001 kg, stackable: true}":                 true,
		"grain: {mass: 100000 kg, stackable: true}":               true,
		"boulder: {mass: 1000 kg, stackable: true, was: grain}":   false,
		"boulder: {mass: 100000 kg, stackable: true, was: grain}": true,
	} {
		g := gametest.New(t, silo("{thing: grain, count: 1000000000}", "grain: {mass: 1 kg, stackable: true}"))
		g.Check(g.Saved.Commit(g.World.Save()))
		next := silo("", things)
		_, atStart := commands.NewGame(next, g.Saved, time.Unix(1e9, 0), commands.Options{Features: features.All(), UseMass: true, NewID: func() string { return "new" }})
		_, atReload := g.Reload(world.NewPlan(next, g.Set))
		for _, err := range []error{atStart, atReload} {
			if (err != nil) != refused || refused && !strings.Contains(err.Error(), "would weigh more than") {
				t.Errorf("%s: %v", things, err)
			}
		}
	}
}
