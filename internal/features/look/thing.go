package look

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

var (
	plainStack   = messages.Add("look.plain_stack", "{A object}.")
	plainThing   = messages.Add("look.plain", "{Short}.", "short")
	unremarkable = messages.Add("look.nothing_special", "You see nothing special about {the object}.")
	stackCount   = messages.Add("look.count", "There are {count}.", "count")
	hasWriting   = messages.Add("look.writing", "There is writing that you could {command}.", "command")
	throughIt    = messages.Add("look.through_it", "through it")
)

// showThing describes the call's object.
func showThing(c *commands.Call) {
	t, eye, b := c.Object, c.Eye(), c.Reply()
	writeAppearance(c, b)
	if len(writingOn(c, t)) > 0 {
		c.WriteLine(b, hasWriting, markup.Text{{Text: "read", Link: "read " + t.Appearance(eye.Place).Primary}})
	}
	writeFeatures(c, b)
	writeState(c, b, t)
	writeEquipment(c, b, world.Worn, isWearing)
	writeEquipment(c, b, world.Wielded, isWielding)
	if t.Top().Len() > 0 && eye.SeesInto(t.Top()) >= world.Dim {
		writeWhatIsOn(c, b, t, true)
	}
	if t.IsContainer() && t != eye.Place && eye.SeesInto(t.Inside()) > world.Black {
		writeContents(c, b, t.Inside())
	}
	if far, clear := sightThrough(c, t); clear && t.Template().Kind == content.Window {
		writeFarSide(c, b, throughIt.With(), far)
	}
	c.Show(b)
	commands.Illustrate(c, t)
}

func writeAppearance(c *commands.Call, b *markup.Builder) {
	t := c.Object
	look := t.Appearance(c.Place())
	switch text := description(c, t, bySight, markup.Vision, c.Eye().LightOn(t)); {
	case len(text) > 0:
		addLine(b, text)
	case t.Count() > 1:
		c.WriteLine(b, plainStack)
	case len(look.Short) > 0:
		c.WriteLine(b, plainThing, look.Short)
	default:
		c.WriteLine(b, unremarkable)
	}
	if len(c.World.Current(look.Long)) > 0 && t.Count() > 1 {
		c.WriteLine(b, stackCount, t.Count())
	}
}

// writeFeatures writes what other features have to say of the call's object.
func writeFeatures(c *commands.Call, b *markup.Builder) {
	for i := range c.Game.Features {
		if describe := c.Game.Features[i].Describe; describe != nil {
			describe(c, b)
		}
	}
}

var (
	offHinges = messages.Add("look.off_hinges", "{Object} {are} off the hinges.")
	shuttered = messages.Add("look.shuttered", "{Object} {are} shuttered.")
	inState   = messages.Add("look.state", "{Object} {are} {state}.", "state")
	withBolt  = messages.Add("look.state_with_bolt", "{Object} {are} {state}, and {have} a bolt on this side.", "state")

	states = [...]*message.Message{
		world.Open:     messages.Add("state.open", "open"),
		world.Shut:     messages.Add("state.closed", "closed"),
		world.Fastened: messages.Add("state.locked", "locked"),
	}
)

func stateOf(gate *world.Thing) message.Filled { return states[gate.Lock()].With() }

func writeState(c *commands.Call, b *markup.Builder, t *world.Thing) {
	gate := t.Gate()
	template := gate.Template()
	if !template.Closeable {
		return
	}
	c = c.About(gate, nil)
	switch {
	case template.Kind == content.Door && !gate.IsBoundary():
		c.WriteLine(b, offHinges)
	case template.Kind == content.Window && gate.Lock() == world.Shut:
		c.WriteLine(b, shuttered)
	case gate.BoltedFrom(c.Place()):
		c.WriteLine(b, withBolt, stateOf(gate))
	default:
		c.WriteLine(b, inState, stateOf(gate))
	}
}

var (
	isWearing  = messages.Add("look.wearing", "{The object} {are} wearing {things}.", "things")
	isWielding = messages.Add("look.wielding", "{The object} {are} wielding {things}.", "things")
)

func writeEquipment(c *commands.Call, b *markup.Builder, use world.Use, m *message.Message) {
	var shown narrate.Alike
	for _, t := range c.Object.Equipment() {
		if t.Use() == use {
			shown.Add(narrate.Whole(t))
		}
	}
	if len(shown.Refs) > 0 {
		c.WriteLine(b, m, listOf(c, shown.Refs, world.Dim, true))
	}
}
