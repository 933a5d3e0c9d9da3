package script

import (
	"container/heap"
	"fmt"
	"strconv"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/world"
)

// appointment is something that scripts are to do at a time: a callback, or a round of a routine.
type appointment struct {
	Due      int64     `json:"due"` // Unix milliseconds
	Callback *Callback `json:"callback,omitempty"`
	Routine  string    `json:"routine,omitempty"`
	// A round goes by the ids of templates, and then of their things. These are of the last that had its turn.
	Template string `json:"template,omitempty"`
	Thing    string `json:"thing,omitempty"`
}

// agenda orders the saved appointments. One that repeats has its routine's key, and any other a
// number. The queue may hold entries that have been moved or undone; the table has the last word.
type agenda struct {
	table  *world.Table[appointment]
	queue  world.Queue[agendaEntry]
	number uint64 // the highest so far

	// waiting holds the overdue entries of what is out of play, by its outermost holder.
	// Those under nil wait for a reload to bring back their function.
	waiting map[*world.Thing][]agendaEntry
	// set is the one whose routines have been given appointments.
	set   *content.Set
	turns turns
}

type agendaEntry struct {
	due int64
	key string
}

func (e agendaEntry) Before(other agendaEntry) bool {
	return e.due < other.due || e.due == other.due && e.key < other.key
}

func (a *agenda) open(w *world.World, saved world.Source) (err error) {
	a.table, err = world.OpenTable[appointment](w, saved, "agenda")
	a.requeue()
	return err
}

// requeue rebuilds the queue from the table.
func (a *agenda) requeue() {
	a.queue = nil
	a.waiting = map[*world.Thing][]agendaEntry{}
	for key, each := range a.table.All() {
		a.queue = append(a.queue, agendaEntry{each.Due, key})
		number, _ := strconv.ParseUint(key, 10, 64) // a routine's key counts as 0
		a.number = max(a.number, number)
	}
	heap.Init(&a.queue)
}

// add keeps appointments that are due together in the order in which they were made.
func (a *agenda) add(each appointment) {
	a.number++
	a.put(fmt.Sprintf("%016d", a.number), each)
}

func (a *agenda) put(key string, each appointment) {
	a.table.Put(key, each)
	heap.Push(&a.queue, agendaEntry{each.Due, key})
}

// next returns the first appointment that is due, and leaves it in the queue.
func (a *agenda) next(now int64) (agendaEntry, appointment, bool) {
	if a.queue.IsMostlyStale(a.table.Len()) {
		a.requeue()
	}
	for len(a.queue) > 0 && a.queue[0].due <= now {
		entry := a.queue[0]
		if each, ok := a.table.Get(entry.key); ok && each.Due == entry.due {
			return entry, each, true
		}
		heap.Pop(&a.queue)
	}
	return agendaEntry{}, appointment{}, false
}

// setAside takes the first entry out of the queue, until wake is called for root.
func (a *agenda) setAside(root *world.Thing) {
	a.waiting[root] = append(a.waiting[root], heap.Pop(&a.queue).(agendaEntry))
}

func (a *agenda) wake(root *world.Thing) {
	for _, entry := range a.waiting[root] {
		heap.Push(&a.queue, entry)
	}
	delete(a.waiting, root)
}
