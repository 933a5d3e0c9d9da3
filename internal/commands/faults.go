package commands

import (
	"fmt"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

// faultSilence is how long one line of a script goes unreported after it has failed.
const faultSilence = 10 * time.Minute

// faultRecord is when a line's fault was last reported, and how often it has come since.
type faultRecord struct {
	reported time.Time
	since    int
}

// ReportFault logs what is nobody's refusal: a bug, or an error in a script.
func (g *Game) ReportFault(err error) { g.reportFaultOf(nil, err) }

// guard runs what cannot be undone, such as writing a client's GMCP. A panic in it is
// a logged fault, and the game goes on.
func (g *Game) guard(run func()) {
	defer func() {
		if cause := recover(); cause != nil {
			g.Log.Error("the game failed outside an action", "error", withoutPanicValue(fmt.Sprintf("panic: %v\n%s", cause, debug.Stack())))
		}
	}()
	run()
}

// reportFaultOf is ReportFault for someone's command. A builder always hears why their own failed.
func (g *Game) reportFaultOf(actor *world.Thing, err error) {
	if several, ok := err.(interface{ Unwrap() []error }); ok {
		for _, one := range several.Unwrap() {
			if !IsRefusal(one) {
				g.reportFaultOf(actor, one)
			}
		}
		return
	}
	fault := script.AsFault(err)
	if fault == nil {
		g.Log.Error("an action failed and was undone", "error", withoutPanicValue(err.Error()))
		return
	}
	repeats, due := g.noteFault(fault)
	if due {
		g.logFault(fault, repeats)
	} else if actor == nil {
		return
	}
	for _, p := range g.roster {
		own := p.Body == actor
		if (due || own) && g.RoleOf(p.Body) >= account.Builder {
			g.World.Tell(p.Body, wire.Output{Text: describeFault(fault, repeats, own)})
		}
	}
}

// withoutPanicValue keeps the stack of a panic, but its value only if that is the
// runtime's own. Another may quote what a player typed.
func withoutPanicValue(message string) string {
	before, rest, panicked := strings.Cut(message, "panic: ")
	stack := strings.LastIndex(rest, "\ngoroutine ")
	if !panicked || stack < 0 || strings.HasPrefix(rest, "runtime error: ") {
		return message
	}
	return before + "panic: …" + rest[stack:]
}

func (g *Game) logFault(fault *script.Fault, repeats int) {
	details := []any{"error", fault, "template", fault.Owner, "traceback", fault.Traceback, "repeats", repeats}
	if fault.Suspended != "" {
		details = append(details, "suspended", fault.Suspended, "for", fault.Pause.String())
	}
	g.Log.Error("a script failed", details...)
}

// noteFault says whether a fault is to be reported, and if so how many were not.
func (g *Game) noteFault(fault *script.Fault) (repeats int, due bool) {
	faults := g.scriptIndex().faults
	now, pos := g.World.Now(), fault.Pos
	record, known := faults[pos]
	if known && fault.Suspended == "" && now.Sub(record.reported).Abs() < faultSilence {
		faults[pos] = faultRecord{record.reported, record.since + 1}
		return 0, false
	}
	faults[pos] = faultRecord{reported: now}
	return record.since, true
}

// describeFault shows the values in the message only for the reader's own command.
func describeFault(fault *script.Fault, repeats int, own bool) markup.Text {
	var b markup.Builder
	b.Pen(markup.Red, 0).Add("The script of " + fault.Owner + " failed")
	if repeats > 0 {
		b.Add(" (" + strconv.Itoa(repeats+1) + " times since the last report)")
	}
	message := fault.Error()
	if own {
		message = fault.UnredactedError()
	}
	b.Add(":").Pen(0, 0).Add(" " + message)
	for _, call := range fault.Traceback {
		b.AddLine().Add("  " + call)
	}
	if fault.Suspended != "" {
		b.AddLine().Add("  " + fault.Suspended + " is suspended for " + english.Duration(fault.Pause) + ", or until its script changes.")
	}
	return b.Text()
}
