package world

import "reflect"

// Change is one replacement of a thing's state.
type Change struct {
	Thing  *Thing
	before state
	after  *Thing  // the neighbour that it followed
	part   AnyPart // the one that was set or cleared, if that is the change
	shone  bool    // whether it gave light, before or afterwards
}

// From returns where the thing was before the change.
func (c *Change) From() Spot { return Spot{c.before.holder, c.before.slot} }

// Moved reports whether the thing has come into a spot or left one since before the change.
func (c *Change) Moved() bool {
	return c.From() != c.Thing.Spot() || c.before.arrival != c.Thing.arrival
}

// Shows reports whether others could perceive how the thing differs from before the
// change. They cannot if that is only in its variables, or in when it was last used.
func (c *Change) Shows() bool {
	if c.part != nil {
		return c.part.isShown()
	}
	before, now := c.before, c.Thing.state
	before.parts = now.parts
	before.used, before.traits = now.used, now.traits
	if before != now {
		return true
	}
	return c.before.traits != now.traits && !reflect.DeepEqual(c.before.shownTraits(), now.shownTraits())
}

func (s *state) shownTraits() traits {
	tr := s.readTraits()
	tr.Vars, tr.look = nil, nil
	return tr
}

// WasBoundary reports whether the thing was a window or a hung door.
func (c *Change) WasBoundary() bool { return (&Thing{state: c.before}).IsBoundary() }

// Relights reports whether light may fall differently after the change.
func (c *Change) Relights() bool {
	return c.shone || c.Thing.IsPlace() || c.Thing.IsBoundary() || c.WasBoundary()
}

// Restyled reports whether the change may have altered who the thing, or its
// wearer, appears to be.
func (c *Change) Restyled() bool {
	t := c.Thing
	switch {
	case !c.before.exists:
		return false
	case c.before.use != t.use && t.kind.Disguise != nil:
		return true
	case c.before.traits == t.traits:
		return false
	}
	return c.renamed() || c.overlaid()
}

func (c *Change) overlaid() bool {
	before, now := c.before.readTraits().Overlays, c.Thing.Overlays()
	return len(before)+len(now) > 0 && !reflect.DeepEqual(before, now)
}

func (c *Change) renamed() bool {
	return c.Thing.IsPlayer() && c.before.traits.Character.Name != c.Thing.traits.Character.Name
}
