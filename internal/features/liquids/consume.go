package liquids

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/world"
)

const (
	// usualDrink is what one command drinks if it names no amount, and maxDrink the most that it may.
	usualDrink = 250
	maxDrink   = litre
)

var drank = &commands.Event{
	Name:   "drank",
	Help:   "The actor has drunk from the object. The amount is in millilitres.",
	Fields: []string{"liquid", "amount"},
}

var (
	drankSome    = messages.Add("drink.done", "{Actor} {drink} some {liquid} from {object}.", "liquid")
	drankLast    = messages.Add("drink.last", "{Actor} {drink} the last of the {liquid} from {object}.", "liquid")
	noDrink      = messages.Add("drink.nothing", "There is nothing here to drink.")
	whichDrink   = messages.Add("drink.which", "Say what to drink.")
	unknownDrink = messages.Add("drink.unknown", "You cannot tell what is in {object}, and think better of it.")
)

var drink = &commands.Verb{
	Name: "drink",
	Grammar: []string{
		"drink|sip|quaff from|at <drink>",
		"drink|sip|quaff <drink>",
		"drink|sip|quaff",
		"drink|sip|quaff <text> from|in <drink>",
		"drink|sip out of <drink>",
		"drink|sip <text> out of <drink>",
	},
	Help:  `Have a drink: "drink water", "drink from flask", "drink 50 ml from flask".`,
	Needs: commands.ObjectInReach,
	Menu:  commands.Menu{ForThings: func(c *commands.Call) bool { return availableIn(c.Object) > 0 && !isClosed(c.Object) }},
	Run: func(c *commands.Call) error {
		if c.Object == nil {
			source, err := findDrink(c)
			if err != nil {
				return err
			}
			c.Object = source
		}
		asked, err := amountAsked(c, c.Object, usualDrink)
		if err != nil {
			return err
		}
		c.Count = 1
		set := c.World.Set()
		drunk := contents{contentsOf(c.Object).Liquid, min(asked, maxDrink, availableIn(c.Object))}
		if _, defined := liquids.Find(set, drunk.Liquid); !defined {
			return c.Refuse(unknownDrink) // listeners would not know it either
		}
		err = weighed(c, drunk.Liquid, func() { c.Object = draw(c.World, c.Object, drunk.Amount) })
		if err != nil {
			return err
		}
		if availableIn(c.Object) == 0 {
			c.Tell(drankLast, nameOf(set, drunk.Liquid))
		} else {
			c.Tell(drankSome, nameOf(set, drunk.Liquid))
		}
		return c.Emit(drank, drunk.fields())
	},
}

func findDrink(c *commands.Call) (*world.Thing, error) {
	sources := fittest(c, fitDrink, func(t *world.Thing) bool { return availableIn(t) > 0 })
	switch {
	case len(sources) == 0:
		return nil, c.Refuse(noDrink)
	case holdSeveralLiquids(sources):
		return nil, c.Refuse(whichDrink)
	}
	return sources[0], nil
}

var ate = &commands.Event{
	Name:   "ate",
	Help:   "The actor has eaten one of the object, which goes once all have heard. The amount is its mass, in milligrams.",
	Fields: []string{"amount"},
}

var (
	eaten    = messages.Add("eat.done", "{Actor} {eat} {object}.")
	eatenOne = messages.Add("eat.one", "{Actor} {eat} {a object}.")
	inedible = messages.Add("eat.inedible", "You cannot eat {object}.")
)

var eat = &commands.Verb{
	Name:    "eat",
	Grammar: []string{"eat|devour <food>"},
	Help:    "Eat something, or one of several.",
	Needs:   commands.ObjectInReach,
	Run: func(c *commands.Call) error {
		food := c.Object
		if !edibleKey.Of(food.Template()) {
			return c.Refuse(inedible)
		}
		c.Count = 1
		if food.Count() > 1 {
			c.Tell(eatenOne)
		} else {
			c.Tell(eaten)
		}
		// Its own script can hear only while it exists.
		if err := c.Emit(ate, commands.Fields{"amount": int64(food.UnitMass())}); err != nil || !food.Exists() {
			return err
		}
		return c.World.Surrender(food, 1, c.Actor)
	},
}

func fitFood(c *commands.Call, t *world.Thing) commands.Fitness {
	if !edibleKey.Of(t.Template()) {
		return commands.Absurd
	}
	return preferCarried(c, t)
}
