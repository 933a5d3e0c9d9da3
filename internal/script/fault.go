package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Fault is an error in a running script.
type Fault struct {
	Pos   content.Pos
	Owner string // the id of the template whose script it is, or "the rule pack NAME"
	// Message is fit for the log. Unredacted may hold what a player said.
	Message, Unredacted string
	// Traceback holds the innermost calls, the outermost of them first.
	Traceback []string
	// Suspended names the function that this fault has suspended for Pause, if any.
	Suspended string
	Pause     time.Duration

	// temporary says that the same action may succeed later.
	temporary bool
}

// What a fault keeps of a long message and a deep traceback.
const (
	maxMessageRunes = 300
	maxTraceback    = 8
)

func (f *Fault) Error() string { return where(f.Pos) + ": " + f.Message }

// UnredactedError is Error with the values in its message.
func (f *Fault) UnredactedError() string { return where(f.Pos) + ": " + f.Unredacted }

func where(pos content.Pos) string { return fmt.Sprintf("%s:%d:%d", pos.File, pos.Line, pos.Column) }

// AsFault returns the script's error in err, or nil. An endless chain is laid at
// the hook that would have run next.
func AsFault(err error) *Fault {
	if fault, ok := errors.AsType[*Fault](err); ok {
		return fault
	}
	chain, ok := errors.AsType[*world.ChainError](err)
	if !ok {
		return nil
	}
	if e, ok := chain.Next.Note.(*emitted); ok {
		return e.emitter.faultHere(chain.Error())
	}
	template := chain.Next.Self.Template()
	program := ProgramOf(template)
	if program == nil {
		return nil
	}
	f := &frame{template: template.ID}
	if program.Hears(chain.Next.Kind) {
		f.procedure = program.hooks[chain.Next.Kind][0].procedure
		return f.faultHere(chain.Error())
	}
	return f.faultAt(program.modules[0].start, chain.Error())
}

// faultAt is a fault whose message holds no value.
func (f *frame) faultAt(pos content.Pos, message string) *Fault {
	owner := f.template
	if owner == "" {
		owner = "the rule pack " + f.module.zone()
	}
	return &Fault{Pos: pos, Owner: owner, Message: message, Unredacted: message}
}

// faultHere is faultAt for the frame's function as a whole.
func (f *frame) faultHere(message string) *Fault {
	fault := f.faultAt(f.module.place(f.function.Position()), message)
	fault.Traceback = []string{where(fault.Pos) + ": in " + f.function.Name()}
	return fault
}

// fault describes what stopped the frame's thread, which may be a fault in a hook that it set off.
func (f *frame) fault(err error) *Fault {
	fault := f.faultAt(f.module.start, f.messageOf(err))
	if failure, ok := errors.AsType[*starlark.EvalError](err); ok {
		for _, call := range failure.CallStack {
			if call.Pos.Line > 0 { // a builtin has no line
				fault.Pos = f.module.place(call.Pos)
				fault.Traceback = append(fault.Traceback, where(fault.Pos)+": in "+call.Name)
			}
		}
	}
	if inner := AsFault(err); inner != nil {
		calls := slices.Concat(fault.Traceback, inner.Traceback)
		*fault = *inner
		fault.Traceback = calls
	} else {
		fault.Message = redact(fault.Unredacted, f.module.line(fault.Pos))
	}
	fault.Traceback = slices.Compact(fault.Traceback)
	fault.Traceback = fault.Traceback[max(len(fault.Traceback)-maxTraceback, 0):]
	return fault
}

func (f *frame) messageOf(err error) string {
	if f.thread.Steps >= f.maxSteps {
		return errSteps.Error()
	}
	whole := err.Error()
	message := fmt.Sprintf("%.*s", maxMessageRunes, whole)
	if len(message) < len(whole) {
		message += "…"
	}
	if strings.Contains(message, " frozen ") {
		message += " (what the top level defines cannot change, nor can a variable's value: assign a copy to .vars)"
	}
	return markup.Clean(message)
}
