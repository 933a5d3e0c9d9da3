package world

// Witnesses calls visit for each player whose view the changes since the last
// Finish may have altered. It costs what their neighbourhood does.
func (w *World) Witnesses(visit func(player *Thing)) {
	w.pending.search++
	s := witnessSearch{world: w, visit: visit}
	for _, t := range w.pending.retemplated {
		s.around(t, true)
	}
	var inward []*Thing
	for i := range w.pending.changes {
		c := &w.pending.changes[i]
		if !c.Shows() {
			inward = append(inward, c.Thing)
			continue
		}
		t := c.Thing
		relit := c.Relights()
		s.around(t, relit)
		s.around(c.before.holder, relit)
		if t.holder == nil || c.before.holder == nil {
			for _, state := range [...]*state{&c.before, &t.state} {
				sides := w.sides(state)
				s.around(sides[0], true)
				s.around(sides[1], true)
			}
		}
	}
	for _, t := range inward {
		s.addAlone(t)
	}
}

type witnessSearch struct {
	world *World
	visit func(*Thing)
	relit map[*Thing]bool
}

// around adds the players in each place that t is or lies in, and if its light
// may have changed, those in the places which that light reaches.
func (s *witnessSearch) around(t *Thing, relit bool) {
	for ; t != nil; t = t.holder {
		if !t.IsPlace() {
			continue
		}
		s.add(t)
		if relit && !s.relit[t] {
			if s.relit == nil {
				s.relit = map[*Thing]bool{}
			}
			s.relit[t] = true
			s.spread(t, maxCrossings)
		}
	}
}

// spread goes through shut doors too: they may have been open a moment ago.
func (s *witnessSearch) spread(place *Thing, crossings int) {
	for o := range s.world.Openings(place) {
		s.add(o.Far)
		if crossings > 1 {
			s.spread(o.Far, crossings-1)
		}
		// Those outside a vessel see into it by its light.
		if outside := o.Far.Place(); outside != nil {
			s.add(outside)
		}
	}
}

// addAlone adds a player for a change that only they can notice, such as finding
// a hidden exit. It comes after every place has been added.
func (s *witnessSearch) addAlone(t *Thing) {
	search := s.world.pending.search
	if t.IsPlayer() && t.holder != nil && t.holder.visited != search && t.visited != search {
		t.visited = search
		s.visit(t)
	}
}

func (s *witnessSearch) add(place *Thing) {
	if place.visited == s.world.pending.search {
		return
	}
	place.visited = s.world.pending.search
	for _, t := range place.Occupants() {
		if t.IsPlayer() {
			s.visit(t)
		}
	}
}
