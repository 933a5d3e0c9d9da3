package commands

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// The colours of the game's own text. None carries a meaning that the words lack.
const (
	titleColor  = markup.BrightCyan
	exitColor   = markup.Green
	livingColor = markup.Yellow
)

// arrive shows a player the place that they have come to.
func (c *Call) arrive() {
	if c.Player != nil {
		c.describePlace(c.Player.settings.Brief)
	}
}

func (c *Call) showPlace() { c.describePlace(false) }

// describePlace keeps to the forms that clients' mappers read: the title first, and the exits last.
func (c *Call) describePlace(brief bool) {
	eye := c.Eye()
	if c.Player != nil {
		c.Player.remember(eye)
	}
	b := c.Write()
	b.Pen(titleColor, markup.Bold).Capitalize().AddText(narrate.Title(eye.Place, eye.Band)).Pen(0, 0)
	switch eye.Band {
	case world.Black:
		c.Show(b.AddLine().Add(c.darkness()))
		return
	case world.Shapes:
		b.AddLine().Add("It is too dark to make out more than shapes.")
	default:
		if brief {
			break
		}
		if text := c.description(eye.Place, markup.Vision, eye.Band); len(text) > 0 {
			b.AddLine().AddText(text)
		}
	}
	c.writeOccupancy(b, eye.Place, eye.Band)
	c.writeDoors(b, eye)
	if out, ok := c.World.Exit(eye.Place, world.Out); ok && eye.Place.IsVessel() && out.Clear() {
		c.writeFarSide(b, "outside", out.To)
	}
	c.writeExits(b.AddLine(), eye.Place)
	c.Show(b)
}

func (c *Call) darkness() string {
	if !c.Actor.Has(markup.Vision) {
		return "You cannot see."
	}
	return "It is too dark to see."
}

func (c *Call) noticeLight(before, now world.Band) {
	switch {
	case now == world.Black:
		c.TellActor("It goes dark. You can see nothing at all.")
	case now == world.Shapes && before > now:
		c.TellActor("The light fades until only shapes are left.")
	case now == world.Shapes:
		c.TellActor("A little light lets you make out shapes.")
	case before > now:
		c.TellActor("The light grows dim.")
	case before == world.Dim:
		c.TellActor("The light grows bright enough to read by.")
	default:
		c.TellActor("There is light enough to see.")
		// Else one lamp would cost a look at a heap for each of a crowd.
		if !isCluttered(c.Place()) {
			c.showPlace()
		}
	}
}

// isCluttered reports whether more is in plain view in a place than a list names.
func isCluttered(place *world.Thing) bool {
	inView := 0
	for t := range place.Inside().Things() {
		inView += 1 + t.Top().Len()
		if inView > maxNamed {
			return true
		}
	}
	return false
}

// writeOccupancy writes what and who is in a place, which may be beyond a boundary.
func (c *Call) writeOccupancy(b *markup.Builder, place *world.Thing, band world.Band) {
	near := place == c.Place()
	var things, livings narrate.Alike
	list := func(t *world.Thing) {
		template := t.Template()
		switch {
		case t == c.Actor || t == c.Place():
		case template.HasHere && (t.AtOrigin() || t.IsBoundary()) && !t.Disguised() && (band >= world.Dim || len(template.Here) == 0):
			if here := template.Here.For(markup.Vision); len(here) > 0 {
				b.AddLine().AddText(here)
			}
		case t.IsLiving():
			livings.Add(narrate.Whole(t))
		default:
			things.Add(narrate.Whole(t))
		}
	}
	for t := range place.Inside().Things() {
		list(t)
	}
	if near && band >= world.Dim {
		for window := range c.World.Windows(place) {
			list(window)
		}
	}
	where := " there."
	if near {
		where = " here."
	}
	if len(things.Refs) > 0 {
		c.writeList(b.AddLine().Add("You see "), things.Refs, band, near)
		b.Add(where)
	}
	if band >= world.Dim {
		c.writeSurfaces(b, place, band, near)
	}
	if len(livings.Refs) > 0 {
		plural := c.writeList(b.AddLine().Pen(livingColor, 0).Capitalize(), livings.Refs, band, near)
		b.Pen(0, 0).Add(be(plural)).Add(where)
	}
}

// writeSurfaces writes what lies on top of the things in a place.
func (c *Call) writeSurfaces(b *markup.Builder, place *world.Thing, band world.Band, linked bool) {
	named := 0
	for t := range place.Inside().Things() {
		if t.Top().Len() == 0 {
			continue
		}
		if named >= maxNamed {
			b.AddLine().Add("There is more on top of other things.")
			return
		}
		named += c.writeListIn(b.AddLine(), t.Top(), band, linked)
	}
}

func be(plural bool) string {
	if plural {
		return " are"
	}
	return " is"
}

func have(plural bool) string {
	if plural {
		return " have"
	}
	return " has"
}

// maxNamed is how many sorts of thing a list names before it counts the rest.
const maxNamed = 500

// writeOthers writes "12 more", for things that a list has no room to name.
func writeOthers(b *markup.Builder, refs []narrate.Ref) {
	var count int64
	for _, r := range refs {
		count += r.Count
	}
	b.AddCount(count).Add(" more")
}

