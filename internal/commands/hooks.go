package commands

import (
	"errors"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// hooks gives the world's things their behaviour, and scripts what they need of the game.
type hooks struct{ *Game }

// Handle implements world.HookRunner.
func (h hooks) Handle(e world.Hook) error {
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

// Stuck implements script.Host.
func (h hooks) Stuck(fault *script.Fault, freed <-chan struct{}) {
	h.log.Error("a script is stuck, and the game with it", "error", fault, "template", fault.Template)
	if h.host != nil {
		h.host.ScriptIsStuck(fault, freed)
	}
}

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
