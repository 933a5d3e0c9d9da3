package look

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

// The colours of the game's own text. None carries a meaning that the words lack.
const (
	titleColor = markup.BrightCyan
	exitColor  = markup.Green
)

var onlyShapes = messages.Add("look.only_shapes", "It is too dark to make out more than shapes.")

func showArrival(c *commands.Call) error {
	showPlace(c, c.Player.Settings().Brief)
	return nil
}

// showPlace keeps to the forms that clients' mappers read: the title first, and the exits last.
func showPlace(c *commands.Call, brief bool) {
	if c.Player == nil {
		return
	}
	c.Player.NoteSurroundings()
	eye, b := c.Eye(), c.Reply()
	b.Pen(titleColor, markup.Bold).Capitalize().AddText(narrate.Title(eye.Place, eye.Band)).Pen(0, 0)
	switch {
	case eye.Band == world.Black:
		c.WriteLine(b, darkness(c))
		c.Show(b)
		return
	case eye.Band == world.Shapes:
		c.WriteLine(b, onlyShapes)
	case !brief:
		addLine(b, description(c, eye.Place, bySight, markup.Vision, eye.Band))
		writeFeatures(c.About(eye.Place, nil), b)
	}
	writeOccupancy(c, b, eye.Place, eye.Band)
	writeDoors(c, b, eye.Place)
	writeOutside(c, b)
	writeExits(c, b, eye.Place)
	c.Show(b)
}

var (
	goesDark      = messages.Add("light.goes_dark", "It goes dark. You can see nothing at all.")
	fadesToShapes = messages.Add("light.fades", "The light fades until only shapes are left.")
	showsShapes   = messages.Add("light.glimmers", "A little light lets you make out shapes.")
	growsDim      = messages.Add("light.dims", "The light grows dim.")
	growsBright   = messages.Add("light.brightens", "The light grows bright enough to read by.")
	enoughToSee   = messages.Add("light.returns", "There is light enough to see.")
)

func noticeLight(c *commands.Call) error {
	before, now := world.Band(c.Fields["before"].(int64)), c.Eye().Band
	switch {
	case now == world.Black:
		c.TellActor(goesDark)
	case now == world.Shapes && before > now:
		c.TellActor(fadesToShapes)
	case now == world.Shapes:
		c.TellActor(showsShapes)
	case before > now:
		c.TellActor(growsDim)
	case before == world.Dim:
		c.TellActor(growsBright)
	default:
		c.TellActor(enoughToSee)
		// Else one lamp would cost a look at a heap for each of a crowd.
		if !isCluttered(c.Place()) {
			showPlace(c, false)
		}
	}
	return nil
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

var (
	thingsHere   = messages.Add("look.things_here", "You see {things} here.", "things")
	thingsThere  = messages.Add("look.things_there", "You see {things} there.", "things")
	livingsHere  = messages.Add("look.people_here", `<color fg="yellow">{People}</color> {are} here.`, "people")
	livingsThere = messages.Add("look.people_there", `<color fg="yellow">{People}</color> {are} there.`, "people")
	moreOnTop    = messages.Add("look.more_on_top", "There is more on top of other things.")
)

// writeOccupancy writes what and who is in a place, which may be beyond a boundary.
func writeOccupancy(c *commands.Call, b *markup.Builder, place *world.Thing, band world.Band) {
	own := c.Place()
	near := place == own
	var things, livings narrate.Alike
	var posed posedLivings
	list := func(t *world.Thing) {
		switch {
		case t == c.Actor || t == own:
		case posed.add(c, t, band):
		case hasOwnSentence(c, t, band):
			addLine(b, c.World.Current(t.Template().Here).For(markup.Vision))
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
	ofThings, ofLivings := thingsThere, livingsThere
	if near {
		ofThings, ofLivings = thingsHere, livingsHere
	}
	if len(things.Refs) > 0 {
		c.WriteLine(b, ofThings, listOf(c, things.Refs, band, near))
	}
	if band >= world.Dim {
		writeSurfaces(c, b, place, near)
	}
	if len(livings.Refs) > 0 {
		c.WriteLine(b, ofLivings, listOf(c, livings.Refs, band, near))
	}
	posed.write(c, b, band, near)
}

// hasOwnSentence reports whether a thing's `here`, which may be empty, stands for it.
// One that has no words for this time of day does not.
func hasOwnSentence(c *commands.Call, t *world.Thing, band world.Band) bool {
	template := t.Template()
	if !template.HasHere || t.Disguised() || !t.AtOrigin() && !t.IsBoundary() {
		return false
	}
	return len(template.Here) == 0 || band >= world.Dim && len(c.World.Current(template.Here)) > 0
}

// writeSurfaces writes what lies on top of the things in a place.
func writeSurfaces(c *commands.Call, b *markup.Builder, place *world.Thing, linked bool) {
	named := 0
	for t := range place.Inside().Things() {
		if t.Top().Len() == 0 {
			continue
		}
		if named >= maxNamed {
			c.WriteLine(b, moreOnTop)
			return
		}
		named += writeWhatIsOn(c, b, t, linked)
	}
}

var (
	farDark    = messages.Add("look.far_dark", "{Where} it is too dark to see.", "where")
	farShapes  = messages.Add("look.far_shapes", "{Where} it is too dark to make out more than shapes.", "where")
	farPlace   = messages.Add("look.far_place", `{Where}: <color fg="bright-cyan">{title}</color>`, "where", "title")
	couldDrive = messages.Add("look.courses", "You could drive {exits}.", "exits")
)

// writeFarSide writes what is seen of a neighbouring place.
func writeFarSide(c *commands.Call, b *markup.Builder, where message.Filled, far *world.Thing) {
	band := c.Game.BandBeyond(c.Actor, far)
	switch band {
	case world.Black:
		c.WriteLine(b, farDark, where)
		return
	case world.Shapes:
		c.WriteLine(b, farShapes, where)
	default:
		c.WriteLine(b, farPlace, where, narrate.Title(far, band))
		addLine(b, c.World.Current(far.Appearance(nil).Long).For(markup.Vision))
	}
	writeOccupancy(c, b, far, band)
	if vessel := c.Place(); vessel.Template().Drivable && vessel.Place() == far {
		writeCourses(c, b, far)
	}
}

// writeCourses lists where a vessel can be driven, in words that no mapper takes for its own exits.
func writeCourses(c *commands.Call, b *markup.Builder, outside *world.Thing) {
	courses := slices.Collect(waysOn(c, outside))
	if len(courses) == 0 {
		return
	}
	c.WriteLine(b, couldDrive, narrate.Phrase(func(b *markup.Builder) bool {
		for i, exit := range courses {
			narrate.Separate(b, i, len(courses), "or")
			b.Link("drive ", exit.Name).Add(exit.Name).Link()
		}
		return false
	}))
}

// writeOutside writes what an actor in a vessel sees around it.
func writeOutside(c *commands.Call, b *markup.Builder) {
	place := c.Place()
	if !place.IsVessel() {
		return
	}
	if out, _ := c.World.Exit(place, world.Out); out.Clear() {
		writeFarSide(c, b, commands.Towards(world.Out), out.To)
	}
}

func showOutside(c *commands.Call) error {
	b := c.Reply()
	writeOutside(c, b)
	c.Show(b)
	return nil
}
