package shops

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

// overload holds the refusals of an exchange that would weigh too much: for the actor,
// with the excess as its word, or for what the actor stands in.
type overload struct{ ofActor, ofPlace *message.Message }

var emptyItFirst = messages.Add("shop.not_empty", "{Other} will take {object} only once you have emptied {it}.")

// exchange is swap, with refusals in words for the actor.
func exchange(c *commands.Call, tooHeavy overload, given []narrate.Ref, get func() error) error {
	err := swap(c, given, get)
	switch r := world.AsRefusal(err); {
	case r == nil || r.Reason != world.TooHeavy:
		return err
	case r.At.Holder == c.Actor:
		return c.Refuse(tooHeavy.ofActor, r.Excess)
	}
	return c.Refuse(tooHeavy.ofPlace)
}

// swap hands some of the actor's things to the other for good, and then gets something
// for them. It happens wholly or not at all, and is judged by its net mass.
func swap(c *commands.Call, given []narrate.Ref, get func() error) error {
	return c.World.AsOne(func() error {
		for _, r := range given {
			if err := surrender(c.About(r.Thing, c.Other), r.Count); err != nil {
				return err
			}
		}
		return get()
	})
}

func surrender(c *commands.Call, count int64) error {
	if err := c.Require(commands.ObjectInReach); err != nil {
		return err
	}
	if holdsAnything(c.Object) {
		return c.Refuse(emptyItFirst)
	}
	return c.World.Surrender(c.Object, count, c.Other)
}

func holdsAnything(t *world.Thing) bool { return t.Inside().Len()+t.Top().Len() > 0 }
