package script

import "errors"

// ErrDone is no failure: a Before listener has returned DONE, having done the action in its own way.
var ErrDone = errors.New("a listener has done the action")

const doneName = "DONE"

// done is the value of DONE.
type done struct{ opaque }

func (done) String() string { return doneName }
func (done) Type() string   { return doneName }

func (f *frame) takeOver(e *Event) error {
	if !e.IsAction {
		return f.faultHere("DONE is only for an action, and " + e.Name + " is an event (return nothing to go on, or False to refuse)")
	}
	return ErrDone
}
