package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/tests/gametest"
	"github.com/oxidusd/oxidusd/internal/tests/testbed"
	"github.com/oxidusd/oxidusd/internal/wire"
)

const roundLength = 2 * time.Second

const rpgThings = benchThings + `
  hero: {extends: player, capacity: 40 kg, contents: [bag, dagger, jerkin]}
  immortal: {extends: hero, stats: {hp: 900000000}}
  jerkin: {short: a jerkin, wear: body, armour: 1}
  tail: {short: a tail, mass: 1 g}
  rat: {short: a rat, living: true, level: 1}
  ogre: {short: an ogre, living: true, level: 2, stats: {hp: 900000000}}
`

// rpgGame is a game under the stock pack rpg.
type rpgGame struct {
	*gametest.Game
	b *testing.B
}

func newRPGGame(b *testing.B, player, rooms, things string) rpgGame {
	return gameWithRules(b, "rpg", player, rooms, things)
}

func gameWithRules(b *testing.B, rules, player, rooms, things string) rpgGame {
	g := rpgGame{b: b, Game: gametest.New(b, gametest.LoadWorld(b, fstest.MapFS{
		"world.yaml": {Data: fmt.Appendf(nil, "world: {start: z/r0, player: z/%s, rules: [%s]}", player, rules)},
		"z/z.yaml":   {Data: []byte("rooms:\n" + rooms + "\nthings:" + things)},
	}))}
	b.Cleanup(func() {
		if strings.Contains(g.Logged.String(), "ERROR") {
			b.Error(&g.Logged)
		}
	})
	b.ReportAllocs()
	return g
}

// arm logs a builder in, with weapon and armour at the ready.
func (g rpgGame) arm(name string) *gametest.Client {
	who := g.LogIn(name, account.Builder, wire.Client{GMCP: true})
	g.expect(who, "wield dagger", "You wield")
	g.expect(who, "wear jerkin", "You put on")
	return who
}

// expect has a line typed, and checks its reply.
func (g rpgGame) expect(who *gametest.Client, line, reply string) {
	who.Enter(line)
	g.World.Save()
	g.checkTold(who, reply)
}

func (g rpgGame) checkTold(who *gametest.Client, words string) {
	hasWords := func(o wire.Output) bool { return strings.Contains(o.Text.String(), words) }
	if !slices.ContainsFunc(who.Sent, hasWords) {
		g.b.Fatalf("no %q in %q\n%s", words, who.Text(wire.Prose), &g.Logged)
	}
	who.Sent = who.Sent[:0]
}

// benchmarkRounds reports the time for the round of each fighter, with their share of the game's upkeep.
func benchmarkRounds(g rpgGame, fighters []*gametest.Client) {
	for g.b.Loop() {
		runDue(g.Game, roundLength)
		for _, who := range fighters {
			g.checkTold(who, "ogre")
		}
	}
	g.b.ReportMetric(float64(g.b.Elapsed().Microseconds())/float64(g.b.N*len(fighters)), "µs/round")
}

// ladenGame has one creature, and a player with some things in their pack.
func ladenGame(b *testing.B, player, creature string, things int) (rpgGame, *gametest.Client) {
	laden := fmt.Sprintf("  laden: {extends: %s, contents: [dagger, jerkin, {thing: tail, count: %d}]}", player, things)
	g := newRPGGame(b, "laden", "  r0: {short: A, contents: ["+creature+"]}", rpgThings+laden)
	return g, g.arm("Ada")
}

func BenchmarkRPGRound(b *testing.B) {
	atSizes(b, 100, func(b *testing.B, size int) {
		g, ada := ladenGame(b, "immortal", "ogre", size)
		g.expect(ada, "kill ogre", "You attack")
		benchmarkRounds(g, []*gametest.Client{ada})
	})
}

func BenchmarkRPGRoundsInOneRoom(b *testing.B) {
	atSizes(b, 50, func(b *testing.B, size int) {
		room := "  r0: {short: A, contents: [" + each(size, "o%d,") + "]}"
		g := newRPGGame(b, "immortal", room, rpgThings+each(size, "  o%[1]d: {extends: ogre, short: a w%[1]d ogre}\n"))
		var fighters []*gametest.Client
		for i := range size {
			fighters = append(fighters, g.arm(testbed.Name(i)))
			g.expect(fighters[i], fmt.Sprint("kill w", i), "You attack")
		}
		benchmarkRounds(g, fighters)
	})
}

