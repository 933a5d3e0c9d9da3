package world

// Change is one replacement of a thing's state.
type Change struct {
	Thing  *Thing
	before state
	after  *Thing // the neighbour that it followed
	shone  bool   // whether it gave light, before or afterwards
}

// From returns where the thing was before the change.
func (c *Change) From() Spot { return Spot{c.before.holder, c.before.slot} }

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
	return c.before.exists && (c.before.use != t.use && t.kind.Disguise != nil ||
		c.before.traits != t.traits && (len(c.before.readTraits().Overlays) > 0 || len(t.Overlays()) > 0 || c.renamed()))
}

func (c *Change) renamed() bool {
	return c.Thing.IsPlayer() && c.before.traits.Character.Name != c.Thing.traits.Character.Name
}
