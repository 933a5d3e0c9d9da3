package commands

import (
	"cmp"
	"errors"
	"slices"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands/shorthand"
	"github.com/oxidusd/oxidusd/internal/gmcp"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/world"
)

// command is a line understood.
type command struct {
	action  *action
	objects []narrate.Ref
	// together says that the action runs once, for all of the objects.
	together bool
	// private keeps the line out of the log.
	private bool
}

func (cmd command) runsForEach() bool { return len(cmd.objects) > 1 && !cmd.together }

// perform runs one command of a player's, tells them if it fails, and reports whether it ran.
func (c *Call) perform(line string) bool {
	p, parser := c.Player, &c.Game.parser
	var given answers
	if p.question != nil {
		line, given = p.question.take(c, line)
	}
	var cmd command
	err := c.World.Try(func() (err error) {
		cmd, err = c.parse(line, given)
		return err
	})
	if _, asks := errors.AsType[*question](err); err != nil && !asks {
		if first, rest := parser.conjoined(); rest != "" {
			p.waiting = slices.Insert(p.waiting, 0, shorthand.Command{Line: rest})
			return c.Game.Call(c.Actor).perform(first)
		}
	}
	if err != nil {
		c.tellText(c.explain(err))
		return false
	}
	if cmd.action == nil {
		return true
	}
	if cmd.action.Role > account.Player && !cmd.private {
		c.Game.Log.Info("staff command", "by", p.Name(), "verb", cmd.action.Name, "line", parser.line)
	}
	c.rememberNamed(cmd.objects)
	leftOver := parser.leftOver
	deadEnd := cmd.action.Name == exitAction && c.Exit.Name != "" && c.Exit.To == nil
	err = c.dispatch(cmd)
	if deadEnd && err != nil {
		c.World.Tell(c.Actor, gmcp.WrongDir(c.Exit.Name))
	}
	if len(cmd.objects) == maxObjects {
		c.mentionLeftOver(leftOver)
	}
	return err == nil
}

// dispatch runs a command for each of its objects, each wholly or not at all, and tells
// the actor of what fails. It returns an error only if nothing was done.
func (c *Call) dispatch(cmd command) error {
	c.Objects = cmd.objects
	if cmd.runsForEach() {
		return c.runEach(cmd.action, cmd.objects)
	}
	if cmd.action.Essential && c.Player != nil {
		return c.explained(c.runEssential(cmd.action))
	}
	return c.explained(c.try(func() error { return c.run(cmd.action) }))
}

// runEssential lets no script stop an action, but for a rule pack that refuses what a character does.
func (c *Call) runEssential(a *action) error {
	var refusedByPack error
	err := c.Game.retryWithoutScripts(c.Actor, func() error {
		err := c.try(func() error { return c.run(a) })
		if refusal := world.AsRefusal(err); refusal != nil && refusal.IsOfPack && !a.isAside {
			refusedByPack = err
			return nil
		}
		return err
	})
	return cmp.Or(refusedByPack, err)
}

// run checks what an action needs, and runs it between its listeners.
func (c *Call) run(a *action) error {
	if a.Role > account.Player && a.Role > c.Game.RoleOf(c.Actor) {
		return c.Refuse(notAllowed)
	}
	if err := c.requireUnhindered(a); err != nil {
		return err
	}
	if err := c.Require(a.Needs); err != nil {
		return err
	}
	stands, err := c.askScripts(a)
	if err != nil || !stands {
		return cmp.Or(err, a.whenHindered())
	}
	named := c.Object
	c.handled = named != nil && named.Within(c.Actor)
	switch err := c.happen(a.listeners, a.Run); {
	case err == errPutOff:
		return nil
	case err != nil:
		return err
	}
	if c.Player != nil && c.Object != named && c.Object != nil {
		c.rememberInstead(named)
	}
	arrival := c.Actor.Arrival()
	err = c.tellScripts(a.listeners.name, script.On)
	if err == nil && c.Actor.Arrival() != arrival {
		return a.whenHindered()
	}
	return err
}

func (c *Call) requireUnhindered(a *action) error {
	if a.isAside {
		return nil
	}
	for _, hinders := range c.Game.hooks.hindrances {
		if err := hinders(c, a.Verb); err != nil {
			return err
		}
	}
	return nil
}