func BenchmarkRPGRoundAgainstMany(b *testing.B) {
	atSizes(b, 5, func(b *testing.B, size int) {
		room := fmt.Sprintf("  r0: {short: A, contents: [{thing: ally, count: %d}]}", size)
		g := newRPGGame(b, "immortal", room, rpgThings+"  ally: {extends: ogre, assists: ogres}")
		ada := g.arm("Ada")
		g.expect(ada, "kill ogre", "joins the fight")
		benchmarkRounds(g, []*gametest.Client{ada})
	})
}

// BenchmarkRPGKill times the command whose blow kills a creature with some things as its loot.
func BenchmarkRPGKill(b *testing.B) {
	const things = `  cleaver: {short: a cleaver, damage: 1000}
  slayer: {extends: hero, stats: {aim: 100, hp: 900000000}, contents: [cleaver]}
  prey: {extends: rat, experience: 0, loot: [{thing: tail, count: %d}]}
`
	atSizes(b, 5, func(b *testing.B, size int) {
		g := newRPGGame(b, "slayer", "  r0: {short: A}", rpgThings+fmt.Sprintf(things, size))
		ada := g.LogIn("Ada", account.Builder, wire.Client{GMCP: true})
		g.expect(ada, "wield cleaver", "You wield")
		var spent time.Duration
		for b.Loop() {
			spent += g.timeKill(ada)
		}
		b.ReportMetric(float64(spent.Microseconds())/float64(b.N), "µs/kill")
	})
}

// timeKill tries again after a miss.
func (g rpgGame) timeKill(who *gametest.Client) time.Duration {
	const tries = 20
	for range tries {
		g.clearFloor(who)
		g.expect(who, "clone z/prey", "rat")
		took := timerOf(g.Game, who, "kill rat")()
		if strings.Contains(who.Text(wire.Prose), "LOOT") {
			return took
		}
	}
	g.b.Fatalf("no kill in %q", who.Text(wire.Prose))
	return 0
}

// clearFloor destroys all that shares a room with a player.
func (g rpgGame) clearFloor(who *gametest.Client) {
	for t := who.Body.Holder(); t.Inside().Len() > 1; {
		things := slices.Collect(t.Inside().Things())
		g.Check(g.Act(func() error { return g.World.Destroy(things[len(things)-1]) }))
	}
}

func BenchmarkRPGConsider(b *testing.B) {
	atSizes(b, 100, func(b *testing.B, size int) {
		g, ada := ladenGame(b, "hero", "rat", size)
		for b.Loop() {
			g.expect(ada, "consider rat", "beat the rat")
		}
	})
}

// BenchmarkRPGSimulate has fights that last about as many rounds as its size.
func BenchmarkRPGSimulate(b *testing.B) {
	atSizes(b, 5, func(b *testing.B, size int) {
		foe := fmt.Sprintf("  foe: {extends: rat, stats: {hp: %d, hp.regen: 0}}", 2*size)
		g := newRPGGame(b, "immortal", "  r0: {short: A, contents: [foe]}", rpgThings+foe)
		ada := g.arm("Ada")
		var holds []time.Duration
		for b.Loop() {
			ada.Enter("simulate rat")
			holds = append(holds, runDue(g.Game, time.Second))
			g.checkTold(ada, "Of 1000 fights")
		}
		reportHolds(b, holds)
	})
}

func BenchmarkRPGWalkAmongCreatures(b *testing.B) {
	for name, creature := range map[string]string{"calm": "{extends: rat}", "aggressive": "{extends: rat, aggressive: true}"} {
		b.Run(name, func(b *testing.B) {
			atSizes(b, 10, func(b *testing.B, size int) {
				rooms := fmt.Sprintf("  r0: {short: Porch, exits: {east: r1}}\n  r1: {short: Den, contents: [{thing: beast, count: %d}]}", size)
				g := newRPGGame(b, "immortal", rooms, rpgThings+"  beast: "+creature)
				ada := g.arm("Ada")
				for b.Loop() {
					g.expect(ada, "east", "Den")
					g.expect(ada, "west", "Porch")
				}
			})
		})
	}
}

// BenchmarkRPGEverydayCommands plays a world with the pack by turns with one that has no rules.
func BenchmarkRPGEverydayCommands(b *testing.B) {
	for name, lines := range map[string][]string{
		"things": {"put dagger in bag", "look in bag", "get dagger from bag", "inventory", "look"},
		"walk":   {"east", "west"},
	} {
		b.Run(name, func(b *testing.B) {
			var timers []func() time.Duration
			for _, rules := range []string{"", "rpg"} {
				g := gameWithRules(b, rules, "player", twoRooms, benchThings)
				timers = append(timers, timerOf(g.Game, g.LogIn("Ada", account.Player, wire.Client{GMCP: true}), lines...))
			}
			reportAgainstPlain(b, timers[0], timers[1])
		})
	}
}