// writeList names things in a sentence, and reports whether they take "are".
func (c *Call) writeList(b *markup.Builder, refs []narrate.Ref, band world.Band, linked bool) (plural bool) {
	place := c.Place()
	if band < world.Dim {
		b.Add(narrate.Shape(refs[0].Thing))
		return false
	}
	for i, r := range refs {
		narrate.Separate(b, i, min(len(refs), maxNamed+1), "and")
		if i == maxNamed {
			writeOthers(b, refs[i:])
			break
		}
		if linked {
			b.Link("look ", r.Thing.Appearance(place).Primary)
		}
		narrate.Name(b, r, place, band, narrate.Indefinite)
		b.Link()
	}
	return len(refs) > 1 || refs[0].IsPlural(place)
}

// writeListIn writes "On the table you see a cup and a plate.", and returns how many sorts those are.
func (c *Call) writeListIn(b *markup.Builder, spot world.Spot, band world.Band, linked bool) (sorts int) {
	var things narrate.Alike
	for t := range spot.Things() {
		things.Add(narrate.Whole(t))
	}
	if spot.Slot == world.On {
		b.Add("On ")
	} else {
		b.Add("In ")
	}
	b.AddText(spot.Holder.Appearance(nil).The).Add(" you see ")
	c.writeList(b, things.Refs, band, linked)
	b.Add(".")
	return len(things.Refs)
}

func (c *Call) writeDoors(b *markup.Builder, eye world.Eye) {
	for exit := range c.World.ExitsFor(c.Actor, eye.Place) {
		door := exit.Door
		if door == nil || door == eye.Place && !exit.Shut() || door.Template().HasHere && len(door.Template().Here) == 0 {
			continue
		}
		look := door.Appearance(eye.Place)
		if b.AddLine(); eye.Place.IsVessel() {
			b.Add("The way out is through ")
		} else {
			b.Add(english.Capitalize(towards(exit.Name))).Add(be(look.IsPlural)).Add(" ")
		}
		b.Link("look ", exit.Name).AddText(look.Name).Link().Add(" (").Add(door.Lock().String()).Add(").")
	}
}

func (c *Call) writeExits(b *markup.Builder, place *world.Thing) {
	listed := false
	for exit := range c.World.ExitsFor(c.Actor, place) {
		if exit.To == nil {
			continue
		}
		if listed {
			b.Add(", ")
		} else {
			b.Add("Exits: ")
		}
		b.Pen(exitColor, 0).Link(exit.Name).Add(exit.Name).Link().Pen(0, 0)
		listed = true
	}
	if !listed {
		b.Add("There are no obvious exits.")
	}
}

var exits = Verb{
	Name:    "exits",
	Grammar: []string{"exits"},
	Help:    "List the ways out, and where those that you can see through lead.",
	Run: func(c *Call) error {
		eye, b := c.Eye(), c.Write()
		if eye.Band == world.Black {
			return c.Refuse(c.darkness())
		}
		c.writeExits(b, eye.Place)
		for exit := range c.World.ExitsFor(c.Actor, eye.Place) {
			if exit.To == nil {
				continue
			}
			b.AddLine().Add("  ").Add(exit.Name).Add(": ")
			if exit.Door != nil {
				b.AddText(exit.Door.Appearance(eye.Place).Name).Add(" (").Add(exit.Door.Lock().String()).Add(")")
			}
			if exit.Clear() && exit.Door != nil {
				b.Add(", then ")
			}
			if exit.Clear() {
				b.AddText(narrate.Title(exit.To, c.bandBeyond(exit.To)))
			}
		}
		c.Show(b)
		return nil
	},
}

// bandBeyond returns how well the actor sees a neighbouring place that sight reaches.
func (c *Call) bandBeyond(far *world.Thing) world.Band {
	if c.Game.closedTo(c.Actor, far) {
		return world.Black
	}
	return c.World.Band(c.Actor, far)
}

// writeFarSide writes what is seen of a neighbouring place.
func (c *Call) writeFarSide(b *markup.Builder, where string, far *world.Thing) *markup.Builder {
	band := c.bandBeyond(far)
	b.AddLine().Capitalize().Add(where)
	switch band {
	case world.Black:
		return b.Add(" it is too dark to see.")
	case world.Shapes:
		b.Add(" it is too dark to make out more than shapes.")
	default:
		b.Add(": ").Pen(titleColor, 0).AddText(narrate.Title(far, band)).Pen(0, 0)
		if text := far.Appearance(nil).Long.For(markup.Vision); len(text) > 0 {
			b.AddLine().AddText(text)
		}
	}
	c.writeOccupancy(b, far, band)
	if vessel := c.Place(); vessel.Template().Drivable && vessel.Place() == far {
		c.writeCourses(b, far)
	}
	return b
}

// writeCourses lists where a vessel can be driven, in words that no mapper takes for its own exits.
func (c *Call) writeCourses(b *markup.Builder, outside *world.Thing) {
	courses := slices.DeleteFunc(slices.Collect(c.World.ExitsFor(c.Actor, outside)), func(e world.Exit) bool { return e.To == nil })
	for i, exit := range courses {
		if narrate.Separate(b, i, len(courses), "or"); i == 0 {
			b.AddLine().Add("You could drive ")
		}
		if b.Link("drive ", exit.Name).Add(exit.Name).Link(); i == len(courses)-1 {
			b.Add(".")
		}
	}
}
