package world

import (
	"cmp"
	"maps"
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
)

// Plan is a set of templates with the look-ups that a world needs of it. Making
// one costs what the set does, so it is done off the loop.
type Plan struct {
	set *content.Set
	// changed holds the templates that differ from those of the plan before.
	changed []*content.Template
	// gone holds the templates that the plan before had and this one lacks.
	gone     []kindKey
	sweeping bool
	// redefines is set if any section or world key differs, on which any thing may depend.
	redefines bool
	// remaps is set if a map might show any room differently.
	remaps bool
	// adds is set if any template is new.
	adds bool
	// extended holds the files that have only had more written at their end.
	extended map[string]bool

	gaps      map[string][]gap // by room
	doorways  map[string]doorway
	homes     map[string]string   // each door's written doorway
	rooms     map[string][]string // by zone
	returning []kindKey           // what a reset may send home
	respawns  map[string]bool
}

// gap is one side of a passage, doorway or window.
type gap struct {
	far             string
	doorway, window string
	farSide         int // the far room's index in the window's Between
}

type doorway struct {
	rooms [2]string
	door  string // the door written there, if any
}

// NewPlan prepares a set. previous is the set in force, or nil at the start.
func NewPlan(set, previous *content.Set) *Plan {
	p := &Plan{
		set: set, changed: set.Ordered, adds: true,
		gaps: map[string][]gap{}, doorways: map[string]doorway{}, homes: map[string]string{},
		rooms: map[string][]string{}, respawns: map[string]bool{},
	}
	if previous != nil {
		p.changed = content.Changed(previous, set)
		p.redefines = !set.DefinesAlike(previous)
		p.sweeping = p.redefines || !slices.Equal(shownToAll(set), shownToAll(previous))
		for _, t := range previous.Ordered {
			if !p.has(keyOf(t)) {
				p.gone = append(p.gone, keyOf(t))
			}
		}
		p.adds = len(set.Ordered) > len(previous.Ordered)-len(p.gone)
		p.remaps = p.sweeping || differOnMaps(previous, set)
		p.extended = content.Extended(previous, set)
	}
	for _, t := range set.Ordered {
		p.addRespawns(t.Spawns)
		if t.Returns || t.Removable {
			p.returning = append(p.returning, keyOf(t))
		}
		switch t.Kind {
		case content.Room:
			p.addRoom(t)
		case content.Window:
			p.addGap(t.Between[0], gap{far: t.Between[1], window: t.ID, farSide: 1})
			p.addGap(t.Between[1], gap{far: t.Between[0], window: t.ID, farSide: 0})
		}
	}
	return p
}

// shownToAll lists what every player's client is told, wherever they are.
func shownToAll(set *content.Set) []string {
	shown := []string{set.MassUnit.String()}
	for _, coin := range set.Currencies {
		shown = append(shown, coin.Currency)
	}
	for _, id := range slices.Sorted(maps.Keys(set.Zones)) {
		shown = append(shown, id, set.Zones[id].Name)
	}
	return shown
}

// differOnMaps reports whether a room of one set is gone from the next, or would be drawn differently.
func differOnMaps(previous, next *content.Set) bool {
	sameWay := func(a, b content.Exit) bool {
		return a.Name == b.Name && a.To == b.To && a.Door == b.Door && a.Hidden == b.Hidden
	}
	for _, old := range previous.Ordered {
		now := next.Templates[old.ID]
		switch {
		case old.Kind != content.Room || old == now:
		case now == nil, now.Coords != old.Coords, now.HasCoords != old.HasCoords, now.Terrain != old.Terrain:
			return true
		case now.Outdoors != old.Outdoors:
			return true
		case now.Name.String() != old.Name.String(), now.Short.String() != old.Short.String():
			return true
		case !slices.EqualFunc(old.Exits, now.Exits, sameWay):
			return true
		}
	}
	// A room that is put back is on the maps that had it, and a zone may have become a draft.
	isNew := func(t *content.Template) bool { return t.Kind == content.Room && previous.Templates[t.ID] == nil }
	sameDraft := func(a, b *content.Zone) bool { return a.Draft == b.Draft }
	return slices.ContainsFunc(next.Ordered, isNew) || !maps.EqualFunc(previous.Zones, next.Zones, sameDraft)
}

// AltersMaps reports whether what clients hold of their maps may no longer be right.
func (p *Plan) AltersMaps() bool { return p.remaps }

// IsSweeping reports whether the plan concerns more players than its changes have witnesses.
func (p *Plan) IsSweeping() bool { return p.sweeping }

// Set returns the templates.
func (p *Plan) Set() *content.Set { return p.set }

// Changed returns the templates that are new or different.
func (p *Plan) Changed() []*content.Template { return p.changed }

// Gone returns the ids of the templates that the plan before had and this one lacks.
func (p *Plan) Gone() []string {
	ids := make([]string, len(p.gone))
	for i, key := range p.gone {
		ids[i] = key.id
	}
	return ids
}

func (p *Plan) has(key kindKey) bool {
	t := p.set.Templates[key.id]
	return t != nil && t.Kind == key.section
}

// heir returns the template that has a key's id, now or under `was`, or nil.
func (p *Plan) heir(key kindKey) *content.Template {
	if t := p.set.Templates[cmp.Or(p.set.Renamed[key.id], key.id)]; t != nil && t.Kind == key.section {
		return t
	}
	return nil
}

func (p *Plan) addRoom(room *content.Template) {
	p.rooms[room.Zone] = append(p.rooms[room.Zone], room.ID)
	for _, e := range room.Exits {
		if e.To == "" {
			continue
		}
		p.addGap(room.ID, gap{far: e.To, doorway: e.Doorway})
		p.addGap(e.To, gap{far: room.ID, doorway: e.Doorway})
		if e.Doorway != "" {
			p.doorways[e.Doorway] = doorway{[2]string{room.ID, e.To}, e.Door}
		}
		if e.Door != "" {
			p.homes[e.Door] = e.Doorway
		}
	}
}

func (p *Plan) addGap(room string, g gap) {
	if !slices.Contains(p.gaps[room], g) {
		p.gaps[room] = append(p.gaps[room], g)
	}
}

func (p *Plan) addRespawns(entries []content.Spawn) {
	for _, e := range entries {
		if e.Respawn > 0 {
			p.respawns[e.Thing] = true
		}
		p.addRespawns(e.Spawns)
	}
}
