package world

import "errors"

// EventKind names something that a thing can be asked or told.
type EventKind uint8

// The events. Thing and Other are the Event's; Self is always who is asked or told.
const (
	CanMove    EventKind = iota // Other is the destination
	CanRelease                  // of Thing
	CanReceive                  // of Thing
	CanDestroy
	Destroying // told at once, while Self is still whole

	Released // Thing went to Other
	Emptied
	Received // Thing came from Other
	Moved    // from Other
	Weighed  // Self's fill changed
	Entered  // the living Thing came into Self, or the place where Self is
	Left     // and went out of it
	Opened   // by Thing, if anyone did
	Closed
	Locked
	Unlocked
	Heard // Thing said Text

	Started  // Self is new, or its script is
	TimerDue // Text is the timer's name
	Restless // Self wanders, and it is time for a step
)

// Event is a question or a piece of news for one thing.
type Event struct {
	Kind               EventKind
	Self, Thing, Other *Thing
	Text               string
}

// Hooks gives things their behaviour.
type Hooks interface {
	// Handle returns a Refusal to veto. Any error undoes the action in hand.
	Handle(Event) error
}

// MaxChainedEvents bounds the events that hooks set off in one action.
const MaxChainedEvents = 1000

// ErrEndlessChain stops hooks that keep setting each other off.
var ErrEndlessChain = errors.New("hooks set each other off without end")

// ChainError is ErrEndlessChain, with the event that would have come next.
type ChainError struct{ Next Event }

func (e *ChainError) Error() string { return ErrEndlessChain.Error() }
func (e *ChainError) Unwrap() error { return ErrEndlessChain }

func (w *World) listens(t *Thing) bool { return t != nil && t.kind.Script != nil && w.hooks != nil }

// Raise queues an event until the action in hand has said its own piece.
func (w *World) Raise(e Event) {
	if w.listens(e.Self) {
		w.journal.events = append(w.journal.events, e)
	}
}

// RaiseAround raises an event for a place and for each scripted thing that stands in it.
func (w *World) RaiseAround(place *Thing, e Event) {
	e.Self = place
	w.Raise(e)
	for _, t := range place.Occupants() {
		if e.Self = t; t != e.Thing {
			w.Raise(e)
		}
	}
}

// HasEvents reports whether hooks are waiting to hear of the action in hand.
func (w *World) HasEvents() bool { return len(w.journal.events) > 0 }

// ask puts an event to its thing at once. What the hook changes is weighed by
// itself, and not with the change that it is asked about.
func (w *World) ask(e Event) error {
	if !w.listens(e.Self) {
		return nil
	}
	defer w.scale.resume(w.scale.suspend())
	return w.hooks.Handle(e)
}

// deliver hands over the events from first on, and those that they raise.
func (w *World) deliver(first int) error {
	j := &w.journal
	limit := len(j.events) + MaxChainedEvents
	for i := first; i < len(j.events); i++ {
		e := j.events[i]
		if i == limit {
			return &ChainError{e}
		}
		if e.Self.exists {
			if err := w.hooks.Handle(e); err != nil {
				return err
			}
		}
	}
	j.events = truncate(j.events, first)
	return nil
}
