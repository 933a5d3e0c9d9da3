package world

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
)

// Lock is the one state that chests, doors and shutters share. Its numbers are
// stored in databases and sent to clients.
type Lock uint8

// The states.
const (
	Open Lock = iota + 1
	Shut
	Fastened
)

func (l Lock) String() string {
	return [...]string{Open: "open", Shut: "closed", Fastened: "locked"}[l]
}

func writtenLock(template *content.Template) Lock {
	switch {
	case template.Locked:
		return Fastened
	case template.Closed:
		return Shut
	}
	return Open
}

// Lock returns the thing's state. One whose lid or lock a reload took away acts
// without it, and is as it was if that comes back.
func (t *Thing) Lock() Lock {
	switch {
	case !t.kind.Closeable:
		return Open
	case t.lock == Fastened && !t.HasLock():
		return Shut
	}
	return t.lock
}

// HasLock reports whether the thing has a lock or a bolt.
func (t *Thing) HasLock() bool { return t.kind.Lockable || t.hasBolt() }

func (t *Thing) hasBolt() bool {
	return slices.ContainsFunc(t.kind.Sides, func(s content.Side) bool { return s.Bolt })
}

// Gate returns what opens and closes for the thing: a vessel's door, else itself.
func (t *Thing) Gate() *Thing {
	if t.held != nil && t.held.shelves[fitted].first != nil {
		return t.held.shelves[fitted].first
	}
	return t
}

// Opens reports whether the thing is a key to a lock.
func (t *Thing) Opens(lock *Thing) bool {
	return lock.kind.KeyID != "" && slices.Contains(t.kind.Opens, lock.kind.KeyID)
}

// IsLockpick reports whether the thing opens the locks that are pickable.
func (t *Thing) IsLockpick() bool { return t.HasTag("lockpick") }

// OpenUp opens a closed thing. by is who did it, or nil.
func (w *World) OpenUp(t, by *Thing) error { return w.turn(t, by, Shut, Open, Opened) }

// Close closes an open thing.
func (w *World) Close(t, by *Thing) error { return w.turn(t, by, Open, Shut, Closed) }

// LockUp locks a closed thing. Keys are the caller's business.
func (w *World) LockUp(t, by *Thing) error { return w.turn(t, by, Shut, Fastened, Locked) }

// Unlock unlocks a locked thing.
func (w *World) Unlock(t, by *Thing) error { return w.turn(t, by, Fastened, Shut, Unlocked) }

func (w *World) turn(t, by *Thing, from, to Lock, hook HookKind) error {
	t = t.Gate()
	if err := t.CheckTurn(from, to); err != nil {
		return err
	}
	w.setLock(t, to)
	w.Raise(Hook{Kind: hook, Self: t, Thing: by})
	return nil
}

// CheckTurn says why the thing cannot go from one state to the next, if it cannot.
func (t *Thing) CheckTurn(from, to Lock) error {
	var reason Reason
	switch {
	case !t.exists:
		reason = Destroyed
	case (from == Fastened || to == Fastened) && !t.HasLock():
		reason = NotLockable
	case !t.kind.Closeable || t.kind.Kind == content.Door && !t.IsBoundary():
		reason = NotCloseable
	case t.Lock() != from:
		reason = [...]Reason{Open: IsOpen, Shut: IsClosed, Fastened: IsLocked}[t.Lock()]
	default:
		return nil
	}
	return &Refusal{Reason: reason, Thing: t, Count: 1, By: t}
}

func (w *World) setLock(t *Thing, to Lock) {
	next := t.state
	next.lock = to
	next.used = w.now.Unix()
	w.set(t, next)
}
