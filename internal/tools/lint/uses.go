package lint

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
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
}

// scriptFacts is what a script might do.
type scriptFacts struct {
	mentions         []*content.Template
	unlocks, reveals bool
}

func findUses(set *content.Set) *uses {
	u := &uses{
		present: make(map[string]bool, len(set.Ordered)), renewed: map[string]bool{}, extended: map[string]bool{},
		mentioned: map[string]bool{}, scripts: map[*content.Template]*scriptFacts{},
	}
	u.present[set.Player] = true
	u.present[set.Start] = true
	literals := map[string][]string{} // by source, which many templates may share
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
		eachSpawn(t.Spawns, func(s content.Spawn) { u.add(s.Thing, s.Respawn > 0 || t.ID == set.Player) })
		for _, supply := range t.Supplies() {
			u.add(supply.Thing, true)
		}
		u.addScript(set, t, literals)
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

var stringLiteral = regexp.MustCompile(`#.*|"[^"\n]*"|'[^'\n]*'`)

func (u *uses) addScript(set *content.Set, t *content.Template, literals map[string][]string) {
	if t.Script == nil && len(t.Props) == 0 {
		return
	}
	facts := &scriptFacts{}
	words := stringsIn(nil, t.Props)
	zones := []string{t.Zone}
	if t.Script != nil {
		source := t.Script.Source
		if _, known := literals[source]; !known {
			literals[source] = literalsIn(source)
		}
		words = append(words, literals[source]...)
		zones = slices.Compact(append(zones, content.ZoneOf(t.Script.Pos.File)))
		facts.unlocks = strings.Count(source, "unlock") > strings.Count(source, "unlocked")
		facts.reveals = strings.Contains(source, "reveal")
	}
	for _, word := range words {
		for _, zone := range zones {
			id := content.FullID(zone, word)
			u.mentioned[id] = true
			if other := set.Templates[id]; other != nil {
				facts.mentions = append(facts.mentions, other)
				u.add(id, true)
			}
		}
	}
	u.scripts[t] = facts
}

func literalsIn(source string) (literals []string) {
	for _, match := range stringLiteral.FindAllString(source, -1) {
		if match[0] != '#' {
			literals = append(literals, match[1:len(match)-1])
		}
	}
	return literals
}

// stringsIn appends the strings in a value of props, keys included.
func stringsIn(found []string, value any) []string {
	switch value := value.(type) {
	case string:
		found = append(found, value)
	case []any:
		for _, item := range value {
			found = stringsIn(found, item)
		}
	case map[string]any:
		for key, item := range value {
			found = stringsIn(append(found, key), item)
		}
	}
	return found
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
}
