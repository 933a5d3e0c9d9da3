package world

import (
	"cmp"
	"container/heap"
	"hash/crc32"
	"time"
)

// job is what a timer does. Its values are stored in databases.
type job string

const (
	respawnJob job = "respawn"
	startJob   job = "start"
	wanderJob  job = "wander"
	scriptJob  job = "script"
	resetJob   job = "reset"
	tidyJob    job = "tidy"
	alarmJob   job = "alarm" // never stored, since it is derived
)

// timer is one thing to do later. Its owner is a thing's id, or a zone's.
type timer struct {
	Owner string `json:"owner"`
	Job   job    `json:"job"`
	Name  string `json:"name,omitempty"`
	Due   int64  `json:"due"` // Unix milliseconds
}

func (t timer) key() string { return t.Owner + " " + string(t.Job) + " " + t.Name }

func (t timer) Before(other timer) bool {
	if t.Due != other.Due {
		return t.Due < other.Due
	}
	return cmp.Or(cmp.Compare(t.Owner, other.Owner), cmp.Compare(t.Job, other.Job), cmp.Compare(t.Name, other.Name)) < 0
}

// clock orders the stored timers. Its queue may hold entries that have since
// been stopped, moved or undone; the table has the last word.
type clock struct {
	timers *Table[timer]
	queue  Queue[timer]
	// alarms holds when each thing's alarm is due, by its id.
	alarms map[string]int64
	// parked holds the overdue timers of what is out of play or in an idle zone,
	// by outermost holder.
	parked map[*Thing][]timer
	// unheard holds those that wait for a reload to bring back their hook.
	unheard []timer
	// startDelay holds back the start of what a starting script makes, which
	// could otherwise go on making more within one instant.
	startDelay time.Duration
}

func (w *World) setTimer(t timer, after time.Duration) {
	t.Due = w.now.Add(after).UnixMilli()
	w.putTimer(t)
}

func (w *World) putTimer(t timer) {
	w.clock.timers.Put(t.key(), t)
	heap.Push(&w.clock.queue, t)
}

// ensureTimer leaves a timer that runs alone, unless it would now be due sooner.
func (w *World) ensureTimer(t timer, after time.Duration) {
	if running, ok := w.clock.timers.Get(t.key()); !ok || running.Due > w.now.Add(after).UnixMilli() {
		w.setTimer(t, after)
	}
}

// startTimers sets a thing's habits going, and its script if that is new to it.
func (w *World) startTimers(t *Thing, newScript bool) {
	if newScript && t.kind.Script != nil {
		w.setTimer(timer{Owner: t.id, Job: startJob}, w.clock.startDelay)
	}
	wander := timer{Owner: t.id, Job: wanderJob}
	if pause := t.kind.Wanders; pause > 0 && !t.IsPlayer() {
		if running, ok := w.clock.timers.Get(wander.key()); !ok || running.Due > w.now.Add(2*pause).UnixMilli() {
			// Between a half and one and a half pauses, so that creatures do not march in step.
			scatter := crc32.ChecksumIEEE(w.now.UTC().AppendFormat([]byte(t.id), time.RFC3339Nano))
			w.setTimer(wander, pause/2+pause/1024*time.Duration(scatter%1024))
		}
	}
}

// requeue rebuilds the queue from the table, which drops its stale entries.
func (w *World) requeue() {
	c := &w.clock
	c.queue = c.queue[:0]
	c.parked = map[*Thing][]timer{}
	c.unheard = nil
	for _, z := range w.zones {
		z.parked = nil
		z.sleepers = nil
	}
	for _, t := range c.timers.rows {
		c.queue = append(c.queue, t)
	}
	for id, due := range c.alarms {
		c.queue = append(c.queue, timer{Owner: id, Job: alarmJob, Due: due})
	}
	heap.Init(&c.queue)
}

func (w *World) unpark(timers []timer) {
	for _, t := range timers {
		heap.Push(&w.clock.queue, t)
	}
}

func (w *World) wakeTimersOf(root *Thing) {
	if timers, ok := w.clock.parked[root]; ok {
		w.unpark(timers)
		delete(w.clock.parked, root)
	}
}

func (w *World) wakeUnheardTimers() {
	w.unpark(w.clock.unheard)
	w.clock.unheard = nil
}

// RunTimer deals with the next timer that is due, and reports whether there was
// one. A timer whose hook fails is used up, and the rest of what it did is undone.
func (w *World) RunTimer() (bool, error) {
	c := &w.clock
	if c.queue.IsMostlyStale(c.timers.Len() + len(c.alarms)) {
		w.requeue()
	}
	if len(c.queue) == 0 || c.queue[0].Due > w.now.UnixMilli() {
		return false, nil
	}
	t := heap.Pop(&c.queue).(timer)
	if c.isStale(t) || w.park(t) {
		return true, nil
	}
	if t.Job == alarmJob {
		return true, w.ringAlarm(w.things[t.Owner])
	}
	c.timers.Delete(t.key())
	return true, w.fire(t)
}

func (c *clock) isStale(t timer) bool {
	if t.Job == alarmJob {
		return c.alarms[t.Owner] != t.Due
	}
	current, _ := c.timers.Get(t.key())
	return current != t
}

// park sets a timer aside while its owner is out of play, its zone is idle or
// its hook is missing.
func (w *World) park(t timer) bool {
	switch owner := w.things[t.Owner]; {
	case t.Job == tidyJob:
		return false
	case t.Job == resetJob:
		return w.parkReset(t)
	case owner == nil:
		return false
	case t.Job == scriptJob && !owner.hearsTimers(), t.Job == startJob && owner.kind.Script == nil:
		w.clock.unheard = append(w.clock.unheard, t)
		return true
	default:
		return w.parkWith(owner.Root(), t)
	}
}

func (w *World) parkReset(t timer) bool {
	z := w.zone(t.Owner)
	if w.awake(z) {
		return false
	}
	z.parked = append(z.parked, t)
	return true
}

func (w *World) parkWith(root *Thing, t timer) bool {
	if root.InPlay() {
		z := w.zone(root.kind.Zone)
		if w.awake(z) {
			return false
		}
		if z.sleepers == nil {
			z.sleepers = map[*Thing]bool{}
		}
		z.sleepers[root] = true
	}
	w.clock.parked[root] = append(w.clock.parked[root], t)
	return true
}

func (w *World) fire(t timer) error {
	if t.Job == resetJob || t.Job == tidyJob {
		return w.runZoneJob(t)
	}
	owner := w.things[t.Owner]
	if owner == nil {
		return nil
	}
	switch t.Job {
	case wanderJob:
		w.startTimers(owner, false)
	case scriptJob:
		w.StopTimer(owner, t.Name)
	case startJob:
		w.clock.startDelay = time.Second
		defer func() { w.clock.startDelay = 0 }()
	}
	err := w.Try(func() error {
		switch {
		case t.Job == respawnJob:
			w.respawn(owner, t.Name)
		case t.Job == startJob:
			w.Raise(Hook{Kind: Started, Self: owner})
		case t.Job == scriptJob:
			w.Raise(Hook{Kind: TimerDue, Self: owner, Text: t.Name})
		case owner.kind.Wanders > 0 && w.hooks != nil:
			return w.hooks.Handle(Hook{Kind: Restless, Self: owner})
		}
		return nil
	})
	if err != nil && t.Job == respawnJob {
		w.reviewSupplies(owner)
	}
	return err
}
