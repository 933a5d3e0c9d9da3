package world

// Aspect is a set of the ways in which a thing can change.
type Aspect uint16

// The aspects. Onlookers may perceive all up to ChangedShownPart.
const (
	ChangedPlace    Aspect = 1 << iota // it was made, destroyed, moved or hung
	ChangedTemplate                    // by a rename
	ChangedCount
	ChangedLock
	ChangedUse       // it was worn, wielded or put away
	ChangedLight     // it was switched, or given a light of its own
	ChangedMass      // it was given a mass of its own
	ChangedLook      // an overlay, or a character's name
	ChangedInfluence // see Influence; or it was given a capacity of its own
	ChangedShownPart

	ChangedPart // one that is not shown
	ChangedVariable
	ChangedFound // the hidden exits that a player knows of
	ChangedNotes // anything else in its own record, such as when it was last used
)

// Sets of aspects.
const (
	shownAspects = ChangedPlace | ChangedTemplate | ChangedCount | ChangedLock | ChangedUse |
		ChangedLight | ChangedMass | ChangedLook | ChangedInfluence | ChangedShownPart
	// lightAspects can alter what light falls where, or what is seen by it from elsewhere.
	lightAspects = shownAspects &^ (ChangedMass | ChangedShownPart)
	// aspectsStoredApart are not in the thing's own record.
	aspectsStoredApart = ChangedInfluence | ChangedShownPart | ChangedPart | ChangedVariable | ChangedFound
)

// aspectsUntil returns how the next state differs from this one. It takes any edit of
// the traits for ChangedNotes and any part for one that is not shown. Whoever makes
// such a change says what else it is.
func (s *state) aspectsUntil(next *state) Aspect {
	return ChangedPlace.when(s.exists != next.exists || s.movesTo(next)) |
		ChangedTemplate.when(s.kind != next.kind) |
		ChangedCount.when(s.count != next.count) |
		ChangedLock.when(s.lock != next.lock) |
		ChangedUse.when(s.use != next.use) |
		ChangedLight.when(s.lit != next.lit) |
		ChangedPart.when(s.parts != next.parts) |
		ChangedVariable.when(s.vars != next.vars) |
		ChangedNotes.when(s.traits != next.traits || s.used != next.used || s.origin != next.origin)
}

func (s *state) movesTo(next *state) bool {
	return s.holder != next.holder || s.slot != next.slot || s.arrival != next.arrival
}

func (a Aspect) when(changed bool) Aspect {
	if changed {
		return a
	}
	return 0
}

// Change is one replacement of a thing's state.
type Change struct {
	Thing  *Thing
	before state
	after  *Thing // the neighbour that it followed
	name   string // of the part or the variable that changed
	What   Aspect
	shone  bool // whether it gave light, before or afterwards
}

// Has reports whether any of some aspects changed.
func (c *Change) Has(aspects Aspect) bool { return c.What&aspects != 0 }

// From returns where the thing was before the change.
func (c *Change) From() Spot { return Spot{c.before.holder, c.before.slot} }

// Gainer returns the living who carries more of the thing than before the change, or nil.
func (c *Change) Gainer() *Thing {
	carrier := c.Thing.Carrier()
	if carrier == nil || !c.Thing.exists {
		return nil
	}
	from := c.before.holder
	wasCarried := c.before.exists && from != nil && (from == carrier || from.Carrier() == carrier)
	if wasCarried && c.Thing.count <= c.before.count {
		return nil
	}
	return carrier
}

// Shows reports whether others could perceive the change.
func (c *Change) Shows() bool { return c.Has(shownAspects) }

// WasBoundary reports whether the thing was a window or a hung door.
func (c *Change) WasBoundary() bool { return c.before.isBoundary() }

// Relights reports whether light may fall differently after the change.
func (c *Change) Relights() bool {
	return c.Has(lightAspects) && (c.shone || c.Thing.IsPlace() || c.Thing.IsBoundary() || c.WasBoundary())
}

// Restyled reports whether the change may have altered who the thing, or its
// wearer, appears to be.
func (c *Change) Restyled() bool {
	return c.before.exists && (c.Has(ChangedLook) || c.Has(ChangedUse) && c.Thing.kind.Disguise != nil)
}
