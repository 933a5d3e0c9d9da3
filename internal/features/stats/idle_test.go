package stats_test

import (
	"fmt"
	"testing"
	"testing/fstest"
	"time"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/tests/gametest"
	"github.com/oxidusd/oxidusd/internal/wire"
)

const crowdZone = `
stats: {hp: {max: 1000000, regen: 1 per 2s}}
things:
  rat: {short: a rat, living: true}
rooms:
  den: {short: Den, contents: [{thing: rat, count: %d}]}
  hall:
    short: Hall
    script: |
      def wound(self, who):
          for rat in [rat for rat in room("den").contents if rat.stats["hp"] > 1][:500]:
              set_stat(rat, "hp", 1)

      verb("wound", wound)
      verb("examine rat", lambda self, who: tell(who, "{1}", room("den").contents[-1].stats["hp"]))
`

// woundedCrowd returns a game with so many rats whose gauges are rising, and with nothing unsaved.
func woundedCrowd(t testing.TB, rats int) (*gametest.Game, *gametest.Client) {
	g := gametest.New(t, gametest.LoadWorld(t, fstest.MapFS{
		"world.yaml": {Data: []byte("world: {start: z/hall}")},
		"z/z.yaml":   {Data: fmt.Appendf(nil, crowdZone, rats)},
	}))
	player := g.LogIn("Ada", account.Player, wire.Client{GMCP: true})
	for wounded := 0; wounded < rats; wounded += 500 {
		player.Enter("wound")
	}
	for g.Tick() {
	}
	g.World.Save()
	return g, player
}

func TestRegenerationNeedsNoWritesAndNoAlarms(t *testing.T) {
	g, player := woundedCrowd(t, 5000)
	for range 600 {
		g.SetTime(g.World.Now().Add(time.Second))
		if g.Tick() || g.World.Unsaved() > 0 {
			t.Fatalf("at %v there is work to do, or %d records to write", g.World.Now(), g.World.Unsaved())
		}
	}
	for _, rat := range g.World.Instances("z/rat") {
		if rat.Influence().Due != 0 {
			t.Fatalf("%s has an alarm", rat.ID())
		}
	}
	player.Enter("examine rat")
	if got := player.Text(wire.Prose); got != "301" || g.World.Unsaved() > 0 {
		t.Errorf("after ten minutes the last rat has %q hp, want 301; reading it left %d records to write", got, g.World.Unsaved())
	}
}

func BenchmarkIdleTick(b *testing.B) {
	for _, rats := range []int{1, 5000} {
		b.Run(fmt.Sprint(rats, " regenerating"), func(b *testing.B) {
			g, _ := woundedCrowd(b, rats)
			b.ReportAllocs()
			for b.Loop() {
				g.SetTime(g.World.Now().Add(100 * time.Millisecond))
				g.Tick()
			}
		})
	}
}
