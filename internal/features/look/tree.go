package look

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Indentation stops growing at maxIndent, so that a deep tree's text stays linear.
const (
	indentation = "                        "
	maxIndent   = len(indentation) / 2
)

// tree is a list of things, each with its contents below it.
type tree struct {
	call    *commands.Call
	b       *markup.Builder
	eye     world.Eye
	aloud   bool // for a screen reader
	entries int  // written so far
}

func writeTree(c *commands.Call, b *markup.Builder, spot world.Spot) {
	tr := tree{call: c, b: b, eye: c.Eye(), aloud: c.Player != nil && c.Player.Settings().ScreenReader}
	tr.write(spot, tr.eye.SightOf(spot), 1)
}

// entryKey is the same for things that one line can stand for.
type entryKey struct {
	look  *content.Appearance
	mass  mass.Mass
	lock  world.Lock
	use   world.Use
	lit   bool
	note  string
	alone *world.Thing // set for a thing with contents to show
}

func (tr *tree) entriesIn(spot world.Spot, sight world.Sight) []narrate.Ref {
	var entries narrate.Groups[entryKey]
	for t := range spot.Things() {
		key := entryKey{look: t.Appearance(nil), mass: t.UnitMass(), lock: t.Gate().Lock(), use: t.Use(), lit: t.IsLit()}
		key.note = tr.eye.World.NoteOn(t)
		showsInside := t.Inside().Len() > 0 && (sight.Reached || tr.eye.Deeper(sight, t.Inside()).Band >= world.Dim)
		if showsInside || t.Top().Len() > 0 {
			key.alone = t
		}
		entries.Add(key, narrate.Whole(t))
	}
	return entries.Refs
}

func (tr *tree) write(spot world.Spot, sight world.Sight, depth int) {
	entries := tr.entriesIn(spot, sight)
	for i, r := range entries {
		tr.startLine(spot, depth)
		if tr.entries == maxNamed {
			tr.call.Write(tr.b, unnamedRest, narrate.Total(entries[i:]))
			return
		}
		tr.entries++

		t := r.Thing
		tr.b.Link("look ", t.Appearance(nil).Primary)
		narrate.Name(tr.b, r, tr.eye.Place, world.Dim, narrate.Indefinite)
		tr.b.Link()
		inside := tr.eye.Deeper(sight, t.Inside())
		seenInto := t.IsContainer() && inside.Band >= world.Dim
		tr.writeNotes(r, spot.Slot == world.On && depth > 1, seenInto, sight)

		if seenInto && t.Inside().Len() > 0 {
			tr.write(t.Inside(), inside, depth+1)
		}
		if t.Top().Len() > 0 && !t.IsLiving() {
			tr.write(t.Top(), sight, depth+1)
		}
	}
}

// startLine shows what holds an entry: by indentation, or in words for a screen reader.
func (tr *tree) startLine(spot world.Spot, depth int) {
	tr.b.AddLine()
	switch {
	case !tr.aloud:
		tr.b.Add(indentation[:2*min(depth, maxIndent)])
	case depth > 1:
		tr.call.Write(tr.b, headings[spot.Slot], holderName(spot.Holder))
		tr.b.Add(" ")
	}
}

var (
	noteHolding = messages.Add("state.holding", "holding {fill}", "fill")
	noteLit     = messages.Add("state.lit", "lit")
	noteWorn    = messages.Add("state.worn", "worn")
	noteWielded = messages.Add("state.wielded", "wielded")
	noteOnTop   = messages.Add("state.on_top", "on top")
)

// writeNotes writes the brackets after an entry: "(2.5 kg, holding 2 kg of 8 kg, closed)".
func (tr *tree) writeNotes(r narrate.Ref, onTop, seenInto bool, sight world.Sight) {
	c, t := tr.call, r.Thing
	notes := 0
	next := func() *markup.Builder {
		notes++
		if notes == 1 {
			return tr.b.Add(" (")
		}
		return tr.b.Add(", ")
	}
	if c.World.UsesMass() && !t.IsLiving() && (sight.Reached || seenInto || !t.IsContainer()) {
		if weight := r.Mass(); weight > 0 {
			writeMass(c, next(), weight)
		}
		if t.IsContainer() && (seenInto || sight.Carried) {
			c.Write(next(), noteHolding, fill(c, t.Inside()))
		}
	}
	if note := c.World.NoteOn(t); note != "" {
		next().Add(note)
	}
	for _, note := range [...]struct {
		message *message.Message
		holds   bool
	}{
		{states[t.Gate().Lock()], t.Gate().Lock() != world.Open},
		{noteLit, t.IsLit()},
		{noteWorn, t.Use() == world.Worn},
		{noteWielded, t.Use() == world.Wielded},
		{noteOnTop, onTop},
	} {
		if note.holds && !c.Game.Narrator.IsSilenced(note.message) {
			c.Write(next(), note.message)
		}
	}
	if notes > 0 {
		tr.b.Add(")")
	}
}
