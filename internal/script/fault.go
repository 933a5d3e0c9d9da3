package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Fault is an error in a running script.
type Fault struct {
	Pos      content.Pos
	Template string // whose script it is
	Message  string
	// Traceback holds the innermost calls, the outermost of them first.
	Traceback []string
}

// What a fault keeps of a long message and a deep traceback.
const (
	maxMessageRunes = 300
	maxTraceback    = 8
)

func (f *Fault) Error() string { return fmt.Sprintf("%s: %s", where(f.Pos), f.Message) }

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
	f := &frame{program: ProgramOf(chain.Next.Self.Template()), self: chain.Next.Self}
	switch {
	case f.program == nil:
		return nil
	case f.program.Hears(chain.Next.Kind):
		return f.faultIn(f.program.hooks[chain.Next.Kind].function, chain.Error())
	}
	return &Fault{Pos: f.program.start, Template: f.self.Template().ID, Message: chain.Error()}
}

// faultIn is a fault of a function as a whole.
func (f *frame) faultIn(function *starlark.Function, message string) *Fault {
	pos := f.program.place(function.Position())
	return &Fault{Pos: pos, Template: f.self.Template().ID, Message: message, Traceback: []string{where(pos) + ": in " + function.Name()}}
}

// fault describes what stopped the frame's thread, which may be a fault in a hook that it set off.
func (f *frame) fault(err error) *Fault {
	fault := &Fault{Pos: f.program.start, Message: markup.Clean(fmt.Sprintf("%.*s", maxMessageRunes, err.Error()))}
	if f.self != nil {
		fault.Template = f.self.Template().ID
	}
	if strings.HasSuffix(fault.Message, "cancelled: too many steps") {
		fault.Message = errSteps.Error()
	}
	if failure, ok := errors.AsType[*starlark.EvalError](err); ok {
		for _, call := range failure.CallStack {
			if call.Pos.Line > 0 { // a builtin has no line
				fault.Pos = f.program.place(call.Pos)
				fault.Traceback = append(fault.Traceback, where(fault.Pos)+": in "+call.Name)
			}
		}
	}
	if inner := AsFault(err); inner != nil {
		inner.Traceback = slices.Concat(fault.Traceback, inner.Traceback)
		fault = inner
	}
	fault.Traceback = slices.Compact(fault.Traceback)
	fault.Traceback = fault.Traceback[max(len(fault.Traceback)-maxTraceback, 0):]
	return fault
}
