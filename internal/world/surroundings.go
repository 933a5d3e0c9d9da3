package world

// LightOn returns how well a thing in sight is lit.
func (e Eye) LightOn(t *Thing) Band {
	if place := t.Place(); place != nil && t != e.Place && !t.IsBoundary() {
		return e.World.Band(e.Viewer, place)
	}
	return e.Band
}

// OnlyExit returns the exit that is wanted, if the viewer knows of exactly one.
func (e Eye) OnlyExit(wanted func(Exit) bool) (only Exit, ok bool) {
	for exit := range e.World.ExitsFor(e.Viewer, e.Place) {
		if !wanted(exit) {
			continue
		}
		if ok {
			return only, false
		}
		only, ok = exit, true
	}
	return only, ok
}
