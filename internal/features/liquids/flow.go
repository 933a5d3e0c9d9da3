package liquids

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/world"
)

// The reasons that scripts are given, beside the world's own.
const (
	reasonEmpty        world.Reason = "empty"
	reasonFull         world.Reason = "full"
	reasonMixing       world.Reason = "would mix"
	reasonNoReceptacle world.Reason = "holds no liquid"
	reasonUnending     world.Reason = "would never end"
)

var (
	hasNoLiquid   = messages.Add("liquid.none", "{Object} {hold} no liquid.")
	isEmpty       = messages.Add("liquid.empty", "{Object} {are} empty.")
	takesNoLiquid = messages.Add("liquid.no_receptacle", "{Object} will not hold liquid.")
	isFull        = messages.Add("liquid.full", "{Object} {are} already full.")
	wouldMix      = messages.Add("liquid.mixing", "There is {held} in {object}, and you cannot mix {liquid} with it.", "held", "liquid")
	intoItself    = messages.Add("liquid.into_itself", "You cannot pour {object} into {itself}.")
	wouldNeverEnd = messages.Add("liquid.unending", "{Object} would never run dry.")

	heavyForActor = messages.Add("liquid.too_heavy", "You could not carry that much {liquid}: it is {excess} too much.", "liquid", "excess")
	heavyForPlace = messages.Add("liquid.too_heavy_there", "That much {liquid} would be too heavy there.", "liquid")
)

// aboutOne returns a call that speaks of one of a stack.
func aboutOne(c *commands.Call, t *world.Thing) *commands.Call {
	one := c.About(t, nil)
	one.Count = 1
	return one
}

// checkSource refuses a thing from which nothing can be drawn.
func checkSource(c *commands.Call, t *world.Thing) error {
	switch {
	case !t.Exists():
		return &world.Refusal{Reason: world.Destroyed, Thing: t}
	case !isReceptacle(t):
		return aboutOne(c, t).RefuseFor(reasonNoReceptacle, hasNoLiquid)
	case availableIn(t) == 0:
		return aboutOne(c, t).RefuseFor(reasonEmpty, isEmpty)
	}
	return nil
}

// checkTarget refuses a thing that takes none of a liquid.
func checkTarget(c *commands.Call, t *world.Thing, liquid string) error {
	set := c.World.Set()
	switch {
	case !t.Exists():
		return &world.Refusal{Reason: world.Destroyed, Thing: t}
	case takes(t, liquid):
		return nil
	case !isReceptacle(t):
		return aboutOne(c, t).RefuseFor(reasonNoReceptacle, takesNoLiquid)
	case contentsOf(t).Liquid != liquid:
		return aboutOne(c, t).RefuseFor(reasonMixing, wouldMix, nameOf(set, contentsOf(t).Liquid), nameOf(set, liquid))
	}
	return aboutOne(c, t).RefuseFor(reasonFull, isFull)
}

// takes reports whether any of a liquid can go into a thing.
func takes(t *world.Thing, liquid string) bool {
	held := contentsOf(t).Liquid
	return isDrain(t) || roomIn(t) > 0 && (held == "" || held == liquid)
}

// draw takes an amount that is available out of one of a stack, and returns that one.
func draw(w *world.World, t *world.Thing, amount int64) *world.Thing {
	if isEndless(t) {
		return t
	}
	held := contentsOf(t)
	held.Amount -= amount
	return setContents(w, t, held)
}

// add puts what there is room for into one of a stack, and returns that one.
func add(w *world.World, t *world.Thing, more contents) *world.Thing {
	if roomIn(t) == unlimited {
		return t
	}
	more.Amount += contentsOf(t).Amount
	return setContents(w, t, more)
}

// flow is some liquid that has moved, and its two ends as they now are.
type flow struct {
	contents
	from, to *world.Thing
}

// transfer moves as much as there is and as fits, up to most, wholly or not at all.
func transfer(c *commands.Call, from, to *world.Thing, most int64) (flow, error) {
	if err := checkSource(c, from); err != nil {
		return flow{}, err
	}
	if from == to && from.Count() == 1 {
		return flow{}, aboutOne(c, from).RefuseFor(world.ContainsItself, intoItself)
	}
	var f flow
	f.Liquid = contentsOf(from).Liquid
	if err := checkTarget(c, to, f.Liquid); err != nil {
		return flow{}, err
	}
	f.Amount = min(most, availableIn(from), roomIn(to))
	if f.Amount == unlimited {
		return flow{}, aboutOne(c, from).RefuseFor(reasonUnending, wouldNeverEnd)
	}
	err := weighed(c, f.Liquid, func() {
		f.from = draw(c.World, from, f.Amount)
		f.to = add(c.World, to, f.contents)
	})
	return f, err
}

// weighed makes a change of liquids, unless its net weight is too much for some holder.
func weighed(c *commands.Call, liquid string, change func()) error {
	err := c.World.AsOne(func() error {
		change()
		return nil
	})
	r := world.AsRefusal(err)
	if r == nil || r.Reason != world.TooHeavy {
		return err
	}
	name := nameOf(c.World.Set(), liquid)
	if r.At.Holder == c.Actor {
		return c.RefuseFor(world.TooHeavy, heavyForActor, name, r.Excess)
	}
	return c.RefuseFor(world.TooHeavy, heavyForPlace, name)
}
