package commands

import (
	"maps"
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

var inventory = Verb{
	Name:    "inventory",
	Grammar: []string{"inventory|i|inv|equipment|eq|wealth|money", "what am|do i carrying|holding|have|carry"},
	Help:    "List what you carry, what is inside it, and how much more you can take.",
	Run:     (*Call).showInventory,
}

func (c *Call) showInventory() error {
	b, inside := c.Write(), c.Actor.Inside()
	switch {
	case inside.Len() == 0 && c.World.UsesMass() && inside.Capacity() != mass.Unlimited:
		c.writeMass(b.Add("You are carrying nothing, and can take "), inside.Capacity())
		b.Add(".")
	case inside.Len() == 0:
		b.Add("You are carrying nothing.")
	case c.World.UsesMass():
		c.writeFill(b.Add("You are carrying "), inside)
		b.Add(":")
	default:
		b.Add("You are carrying:")
	}
	eye := c.Eye()
	c.writeTree(b, eye, inside)
	c.writeWealth(b)
	c.Show(b)
	return nil
}

func (c *Call) writeWealth(b *markup.Builder) {
	wealth := c.Actor.Wealth()
	if len(wealth) == 0 {
		return
	}
	b.AddLine().Add("Your wealth is ")
	for i, currency := range slices.Sorted(maps.Keys(wealth)) {
		narrate.Separate(b, i, len(wealth), "and")
		b.AddCount(wealth[currency]).Add(" ").Add(currency)
	}
	b.Add(".")
}

// writeFill writes "2 kg of 8 kg".
func (c *Call) writeFill(b *markup.Builder, spot world.Spot) {
	c.writeMass(b, spot.Fill())
	if spot.Capacity() != mass.Unlimited {
		c.writeMass(b.Add(" of "), spot.Capacity())
	}
}

// writeContents lists what is in or on a holder that the actor sees.
func (c *Call) writeContents(b *markup.Builder, spot world.Spot) *markup.Builder {
	eye, look := c.Eye(), spot.Holder.Appearance(nil)
	b.AddLine()
	switch band := eye.SeesInto(spot); {
	case band < world.Dim && spot.Holder.Carrier() != nil && spot.Holder.Carrier() != c.Actor:
		return b.Add("You cannot see what others keep in their belongings.")
	case band < world.Dim:
		return b.Add("It is too dark to see what is in ").AddText(look.The).Add(".")
	case spot.Len() == 0 && spot.Slot == world.On:
		return b.Add("There is nothing on ").AddText(look.The).Add(".")
	case spot.Len() == 0:
		b.Capitalize().AddText(look.The).Add(be(look.IsPlural)).Add(" empty")
		if c.World.UsesMass() && spot.Capacity() != mass.Unlimited {
			c.writeMass(b.Add(", and can take "), spot.Capacity())
		}
		return b.Add(".")
	case spot.Slot == world.On:
		b.Add("On ")
	default:
		b.Add("In ")
	}
	if b.AddText(look.The); c.World.UsesMass() {
		c.writeFill(b.Add(" ("), spot)
		b.Add(")")
	}
	c.writeTree(b.Add(":"), eye, spot)
	return b
}

// entryKey is the same for things that one line can stand for.
type entryKey struct {
	look  *content.Appearance
	mass  mass.Mass
	lock  world.Lock
	use   world.Use
	lit   bool
	alone *world.Thing // set for a thing with contents to show
}

// Indentation stops growing at maxIndent, so that a deep tree's text stays linear.
const (
	indentation = "                        "
	maxIndent   = len(indentation) / 2
)

// tree is a list of things, each with its contents below it.
type tree struct {
	*Call
	b       *markup.Builder
	eye     world.Eye
	entries int // written so far
}

func (c *Call) writeTree(b *markup.Builder, eye world.Eye, spot world.Spot) {
	tr := tree{Call: c, b: b, eye: eye}
	tr.write(spot, eye.SightOf(spot), 1)
}

func (tr *tree) write(spot world.Spot, sight world.Sight, depth int) {
	b, eye := tr.b, tr.eye
	var entries narrate.Groups[entryKey]
	for t := range spot.Things() {
		key := entryKey{look: t.Appearance(nil), mass: t.UnitMass(), lock: t.Gate().Lock(), use: t.Use(), lit: t.IsLit()}
		if t.Top().Len() > 0 || t.Inside().Len() > 0 && (sight.Reached || eye.Deeper(sight, t.Inside()).Band >= world.Dim) {
			key.alone = t
		}
		entries.Add(key, narrate.Whole(t))
	}
	for i, r := range entries.Refs {
		if tr.entries == maxNamed {
			writeOthers(tr.writeDepth(b.AddLine(), spot, depth), entries.Refs[i:])
			return
		}
		tr.entries++
		t := r.Thing
		tr.writeDepth(b.AddLine(), spot, depth).Link("look ", t.Appearance(nil).Primary)
		narrate.Name(b, r, eye.Place, world.Dim, narrate.Indefinite)
		inside := eye.Deeper(sight, t.Inside())
		seen := t.IsContainer() && inside.Band >= world.Dim
		tr.writeNotes(b.Link(), r, spot.Slot == world.On && depth > 1, seen, sight)
		if seen && t.Inside().Len() > 0 {
			tr.write(t.Inside(), inside, depth+1)
		}
		if t.Top().Len() > 0 && !t.IsLiving() {
			tr.write(t.Top(), sight, depth+1)
		}
	}
}

// writeDepth shows what holds an entry: by indentation, or in words for a screen reader.
func (c *Call) writeDepth(b *markup.Builder, spot world.Spot, depth int) *markup.Builder {
	switch {
	case c.Player == nil || !c.Player.settings.ScreenReader:
		return b.Add(indentation[:2*min(depth, maxIndent)])
	case depth == 1:
		return b
	case spot.Slot == world.On:
		b.Add("On ")
	default:
		b.Add("In ")
	}
	return b.AddText(spot.Holder.Appearance(nil).The).Add(": ")
}

// writeNotes writes the brackets after an entry: "(2.5 kg, holding 2 kg of 8 kg, closed)".
func (c *Call) writeNotes(b *markup.Builder, r narrate.Ref, onTop, seenInto bool, sight world.Sight) {
	t, separator := r.Thing, " ("
	note := func(text string) *markup.Builder {
		b.Add(separator).Add(text)
		separator = ", "
		return b
	}
	if c.World.UsesMass() && !t.IsLiving() && (sight.Reached || seenInto || !t.IsContainer()) {
		weight := t.Mass()
		if r.Count != t.Count() {
			weight, _ = t.UnitMass().Times(r.Count) // they all exist, so it cannot overflow
		}
		if weight > 0 {
			c.writeMass(note(""), weight)
		}
		if t.IsContainer() && (seenInto || sight.Carried) {
			c.writeFill(note("holding "), t.Inside())
		}
	}
	for _, n := range [...]struct {
		text  string
		holds bool
	}{
		{t.Gate().Lock().String(), t.Gate().Lock() != world.Open},
		{"lit", t.IsLit()},
		{"worn", t.Use() == world.Worn},
		{"wielded", t.Use() == world.Wielded},
		{"on top", onTop},
	} {
		if n.holds {
			note(n.text)
		}
	}
	if separator == ", " {
		b.Add(")")
	}
}
