package commands

import (
	"slices"
	"strconv"

	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

// batch gathers what a verb tells of several objects into a few sentences.
type batch struct {
	tellings []telling
	told     int // how many of them have been announced
}

type telling struct {
	sentence string
	object   narrate.Ref
	other    *world.Thing
	handled  bool
}

func (b *batch) add(c *Call, sentence string) {
	b.tellings = append(b.tellings, telling{sentence, narrate.Ref{Thing: c.Object, Count: c.Count}, c.Other, c.handled})
}

// flush announces each run of tellings that differ only in their object as one.
func (b *batch) flush(c *Call) {
	for b.told < len(b.tellings) {
		first := b.tellings[b.told]
		var objects narrate.Alike
		handled := true
		for ; b.told < len(b.tellings); b.told++ {
			t := b.tellings[b.told]
			if t.sentence != first.sentence || t.other != first.other {
				break
			}
			objects.Add(t.object)
			handled = handled && t.handled
		}
		c.announce(&narrate.Scene{Actor: c.Actor, Objects: objects.Refs, Other: narrate.Whole(first.other), Handled: handled}, first.sentence)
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
		c.TellActor("You can deal with only {1} things at a time, which leaves {2} more.", strconv.Itoa(maxObjects), strconv.Itoa(leftOver))
	}
}

// maxRefusalsShown is how many different refusals one command lists.
const maxRefusalsShown = 8

// runEach runs a verb for each object, each wholly or not at all, and reports
// whether any succeeded.
func (c *Call) runEach(verb *Verb, objects []narrate.Ref) (done bool) {
	b, base := &batch{}, *c
	var refusals []markup.Text
	unlisted := 0
	for _, object := range objects {
		*c = base
		c.Object, c.Count, c.batch = object.Thing, object.Count, b
		// An earlier object's hooks may have put this one beyond reach.
		if eye := c.Eye(); !c.Object.Exists() || c.Object.Root() != c.Actor.Root() && eye.Sees(c.Object) == world.Black {
			continue
		}
		before := *b
		err := c.try(func() error {
			err := c.run(verb)
			if err == nil && c.World.HooksAreWaiting() {
				b.flush(c) // what hooks say comes after what set them off
			}
			return err
		})
		if err == nil {
			done = true
			continue
		}
		*b = before
		text := c.explain(err)
		switch same := func(t markup.Text) bool { return t.String() == text.String() }; {
		case slices.ContainsFunc(refusals, same):
		case len(refusals) < maxRefusalsShown:
			refusals = append(refusals, text)
		default:
			unlisted++
		}
	}
	b.flush(c)
	for _, text := range refusals {
		c.World.Tell(c.Actor, wire.Output{Text: text})
	}
	if unlisted > 0 {
		c.TellActor("It is no better with {1} more.", strconv.Itoa(unlisted))
	}
	return done
}
