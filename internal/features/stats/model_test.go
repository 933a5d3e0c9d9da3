package stats_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/tests/gametest"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

// bonus is what a ring or an effect adds. Its regen is in sixths of a point a second.
type bonus struct{ grit, max, regen, kilograms int64 }

func (b bonus) String() string {
	return fmt.Sprintf("{grit: %d, hp.max: %d, hp.regen: %d per 6s, capacity: %d kg}", b.grit, b.max, b.regen, b.kilograms)
}

const sources = 3

// model is a golem's stats, worked out the slow way: second by second, in whole numbers.
type model struct {
	rings, effects [sources]bonus
	isWorn         [sources]bool
	secondsLeft    [sources]int64
	running        []int // the effects, oldest first, which is the order in which they end together
	hp, sixths     int64
	depletions     int64
}

func (m *model) total() bonus {
	sum := bonus{grit: 3, max: 20, regen: 1, kilograms: 50}
	add := func(b bonus, counts bool) {
		if counts {
			sum = bonus{sum.grit + b.grit, sum.max + b.max, sum.regen + b.regen, sum.kilograms + b.kilograms}
		}
	}
	for i := range sources {
		add(m.rings[i], m.isWorn[i])
		add(m.effects[i], m.secondsLeft[i] > 0)
	}
	sum.max = max(sum.max, 1)
	return sum
}

func (m *model) adjust(by int64) {
	most := m.total().max
	before := m.hp
	m.hp = min(max(m.hp+by, 0), most)
	if m.hp == most && m.sixths > 0 || m.hp == 0 && m.sixths < 0 {
		m.sixths = 0
	}
	if before > 0 && m.hp == 0 {
		m.depletions++
	}
}

func (m *model) passSecond() {
	m.sixths += m.total().regen
	points := m.sixths / 6
	m.sixths %= 6
	m.adjust(points)
	for _, i := range slices.Clone(m.running) {
		m.setSecondsLeft(i, m.secondsLeft[i]-1)
	}
}

func (m *model) setSecondsLeft(effect int, seconds int64) {
	if seconds == 0 {
		m.running = slices.DeleteFunc(m.running, func(i int) bool { return i == effect })
	} else if m.secondsLeft[effect] == 0 {
		m.running = append(m.running, effect)
	}
	m.secondsLeft[effect] = seconds
	m.adjust(0)
}

const golemZone = `
stats: {hp: {max: 20, regen: 1 per 6s}, grit: {default: 3}}
rooms: {hall: {short: Hall, contents: golem}}
things:
  golem:
    short: a golem
    living: true
    contents: [ring0, ring1, ring2]
    script: |
      def regret(self, who, effect):
          affect(self, effect, 5)
          adjust(self, "hp", -100)
          return "Undone."

      def count(self, event):
          self.vars["depletions"] = self.vars.get("depletions", 0) + 1

      def report(self, who):
          stats = self.stats
          tell(who, "%d %d %d %d" % (stats["hp"], stats["hp.max"], stats["grit"], self.vars.get("depletions", 0)))

      def change(self, who, by):
          adjust(self, "hp", int(by))

      def cast(self, who, effect, lasts):
          affect(self, effect, int(lasts))

      def lift(self, who, effect):
          dispel(self, effect)

      verb("change <text>", change)
      verb("cast <word> <text>", cast)
      verb("lift <word>", lift)
      verb("regret <word>", regret)
      verb("figures", report)
      on("depleted", count)
`

// trial plays the same steps on a game and on a model.
type trial struct {
	*gametest.Game
	model
	chance *rand.Rand
	player *gametest.Client
	now    time.Time
}

// rewrite gives the rings and the effects new bonuses, and returns the world that has them.
func (tr *trial) rewrite(t testing.TB) *content.Set {
	random := func() bonus {
		n := func() int64 { return tr.chance.Int64N(15) - 7 }
		return bonus{n(), n(), n(), n()}
	}
	things, effects := "things:\n", "effects:\n"
	for i := range sources {
		tr.rings[i], tr.effects[i] = random(), random()
		things += fmt.Sprintf("  ring%d: {wear: finger%[1]d, modifies: %v}\n", i, tr.rings[i])
		effects += fmt.Sprintf("  e%d: {modifies: %v}\n", i, tr.effects[i])
	}
	return gametest.LoadWorld(t, fstest.MapFS{
		"world.yaml":   {Data: []byte("world: {start: z/hall}")},
		"z/z.yaml":     {Data: []byte(golemZone)},
		"z/bonus.yaml": {Data: []byte(things + effects)},
	})
}

func (tr *trial) tick() {
	tr.SetTime(tr.now)
	for tr.Tick() {
	}
}

func (tr *trial) step() {
	i := tr.chance.IntN(sources)
	switch n := tr.chance.Int64N(100); {
	case n < 20:
		tr.isWorn[i] = !tr.isWorn[i]
		use := map[bool]world.Use{true: world.Worn, false: world.Carried}[tr.isWorn[i]]
		tr.Check(tr.Act(func() error {
			_, err := tr.World.Equip(tr.World.Instances(fmt.Sprint("z/ring", i))[0], use)
			return err
		}))
	case n < 35:
		tr.setSecondsLeft(i, 1+tr.chance.Int64N(20))
		tr.player.Enter(fmt.Sprintf("cast e%d %d", i, tr.secondsLeft[i]))
	case n < 40:
		tr.setSecondsLeft(i, 0)
		tr.player.Enter(fmt.Sprint("lift e", i))
	case n < 55:
		by := tr.chance.Int64N(21) - 10
		tr.adjust(by)
		tr.player.Enter(fmt.Sprint("change ", by))
	case n < 62:
		tr.player.Enter(fmt.Sprint("regret e", i))
	case n < 64:
		previous := tr.Set
		tr.Set = tr.rewrite(tr.T)
		_, err := tr.Reload(world.NewPlan(tr.Set, previous))
		tr.Check(err)
	case n < 66:
		tr.Start()
		tr.SetTime(tr.now)
		tr.player = tr.LogIn("Ada", account.Player, wire.Client{})
	default:
		for range 1 + n%4 {
			tr.passSecond()
			tr.now = tr.now.Add(time.Second)
			tr.tick()
		}
	}
	tr.adjust(0)
	tr.tick()
}

func TestStatsEqualAFreshComputation(t *testing.T) {
	for seed := range uint64(4) {
		tr := &trial{chance: rand.New(rand.NewPCG(seed, 0))}
		tr.Game = gametest.New(t, tr.rewrite(t))
		tr.now = tr.World.Now()
		tr.player = tr.LogIn("Ada", account.Player, wire.Client{})
		tr.hp = 19
		tr.player.Enter("change -1") // a gauge that was never touched would follow its max at a reload
		for step := range 600 {
			tr.step()
			tr.player.Enter("figures")
			sum := tr.total()
			capacity := tr.World.Instances("z/golem")[0].Inside().Capacity()
			got := fmt.Sprint(tr.player.Text(wire.Prose), " ", int64(capacity/mass.Kilogram))
			want := fmt.Sprintf("%d %d %d %d %d", tr.hp, sum.max, sum.grit, tr.depletions, sum.kilograms)
			if err := tr.World.Verify(); got != want || err != nil {
				t.Fatalf("seed %d, step %d: hp, max, grit, depletions and capacity are %s, want %s; %v", seed, step, got, want, err)
			}
		}
	}
}
