package liquids_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features/liquids"
	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/tests/gametest"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

func loadZone(t *testing.T, zone string) *content.Set {
	return gametest.LoadWorld(t, fstest.MapFS{
		"world.yaml": {Data: []byte("world: {start: z/a, player: z/you}")},
		"z/z.yaml":   {Data: []byte(zone)},
	})
}

// cellar's script tells the player what each source, drain and drink makes or loses. It also
// refuses some moves once they are made. Only its liquids weigh anything.
const cellar = `
liquids: {water: {}, oil: {density: 0.917}}
things:
  you: {living: true, mass: 0, capacity: 3 kg}
  spring: {short: a spring, fixed: true, endless: true, liquid: water}
  grate: {short: a grate, fixed: true, drain: true, closed: true}
  vat: {short: a vat, fixed: true, holds: 100 l, liquid: oil}
  skin: {short: a skin, holds: 4 l}
  flask: {short: a flask, holds: 333 ml, closeable: true}
  pail: {short: a pail, holds: 2 l, capacity: 700 g}
  vial: {short: a vial, holds: 70 ml, liquid: oil, stackable: true}
  cup: {short: a cup, holds: 140 ml, stackable: true}
rooms:
  a:
    contents: [spring, grate, vat, skin, flask, pail, {thing: vial, count: 5}, {thing: cup, count: 4}]
    script: |
      def note_pouring(self, event):
          if event.object.is_endless:
              tell(event.actor, "ledger {1} {2}", event.liquid, event.amount)
          if event.other.is_endless or event.other.is_a("grate"):
              tell(event.actor, "ledger {1} {2}", event.liquid, -event.amount)
          if chance(0.1):
              return "It slips."

      def note_drinking(self, event):
          if not event.object.is_endless:
              tell(event.actor, "ledger {1} {2}", event.liquid, -event.amount)

      on("poured", note_pouring)
      on("drank", note_drinking)
`

func randomCommand(chance *rand.Rand) string {
	nouns := strings.Fields("spring grate vat skin flask pail vial 2.vial cup 2.cup 3.cup water oil")
	forms := []string{
		"fill X", "fill X from X", "fill X from X", "fill X with N ml from X", "pour X into X", "pour X into X",
		"pour N ml from X into X", "pour out X", "drink X", "drink N ml from X",
		"get X", "drop X", "put X in pail", "open X", "close X", "1",
	}
	words := strings.Fields(forms[chance.IntN(len(forms))])
	for i, word := range words {
		switch word {
		case "X":
			words[i] = nouns[chance.IntN(len(nouns))]
		case "N":
			words[i] = fmt.Sprint(35 * (1 + chance.IntN(4)))
		}
	}
	return strings.Join(words, " ")
}

func TestLiquidIsConserved(t *testing.T) {
	set := loadZone(t, cellar)
	for seed := range uint64(4) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { playCellar(t, set, seed) })
	}
}

func playCellar(t *testing.T, set *content.Set, seed uint64) {
	chance := rand.New(rand.NewPCG(seed, 0))
	g := gametest.New(t, set)
	ada := g.LogIn("Ada", account.Player, wire.Client{})
	want := map[string]int64{"oil": 100_350}
	moves := 0
	for step := range 2000 {
		if step%500 == 499 {
			g.Start()
			ada = g.LogIn("Ada", account.Player, wire.Client{})
		}
		command := randomCommand(chance)
		ada.Enter(command)
		for _, output := range ada.Sent {
			var liquid string
			var gain int64
			line := output.Text.String()
			if _, err := fmt.Sscanf(strings.ToLower(line), "ledger %s %d", &liquid, &gain); err == nil {
				want[liquid] += gain
			}
			if strings.HasPrefix(line, "You pour") || strings.HasPrefix(line, "You fill") {
				moves++
			}
		}
		maps.DeleteFunc(want, func(_ string, amount int64) bool { return amount == 0 })
		if got := liquids.Total(g.World); !maps.Equal(got, want) {
			t.Fatalf("step %d, %q: the world has %v, want %v", step, command, got, want)
		}
		weight := g.World.Start().Inside().Fill() + ada.Body.Inside().Fill()
		if want := mass.Mass(want["water"]*1000 + want["oil"]*917); weight != want {
			t.Fatalf("step %d, %q: the liquids weigh %d mg, want %d", step, command, weight, want)
		}
		g.Check(g.World.Verify())
	}
	if moves < 100 || strings.Contains(g.Logged.String(), "ERROR") {
		t.Errorf("liquid was moved %d times, and the log has:\n%s", moves, g.Logged.String())
	}
}

func TestLiquidCannotOverflowTheWorldsMass(t *testing.T) {
	const zone = `
liquids: {brine: {density: %g}}
things: {you: {living: true}, tank: {holds: 1000000 l, liquid: brine, stackable: true}}
rooms: {a: {contents: [{thing: tank, count: 800000}]}}`
	g := gametest.New(t, loadZone(t, fmt.Sprintf(zone, 1.0)))
	err := g.Act(func() error {
		_, err := g.World.Create(g.Set.Templates["z/tank"], 1e9, g.World.Start().Inside())
		return err
	})
	if r := world.AsRefusal(err); r == nil || r.Reason != world.BeyondCounting {
		t.Errorf("making a thousand million tanks: %v", err)
	}
	_, err = g.Reload(world.NewPlan(loadZone(t, fmt.Sprintf(zone, 23.1)), g.Set))
	if err == nil || !strings.Contains(err.Error(), "would weigh more than") {
		t.Errorf("making the brine denser: %v", err)
	}
	g.Check(g.World.Verify())
}
