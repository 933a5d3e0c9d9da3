package main

import (
	"bytes"
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

const (
	// roundLength is that of the pack rpg.
	roundLength = 2 * time.Second

	// A round is told as one paragraph, which opens with the fighter's own blow.
	ownBlow  = "You batter"
	foesBlow = "mauls"
	foesMark = "you"

	// Nobody dies, so that a fight lasts as long as its case. The wordings are as long as the pack's own.
	arenaFile = `things:
  fighter: {extends: soldier, stats: {hp: 1000000}, contents: [bag, dagger, mace, jerkin]}
  mace: {short: an iron mace, mass: 2 kg, style: battering}
  jerkin: {short: a leather jerkin, mass: 3 kg, wear: body, armour: 1}
  ogre: {living: true, level: 2, style: mauling, stats: {hp: 1000000}}
%s
blows:
  battering:
    misses: ["{Actor} {batter} the air beside {other}.", "{Actor} {batter} the floor in front of {other}."]
    grazes: ["{Actor} {batter} {other}, to little effect.", "{Actor} {batter} {other} with a glancing blow."]
    hits: ["{Actor} {batter} {other} about the ribs.", "{Actor} {batter} {other} on the shoulder."]
    wounds: ["{Actor} {batter} {other}, and something cracks.", "{Actor} {batter} {other} to the knees."]
  mauling:
    misses: ["{Actor} nearly {maul} {other}.", "{Actor} all but {maul} {other}."]
    grazes: ["{Actor} {maul} {other}, to little effect.", "{Actor} {maul} {other} with a glancing blow."]
    hits: ["{Actor} {maul} {other} about the ribs.", "{Actor} {maul} {other} on the shoulder."]
    wounds: ["{Actor} {maul} {other}, and something cracks.", "{Actor} {maul} {other} to the knees."]
`
)

// arenaFiles returns the cells under the rules of rpg, with a foe in them for each player.
func arenaFiles(layout cells) map[string]string {
	var foes strings.Builder
	var names []string
	for i := range layout.playersInEach {
		fmt.Fprintf(&foes, "  foe%[1]d: {extends: ogre, short: a foe%[1]d ogre}\n", i)
		names = append(names, fmt.Sprint("foe", i))
	}
	layout.contents = names
	files := layout.files()
	files["world.yaml"] = "world: {name: Bench, start: keep/r0-0, player: keep/fighter, rules: [rpg]}\n"
	files["keep/arena.yaml"] = fmt.Sprintf(arenaFile, &foes)
	return files
}

// brawl is a server with players who each fight a creature of their own, and with others who do not.
type brawl struct {
	fighters, others *crowd
	playersInEach    int
	rounds           atomic.Int64
	watchers         errgroup.Group
	failed           atomic.Bool
}

// prepareBrawl puts the others five to a room, in rooms of their own.
func (b *bench) prepareBrawl(fighters, playersInEach, others int) *brawl {
	layout := cellsOf(playersInEach, fighters)
	firstOfOthers := layout.count * playersInEach
	layout = cellsOf(playersInEach, firstOfOthers+cellsFor(others).count*playersInEach)
	g := b.prepareGameIn(arenaFiles(layout), layout)
	fight := &brawl{fighters: b.populate(g, withGMCP, fighters), playersInEach: playersInEach}
	fight.others = &crowd{t: b.t, metrics: g.Metrics, stopServer: func() {}}
	fight.others.joinAll(others, func(n int) (*player, error) {
		return g.join(withGMCP, firstOfOthers+n/playersInCell*playersInEach+n%playersInCell)
	})
	fight.fighters.each(0, func(_ int, p *player) error {
		if err := p.do(&step{line: "wield mace", opening: []byte("You wield")}); err != nil {
			return err
		}
		return p.do(&step{line: "wear jerkin", opening: []byte("You put on")})
	})
	return fight
}

// start has each fighter attack at a moment of their own within a span, and waits for their first rounds.
func (f *brawl) start(span time.Duration) {
	for n, p := range f.fighters.players {
		f.watchers.Go(func() error {
			defer f.failed.Store(true)
			time.Sleep(time.Duration(rand.New(rand.NewPCG(2, uint64(n))).Float64() * float64(span)))
			return f.fight(p, fmt.Sprint("foe", n%f.playersInEach))
		})
	}
	for f.rounds.Load() < int64(len(f.fighters.players)) {
		f.check()
		time.Sleep(roundLength / 100)
	}
}

// fight attacks a foe, and counts the rounds until the socket is closed.
func (f *brawl) fight(p *player, foe string) error {
	if err := cmp.Or(p.allow(time.Now()), p.send("kill "+foe)); err != nil {
		return err
	}
	for {
		if err := cmp.Or(p.allow(time.Now()), p.awaitRound()); err != nil {
			return err
		}
		f.rounds.Add(1)
	}
}

// awaitRound reads past a blow of the player's own and the reply to it.
func (p *player) awaitRound() error {
	blow, err := p.find([]byte(ownBlow), 0)
	if err != nil {
		return err
	}
	reply, err := p.find([]byte(foesBlow), blow)
	if err != nil {
		return err
	}
	mark, err := p.find([]byte(foesMark), reply)
	if err != nil {
		return err
	}
	between := bytes.TrimSpace(p.buffer[reply+len(foesBlow) : mark]) // the line may be wrapped there
	if len(between) > 0 || bytes.Count(p.buffer[blow:reply], []byte(ownBlow)) > 1 {
		return fmt.Errorf("a blow had no reply: %q", p.buffer[blow:mark])
	}
	p.buffer = slices.Delete(p.buffer, 0, mark)
	return nil
}

// count returns the rounds that were fought during something, and how many that is a second.
func (f *brawl) count(during func()) (rounds, rate float64) {
	first := f.rounds.Load()
	took := timed(during)
	f.check()
	rounds = float64(f.rounds.Load() - first)
	return rounds, rounds * 1e3 / took
}

// check ends the benchmark if any fight has ended.
func (f *brawl) check() {
	if f.failed.Load() {
		f.fighters.close()
		testbed.Must(f.fighters.t, f.watchers.Wait())
	}
}

func (f *brawl) close() {
	f.check()
	f.fighters.close()
	f.others.close()
	_ = f.watchers.Wait() // each ends when its socket does
}

// roundCost counts all the CPU that the server uses, idle or not, while 1,000 players do nothing but fight.
// Their fights begin within a span.
func (b *bench) roundCost(span time.Duration) {
	players := b.scaled(1000)
	fight := b.prepareBrawl(players, playersInCell, 0)
	floor := b.startFloor(players)
	defer fight.close()
	defer floor.close()
	fight.start(span)
	floor.flatOut(b.length / 5) // to warm up
	window := max((4 * b.length).Round(roundLength), roundLength)
	var ours, floors, rates figures
	for range b.runs {
		time.Sleep(b.length / 2) // for rounds that the floor has held up
		before := testbed.Scrape(b.t, fight.fighters.metrics)[cpuSeconds]
		rounds, rate := fight.count(func() { time.Sleep(window) })
		spent := testbed.Scrape(b.t, fight.fighters.metrics)[cpuSeconds] - before
		ours = append(ours, spent*1e6/rounds)
		rates = append(rates, rate)
		_, command := floor.flatOut(b.length)
		floors = append(floors, command)
	}
	printRatio("CPU a round, us", ours, "floor", floors, atMost(7))
	printFigure("rounds a second", rates.median(), noTarget)
	b.profile(fight.fighters, "round-within-"+span.String(), time.Sleep)
}

// besideFights measures what fights that began within a span do to the waits of 100 other players.
func (b *bench) besideFights(fighters, playersInEach int, span time.Duration) {
	const period = 100 * time.Millisecond
	fight := b.prepareBrawl(b.scaled(fighters), playersInEach, b.scaled(100))
	defer fight.close()
	measure := func() (p99s figures) {
		for range b.runs {
			p99s = append(p99s, fight.others.paced(period, after(4*b.length)))
		}
		return p99s
	}
	quiet := measure()
	fight.start(span)
	var p99s figures
	_, rate := fight.count(func() { p99s = measure() })
	printExcess("others' p99, ms", p99s, "quiet", quiet, atMost(10))
	printFigure("rounds a second", rate, noTarget)
}
