package calendar_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/features/calendar"
	"github.com/oxidusd/oxidusd/internal/tests/gametest"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

// tower is a game whose hour lasts a minute, and scripts that note what strikes.
type tower struct {
	*gametest.Game
	now             time.Time
	moments, struck []string
}

func yard(clock string) fstest.MapFS {
	return fstest.MapFS{
		"world.yaml": {Data: []byte("world:\n  start: z/yard\n  clock: " + clock)},
		"z/z.yaml":   {Data: []byte("rooms: {yard: {short: Yard, outdoors: true}}")},
	}
}

func newTower(t *testing.T, moments ...string) *tower {
	w := &tower{Game: gametest.New(t, gametest.LoadWorld(t, yard("{day: 24m, start: 8}"))), moments: moments}
	w.now = w.World.Now()
	w.skip(0)
	return w
}

func (w *tower) Moments() []string { return w.moments }

func (w *tower) Strike(moment string) { w.struck = append(w.struck, moment) }

// skip moves the machine's clock at one go, ticks and commits.
func (w *tower) skip(span time.Duration) {
	w.now = w.now.Add(span)
	w.SetTime(w.now)
	for calendar.TickWith(w.Game.Game, w) {
	}
	w.Check(w.Saved.Commit(w.World.Save()))
}

func (w *tower) pass(hours int) {
	for range hours * 4 {
		w.skip(time.Minute / 4)
	}
}

// crash starts again from what was committed.
func (w *tower) crash() {
	w.Game.Game = nil
	w.Start()
}

func (w *tower) edit(clock string) {
	previous := w.Set
	w.Set = gametest.LoadWorld(w.T, yard(clock))
	_, err := w.Reload(world.NewPlan(w.Set, previous))
	w.Check(err)
	w.skip(0)
}

func (w *tower) expect(want string) {
	w.T.Helper()
	if got := strings.Join(w.struck, " "); got != want {
		w.T.Errorf("struck %q, want %q", got, want)
	}
	w.struck = nil
}

func TestMomentsStrikeAsTheyCome(t *testing.T) {
	w := newTower(t, "dawn", "dusk", "midnight", "noon", "12:00", "6:30", "8")
	w.expect("8")
	w.pass(3)
	w.expect("")
	w.pass(1)
	w.expect("noon 12:00")
	w.pass(20)
	w.expect("dusk midnight dawn 6:30 8")
}

func TestMissedMomentsStrikeOnceEachInOrder(t *testing.T) {
	w := newTower(t, "dawn", "dusk", "noon")
	w.crash()
	w.skip((10*24 + 13) * time.Minute)
	w.expect("dawn noon dusk")
	w.crash()
	w.skip((10*24 + 10) * time.Minute)
	w.expect("noon dusk dawn")
	w.crash()
	w.skip(0)
	w.expect("")
}

func TestAStrokeThatWasNotCommittedComesAgain(t *testing.T) {
	w := newTower(t, "noon")
	w.SetTime(w.now.Add(4 * time.Minute))
	calendar.TickWith(w.Game.Game, w)
	w.expect("noon")
	w.crash()
	w.skip(4 * time.Minute)
	w.expect("noon")
}

func TestEachMomentStrikesOnceADayThroughCrashesAndEdits(t *testing.T) {
	const seed, days = 1, 20
	random := rand.New(rand.NewPCG(seed, 0))
	w := newTower(t, "dawn", "dusk", "midnight")
	gameHour := time.Minute
	for hours := 0; hours < days*24; {
		switch random.IntN(8) {
		case 0:
			w.crash()
			w.skip(0)
		case 1:
			gameHour = time.Duration(1+random.IntN(100)) * time.Second
			w.edit("{day: " + (24 * gameHour).String() + "}")
		default:
			step := min(random.IntN(6), days*24-hours)
			w.skip(time.Duration(step) * gameHour)
			hours += step
		}
	}
	w.expect(strings.Join(slices.Repeat([]string{"dusk midnight dawn"}, days), " "))
}

func TestANewMomentWaitsForItsTime(t *testing.T) {
	w := newTower(t)
	w.pass(7)
	w.moments = []string{"noon"}
	w.edit("{day: 24m}")
	w.crash()
	w.pass(20)
	w.expect("")
	w.pass(1)
	w.expect("noon")
}

func TestMovingDuskNeitherSkipsNorRepeatsIt(t *testing.T) {
	w := newTower(t, "dusk")
	w.pass(11)
	w.edit("{day: 24m, dusk: 18}")
	w.expect("dusk")
	w.edit("{day: 24m, dusk: 21}")
	w.pass(25)
	w.expect("")
	w.pass(1)
	w.expect("dusk")
}

func TestTheGameKeepsItsTimeWhenTheMachinesIsPutBack(t *testing.T) {
	w := newTower(t, "noon")
	ada := w.LogIn("Ada", account.Player, wire.Client{})
	w.pass(5)
	w.skip(-3 * time.Minute)
	w.skip(-time.Hour)
	w.pass(1)
	w.expect("noon")
	ada.Enter("time")
	if got := ada.Text(wire.Prose); !strings.HasPrefix(got, "It is 2 in the afternoon, on day 1.") {
		t.Error(got)
	}
}

func TestPassingTimeWritesNothing(t *testing.T) {
	w := newTower(t)
	for hour := range 24 {
		w.SetTime(w.now.Add(time.Duration(hour) * time.Minute))
		calendar.TickWith(w.Game.Game, w)
	}
	if records := w.World.Save(); len(records) > 0 {
		t.Errorf("wrote %v", records)
	}
}

func TestACrowdHearsOfDuskOverSeveralTicksAndBeforeItStrikes(t *testing.T) {
	w := newTower(t, "dusk")
	var crowd []*gametest.Client
	for i := range 40 {
		name := "Ad" + string(rune('a'+i/10)) + string(rune('a'+i%10))
		crowd = append(crowd, w.LogIn(name, account.Player, wire.Client{GMCP: true}))
	}
	w.SetTime(w.now.Add(12 * time.Minute))
	if !calendar.TickWith(w.Game.Game, w) {
		t.Error("one tick told them all")
	}
	w.expect("")
	crowd[39].Leave("")
	w.skip(12 * time.Minute)
	w.expect("dusk")
	for _, client := range crowd[:39] {
		if got := client.Text(wire.Prose); strings.Count(got, "The sun sets.") != 1 || strings.Count(got, "grows dim") != 1 {
			t.Errorf("%s was told:\n%s", client.Name(), got)
		}
	}
	if strings.Contains(w.Logged.String(), "ERROR") {
		t.Error(w.Logged.String())
	}
}
