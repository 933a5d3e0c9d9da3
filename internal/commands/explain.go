package commands

import (
	"cmp"
	"errors"

	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// explain puts an error into words for the actor. A fault is reported here, once.
func (c *Call) explain(err error) markup.Text {
	if refusal := world.AsRefusal(err); refusal != nil {
		err = c.word(refusal)
	}
	if rebuff, ok := errors.AsType[*Rebuff](err); ok {
		c.Game.Refusals++
		return rebuff.Text
	}
	c.Game.reportFaultOf(c.Actor, err)
	return markup.Plain("Something went wrong, so nothing has changed.")
}

// word says what is in the way. In its sentences the object is what was acted
// on, and the other is what refused.
func (c *Call) word(r *world.Refusal) error {
	c = c.about(r.Thing, cmp.Or(r.By, r.At.Holder, r.To.Holder))
	if r.Count > 0 {
		c.Count = r.Count
	}
	switch r.Reason {
	case world.TooHeavy:
		return c.tooHeavy(r)
	case world.Vetoed:
		if r.Message.String() != "" {
			return &Rebuff{r.Message}
		}
	case world.NotAccepted:
		if r.To.Holder.IsPlace() {
			return c.Refuse("This is no place for {object}.")
		}
	case world.AlreadyThere:
		if r.To.Holder == c.Actor {
			return c.Refuse("You already have {object}.")
		}
	case world.ContainsItself:
		if r.To.Holder == r.Thing {
			return c.Refuse("{Object} cannot hold {itself}.")
		}
	}
	return c.Refuse(sentenceFor(r.Reason))
}

func sentenceFor(reason world.Reason) string {
	switch reason {
	case world.NoDestination:
		return "There is nowhere there for {object} to go."
	case world.Destroyed:
		return "{Object} {are} no longer there."
	case world.AlreadyThere:
		return "{Object} {are} already there."
	case world.ContainsItself:
		return "{Object} cannot go there, since {other} {are} part of the load."
	case world.Fixed:
		return "{Object} {are} fixed in place."
	case world.Alive:
		return "{Object} would not care to be carried."
	case world.Bulky:
		return "{Object} {are} too big to carry. You might push {it} somewhere, or enter {it}."
	case world.OutOfZone:
		return "{Object} cannot leave this area."
	case world.NotAccepted:
		return "{Other} will not take {object}."
	case world.Crowded:
		return "There are too many things there already."
	case world.TooDeep:
		return "That would be too many things, one inside another."
	case world.BeyondCounting:
		return "That is more than the world can count."
	case world.Indestructible:
		return "{Object} cannot be destroyed."
	case world.IsClosed:
		return "{Other} {are} closed."
	case world.IsLocked:
		return "{Other} {are} locked."
	case world.IsOpen:
		return "{Other} {are} open."
	case world.NotCloseable:
		return "{Object} {do} not open or close."
	case world.NotLockable:
		return "{Object} {have} no lock."
	case world.NotRemovable:
		return "{Object} will not come off."
	case world.NotADoor:
		return "Only a door that is off its hinges can be hung."
	case world.NoDoorway:
		return "There is no empty doorway there."
	case world.NotWearable:
		return "You cannot wear {object}."
	case world.SlotTaken:
		return "You would have to remove {other} first."
	case world.NotCarried:
		return "You are not carrying {object}."
	}
	return "Something prevents that."
}

// tooHeavy gives figures only where the actor could weigh things for themselves.
func (c *Call) tooHeavy(r *world.Refusal) error {
	holder, eye := r.At.Holder, c.Eye()
	switch {
	case holder != c.Actor && holder.IsLiving():
		return c.Refuse("{Other} cannot carry that much more.")
	case holder != eye.Place && holder.IsRoom():
		return c.Refuse("There is not room enough there for {object}.")
	case holder.IsRoom():
		return c.Refuse("There is not room enough here for {object}.")
	case eye.Sees(holder) < world.Dim:
		return c.Refuse("That would be too heavy.")
	}
	limit := "{other} can take"
	if holder == c.Actor {
		limit = "you can carry"
	} else if inner := r.To.Holder; inner != nil && inner != holder && inner != c.Actor && r.At.Slot == world.In {
		limit = "{other} around it can take"
		if inner.Appearance(nil).IsPlural {
			limit = "{other} around them can take"
		}
	}
	// A sliver of room is what rounding pounds to milligrams leaves.
	if r.Added-r.Excess > r.Added/10_000 {
		limit += " only {2} more"
	} else {
		limit += " no more"
	}
	weight, room := c.massText(r.Added), c.massText(r.Added-r.Excess)
	if inner := r.To.Holder; inner != nil && inner != holder && inner != c.Actor && eye.Sees(inner) >= world.Dim {
		look := inner.Appearance(nil)
		return c.Refuse("{3}"+have(look.IsPlural)+" room, but "+limit+", and {object} {weigh} {1}.", weight, room, capitalized(look.The))
	}
	return c.Refuse("{Object} {weigh} {1}, and "+limit+".", weight, room)
}

func (c *Call) massText(m mass.Mass) string { return m.Format(c.World.Set().MassUnit) }

func (c *Call) writeMass(b *markup.Builder, m mass.Mass) {
	b.Append(func(dst []byte) []byte { return m.AppendFormat(dst, c.World.Set().MassUnit) })
}
