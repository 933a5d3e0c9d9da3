package commands

import (
	"github.com/oxidusd/oxidusd/internal/content"
	boards "github.com/oxidusd/oxidusd/internal/features/post"
	"github.com/oxidusd/oxidusd/internal/world"
)

// slot is a place in a pattern, and what can fill it.
type slot struct {
	name  string
	shown string // in help
	takes filler
	// fit says how much sense a thing makes here. Of the things that match the
	// words, the fittest is meant; "all" means those that are apt.
	fit func(c *Call, t *world.Thing) fitness
	// many allows "all", plurals and lists.
	many bool
	// details allows the details of the place and of what is in sight.
	details bool
	// ambient lets what the place's text mentions, such as its smoke, stand for the place.
	ambient bool
	// other puts the thing in Call.Other, and early resolves it before the object.
	other, early bool
	// own words a miss as something that the actor does not have.
	own bool
}

type filler uint8

const (
	things filler = iota
	anExit
	aWord
	aNumber
	anyText
)

type fitness uint8

const (
	absurd fitness = iota
	poor
	fair
	good
	apt
)

func aptIf(condition bool) fitness {
	if condition {
		return apt
	}
	return absurd
}

// slotNamed returns nil for a name that no slot has.
func slotNamed(name string) *slot {
	for _, s := range []slot{
		{name: "text", shown: "TEXT", takes: anyText},
		{name: "choice", shown: "CHOICE", takes: anyText},
		{name: "template", shown: "TEMPLATE", takes: anyText},
		{name: "target", shown: "TARGET", takes: anyText},
		{name: "room", shown: "ROOM", takes: anyText},
		{name: "zone", shown: "ZONE", takes: anyText},
		{name: "word", shown: "WORD", takes: aWord},
		{name: "name", shown: "NAME", takes: aWord},
		{name: "channel", shown: "CHANNEL", takes: aWord},
		{name: "number", shown: "NUMBER", takes: aNumber},
		{name: "exit", shown: "DIRECTION", takes: anExit},

		{name: "thing", shown: "THING", fit: fitAnything},
		{name: "things", shown: "THING", fit: fitAnything, many: true},
		{name: "clutter", shown: "THING", fit: fitClutter, many: true},
		{name: "sight", shown: "THING", fit: fitAnything, details: true},
		{name: "sensed", shown: "THING", fit: fitAnything, details: true, ambient: true},
		{name: "legible", shown: "THING", fit: fitLegible, details: true},
		{name: "loose", shown: "THING", fit: fitLoose, many: true},
		{name: "held", shown: "THING", fit: fitHeld, many: true, own: true},
		{name: "saleable", shown: "THING", fit: fitSaleable, many: true, own: true},
		{name: "wearable", shown: "THING", fit: fitWearable, many: true, own: true},
		{name: "equipped", shown: "THING", fit: fitEquipped, many: true, own: true},
		{name: "unlit", shown: "THING", fit: fitSwitchable(false)},
		{name: "lit", shown: "THING", fit: fitSwitchable(true)},
		{name: "container", shown: "CONTAINER", fit: fitContainer},
		{name: "surface", shown: "SURFACE", fit: fitSurface, details: true},
		{name: "vessel", shown: "THING", fit: fitVessel},
		{name: "boundary", shown: "DOOR", fit: fitBoundary},
		{name: "door", shown: "DOOR", fit: fitLooseDoor},
		{name: "closed", shown: "THING", fit: fitLock(world.Shut, world.Fastened)},
		{name: "open", shown: "THING", fit: fitLock(world.Open, world.Open)},
		{name: "unlocked", shown: "THING", fit: fitKeyhole(world.Shut)},
		{name: "locked", shown: "THING", fit: fitKeyhole(world.Fastened)},

		{name: "holder", shown: "CONTAINER", fit: fitContainer, other: true, early: true},
		{name: "support", shown: "SURFACE", fit: fitSurface, other: true, early: true},
		{name: "someone", shown: "SOMEONE", fit: fitLiving, other: true, early: true},
		{name: "key", shown: "KEY", fit: fitKey, other: true, own: true},
	} {
		if s.name == name {
			return &s
		}
	}
	return nil
}

