package game_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features"
	"github.com/oxidusd/oxidusd/internal/store"
	"github.com/oxidusd/oxidusd/internal/tests/testbed"
	"github.com/oxidusd/oxidusd/internal/wire"
)

// These measure how long commands hold the loop. Each case runs at its usual size
// and at ten times that, with GMCP on unless its name says otherwise.

type discard struct{}

func (discard) Send(wire.Output) {}
func (discard) Close()           {}

type arena struct {
	*testing.B
	game      *commands.Game
	set       *content.Set
	saved     *store.Memory
	players   []*commands.Player
	options   commands.Options
	mayRefuse bool
}

const benchThings = `
  player: {living: true, capacity: 1000000, contents: [bag, dagger]}
  bag: {short: a leather bag, mass: 0.5, capacity: 1000000, closeable: true}
  dagger: {short: a steel dagger, mass: 0.3, price: 3}
`

func newArena(b *testing.B, rooms, things string, players int, gmcp bool) *arena {
	set, err := content.NewLoader(features.Extension()).LoadSound(fstest.MapFS{
		"world.yaml": {Data: []byte("world: {name: B, start: z/r0, player: z/player}")},
		"z/z.yaml":   {Data: []byte("rooms:\n" + rooms + "\nthings:" + benchThings + things)},
	})
	testbed.Must(b, err)
	ids := 0
	a := &arena{B: b, set: set, saved: store.NewMemory()}
	a.options = commands.Options{Features: features.All(), UseMass: true, NewID: func() string { ids++; return strconv.Itoa(ids) }}
	a.game, err = commands.NewGame(set, a.saved, time.Now(), a.options)
	testbed.Must(b, err)
	for i := range players {
		testbed.Must(b, a.game.Create(testbed.Name(i), ""))
		p, err := a.game.Join(testbed.Name(i), wire.Client{GMCP: gmcp}, discard{})
		testbed.Must(b, err)
		a.players = append(a.players, p)
	}
	return a
}

func (a *arena) do(lines ...string) {
	refusals := a.game.Refusals
	for _, line := range lines {
		a.players[0].Input(wire.Input{Text: line})
		a.game.World.Save()
		if a.game.Refusals > refusals && !a.mayRefuse {
			a.Fatalf("%q was refused", line)
		}
	}
}

// repeat reports the time for each command of a cycle.
func (a *arena) repeat(lines ...string) {
	a.game.World.Save()
	a.ReportAllocs()
	for a.Loop() {
		a.do(lines...)
	}
	a.ReportMetric(float64(a.Elapsed().Microseconds())/float64(a.N*len(lines)), "µs/command")
}

func atSizes(b *testing.B, usual int, run func(b *testing.B, size int)) {
	for _, size := range []int{usual, 10 * usual} {
		b.Run(strconv.Itoa(size), func(b *testing.B) { run(b, size) })
	}
}

func each(n int, format string) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, format, i)
	}
	return b.String()
}

const twoRooms = "  r0: {short: A Room, long: It is plain., exits: {east: r1}}\n  r1: {short: Another}"

func BenchmarkEverydayCommands(b *testing.B) {
	for _, gmcp := range []bool{false, true} {
		b.Run(fmt.Sprint("gmcp=", gmcp), func(b *testing.B) {
			newArena(b, twoRooms, "", 5, gmcp).repeat("put dagger in bag", "look in bag", "get dagger from bag", "inventory", "look")
		})
	}
}

func BenchmarkCrowdedRoom(b *testing.B) {
	for name, lines := range map[string][]string{"say": {"say Hello."}, "look": {"look"}, "drop": {"drop dagger", "get dagger"}, "walk": {"e", "w"}} {
		b.Run(name, func(b *testing.B) {
			atSizes(b, 300, func(b *testing.B, size int) { newArena(b, twoRooms, "", size, true).repeat(lines...) })
		})
	}
}

func BenchmarkManyThings(b *testing.B) {
	for name, lines := range map[string][]string{
		"all": {"get trinkets", "drop trinkets"}, "bag": {"get trinkets", "put trinkets in bag", "get trinkets from bag", "drop trinkets"},
		"look": {"look"}, "one": {"get w77", "drop w77"},
	} {
		b.Run(name, func(b *testing.B) {
			atSizes(b, 1000, func(b *testing.B, size int) {
				room := "  r0: {short: A, contents: [" + each(size, "t%d,") + "]}"
				a := newArena(b, room, each(size, "  t%[1]d: {short: a w%[1]d trinket, mass: 1 g}\n"), 5, true)
				a.repeat(lines...)
			})
		})
	}
}

