package liquids

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

var poured = &commands.Event{
	Name:   "poured",
	Help:   "The actor has moved liquid from the object to the other, by filling or pouring. The amount is in millilitres.",
	Fields: []string{"liquid", "amount"},
}

var (
	filled       = messages.Add("fill.done", "{Actor} {fill} {object} with {liquid} from {other}.", "liquid")
	partlyFilled = messages.Add("fill.partly", "{Actor} partly {fill} {object} with {liquid} from {other}.", "liquid")
	noSupply     = messages.Add("fill.no_source", "There is nothing here to fill {object} from.")
	whichSupply  = messages.Add("fill.which_source", "Say what to fill {object} from.")
	neverFills   = messages.Add("fill.drain", "{Object} would never fill.")
)

var fill = &commands.Verb{
	Name: "fill",
	Grammar: []string{
		"fill|refill <receptacle> from|at|with|in <supply>",
		"fill|refill <receptacle>",
		"fill|refill <receptacle> with <portion> from|at <supply>",
		"fill up <receptacle>",
		"fill <receptacle> up",
		"fill up <receptacle> from|at|with <supply>",
		"fill <receptacle> up from|at|with <supply>",
	},
	Help:  `Fill something with liquid: "fill flask", "fill flask from well", "fill cup with 100 ml from jug".`,
	Needs: commands.ObjectInReach | commands.OtherInReach,
	Menu:  commands.Menu{ForThings: canFill},
	Run: func(c *commands.Call) error {
		if err := checkFillable(c); err != nil {
			return err
		}
		if c.Other == nil {
			supply, err := findSupply(c)
			if err != nil {
				return err
			}
			c.Other = supply
		}
		f, err := transferByHand(c, c.Other, c.Object)
		if err != nil {
			return err
		}
		c.Object, c.Other = f.to, f.from
		if roomIn(f.to) == 0 {
			return tellFlow(c, filled, f)
		}
		return tellFlow(c, partlyFilled, f)
	},
}

func canFill(c *commands.Call) bool {
	return c.Object.IsPortable() && roomIn(c.Object) != unlimited && canFlow(c.Other, c.Object)
}

func canFlow(from, to *world.Thing) bool {
	return from != to && availableIn(from) > 0 && takes(to, contentsOf(from).Liquid) && !isClosed(from) && !isClosed(to)
}

// checkFillable refuses an object that no source could fill.
func checkFillable(c *commands.Call) error {
	one := aboutOne(c, c.Object)
	switch {
	case isDrain(c.Object):
		return one.Refuse(neverFills)
	case !isReceptacle(c.Object):
		return one.Refuse(takesNoLiquid)
	case isClosed(c.Object):
		return requireOpen(c.Object)
	case isEndless(c.Object) || roomIn(c.Object) == 0:
		return one.Refuse(isFull)
	}
	return nil
}

// findSupply passes over what the actor carries, which they may be saving.
func findSupply(c *commands.Call) (*world.Thing, error) {
	isSupply := func(t *world.Thing) bool { return t != c.Object && availableIn(t) > 0 && t.Carrier() == nil }
	supplies := fittest(c, fitSupply, func(t *world.Thing) bool { return isSupply(t) && canFlow(t, c.Object) })
	if holdSeveralLiquids(supplies) {
		return nil, aboutOne(c, c.Object).Refuse(whichSupply)
	}
	if len(supplies) == 0 {
		supplies = fittest(c, fitSupply, isSupply) // to be refused for mixing
	}
	if len(supplies) == 0 {
		return nil, aboutOne(c, c.Object).Refuse(noSupply)
	}
	return supplies[0], nil
}

var (
	pouredAll  = messages.Add("pour.done", "{Actor} {pour} the {liquid} from {object} into {other}.", "liquid")
	pouredSome = messages.Add("pour.some", "{Actor} {pour} some {liquid} from {object} into {other}.", "liquid")
	pouredAway = messages.Add("pour.out", "{Actor} {pour} {liquid} out of {object}, and it runs away.", "liquid")
	noDrain    = messages.Add("pour.no_drain",
		"There is nowhere here for the {liquid} to run away. You could pour it into something.", "liquid")
)

