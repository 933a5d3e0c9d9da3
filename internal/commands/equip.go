package commands

import (
	"github.com/oxidusd/oxidusd/internal/world"
)

var wear = Verb{
	Name:    "wear",
	Grammar: []string{"wear|don <wearable>", "put on <wearable>", "put <wearable> on"},
	Help:    "Put on something that can be worn.",
	Run: func(c *Call) error {
		if c.Object.Holder() == c.Actor && c.Object.Use() == world.Worn {
			return c.Refuse("You are already wearing {object}.")
		}
		if c.Object.Template().Wear == "" {
			return c.Refuse("You cannot wear {object}.")
		}
		return c.equip(world.Worn, "{Actor} {put} on {object}.")
	},
}

var wield = Verb{
	Name:    "wield",
	Grammar: []string{"wield|hold|equip <held>"},
	Help:    "Take something in hand, where all can see it.",
	Run: func(c *Call) error {
		if c.Object.Holder() == c.Actor && c.Object.Use() == world.Wielded {
			return c.Refuse("You are already wielding {object}.")
		}
		return c.equip(world.Wielded, "{Actor} {wield} {object}.")
	},
}

// equip fetches the object first if it is not to hand. Onlookers are told before
// it is on, so that they see who goes under a disguise.
func (c *Call) equip(use world.Use, sentence string) error {
	c.Count = 1
	if c.Object.Holder() != c.Actor {
		if err := c.take(); err != nil {
			return err
		}
	}
	c.tellNow(sentence)
	before := c.Actor.Appearance(nil)
	_, err := c.World.Equip(c.Object, use)
	if look := c.Actor.Appearance(nil); look != before {
		c.TellActor("Others now see you as {1}.", look.Name.String())
	}
	return err
}

// tellNow is Tell that does not wait for the rest of a batch.
func (c *Call) tellNow(sentence string) {
	if c.Tell(sentence); c.batch != nil {
		c.batch.flush(c)
	}
}

var remove = Verb{
	Name:    "remove",
	Grammar: []string{"remove|doff|unwield|unequip|sheathe <equipped>", "take off <equipped>", "take <equipped> off"},
	Help:    "Take off something that you wear, or stop wielding it.",
	Run: func(c *Call) error {
		switch t := c.Object; {
		case t.IsBoundary():
			return c.unhinge()
		case t.Holder() != c.Actor:
			return c.take()
		case t.Use() == world.Worn:
			c.tellNow("{Actor} {take} off {object}.")
		case t.Use() == world.Wielded:
			c.tellNow("{Actor} {stop} wielding {object}.")
		default:
			return c.Refuse("You are not wearing or wielding {object}.")
		}
		masked := c.Actor.Appearance(nil)
		_, err := c.World.Equip(c.Object, world.Carried)
		if c.Actor.Appearance(nil) != masked {
			c.TellOthers("It is {a actor}.")
		}
		return err
	},
}

var light = Verb{
	Name:    "light",
	Grammar: []string{"light|ignite|kindle <unlit>", "turn|switch on <unlit>", "turn|switch <unlit> on", "light up <unlit>", "light <unlit> with <text>"},
	Help:    "Light a lamp, a candle or the like.",
	Run:     (*Call).light,
}

func (c *Call) light() error {
	switch {
	case !c.Object.Template().Switchable && c.Object.Glow() > 0, c.Object.IsLit():
		return c.Refuse("{Object} {are} already giving light.")
	case !c.Object.Template().Switchable:
		return c.Refuse("You cannot light {object}.")
	}
	err := c.mustReach(c.Object)
	c.World.Switch(c.Object, true)
	c.Tell("{Actor} {light} {object}.")
	return err
}

var extinguish = Verb{
	Name:    "extinguish",
	Grammar: []string{"extinguish|douse|snuff|unlight <lit>", "put|blow|snuff out <lit>", "put|blow|snuff <lit> out", "turn|switch off <lit>", "turn|switch <lit> off"},
	Help:    "Put out a light.",
	Run:     (*Call).extinguish,
}

func (c *Call) extinguish() error {
	switch {
	case c.Object.Glow() == 0:
		return c.Refuse("{Object} {are} not lit.")
	case !c.Object.Template().Switchable:
		return c.Refuse("{Object} cannot be put out, though you might shut {it} away.")
	}
	c.Tell("{Actor} {put} out {object}.")
	c.World.Switch(c.Object, false)
	return c.mustReach(c.Object)
}

var use = Verb{
	Name:    "use",
	Grammar: []string{"use <thing>", "use|try <thing> on|with|in <thing>"},
	Help:    "Do the obvious with something: light a lamp, wear a cloak, turn a key in a lock.",
	Run: func(c *Call) error {
		t := c.Object
		switch template := t.Template(); {
		case c.Other != nil && t.HasTag(lockpickTag):
			return c.about(c.Other, t).pick()
		case c.Other != nil && c.Other.Gate().Lock() == world.Fastened:
			return c.about(c.Other, t).unlock()
		case c.Other != nil && c.Other.Gate().HasLock():
			return c.about(c.Other, t).lock()
		case c.Other != nil:
		case t.IsLit():
			return c.extinguish()
		case template.Switchable:
			return c.light()
		case template.Wear != "":
			return wear.Run(c)
		case len(template.Opens) > 0:
			return c.Refuse("Say what to UNLOCK, and you will use the key that fits.")
		case t.IsVessel():
			return c.board()
		}
		return c.Refuse("Say more exactly what to do with {object}. HELP lists the verbs.")
	},
}
