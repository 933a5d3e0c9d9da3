package calendar

import (
	"cmp"
	"slices"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/world"
)

// keeper keeps one game's time. Its tables outlast the clock's removal from the world's files.
type keeper struct {
	game   *commands.Game
	epochs *world.Table[epoch] // one row, under epochKey
	// struck holds, for each moment, the number of the last day on which it struck.
	struck *world.Table[int64]

	// latest is the time as of the last tick.
	latest gameTime
	// checked says when moments were last looked at.
	checked minuteInSet
	news    news
}

// minuteInSet is all that decides which moments are due.
type minuteInSet struct {
	minute gameTime
	set    *content.Set
}

const epochKey = "epoch"

var keepers = commands.NewState(func(g *commands.Game, saved world.Source) (*keeper, error) {
	epochs, err := world.OpenTable[epoch](g.World, saved, "clock")
	if err != nil {
		return nil, err
	}
	struck, err := world.OpenTable[int64](g.World, saved, "clock moments")
	if err != nil {
		return nil, err
	}
	k := &keeper{game: g, epochs: epochs, struck: struck}
	g.World.SetSky(k.sky())
	return k, nil
})

// clock is nil in a world without one.
func (k *keeper) clock() *clock { return clockKey.Of(k.game.World.Set()) }

// now returns the time in a world with a clock.
func (k *keeper) now() gameTime {
	saved, isRunning := k.epochs.Get(epochKey)
	if !isRunning {
		return k.clock().start
	}
	return max(saved.at(k.game.World.Now()), k.latest)
}

func (k *keeper) sky() world.Sky {
	if c := k.clock(); c != nil {
		return c.skyAt(k.now())
	}
	return world.EndlessNoon
}

// runFrom has the clock show a time now, and run on at the pace that the world's files give.
func (k *keeper) runFrom(t gameTime) {
	k.epochs.Put(epochKey, epoch{
		Real:      k.game.World.Now().UnixMilli(),
		Game:      t,
		DayLength: k.clock().dayLength.Milliseconds(),
	})
}

// schedule is where moments come from and go to.
type schedule interface {
	Moments() []string
	Strike(moment string)
}

// tick lets moments wait until everyone has heard of the sky, so that the sun sets before the gate shuts.
func (k *keeper) tick(scripts schedule) (more bool) {
	if !k.news.isSpreading() {
		k.advance()
		k.news.changeSky(k.game, k.sky())
	}
	k.news.spread(k.game)
	if k.news.isSpreading() {
		return true
	}
	k.strike(scripts)
	return false
}

// advance takes the time. It saves a new epoch only if the clock is new, its pace has been
// edited, or the machine's own clock has been put back.
func (k *keeper) advance() {
	c := k.clock()
	if c == nil {
		return
	}
	k.latest = k.now()
	saved, _ := k.epochs.Get(epochKey)
	machine := k.game.World.Now()
	if saved.DayLength != c.dayLength.Milliseconds() || machine.UnixMilli() < saved.Real || saved.at(machine) < k.latest {
		k.act(func() { k.runFrom(k.latest) })
	}
}

func (k *keeper) act(change func()) {
	err := k.game.Act(func() error {
		change()
		return nil
	})
	if err != nil {
		k.game.ReportFault(err)
	}
}

// stroke is one coming of a moment.
type stroke struct {
	moment string
	at     gameTime
}

// dayNumber is 0 for a stroke before the first midnight.
func (s stroke) dayNumber() int64 { return (s.at + day).dayNumber() - 1 }

// strike strikes each moment that has come on a later day than it last struck on. However many
// days were missed it strikes once, and in the order of the last of them.
func (k *keeper) strike(scripts schedule) {
	c := k.clock()
	current := minuteInSet{k.latest / minute, k.game.World.Set()}
	if c == nil || current == k.checked {
		return
	}
	k.checked = current
	strokes := k.unrecordedStrokes(c, scripts.Moments())
	if len(strokes) == 0 {
		return
	}
	k.act(func() {
		for _, s := range strokes {
			// A moment that is new to the clock has missed nothing.
			_, isKnown := k.struck.Get(s.moment)
			if isKnown || s.at == k.latest {
				scripts.Strike(s.moment)
			}
			k.struck.Put(s.moment, s.dayNumber())
		}
	})
}

func (k *keeper) unrecordedStrokes(c *clock, moments []string) (strokes []stroke) {
	for _, moment := range moments {
		timeOfDay, ok := c.timeOf(moment)
		if !ok {
			continue // checkMoment has told the builder
		}
		last := stroke{moment, k.latest - k.latest.since(timeOfDay)}
		if struckOn, isKnown := k.struck.Get(moment); !isKnown || struckOn < last.dayNumber() {
			strokes = append(strokes, last)
		}
	}
	slices.SortStableFunc(strokes, func(a, b stroke) int { return cmp.Compare(a.at, b.at) })
	return strokes
}
