package game_test

import (
	"fmt"
	"slices"
	"strconv"
	"testing"
	"testing/fstest"
	"time"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/tests/gametest"
	"github.com/oxidusd/oxidusd/internal/wire"
)

// packedGame returns a game with the pack's script, and its one player.
func packedGame(b *testing.B, rooms, things, pack string) (*gametest.Game, *gametest.Client) {
	g := gametest.New(b, gametest.LoadWorld(b, fstest.MapFS{
		"world.yaml": {Data: []byte("world: {start: z/r0, player: z/player, rules: [p], clock: {}}")},
		"z/z.yaml":   {Data: []byte("rooms:\n" + rooms + "\nthings:" + benchThings + things)},
		"p/p.star":   {Data: []byte(pack)},
	}))
	for g.Tick() {
	}
	return g, g.LogIn("Ada", account.Player, wire.Client{GMCP: true})
}

// BenchmarkUnconcernedRules plays a game with many commands and listeners by turns with one that has none.
func BenchmarkUnconcernedRules(b *testing.B) {
	const rules = `def run%[1]d(who, thing): emit("done%[1]d", who)
command("verb%[1]d <thing>", run%[1]d)
before(["done%[1]d", "verb%[1]d"], lambda event: None)
on(["wield", "say", "go"][%[1]d %% 3], lambda event: None)
`
	atSizes(b, 200, func(b *testing.B, size int) {
		var timers []func() time.Duration
		for _, pack := range []string{"", each(size, rules)} {
			g, ada := packedGame(b, twoRooms, "", pack)
			timers = append(timers, timerOf(g, ada, "put dagger in bag", "look in bag", "get dagger from bag", "inv", "look"))
		}
		reportAgainstPlain(b, timers[0], timers[1])
	})
}

// timerOf returns a function that has some lines typed, and says how long they took.
func timerOf(g *gametest.Game, who *gametest.Client, lines ...string) func() time.Duration {
	return func() time.Duration {
		began := time.Now()
		for _, line := range lines {
			who.Enter(line)
			g.World.Save()
		}
		return time.Since(began)
	}
}

func reportAgainstPlain(b *testing.B, plain, withRules func() time.Duration) {
	var ratios []float64
	for b.Loop() {
		base := plain() + plain()
		ratios = append(ratios, float64(withRules()+withRules())/float64(base))
	}
	slices.Sort(ratios)
	b.ReportMetric(ratios[len(ratios)/2], "of-plain")
}

func BenchmarkCommandOfAPack(b *testing.B) {
	const pack = `def strike(who, thing):
    blow = emit("struck", who, thing, damage = roll("2d6"))
    who.vars["dealt"] = blow.damage
    tell_room(who, "{Actor} {strike} {object} for {damage}.", damage = blow.damage)
def sharpen(event): event.damage += 1
command("strike <thing>", strike)
before("struck", sharpen)
on("struck", lambda event: None)`
	g, ada := packedGame(b, twoRooms, "", pack)
	b.ReportAllocs()
	for b.Loop() {
		ada.Enter("strike dagger")
		g.World.Save()
	}
}

// runDue moves the clock, and reports the longest that a tick then holds the loop.
func runDue(g *gametest.Game, span time.Duration) (longest time.Duration) {
	g.SetTime(g.World.Now().Add(span))
	for more := true; more; {
		began := time.Now()
		more = g.Tick()
		g.World.Save()
		longest = max(longest, time.Since(began))
	}
	return longest
}

func reportHolds(b *testing.B, holds []time.Duration) {
	slices.Sort(holds)
	b.ReportMetric(holds[len(holds)/2].Seconds()*1000, "ms-longest-hold")
}

func BenchmarkEveryRoomActsAtDusk(b *testing.B) {
	const first = `  r0: {short: A, outdoors: true, script: "at('dusk', lambda self: set_light(self, random(1, 9)))"}` + "\n"
	atSizes(b, 12_700, func(b *testing.B, size int) {
		g, _ := packedGame(b, first+each(size, "  q%d: {extends: r0}\n"), "", "")
		var holds []time.Duration
		for b.Loop() {
			holds = append(holds, runDue(g, 48*time.Minute))
		}
		reportHolds(b, holds)
	})
}

func BenchmarkCallsThatAreDueTogether(b *testing.B) {
	const pack = `def beat(who, n): who.vars["n"] = n
def plan(who): [later(1, beat, who, n) for n in range(1000)]
command("plan", plan)`
	atSizes(b, 10_000, func(b *testing.B, size int) {
		g, ada := packedGame(b, twoRooms, "", pack)
		var holds []time.Duration
		for b.Loop() {
			for range size / 1000 {
				ada.Enter("plan")
				g.World.Save()
			}
			holds = append(holds, runDue(g, time.Second))
		}
		if got := fmt.Sprint(ada.Body.Var("n")); got != strconv.Itoa(999) {
			b.Fatalf("the last call left %s\n%s", got, &g.Logged)
		}
		reportHolds(b, holds)
	})
}
