package commands

import (
	"fmt"

	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Slot is a place in a pattern, and what can fill it. The first slot for things fills
// the call's Object, and the next its Other.
type Slot struct {
	Name string
	// Shown is how help writes it: "THING".
	Shown string
	Takes Filler
	// Fit says how much sense a thing makes here. Of the things that match the words,
	// the fittest is meant; "all" means those that are Apt. A feature that declares
	// another's slot with only a Fit widens it: the better of the two counts.
	Fit func(c *Call, t *world.Thing) Fitness
	Is  SlotTraits
	// WhenNone refuses "all" when nothing is apt, in place of the usual words.
	WhenNone *message.Message
	// Answers, if set, lets words name a thing by more than its keywords, as "water" does a flask.
	// A feature that widens a slot may give it one.
	Answers func(c *Call, t *world.Thing, words []grammar.Token) bool
	// Accepts, if set, limits a slot for text to some words. Others do not fit the pattern.
	Accepts func(c *Call, words []grammar.Token) bool
}

// Filler is what a slot takes.
type Filler uint8

// The fillers. The last three go in Call.Text.
const (
	Things Filler = iota
	AnExit
	AWord
	ANumber
	// Text ends at a semicolon.
	Text
	// Line is the rest of the line, semicolons and all.
	Line
	// Speech is a Line that is never logged.
	Speech
)

// SlotTraits say more of a slot for things.
type SlotTraits uint8

// The traits.
const (
	// Many allows "all", plurals and lists. The verb runs once for each.
	Many SlotTraits = 1 << iota
	// Together has the verb run once for all of Call.Objects instead.
	Together
	// Own words a miss as something that the actor does not have.
	Own
	// Detailed allows the details of the place and of what is in sight.
	Detailed
	// Ambient lets what the place's text mentions, such as its smoke, stand for the place.
	Ambient
	// TheOther fills Call.Other wherever it stands, and is resolved first, so that the
	// object's Fit can go by it.
	TheOther
	// Fetched lets the words end in a holder with no "from" before it: "get hat bag".
	Fetched
)

func (s *Slot) is(trait SlotTraits) bool { return s.Is&trait != 0 }

// Fitness is how much sense a thing makes in a slot.
type Fitness uint8

// The fitnesses. Even what is Absurd is picked if nothing else has that name and the line
// has no better reading, so that the verb gets to say what is wrong. If one of the verb's
// patterns takes the same words as text, the call has them in Text too.
const (
	Absurd Fitness = iota
	Poor
	Fair
	Good
	Apt
)

// AptIf returns Apt or Absurd.
func AptIf(condition bool) Fitness {
	if condition {
		return Apt
	}
	return Absurd
}

// commonSlots are those that scripts or several features use.
func commonSlots() []Slot {
	return []Slot{
		{Name: "text", Shown: "TEXT", Takes: Text},
		{Name: "words", Shown: "NAME", Takes: Text},
		{Name: "line", Shown: "TEXT", Takes: Line},
		{Name: "speech", Shown: "TEXT", Takes: Speech},
		{Name: "word", Shown: "WORD", Takes: AWord},
		{Name: "name", Shown: "NAME", Takes: AWord},
		{Name: "player", Shown: "PLAYER", Takes: AWord},
		{Name: "number", Shown: "NUMBER", Takes: ANumber},
		{Name: "exit", Shown: "DIRECTION", Takes: AnExit},
		{Name: "thing", Shown: "THING", Fit: FitAnything},
		{Name: "things", Shown: "THING", Fit: FitAnything, Is: Many},
		{Name: "sight", Shown: "THING", Fit: FitAnything, Is: Detailed},
		{Name: "held", Shown: "THING", Fit: FitHeld, Is: Many | Own},
		{Name: script.LotSlot, Shown: "THINGS", Fit: FitHeld, Is: Many | Together | Own},
		{Name: "container", Shown: "CONTAINER", Fit: FitContainer},
		{Name: "surface", Shown: "SURFACE", Fit: FitSurface, Is: Detailed},
		{Name: "boundary", Shown: "DOOR", Fit: fitBoundary},
		{Name: "someone", Shown: "SOMEONE", Fit: fitLiving, Is: TheOther},
	}
}

func slotsOf(features []Feature) (map[string]*Slot, error) {
	all := commonSlots()
	for _, f := range features {
		all = append(all, f.Slots...)
	}
	isWidening := func(s Slot) bool { return s.Shown == "" }
	slots := map[string]*Slot{}
	for _, slot := range all {
		switch {
		case slot.Takes == Things && slot.Fit == nil:
			return nil, fmt.Errorf("the slot <%s> takes things, and so needs a Fit", slot.Name)
		case isWidening(slot):
		case slots[slot.Name] != nil:
			return nil, fmt.Errorf("the slot <%s> is declared twice", slot.Name)
		default:
			slots[slot.Name] = &slot
		}
	}
	for _, wider := range all {
		if !isWidening(wider) {
			continue
		}
		slot := slots[wider.Name]
		if slot == nil || slot.Takes != Things {
			return nil, fmt.Errorf("the slot <%s> has no Shown, and there is no slot for things of that name to widen", wider.Name)
		}
		narrower := slot.Fit
		slot.Fit = func(c *Call, t *world.Thing) Fitness { return max(narrower(c, t), wider.Fit(c, t)) }
		if wider.Answers != nil {
			slot.Answers = wider.Answers
		}
	}
	return slots, nil
}

// FitAnything prefers what is in the open to what is inside something.
func FitAnything(_ *Call, t *world.Thing) Fitness {
	holder := t.Holder()
	if holder == nil || t.Use() != world.Carried || holder.IsPlace() || holder.IsLiving() || t.Spot().Slot == world.On {
		return Apt
	}
	return Good
}

// FitHeld prefers what the actor carries loose, and rules out what is in or around the other.
func FitHeld(c *Call, t *world.Thing) Fitness {
	switch {
	case c.Other != nil && (t == c.Other || c.Other.Within(t) || t.Holder() == c.Other):
		return Absurd
	case t.Holder() == c.Actor && t.Use() == world.Carried:
		return Apt
	case t.Holder() == c.Actor:
		return Good
	case t.Carrier() == c.Actor:
		return Fair
	case t.IsPortable():
		return Poor
	}
	return Absurd
}

// FitContainer prefers an open container to a closed one, and that to a surface.
func FitContainer(_ *Call, t *world.Thing) Fitness {
	switch {
	case t.IsContainer() && t.Gate().Lock() == world.Open:
		return Apt
	case t.IsContainer():
		return Good
	case t.IsSurface():
		return Fair
	}
	return Absurd
}

// FitSurface wants what things can lie on.
func FitSurface(_ *Call, t *world.Thing) Fitness { return AptIf(t.IsSurface()) }

func fitBoundary(_ *Call, t *world.Thing) Fitness { return AptIf(t.IsBoundary()) }

func fitLiving(c *Call, t *world.Thing) Fitness { return AptIf(t.IsLiving() && t != c.Actor) }
