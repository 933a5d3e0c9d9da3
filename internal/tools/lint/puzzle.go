package lint

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/script"
)

// puzzle is a world as rules of logic. It treats all clones of a template as one,
// and nothing as ever used up, so it errs towards what can be done.
type puzzle struct {
	logic
	*checker
	steps   map[string]steps     // by template id
	keys    map[string]fact      // by key id: a player has one
	named   map[script.Fact]fact // those that only rule packs ask about
	sources map[string]fact      // by a script's text: a player has met something that runs it
	// lockpick and revealer hold once a player has one, or has met a script that reveals exits.
	lockpick, revealer fact
}

// steps are the facts about one template.
type steps struct {
	// met holds once a player can be in the room, or come near the thing or door.
	met fact
	// held holds once a player can get a hand on it.
	held fact
	// worked holds once a player can unlock it, and keyless if that takes no key.
	worked, keyless fact
	// open follows from worked, but can be assumed without it.
	open fact
	// loosened holds once a script might unlock whatever is in the room.
	loosened fact
}

func newPuzzle(c *checker) *puzzle {
	p := &puzzle{checker: c, steps: make(map[string]steps, len(c.set.Ordered)), keys: map[string]fact{}}
	p.named = map[script.Fact]fact{}
	p.sources = map[string]fact{}
	const factsEach, rulesEach = 8, 6 // about what a template takes
	p.first = make([]int32, 0, factsEach*len(c.set.Ordered))
	p.rules = make([]rule, 0, rulesEach*len(c.set.Ordered))
	p.lockpick = p.newFact()
	p.revealer = p.newFact()
	for _, t := range c.set.Ordered {
		p.steps[t.ID] = steps{p.newFact(), p.newFact(), p.newFact(), p.newFact(), p.newFact(), p.newFact()}
	}
	for _, t := range c.set.Ordered {
		own := p.steps[t.ID]
		p.given(own.held, own.met)
		p.addLock(t, own)
		p.addExits(t, own)
		p.addSupplies(t, own)
		p.addScript(p.scripts[t], own)
		p.addMaterial(t, own)
		p.addSpawns(t, t, own.met, own.held, t.Spawns)
	}
	player := p.steps[c.set.Players[0]]
	p.addScript(c.packs, player)
	for _, provision := range c.provisions {
		p.addProvision(provision, player.met)
	}
	return p
}

// opening returns the facts of a new character.
func (p *puzzle) opening() []fact {
	facts := []fact{p.steps[p.set.Start].held}
	for _, id := range slices.Concat(p.set.Entrances, p.set.Players) {
		facts = append(facts, p.steps[id].held)
	}
	return facts
}

func (p *puzzle) key(id string) fact {
	if _, known := p.keys[id]; !known {
		p.keys[id] = p.newFact()
	}
	return p.keys[id]
}

func (p *puzzle) addLock(t *content.Template, own steps) {
	for _, id := range t.Opens {
		p.given(own.held, p.key(id))
	}
	if slices.Contains(t.Tags, "lockpick") {
		p.given(own.held, p.lockpick)
	}
	if t.Lockable {
		p.given(own.keyless, own.worked)
		p.given(own.worked, own.open)
	}
	if t.KeyID != "" {
		p.given(p.key(t.KeyID), own.worked)
	}
	if t.Pickable {
		p.given(p.lockpick, own.keyless)
	}
	for _, side := range t.Sides {
		// To be inside a vessel takes more than to meet it, so that bolt opens nothing.
		if side.Bolt && (!t.Locked || p.set.Templates[side.Room].Kind == content.Room) {
			p.given(p.steps[side.Room].met, own.keyless)
		}
	}
	for _, room := range t.Between {
		if room != "" {
			p.addFixture(p.steps[room], own)
		}
	}
	if t.VesselDoor != "" {
		p.addFixture(own, p.steps[t.VesselDoor])
	}
}

func (p *puzzle) addFixture(place, fixture steps) {
	p.given(place.met, fixture.met)
	p.given(place.loosened, fixture.keyless)
	p.given(fixture.loosened, place.loosened)
}

// past returns a fact that holds once from does and the gate, which may be nil, can be opened.
func (p *puzzle) past(from fact, gate *content.Template) fact {
	if gate == nil || !gate.Locked {
		return from
	}
	through := p.newFact()
	p.givenBoth(from, p.steps[gate.ID].open, through)
	return through
}

func (p *puzzle) addExits(room *content.Template, own steps) {
	for _, exit := range room.Exits {
		if exit.To == "" || p.set.Zones[content.ZoneOf(exit.To)].Draft {
			continue
		}
		through := p.past(own.met, p.set.Templates[exit.Door])
		far := p.steps[exit.To]
		if exit.Hidden == content.UntilScripted {
			p.givenBoth(through, p.revealer, far.held)
		} else {
			p.given(through, far.held)
		}
	}
}

// addSpawns adds the entries of one holder, which near and within say can be met and reached into.
func (p *puzzle) addSpawns(writer, holder *content.Template, near, within fact, spawns []content.Spawn) {
	if len(spawns) == 0 {
		return
	}
	if holder.Living && !slices.Contains(p.set.Players, holder.ID) {
		within = near
		if holder.Script == nil {
			// Only a script or a rule pack parts a creature from its things.
			within = p.newFact()
			p.givenBoth(near, p.factOf(script.Fact{Word: script.Strip, Name: holder.ID}), within)
		}
	}
	gate := holder
	if holder.VesselDoor != "" {
		gate = p.set.Templates[holder.VesselDoor]
	}
	nearInside := p.past(near, gate)
	withinInside := p.past(within, gate)
	for _, s := range spawns {
		met := nearInside
		held := withinInside
		thing := p.steps[s.Thing]
		if s.Placement == content.OnTop {
			met, held = near, within
		}
		p.given(met, thing.met)
		p.given(held, thing.held)
		if writer.Kind == content.Room {
			p.given(p.steps[writer.ID].loosened, thing.keyless)
			p.given(thing.loosened, p.steps[writer.ID].loosened)
		}
		p.addSpawns(writer, p.set.Templates[s.Thing], met, held, s.Spawns)
	}
}

func (p *puzzle) addSupplies(t *content.Template, own steps) {
	for _, supply := range t.Supplies() {
		if supply.For == "" {
			p.given(own.met, p.steps[supply.Thing].held)
		} else {
			p.givenBoth(own.met, p.steps[supply.For].held, p.steps[supply.Thing].held)
		}
	}
}

func (p *puzzle) addScript(facts *scriptFacts, own steps) {
	if facts == nil {
		return
	}
	for _, other := range facts.mentions {
		p.given(own.met, p.steps[other.ID].held)
		p.given(own.met, p.steps[other.ID].keyless)
	}
	p.addScripted(own.met, facts.props)
	for _, text := range facts.texts {
		p.given(own.met, p.source(text))
	}
	if facts.unlocks {
		p.given(own.met, own.keyless)
		p.given(own.met, own.loosened)
	}
	if facts.reveals {
		p.given(own.met, p.revealer)
	}
}
