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
)

// timer is one thing to do later. Its owner is a thing's id, or a zone's.
type timer struct {
	Owner string `json:"owner"`
	Job   job    `json:"job"`
	Name  string `json:"name,omitempty"`
	Due   int64  `json:"due"` // Unix milliseconds
}

func (t timer) key() string { return t.Owner + " " + string(t.Job) + " " + t.Name }

// clock orders the stored timers. Its queue may hold entries that have since
// been stopped, moved or undone; the table has the last word.
type clock struct {
	timers *Table[timer]
	queue  timerQueue
	// parked holds the overdue timers of what is out of play, by outermost holder.
	parked map[*Thing][]timer
	// startDelay holds back the start of what a starting script makes, which
	// could otherwise go on making more within one instant.
	startDelay time.Duration
}

type timerQueue []timer

func (q timerQueue) Len() int      { return len(q) }
func (q timerQueue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q *timerQueue) Push(t any)   { *q = append(*q, t.(timer)) }

func (q timerQueue) Less(i, j int) bool {
	a, b := &q[i], &q[j]
	if a.Due != b.Due {
		return a.Due < b.Due
	}
	return cmp.Or(cmp.Compare(a.Owner, b.Owner), cmp.Compare(a.Job, b.Job), cmp.Compare(a.Name, b.Name)) < 0
}

func (q *timerQueue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

func (w *World) setTimer(t timer, after time.Duration) {
	t.Due = w.now.Add(after).UnixMilli()
	w.clock.timers.Put(t.key(), t)
	heap.Push(&w.clock.queue, t)
}

// ensureTimer leaves a timer that runs alone, unless it would now be due sooner.
func (w *World) ensureTimer(t timer, after time.Duration) {
	if running, ok := w.clock.timers.Get(t.key()); !ok || running.Due > w.now.Add(after).UnixMilli() {
		w.setTimer(t, after)
	}
}

// SetTimer has a thing told TimerDue later, in place of any timer of that name.
func (w *World) SetTimer(t *Thing, name string, after time.Duration) {
	w.setTimer(timer{Owner: t.id, Job: scriptJob, Name: name}, after)
}

// StopTimer stops a thing's timer, if it runs.
func (w *World) StopTimer(t *Thing, name string) {
	w.clock.timers.Delete(timer{Owner: t.id, Job: scriptJob, Name: name}.key())
}

// HasTimer reports whether a thing's timer runs.
func (w *World) HasTimer(t *Thing, name string) bool {
	_, runs := w.clock.timers.Get(timer{Owner: t.id, Job: scriptJob, Name: name}.key())
	return runs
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
	c.queue, c.parked = c.queue[:0], map[*Thing][]timer{}
	for _, z := range w.zones {
		z.parked = nil
	}
	for _, t := range c.timers.rows {
		c.queue = append(c.queue, t)
	}
	heap.Init(&c.queue)
}

func (w *World) unpark(timers []timer) {
	for _, t := range timers {
		heap.Push(&w.clock.queue, t)
	}
}

func (w *World) wakeTimersOf(root *Thing) {
	w.unpark(w.clock.parked[root])
	delete(w.clock.parked, root)
}

// staleAllowance is how many stale entries a small queue may gather.
const staleAllowance = 1024

// RunTimer deals with the next timer that is due, and reports whether there was
// one. A timer whose hook fails is used up, and the rest of what it did is undone.
func (w *World) RunTimer() (bool, error) {
	c := &w.clock
	if len(c.queue) > 2*c.timers.Len()+staleAllowance {
		w.requeue()
	}
	if len(c.queue) == 0 || c.queue[0].Due > w.now.UnixMilli() {
		return false, nil
	}
	t := heap.Pop(&c.queue).(timer)
	if current, _ := c.timers.Get(t.key()); current != t || w.park(t) {
		return true, nil
	}
	c.timers.Delete(t.key())
	return true, w.fire(t)
}

// park sets a timer aside while its owner is out of play or its zone is idle.
func (w *World) park(t timer) bool {
	var z *zone
	switch owner := w.things[t.Owner]; {
	case t.Job == tidyJob:
		return false
	case t.Job == resetJob:
		z = w.zone(t.Owner)
	case owner == nil:
		return false
	case !owner.InPlay():
		w.clock.parked[owner.Root()] = append(w.clock.parked[owner.Root()], t)
		return true
	default:
		z = w.zone(owner.Root().kind.Zone)
	}
	if w.awake(z) {
		return false
	}
	z.parked = append(z.parked, t)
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
	if t.Job == wanderJob {
		w.startTimers(owner, false)
	}
	if t.Job == startJob {
		w.clock.startDelay = time.Second
		defer func() { w.clock.startDelay = 0 }()
	}
	err := w.Try(func() error {
		switch {
		case t.Job == respawnJob:
			w.respawn(owner, t.Name)
		case t.Job == startJob:
			w.Raise(Event{Kind: Started, Self: owner})
		case t.Job == scriptJob:
			w.Raise(Event{Kind: TimerDue, Self: owner, Text: t.Name})
		case owner.kind.Wanders > 0 && w.hooks != nil:
			return w.hooks.Handle(Event{Kind: Restless, Self: owner})
		}
		return nil
	})
	if err != nil && t.Job == respawnJob {
		w.reviewSupplies(owner)
	}
	return err
}
