package calendar_test

import (
	"bytes"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/content/bigworld"
	"github.com/oxidusd/oxidusd/internal/features/calendar"
	"github.com/oxidusd/oxidusd/internal/tests/gametest"
	"github.com/oxidusd/oxidusd/internal/tests/testbed"
	"github.com/oxidusd/oxidusd/internal/wire"
)

type discard struct{}

func (discard) Send(wire.Output) {}
func (discard) Close()           {}

// BenchmarkDusk takes a world of outdoor rooms through a dusk and a dawn, with GMCP on for
// every player. It reports the longest tick of the median round, and of all rounds.
func BenchmarkDusk(b *testing.B) {
	set := outdoorWorld(b)
	for _, crowd := range []struct{ players, rooms int }{{1, 1}, {1000, 1000}, {1000, 1}} {
		b.Run(fmt.Sprintf("%d players in %d rooms", crowd.players, crowd.rooms), func(b *testing.B) {
			g := gametest.New(b, set)
			populate(g, crowd.players, crowd.rooms)
			longestTick(g)
			var longest []time.Duration
			for b.Loop() {
				g.SetTime(g.World.Now().Add(12 * time.Minute))
				atDusk := longestTick(g)
				g.SetTime(g.World.Now().Add(12 * time.Minute))
				longest = append(longest, max(atDusk, longestTick(g)))
			}
			slices.Sort(longest)
			b.ReportMetric(longest[len(longest)/2].Seconds()*1000, "median-hold-ms")
			b.ReportMetric(longest[len(longest)-1].Seconds()*1000, "longest-hold-ms")
		})
	}
}

func outdoorWorld(b *testing.B) *content.Set {
	files := bigworld.New(bigworld.Rooms)
	for _, file := range files {
		file.Data = bytes.ReplaceAll(file.Data, []byte("    short: Street"), []byte("    outdoors: true\n    short: Street"))
		file.Data = bytes.Replace(file.Data, []byte("world:\n"), []byte("world:\n  clock: {day: 24m}\n"), 1)
	}
	return gametest.LoadWorld(b, files)
}

func populate(g *gametest.Game, players, rooms int) {
	for i := range players {
		name := testbed.Name(i)
		g.Check(g.Create(name, ""))
		p, err := g.Join(name, wire.Client{GMCP: true}, discard{})
		g.Check(err)
		n := i % rooms * bigworld.Rooms / rooms
		room := g.World.Room(fmt.Sprintf("z%d/r%d", n/bigworld.RoomsPerZone, n%bigworld.RoomsPerZone))
		g.Check(g.Act(func() error {
			g.World.Relocate(p.Body, room)
			return nil
		}))
	}
}

func longestTick(g *gametest.Game) (longest time.Duration) {
	for more := true; more; {
		began := time.Now()
		more = calendar.Feature.Tick(g.Game)
		longest = max(longest, time.Since(began))
	}
	return longest
}
