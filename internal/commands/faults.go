package commands

import (
	"strconv"
	"time"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/markup"
	"github.com/oxidusd/oxidusd/internal/script"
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

// reportFault logs what is nobody's refusal: a bug, or an error in a script.
func (g *Game) reportFault(err error) { g.reportFaultOf(nil, err) }

// reportFaultOf is reportFault for someone's command. A builder always hears why their own failed.
func (g *Game) reportFaultOf(actor *world.Thing, err error) {
	if several, ok := err.(interface{ Unwrap() []error }); ok {
		for _, one := range several.Unwrap() {
			if !isRefusal(one) {
				g.reportFaultOf(actor, one)
			}
		}
		return
	}
	fault := script.AsFault(err)
	if fault == nil {
		g.log.Error("an action failed and was undone", "error", err)
		return
	}
	repeats, due := g.noteFault(fault.Pos)
	if due {
		g.log.Error("a script failed", "error", fault, "template", fault.Template, "traceback", fault.Traceback, "repeats", repeats)
	} else if actor == nil {
		return
	}
	report := wire.Output{Text: describeFault(fault, repeats)}
	for _, p := range g.roster {
		if (due || p.Body == actor) && g.roleOf(p.Body) >= account.Builder {
			g.World.Tell(p.Body, report)
		}
	}
}

// noteFault says whether a fault is to be reported, and if so how many were not.
func (g *Game) noteFault(pos content.Pos) (repeats int, due bool) {
	faults, now := g.repertoire().faults, g.World.Now()
	record, known := faults[pos]
	if known && now.Sub(record.reported).Abs() < faultSilence {
		faults[pos] = faultRecord{record.reported, record.since + 1}
		return 0, false
	}
	faults[pos] = faultRecord{reported: now}
	return record.since, true
}

func describeFault(fault *script.Fault, repeats int) markup.Text {
	var b markup.Builder
	b.Pen(markup.Red, 0).Add("The script of " + fault.Template + " failed")
	if repeats > 0 {
		b.Add(" (" + strconv.Itoa(repeats+1) + " times since the last report)")
	}
	b.Add(":").Pen(0, 0).Add(" " + fault.Error())
	for _, call := range fault.Traceback {
		b.AddLine().Add("  " + call)
	}
	return b.Text()
}
