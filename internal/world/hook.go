package world

import "errors"

// HookKind names something that a thing can be asked or told.
type HookKind uint8

// The hooks. Thing and Other are the Hook's; Self is always who is asked or told.
const (
	CanMove    HookKind = iota // Other is the destination
	CanRelease                 // of Thing
	CanReceive                 // of Thing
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
	Alarm    // the Due of Self's Influence has come
	Appeared // the creature Thing has come into the place Other; for no Self
	Emitted  // of a Note, and for no Self
)

// Hook is a question or a piece of news for one thing.
type Hook struct {
	Kind               HookKind
	Self, Thing, Other *Thing
	Text               string
	// Note is a pointer of the HookRunner's own.
	Note any
}

// HookRunner gives things their behaviour.
type HookRunner interface {
	// Handle returns a Refusal to veto. Any error undoes the action in hand.
	Handle(Hook) error
}

// MaxChainedHooks bounds the hooks that others set off in one action.
const MaxChainedHooks = 1000

// ErrEndlessChain stops hooks that keep setting each other off.
var ErrEndlessChain = errors.New("hooks set each other off without end")

// ChainError is ErrEndlessChain, with the hook that would have come next.
type ChainError struct{ Next Hook }

func (e *ChainError) Error() string { return ErrEndlessChain.Error() }
func (e *ChainError) Unwrap() error { return ErrEndlessChain }

func (w *World) listens(t *Thing) bool { return t != nil && t.kind.Script != nil && w.hooks != nil }

// Raise queues a hook until the action in hand has said its own piece.
func (w *World) Raise(e Hook) {
	if w.listens(e.Self) {
		w.pending.hooks = append(w.pending.hooks, e)
	}
}

// RaiseNote queues an Emitted hook.
func (w *World) RaiseNote(note any) {
	w.pending.hooks = append(w.pending.hooks, Hook{Kind: Emitted, Note: note})
}

// RaiseAround raises a hook for a place and for each scripted thing that stands in it.
func (w *World) RaiseAround(place *Thing, e Hook) {
	e.Self = place
	w.Raise(e)
	for _, t := range place.Occupants() {
		e.Self = t
		if t != e.Thing {
			w.Raise(e)
		}
	}
}

// HooksAreWaiting reports whether hooks are waiting to hear of the action in hand.
func (w *World) HooksAreWaiting() bool { return len(w.pending.hooks) > 0 }

// ask puts a hook to its thing at once. What the hook changes is weighed by
// itself, and not with the change that it is asked about.
func (w *World) ask(e Hook) error {
	if !w.listens(e.Self) {
		return nil
	}
	defer w.scale.resume(w.scale.suspend())
	return w.hooks.Handle(e)
}

// deliver hands over the hooks from first on, and those that they raise.
func (w *World) deliver(first int) error {
	p := &w.pending
	limit := len(p.hooks) + MaxChainedHooks
	for i := first; i < len(p.hooks); i++ {
		e := p.hooks[i]
		if i == limit {
			return &ChainError{e}
		}
		if e.Self == nil || e.Self.exists {
			if err := w.hooks.Handle(e); err != nil {
				return err
			}
		}
	}
	p.hooks = truncate(p.hooks, first)
	return nil
}
