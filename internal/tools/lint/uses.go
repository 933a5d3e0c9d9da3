package lint

import (
	"maps"
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/script"
)

// uses says how each template comes into a world, by id.
type uses struct {
	// present holds what something spawns, hangs, sells, hands over or mentions,
	// and the rooms and windows that are more than parents.
	present map[string]bool
	// renewed holds what comes again however many are taken.
	renewed   map[string]bool
	extended  map[string]bool
	mentioned map[string]bool // by a script or its props; materials too
	scripts   map[*content.Template]*scriptFacts
	packs     *scriptFacts
	literals  map[string][]string // by source, which many templates may share
	// provisions is what the rule packs say that their data does, and faults is where that failed.
	provisions []script.Provision
	faults     []script.Finding
}

func findUses(set *content.Set) *uses {
	u := &uses{
		present: make(map[string]bool, len(set.Ordered)), renewed: map[string]bool{}, extended: map[string]bool{},
		mentioned: map[string]bool{}, scripts: map[*content.Template]*scriptFacts{}, literals: map[string][]string{},
	}
	for _, id := range set.Players {
		u.present[id] = true
	}
	u.present[set.Start] = true
	data := newPackData(set)
	u.packs = u.readScript(set, &set.Packs, data.ofWorld(), nil)
	u.provisions, u.faults = script.RulesOf(set).Provisions(set)
	for _, p := range u.provisions {
		if p.Fact.Word == script.Meet || p.Fact.Word == script.Get {
			u.add(p.Fact.Name, true)
		}
	}
	for _, t := range set.Ordered {
		if t.Extends != "" {
			u.extended[t.Extends] = true
		}
		if t.VesselDoor != "" {
			u.present[t.VesselDoor] = true
		}
		for _, exit := range t.Exits {
			if exit.Door != "" {
				u.present[exit.Door] = true
			}
		}
		eachSpawn(t.Spawns, func(s content.Spawn) { u.add(s.Thing, s.Respawn > 0 || slices.Contains(set.Players, t.ID)) })
		for _, supply := range t.Supplies() {
			u.add(supply.Thing, true)
		}
		if t.Script != nil || len(t.Props) > 0 {
			free, declared := data.ofTemplate(t)
			u.scripts[t] = u.readScript(set, t.Script, free, []string{t.Zone})
			u.mention(set, u.scripts[t], stringsIn(nil, declared), []string{""})
		}
	}
	for _, t := range set.Ordered {
		if t.Kind == content.Window || t.Kind == content.Room && (len(t.Exits) > 0 || !u.extended[t.ID]) {
			u.present[t.ID] = true
		}
	}
	u.renewContents(set)
	return u
}

func (u *uses) add(id string, renewed bool) {
	u.present[id] = true
	if renewed {
		u.renewed[id] = true
	}
}

// renewContents adds what each new clone of a renewed thing brings with it. A
// fixed thing never leaves its place, so no new clone comes.
func (u *uses) renewContents(set *content.Set) {
	queue := slices.Collect(maps.Keys(u.renewed))
	renew := func(s content.Spawn) {
		if !s.ByContainer && !u.renewed[s.Thing] {
			u.renewed[s.Thing] = true
			queue = append(queue, s.Thing)
		}
	}
	for _, t := range set.Ordered {
		eachSpawn(t.Spawns, func(s content.Spawn) {
			if s.Respawn > 0 && !set.Templates[s.Thing].Fixed {
				eachSpawn(s.Spawns, renew)
			}
		})
	}
	for i := 0; i < len(queue); i++ {
		if t := set.Templates[queue[i]]; t.Kind == content.Thing && !t.Fixed {
			eachSpawn(t.Spawns, renew)
		}
	}
}

// eachSpawn visits the entries and those nested in them.
func eachSpawn(spawns []content.Spawn, visit func(content.Spawn)) {
	for _, s := range spawns {
		visit(s)
		eachSpawn(s.Spawns, visit)
	}
}

// eachDetail visits the details and their parts.
func eachDetail(details []*content.Detail, visit func(*content.Detail)) {
	for _, d := range details {
		visit(d)
		eachDetail(d.Details, visit)
	}
}

func (c *checker) checkUnused() {
	materials := map[string]bool{}
	for _, t := range c.set.Ordered {
		materials[t.Material] = true
		eachDetail(t.Details, func(d *content.Detail) { materials[d.Material] = true })
		switch {
		case c.present[t.ID] || c.extended[t.ID]:
		case t.Kind == content.Door:
			c.warn(t, content.WarnUnused, `the door %q hangs nowhere (name it under "door" on an exit or a vessel)`, t.ID)
		default:
			c.warn(t, content.WarnUnused, `nothing spawns %q (list it under a room's contents, or give it "container")`, t.ID)
		}
	}
	for id, m := range c.set.Materials {
		if !materials[id] && !c.mentioned[id] {
			c.warnAt(m.Pos, content.ZoneOf(id), content.WarnUnused, `nothing is made of %q (name it under "material")`, id)
		}
	}
	for _, name := range c.set.UnusedScripts() {
		c.warnAt(content.Pos{File: name, Line: 1, Column: 1}, content.ZoneOf(name), content.WarnUnused,
			`nothing runs this file (name it under "script", load it, or name its folder under "rules" in world.yaml)`)
	}
}
