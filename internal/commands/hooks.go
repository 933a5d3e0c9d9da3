package commands

import (
	"errors"
	"strconv"
	"time"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/markup"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

// hooks gives the world's things their behaviour, and scripts what they need of the game.
type hooks struct{ *Game }

// Handle implements world.Hooks.
func (h hooks) Handle(e world.Event) error {
	if e.Kind == world.Restless {
		return h.wander(e.Self)
	}
	return h.scripts.Handle(e)
}

// Actor implements script.Host.
func (h hooks) Actor() *world.Thing { return h.actor }

// IsStaff implements script.Host.
func (h hooks) IsStaff(body *world.Thing) bool { return h.roleOf(body) >= account.Builder }

// Bars implements script.Host.
func (h hooks) Bars(living, place *world.Thing) bool { return h.closedTo(living, place) }

// Command implements script.Host.
func (h hooks) Command(creature *world.Thing, line string) error {
	// The command that set the script off is still using its scratch space.
	outer, text := h.parser, h.text
	h.parser, h.text = parser{}, markup.Builder{}
	defer func() { h.parser, h.text = outer, text }()

	c := h.call(creature)
	cmd, err := c.parse(line, nil)
	if err == nil && cmd.verb != nil {
		err = c.obey(cmd)
	}
	if _, asks := errors.AsType[*question](err); asks || isRefusal(err) && world.AsRefusal(err) == nil {
		return &world.Refusal{Reason: world.Vetoed}
	}
	return err
}

// obey runs a creature's command. It is refused only if it is for every object.
func (c *Call) obey(cmd command) (err error) {
	if c.Objects = cmd.objects; len(cmd.objects) <= 1 || cmd.verb.Together {
		return c.try(func() error { return c.run(cmd.verb) })
	}
	done := false
	for _, object := range cmd.objects {
		one := *c
		one.Object, one.Count = object.Thing, object.Count
		if err = one.try(func() error { return one.run(cmd.verb) }); err != nil && !isRefusal(err) {
			return err
		}
		done = done || err == nil
	}
	if done {
		return nil
	}
	return err
}

// escape runs a verb that takes the actor elsewhere, whatever scripts do about it.
func (c *Call) escape(verb *Verb) bool {
	from, run := c.Place(), func() error { return c.run(verb) }
	err := c.try(func() error {
		if err := c.World.Try(run); err != nil || c.Place() != from {
			return err
		}
		return &world.Refusal{Reason: world.Vetoed} // a hook has fetched them back
	})
	if err == nil {
		return true
	}
	if !isRefusal(err) {
		c.Game.reportFaultOf(c.Actor, err)
	}
	c.World.SetHooks(nil)
	defer c.World.SetHooks(hooks{c.Game})
	return c.attempt(run)
}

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
