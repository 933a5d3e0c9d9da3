package world

import (
	"container/heap"
	"time"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// Influence is what features' state does to a thing's physics: the mass of its water, the
// light of a spell, the senses of a sleeper. It is never saved. The world asks for it again
// whenever the thing's parts, its equipment or the templates change, so it cannot drift.
type Influence struct {
	// Mass is added to that of each of a stack, Capacity to that of its inside, and Light to its glow.
	Mass, Capacity mass.Mass
	Light          content.Lux
	// Gains and Loses are senses. One that is both is lost.
	Gains, Loses markup.Sense
	// Kept spares the thing when its floor is tidied or its zone is reset, and it does not return.
	Kept bool
	// Due is when the thing is to be told Alarm, in Unix milliseconds, or 0 for never.
	// Like a timer, that waits while the thing is out of play or its zone is idle.
	Due int64
}

// Influencer works out one feature's Influence. It may read the thing's template, parts and
// equipment, and the world's Set, but not the time. It changes nothing.
type Influencer func(w *World, t *Thing) Influence

// Add joins another influence to this one.
func (i *Influence) Add(other Influence) {
	i.Mass += other.Mass
	i.Capacity += other.Capacity
	i.Light += other.Light
	i.Gains |= other.Gains
	i.Loses |= other.Loses
	i.Kept = i.Kept || other.Kept
	if i.Due == 0 || other.Due != 0 && other.Due < i.Due {
		i.Due = other.Due
	}
}

// Influence returns the sum of the features' influences on the thing.
func (t *Thing) Influence() Influence {
	if t.influence == nil {
		return Influence{}
	}
	return *t.influence
}

// Revision changes whenever the thing's parts or equipment may have.
func (t *Thing) Revision() uint16 { return t.revision }

func (w *World) freshInfluence(t *Thing) (sum Influence) {
	for _, influenceOn := range w.options.Influencers {
		sum.Add(influenceOn(w, t))
	}
	return sum
}

// derive brings a thing's influence up to date, and all the totals that it is part of.
func (w *World) derive(t *Thing) {
	t.revision++
	var fresh Influence
	if t.exists {
		fresh = w.freshInfluence(t)
	}
	if fresh == t.Influence() {
		return
	}
	if fresh.Due != t.Influence().Due {
		w.setAlarm(t, fresh.Due)
	}
	w.hasInfluencedMass = w.hasInfluencedMass || fresh.Mass != 0
	own, weight, shine := t.ownMass(), t.Mass(), t.shine()
	t.influence = nil
	if fresh != (Influence{}) {
		t.influence = new(fresh)
	}
	w.version++
	if t.exists {
		w.totalMass += t.ownMass() - own
		w.addLoad(t.Spot(), t.Mass()-weight, t.shine()-shine)
	}
}

// noteInfluence has a change say what it did to an influence that was as before.
func (c *Change) noteInfluence(before Influence) {
	now := c.Thing.Influence()
	now.Due = before.Due
	c.What |= ChangedInfluence.when(now != before)
	c.shone = c.shone || now.Light != before.Light
}

// wearer returns who wears or wields a thing with this state, or nil.
func (s *state) wearer() *Thing {
	if s.use == Carried || !s.exists {
		return nil
	}
	return s.holder
}

// rederive derives all that a plan may have altered.
func (w *World) rederive(plan *Plan) {
	w.eachAltered(plan, func(t *Thing) {
		w.derive(t)
		if wearer := t.wearer(); wearer != nil {
			w.derive(wearer)
		}
	})
}

// eachAltered visits the things whose own influences a plan may have altered.
func (w *World) eachAltered(plan *Plan, visit func(*Thing)) {
	if plan.redefines {
		for _, t := range w.things {
			visit(t)
		}
		return
	}
	visitKind := func(key kindKey) {
		if k := w.kinds[key]; k != nil {
			for _, t := range k.things {
				visit(t)
			}
		}
	}
	for _, template := range plan.changed {
		visitKind(keyOf(template))
	}
	for _, key := range plan.gone {
		visitKind(key)
	}
}

// alarmRetry is how long an alarm waits that has left its thing as it was.
const alarmRetry = 10 * time.Second

func (w *World) setAlarm(t *Thing, due int64) {
	if due == 0 {
		delete(w.clock.alarms, t.id)
		return
	}
	w.clock.alarms[t.id] = due
	heap.Push(&w.clock.queue, timer{Owner: t.id, Job: alarmJob, Due: due})
}

func (w *World) ringAlarm(t *Thing) error {
	due := t.Influence().Due
	err := w.Try(func() error { return w.hooks.Handle(Hook{Kind: Alarm, Self: t}) })
	if t.Influence().Due == due {
		w.setAlarm(t, w.now.Add(alarmRetry).UnixMilli())
	}
	return err
}
