package carry

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

var (
	lit         = messages.Add("light.done", "{Actor} {light} {object}.")
	alreadyLit  = messages.Add("light.already", "{Object} {are} already giving light.")
	cannotLight = messages.Add("light.no_light", "You cannot light {object}.")
)

var light = &commands.Verb{
	Name: "light",
	Grammar: []string{
		"light|ignite|kindle <unlit>",
		"turn|switch on <unlit>",
		"turn|switch <unlit> on",
		"light up <unlit>",
		"light <unlit> with <text>",
	},
	Help:  "Light a lamp, a candle or the like.",
	Needs: commands.ObjectInReach,
	Run: func(c *commands.Call) error {
		switch t := c.Object; {
		case t.IsLit() || !t.Template().Switchable && t.Glow() > 0:
			return c.Refuse(alreadyLit)
		case !t.Template().Switchable:
			return c.Refuse(cannotLight)
		}
		c.World.Switch(c.Object, true)
		c.Tell(lit)
		return nil
	},
}

var (
	putOut       = messages.Add("extinguish.done", "{Actor} {put} out {object}.")
	alreadyOut   = messages.Add("extinguish.already", "{Object} {are} not lit.")
	cannotPutOut = messages.Add("extinguish.steady", "{Object} cannot be put out, though you might shut {it} away.")
)

var extinguish = &commands.Verb{
	Name: "extinguish",
	Grammar: []string{
		"extinguish|douse|snuff|unlight <lit>",
		"put|blow|snuff out <lit>",
		"put|blow|snuff <lit> out",
		"turn|switch off <lit>",
		"turn|switch <lit> off",
	},
	Help:  "Put out a light.",
	Needs: commands.ObjectInReach,
	Run: func(c *commands.Call) error {
		switch {
		case c.Object.Glow() == 0:
			return c.Refuse(alreadyOut)
		case !c.Object.Template().Switchable:
			return c.Refuse(cannotPutOut)
		}
		c.Tell(putOut)
		c.World.Switch(c.Object, false)
		return nil
	},
}

func fitSwitchable(lit bool) func(*commands.Call, *world.Thing) commands.Fitness {
	return func(_ *commands.Call, t *world.Thing) commands.Fitness {
		if t.Template().Switchable && t.IsLit() != lit {
			return commands.Poor
		}
		return commands.AptIf(t.Template().Switchable)
	}
}

var (
	looksLit   = messages.Add("look.lit", "{Object} {are} lit.")
	looksUnlit = messages.Add("look.unlit", "{Object} {are} not lit.")
)

func describeLight(c *commands.Call, b *markup.Builder) {
	switch t := c.Object; {
	case !t.Template().Switchable || t.IsPlace():
	case t.IsLit():
		c.WriteLine(b, looksLit)
	default:
		c.WriteLine(b, looksUnlit)
	}
}