// BenchmarkHeap has lines that may be refused, since a refusal must be cheap too.
func BenchmarkHeap(b *testing.B) {
	for name, lines := range map[string][]string{
		"all":     {"get all", "drop all"},
		"list":    {"get " + strings.Repeat("all,", 39) + "all", "drop all"},
		"words":   {"look " + strings.Repeat("tallow ", 70) + "candle"},
		"missing": {"look at the wick of wax"},
		"nth":     {"look 4000.candle"},
		"look":    {"look"},
	} {
		b.Run(name, func(b *testing.B) {
			atSizes(b, 4900, func(b *testing.B, size int) {
				const candle = "  candle: {short: a tallow candle, mass: 1 g, details: {wick: It is black.}}\n"
				a := newArena(b, twoRooms, candle, 5, true)
				testbed.Must(b, a.game.Act(func() error {
					_, err := a.game.World.Create(a.set.Templates["z/candle"], int64(size), a.game.World.Start().Inside())
					return err
				}))
				a.mayRefuse = true
				a.repeat(lines...)
			})
		})
	}
}

func BenchmarkDeepNesting(b *testing.B) {
	for name, lines := range map[string][]string{"move": {"put dagger in w0", "get dagger"}, "inventory": {"inventory"}} {
		b.Run(name, func(b *testing.B) {
			atSizes(b, 90, func(b *testing.B, size int) {
				a := newArena(b, "  r0: {short: A, contents: ["+each(size, "t%d,")+"]}", each(size, "  t%[1]d: {short: a w%[1]d box, mass: 1 g, capacity: 50}\n"), 1, true)
				for i := range size - 1 {
					a.do(fmt.Sprintf("put w%d in w%d", i, i+1))
				}
				a.do("get all")
				a.repeat(lines...)
			})
		})
	}
}

// grid returns dark rooms with all eight level exits, a lamp in each, and a door east of the first.
func grid(rooms int, extra string) string {
	var b strings.Builder
	const side = 20
	for i := range rooms {
		fmt.Fprintf(&b, "  r%d: {short: A Room, light: dark, contents: [lamp%s], exits: {", i, extra)
		for name, step := range map[string]int{"east": 1, "north": side, "northeast": side + 1, "northwest": side - 1} {
			if to := (i + step) % rooms; i == 0 && step == 1 {
				fmt.Fprintf(&b, "%s: {to: r%d, door: gate}, ", name, to)
			} else {
				fmt.Fprintf(&b, "%s: r%d, ", name, to)
			}
		}
		b.WriteString("}}\n")
	}
	return b.String() + "doors: {gate: {short: a gate}}"
}

const lamp = "  lamp: {short: a lamp, light: 3}\n"

func BenchmarkDoorInALitMaze(b *testing.B) {
	atSizes(b, 400, func(b *testing.B, size int) {
		newArena(b, grid(size, ""), lamp, 5, true).repeat("open gate", "close gate")
	})
}

func BenchmarkZoneReset(b *testing.B) {
	atSizes(b, 200, func(b *testing.B, size int) {
		a := newArena(b, grid(size, ", chest"), lamp+"  chest: {short: a chest, capacity: 5, closed: true, returns: true}\n", 1, true)
		w := a.game.World
		for b.Loop() {
			b.StopTimer()
			testbed.Must(b, a.game.Act(func() error {
				for _, chest := range w.Instances("z/chest") {
					_ = w.OpenUp(chest, nil) // the one beside the player is open still
				}
				return nil
			}))
			w.Save()
			b.StartTimer()
			testbed.Must(b, a.game.Act(func() error { return w.Reset("z", nil) }))
			w.Save()
		}
	})
}

func BenchmarkChannel(b *testing.B) {
	atSizes(b, 500, func(b *testing.B, size int) { newArena(b, twoRooms, "", size, false).repeat("chat Hello.") })
}

func BenchmarkScriptsAndShops(b *testing.B) {
	const things = `
  coin: {short: a coin, mass: 1 g, currency: gold}
  keeper: {name: Kim, living: true, shop: {sells: [dagger], buys: all, pays: 1}}
  plate:
    short: a plate
    surface: true
    script: |
      def weighed(self):
          self.vars["load"] = self.top_fill
          tell_room(self, "The plate shows {1}.", mass_text(self.top_fill))
`
	const room = "  r0: {short: A Shop, contents: [keeper, plate]}"
	b.Run("hook", func(b *testing.B) { newArena(b, room, things, 5, true).repeat("put dagger on plate", "get dagger") })
	b.Run("shop", func(b *testing.B) { newArena(b, room, things, 5, true).repeat("sell dagger", "buy dagger") })
}

func BenchmarkStartWithSavedCharacters(b *testing.B) {
	atSizes(b, 5000, func(b *testing.B, size int) {
		a := newArena(b, twoRooms, "", 0, false)
		for i := range size {
			testbed.Must(b, a.game.Create(testbed.Name(i), ""))
		}
		testbed.Must(b, a.saved.Commit(a.game.World.Save()))
		b.ReportAllocs()
		for b.Loop() {
			_, err := commands.NewGame(a.set, a.saved, time.Now(), a.options)
			testbed.Must(b, err)
		}
	})
}