var pour = &commands.Verb{
	Name: "pour",
	Grammar: []string{
		"pour|empty|decant <drink> into|in|onto|on|over|down|to <outlet>",
		"pour|empty <drink>",
		"pour|empty out|away <drink>",
		"pour|empty <drink> out|away",
		"pour|empty <drink> out|back into|in <outlet>",
		"pour|empty <drink> on|onto floor|ground",
		"pour|empty <drink> on|onto the floor|ground",
		"pour <portion> from <drink> into|in|onto|on|over|down|to <outlet>",
		"pour <portion> from <drink>",
		"pour <portion> out of <drink>",
		"pour out <portion> from <drink>",
	},
	Help:  `Pour a liquid into something, or away where there is a drain: "pour jug into cup", "pour out flask".`,
	Needs: commands.ObjectInReach | commands.OtherInReach,
	Menu:  commands.Menu{ForThings: canPour, Entries: pourOutEntry},
	Run: func(c *commands.Call) error {
		asksForLiquid := c.Text != ""
		if !asksForLiquid && availableIn(c.Object) == 0 && c.Object.IsContainer() && c.Object.Inside().Len() > 0 {
			return c.Do("empty")
		}
		if c.Other == nil {
			c.Other = findDrain(c)
		}
		f, err := transferByHand(c, c.Object, c.Other)
		if err != nil {
			return err
		}
		c.Object, c.Other = f.from, f.to
		switch {
		case f.to.IsRoom():
			return tellFlow(c, pouredAway, f)
		case availableIn(f.from) > 0:
			return tellFlow(c, pouredSome, f)
		}
		return tellFlow(c, pouredAll, f)
	},
}

func canPour(c *commands.Call) bool {
	return c.Object.IsPortable() && canFlow(c.Object, c.Other) && min(availableIn(c.Object), roomIn(c.Other)) != unlimited
}

var pourOutLabel = messages.Add("pour.menu_out", "Pour out")

func pourOutEntry(c *commands.Call) []commands.Entry {
	if c.Object == nil || !canPour(c.About(c.Object, c.Place())) || c.Require(commands.ObjectInReach) != nil {
		return nil
	}
	return []commands.Entry{{Label: c.Render(pourOutLabel), Command: "pour out " + c.Handle(c.Object)}}
}

// findDrain returns where the object's liquid would be lost, or nil.
func findDrain(c *commands.Call) *world.Thing {
	if isDrain(c.Place()) {
		return c.Place()
	}
	drains := fittest(c, fitOutlet, func(t *world.Thing) bool { return roomIn(t) == unlimited && canFlow(c.Object, t) })
	if len(drains) == 0 {
		return nil
	}
	return drains[0]
}

// transferByHand is transfer for the amount that the call asks for, with what hands
// cannot get past. to is nil for the ground.
func transferByHand(c *commands.Call, from, to *world.Thing) (flow, error) {
	most, err := amountAsked(c, from, unlimited)
	if err != nil {
		return flow{}, err
	}
	switch {
	case !from.IsPortable() && (to == nil || roomIn(to) == unlimited):
		return flow{}, aboutOne(c, from).Refuse(cannotTip)
	case to == nil:
		return flow{}, c.Refuse(noDrain, nameOf(c.World.Set(), contentsOf(from).Liquid))
	}
	if err := requireOpen(to); err != nil {
		return flow{}, err
	}
	return transfer(c, from, to, most)
}

var cannotTip = messages.Add("pour.fixed", "You cannot tip {object} out.")

// tellFlow speaks of one of each stack, and then lets listeners have their say.
func tellFlow(c *commands.Call, m *message.Message, f flow) error {
	c.Count = 1
	scene := narrate.Scene{
		Actor:   c.Actor,
		Objects: []narrate.Ref{{Thing: c.Object, Count: 1}},
		Other:   narrate.Ref{Thing: c.Other, Count: 1},
	}
	audience := narrate.Audience{Senses: markup.Vision, Aboard: true}
	c.Game.Narrator.Announce(c.Place(), &scene, audience, m, []any{nameOf(c.World.Set(), f.Liquid)})

	event := aboutOne(c, f.from)
	event.Other = f.to
	return event.Emit(poured, f.fields())
}

func (held contents) fields() commands.Fields {
	return commands.Fields{"liquid": held.Liquid, "amount": held.Amount}
}
