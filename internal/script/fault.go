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
	Pos      content.Pos
	Template string // whose script it is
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
	template := chain.Next.Self.Template()
	f := &frame{program: ProgramOf(template), template: template.ID}
	switch {
	case f.program == nil:
		return nil
	case f.program.Hears(chain.Next.Kind):
		return f.faultIn(f.program.hooks[chain.Next.Kind].function, chain.Error())
	}
	return f.faultAt(f.program.start, chain.Error())
}

// faultAt is a fault whose message holds no value.
func (f *frame) faultAt(pos content.Pos, message string) *Fault {
	return &Fault{Pos: pos, Template: f.template, Message: message, Unredacted: message}
}

// faultIn is faultAt for a function as a whole.
func (f *frame) faultIn(function *starlark.Function, message string) *Fault {
	fault := f.faultAt(f.program.place(function.Position()), message)
	fault.Traceback = []string{where(fault.Pos) + ": in " + function.Name()}
	return fault
}

// fault describes what stopped the frame's thread, which may be a fault in a hook that it set off.
func (f *frame) fault(err error) *Fault {
	fault := f.faultAt(f.program.start, f.messageOf(err))
	if failure, ok := errors.AsType[*starlark.EvalError](err); ok {
		for _, call := range failure.CallStack {
			if call.Pos.Line > 0 { // a builtin has no line
				fault.Pos = f.program.place(call.Pos)
				fault.Traceback = append(fault.Traceback, where(fault.Pos)+": in "+call.Name)
			}
		}
	}
	if inner := AsFault(err); inner != nil {
		calls := slices.Concat(fault.Traceback, inner.Traceback)
		*fault = *inner
		fault.Traceback = calls
	} else {
		fault.Message = redact(fault.Unredacted, f.program.line(fault.Pos))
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
	return markup.Clean(message)
}

// line returns the source at a position in the program's file.
func (p *Program) line(pos content.Pos) string {
	number := p.start.Line
	for line := range strings.Lines(p.source.Value()) {
		if number == pos.Line {
			return line
		}
		number++
	}
	return ""
}