// whenHindered is the result of an action whose actor or things a script has moved without
// refusing it. That stands, unless no script may bar the action.
func (a *action) whenHindered() error {
	if a.Essential {
		return &world.Refusal{Reason: world.Vetoed}
	}
	return nil
}

// askScripts reports whether an action still stands once scripts have been asked. One
// that returns DONE, or takes the actor or the things away, has done something else instead, with no error.
func (c *Call) askScripts(a *action) (stands bool, err error) {
	arrival, changes := c.Actor.Arrival(), len(c.World.Changes())
	switch err := c.tellScripts(a.listeners.name, script.Before); {
	case err == script.ErrDone:
		return false, nil
	case err != nil:
		return false, err
	}
	if len(c.World.Changes()) == changes {
		return true, nil
	}
	if !c.Actor.Exists() || c.Actor.Arrival() != arrival || !c.isStillNear(c.Object) || !c.isStillNear(c.Other) {
		return false, nil
	}
	if c.Object != nil {
		c.Count = min(c.Count, c.Object.Count())
	}
	err = c.Require(a.Needs)
	return err == nil, err
}

// isStillNear is false for a thing that a script has taken away since it was named. It is true of nil.
func (c *Call) isStillNear(t *world.Thing) bool {
	return t == nil || t.Exists() && (t.Root() == c.Actor.Root() || c.Eye().Sees(t) > world.Black)
}

// Do hands the call over to another action, by its name. That is checked and listened
// to as if it had been typed. It runs once for each of the objects, if any are given.
func (c *Call) Do(name string, objects ...narrate.Ref) error {
	a := c.Game.lexicon.actions[name]
	if a == nil {
		panic("there is no action " + name)
	}
	c.Pattern = ""
	if len(objects) == 0 {
		return c.run(a)
	}
	objects, leftOver := limitObjects(objects)
	c.Objects = objects
	_ = c.runEach(a, objects) // the actor has been told, and undoing would take that back
	c.mentionLeftOver(leftOver)
	return nil
}

// try runs a change of the actor's wholly or not at all.
func (c *Call) try(change func() error) error {
	g := c.Game
	outer := g.actor
	g.actor = c.Actor
	defer func() { g.actor = outer }()
	return c.World.Try(change)
}

// Attempt has someone do something of their own, wholly or not at all, and tells them
// why not. It is for what an action or a timer sets others to do.
func (g *Game) Attempt(actor *world.Thing, change func(c *Call) error) error {
	c := g.Call(actor)
	return c.explained(c.try(func() error { return change(c) }))
}

// explained tells a player of an error, which may be nil, and returns it. A
// creature's is left to whoever set it to act.
func (c *Call) explained(err error) error {
	if err != nil && c.Player != nil {
		c.tellText(c.explain(err))
	}
	return err
}

// LastNamed reports whether the player's last command that named anything named the thing.
func (p *Player) LastNamed(t *world.Thing) bool { return slices.Contains(p.it, t) }

// rememberNamed notes what "it" and "them" may mean from now on.
func (c *Call) rememberNamed(objects []narrate.Ref) {
	if len(objects) == 0 && c.Other == nil || len(c.Detail) > 0 {
		return
	}
	p := c.Player
	p.it = p.it[:0] // no action is in hand, so no undo holds it
	for _, object := range objects {
		p.it = append(p.it, object.Thing)
	}
	if c.Other != nil && len(objects) <= 1 {
		p.it = append(p.it, c.Other)
	}
}

// rememberInstead has "it" mean the object that a verb has ended with: the part of a
// stack that moved, or what was bought. named is the one that it began with, or nil.
func (c *Call) rememberInstead(named *world.Thing) {
	p := c.Player
	switch i := slices.Index(p.it, named); {
	case named == nil && c.Other != nil:
		p.edit().it = []*world.Thing{c.Object, c.Other}
	case named == nil:
		p.edit().it = []*world.Thing{c.Object}
	case i >= 0:
		it := p.it
		c.World.OnUndo(func() { it[i] = named })
		it[i] = c.Object
	}
}
