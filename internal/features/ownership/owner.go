package ownership

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/world"
)

var (
	// ownerPart is the id of the owner's body, which a rename does not change.
	ownerPart = world.NewPart[string]("owner")
	// ownedPart, on a body, lists the ids of its things, so that finding them takes no search
	// of the world. Those of things since destroyed stay until it is next written.
	ownedPart = world.NewPart[[]string]("owned")
)

// maxOwned bounds what one character keeps from being tidied, and the list that is saved with them.
const maxOwned = 1000

// ownerOf returns a character's body, in play or not, or nil.
func ownerOf(w *world.World, t *world.Thing) *world.Thing { return w.Thing(ownerPart.Of(t)) }

// ownedBy returns a character's things, in the order that they came to own them.
func ownedBy(w *world.World, body *world.Thing) (things []*world.Thing) {
	for _, id := range ownedPart.Of(body) {
		if t := w.Thing(id); t != nil {
			things = append(things, t)
		}
	}
	return things
}

func setOwned(w *world.World, body *world.Thing, things []*world.Thing) {
	var ids []string
	for _, t := range things {
		ids = append(ids, t.ID())
	}
	ownedPart.Set(w, body, ids)
}

const reasonTooMany world.Reason = "owns too many"

var ownsTooMany = messages.Add("owner.too_many", "Nobody can own more than {count thing}.", "count")

// setOwner takes nil for nobody.
func setOwner(c *commands.Call, t, body *world.Thing) error {
	w := c.World
	former := ownerOf(w, t)
	if former == body {
		return nil
	}
	if former != nil {
		setOwned(w, former, slices.DeleteFunc(ownedBy(w, former), func(own *world.Thing) bool { return own == t }))
	}
	if body == nil {
		ownerPart.Clear(w, t)
		return nil
	}
	owned := ownedBy(w, body)
	if len(owned) >= maxOwned {
		return c.About(t, nil).RefuseFor(reasonTooMany, ownsTooMany, maxOwned)
	}
	setOwned(w, body, append(owned, t))
	ownerPart.Set(w, t, body.ID())
	return nil
}

func keepOwned(_ *world.World, t *world.Thing) world.Influence {
	return world.Influence{Kept: ownerPart.Of(t) != ""}
}

// purgeOwned removes the things of a character who is being deleted.
func purgeOwned(c *commands.Call) error {
	owned := ownedBy(c.World, c.Actor)
	ownedPart.Clear(c.World, c.Actor)
	// All are released first, since a purge spares what has an owner.
	for _, t := range owned {
		ownerPart.Clear(c.World, t)
	}
	for _, t := range owned {
		c.World.Purge(t)
	}
	return nil
}
