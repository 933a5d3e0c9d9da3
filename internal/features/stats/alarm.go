package stats

import (
	"maps"
	"slices"
	"time"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/world"
)

// atOnce is a time for an alarm that has always come.
const atOnce = 1

// shortestSaveInterval bounds how often a falling gauge is stored as it loses points.
const shortestSaveInterval = 10 * time.Second

func influenceOn(w *world.World, t *world.Thing) (sum world.Influence) {
	s := sheet{w, t}
	for m := range s.modifiers() {
		sum.Add(world.Influence{Capacity: m.Capacity, Light: m.Light})
		for _, change := range m.Senses {
			sum.Add(world.Influence{Gains: change.Gains, Loses: change.Loses})
		}
	}
	for e := range s.effects {
		sum.Add(world.Influence{Due: e.Until})
		sum.Add(world.Influence{Due: e.nextTick()})
	}
	if t.IsLiving() || statsKey.Of(t.Template()) != nil {
		for st := range s.stats {
			sum.Add(world.Influence{Due: s.dueOf(st)})
		}
	}
	if len(s.strays()) > 0 {
		sum.Due = atOnce
	}
	return sum
}

// dueOf returns when a gauge must next be stored, or 0 for never.
func (s sheet) dueOf(st stat) int64 {
	if !st.isGauge() {
		return 0
	}
	r := s.record(st)
	switch {
	case r.RanOut || r.pace != s.pace(st):
		return atOnce
	case !r.isFalling():
		return 0
	case s.thing.IsLiving() && !s.thing.IsPlayer():
		return r.timeOfLosing(r.Value)
	}
	// A crash takes players and their things out of play, and their gauges stay as last stored.
	nextSave := max(r.timeOfLosing(1), r.At+shortestSaveInterval.Milliseconds())
	return min(nextSave, r.timeOfLosing(r.Value))
}

// strays returns the ids of records that move, though the thing has no such gauge any more.
func (s sheet) strays() (ids []string) {
	for id, r := range recordsPart.Of(s.thing) {
		if r.Rate == 0 {
			continue
		}
		if st, ok := s.find(id); !ok || !st.isGauge() {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}

// catchUp does all that has come due for the call's actor.
func catchUp(c *commands.Call) error {
	s := sheet{c.World, c.Actor}
	tickEffects(c)
	endEffects(c)
	s.storeWhatIsDue()
	for st := range s.stats {
		if s.takeRanOut(st) {
			c.Report(depleted, commands.Fields{"stat": st.id})
		}
	}
	s.storeWhatIsDue() // listeners may have changed a pace
	return nil
}

func (s sheet) storeWhatIsDue() {
	now := s.now()
	for st := range s.stats {
		if due := s.dueOf(st); due != 0 && due <= now {
			store(s.world, s.thing, st.id, s.paced(st, s.pace(st), now))
		}
	}
	for _, id := range s.strays() {
		store(s.world, s.thing, id, recordsPart.Of(s.thing)[id].stopped(now))
	}
}

func pauseAtLogout(c *commands.Call) error {
	pauseFalls(c.World, c.Actor, c.World.Now().UnixMilli())
	return nil
}

// pauseAfterStop is for the characters who were in play when the server last stopped.
func pauseAfterStop(g *commands.Game, _ world.Source) (struct{}, error) {
	const asLastStored = 0
	for _, name := range g.Accounts.Names() {
		if body := g.Body(name); body != nil && body.Holder() != nil {
			pauseFalls(g.World, body, asLastStored)
		}
	}
	return struct{}{}, nil
}

// pauseFalls stops the falling gauges of a body and of all that it carries. Their alarms
// start them again once they are in play.
func pauseFalls(w *world.World, body *world.Thing, at int64) {
	for _, t := range append(slices.Collect(body.Descendants()), body) {
		records := recordsPart.Of(t)
		for _, id := range slices.Sorted(maps.Keys(records)) {
			if r := records[id]; r.Rate < 0 {
				store(w, t, id, r.stopped(at))
			}
		}
	}
}