func fitAnything(_ *Call, t *world.Thing) fitness {
	if t.Holder() == nil || t.Use() != world.Carried || t.Holder().IsPlace() || t.Holder().IsLiving() || t.Spot().Slot == world.On {
		return apt
	}
	return good // inside something
}

// fitClutter keeps "all" from meaning doors, creatures, the room's own fittings or anyone's belongings.
func fitClutter(c *Call, t *world.Thing) fitness {
	if t.Holder() == c.Place() && !t.IsLiving() && !t.AtOrigin() {
		return apt
	}
	return fair
}

func fitLegible(_ *Call, t *world.Thing) fitness {
	return aptIf(len(t.Template().Writing) > 0 || boards.BoardKey.Of(t.Template()))
}

func fitLoose(c *Call, t *world.Thing) fitness {
	switch carrier := t.Carrier(); {
	case !t.IsPortable() || carrier != nil && carrier != c.Actor:
		return absurd
	case t.Holder() == c.Actor:
		return poor
	case carrier == c.Actor || c.Eye().Barrier(t) != nil:
		return fair
	case t.Holder() == c.Place() || t.Spot().Slot == world.On && t.Holder().Holder() == c.Place():
		return apt
	}
	return good
}

func fitHeld(c *Call, t *world.Thing) fitness {
	switch {
	case c.Other != nil && (t == c.Other || c.Other.Within(t) || t.Holder() == c.Other):
		return absurd
	case t.Holder() == c.Actor && t.Use() == world.Carried:
		return apt
	case t.Holder() == c.Actor:
		return good
	case t.Carrier() == c.Actor:
		return fair
	case t.IsPortable():
		return poor
	}
	return absurd
}

func fitWearable(c *Call, t *world.Thing) fitness {
	if t.Template().Wear == "" || t.Use() == world.Worn {
		return absurd
	}
	return fitHeld(c, t)
}

func fitEquipped(c *Call, t *world.Thing) fitness {
	if t.Holder() == c.Actor && t.Use() != world.Carried {
		return apt
	}
	return min(fitLoose(c, t), fair)
}

func fitSwitchable(lit bool) func(*Call, *world.Thing) fitness {
	return func(_ *Call, t *world.Thing) fitness {
		if t.Template().Switchable && t.IsLit() != lit {
			return poor
		}
		return aptIf(t.Template().Switchable)
	}
}

func fitContainer(_ *Call, t *world.Thing) fitness {
	switch {
	case t.IsContainer() && t.Gate().Lock() == world.Open:
		return apt
	case t.IsContainer():
		return good
	case t.IsSurface():
		return fair
	}
	return absurd
}

func fitSurface(_ *Call, t *world.Thing) fitness { return aptIf(t.IsSurface()) }

func fitVessel(_ *Call, t *world.Thing) fitness {
	if t.IsBoundary() {
		return fair
	}
	return aptIf(t.IsVessel())
}

func fitBoundary(_ *Call, t *world.Thing) fitness { return aptIf(t.IsBoundary()) }

func fitLooseDoor(_ *Call, t *world.Thing) fitness {
	return aptIf(t.Template().Kind == content.Door && !t.IsBoundary())
}

func fitLiving(c *Call, t *world.Thing) fitness { return aptIf(t.IsLiving() && t != c.Actor) }

func fitLock(best, next world.Lock) func(*Call, *world.Thing) fitness {
	return func(_ *Call, t *world.Thing) fitness {
		switch gate := t.Gate(); {
		case !gate.Template().Closeable:
			return absurd
		case gate.Lock() == best || gate.Lock() == next:
			return apt
		}
		return poor
	}
}

func fitKeyhole(state world.Lock) func(*Call, *world.Thing) fitness {
	return func(_ *Call, t *world.Thing) fitness {
		if t.Gate().HasLock() && t.Gate().Lock() != state {
			return poor
		}
		return aptIf(t.Gate().HasLock())
	}
}

func fitKey(c *Call, t *world.Thing) fitness {
	switch {
	case t.Carrier() != c.Actor:
		return absurd
	case c.Object != nil && t.Opens(c.Object.Gate()):
		return apt
	}
	return fair
}
