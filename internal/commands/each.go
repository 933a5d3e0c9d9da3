package commands

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

var (
	tooManyObjects = messages.Add("many.left_over",
		"You can deal with only {most} things at a time, which leaves {count} more.", "most", "count")
	moreRefusals = messages.Add("many.more_refusals", "It is no better with {count} more.", "count")
)

// gathered holds what a verb tells of several objects, to make a few sentences of it.
type gathered struct {
	tellings []telling
	told     int // how many of them have been announced
}

type telling struct {
	message *message.Message
	object  narrate.Ref
	other   *world.Thing
	handled bool
}

func (c *Call) gather(m *message.Message) {
	object := narrate.Ref{Thing: c.Object, Count: c.Count}
	c.gathered.tellings = append(c.gathered.tellings, telling{m, object, c.Other, c.handled})
}

// tellGathered announces each run of tellings that differ only in their object as one.
func (c *Call) tellGathered() {
	g := c.gathered
	for g != nil && g.told < len(g.tellings) {
		first := g.tellings[g.told]
		scene := narrate.Scene{Actor: c.Actor, Other: narrate.Whole(first.other), Handled: true}
		var objects narrate.Alike
		for ; g.told < len(g.tellings); g.told++ {
			t := g.tellings[g.told]
			if t.message != first.message || t.other != first.other {
				break
			}
			objects.Add(t.object)
			scene.Handled = scene.Handled && t.handled
		}
		scene.Objects = objects.Refs
		c.Game.Narrator.Announce(c.Place(), &scene, inSight, first.message, nil)
	}
}

// maxObjects is how many things one command handles. A stack is one.
const maxObjects = 1000

// limitObjects returns those of the things that a command handles, and how many it leaves.
func limitObjects(objects []narrate.Ref) (handled []narrate.Ref, leftOver int) {
	n := min(len(objects), maxObjects)
	return objects[:n], len(objects) - n
}

func (c *Call) mentionLeftOver(leftOver int) {
	if leftOver > 0 {
		c.TellActor(tooManyObjects, maxObjects, leftOver)
	}
}

// runEach is dispatch for several objects.
func (c *Call) runEach(a *action, objects []narrate.Ref) (failure error) {
	all := &gathered{}
	one := new(Call)
	var refusals refusalList
	done := false
	for _, object := range objects {
		*one = *c
		one.Object = object.Thing
		one.Count = object.Count
		one.gathered = all
		if !c.isStillNear(object.Thing) {
			continue
		}
		before := *all
		err := one.try(func() error { return one.runGathering(a) })
		if err == nil {
			done = true
			continue
		}
		*all = before
		failure = err
		if c.Player != nil {
			refusals.add(one.explain(err))
		} else if !IsRefusal(err) {
			return err
		}
	}
	one.tellGathered()
	refusals.tell(c)
	if done {
		return nil
	}
	return failure
}

func (c *Call) runGathering(a *action) error {
	err := c.run(a)
	if err == nil && c.World.HooksAreWaiting() {
		c.tellGathered() // what hooks say comes after what set them off
	}
	return err
}

// maxRefusalsShown is how many different refusals one command lists.
const maxRefusalsShown = 8

// refusalList is the different refusals of one command.
type refusalList struct {
	shown    []markup.Text
	unlisted int
}

func (l *refusalList) add(text markup.Text) {
	isSame := func(other markup.Text) bool { return other.String() == text.String() }
	switch {
	case slices.ContainsFunc(l.shown, isSame):
	case len(l.shown) < maxRefusalsShown:
		l.shown = append(l.shown, text)
	default:
		l.unlisted++
	}
}

func (l *refusalList) tell(c *Call) {
	for _, text := range l.shown {
		c.tellText(text)
	}
	if l.unlisted > 0 {
		c.TellActor(moreRefusals, l.unlisted)
	}
}
