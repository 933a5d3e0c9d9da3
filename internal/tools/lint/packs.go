package lint

import (
	"math"
	"path"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/script"
)

// checkPacks gives the warnings of the rule packs' own checks.
func (c *checker) checkPacks(p *puzzle, played truths) {
	found := script.RulesOf(c.set).Check(c.set, &prospects{puzzle: p, played: played})
	for _, f := range append(found, c.faults...) {
		if f.IsFault {
			c.found = append(c.found, f.Diagnostic)
		} else {
			c.warnAt(f.Pos, f.Zone, f.Code, "%s", f.Message)
		}
	}
}

// factOf returns the fact that a pack means.
func (p *puzzle) factOf(f script.Fact) fact {
	switch f.Word {
	case script.Meet:
		return p.steps[f.Name].met
	case script.Get:
		return p.steps[f.Name].held
	}
	if _, known := p.named[f]; !known {
		p.named[f] = p.newFact()
	}
	return p.named[f]
}

// addProvision takes always for a fact that holds from the start.
func (p *puzzle) addProvision(provision script.Provision, always fact) {
	all := always
	for _, premise := range provision.Given {
		both := p.newFact()
		p.givenBoth(all, p.factOf(premise), both)
		all = both
	}
	p.given(all, p.factOf(provision.Fact))
}

// source spares the many templates that share a script a rule each for every string in it.
func (p *puzzle) source(text string) fact {
	if _, known := p.sources[text]; !known {
		p.sources[text] = p.newFact()
		p.addScripted(p.sources[text], p.literals[text])
	}
	return p.sources[text]
}

func (p *puzzle) addScripted(met fact, words []string) {
	for _, word := range words {
		p.given(met, p.factOf(script.Fact{Word: script.Scripted, Name: word}))
	}
}

func (p *puzzle) addMaterial(t *content.Template, own steps) {
	if t.Material != "" && t.Kind == content.Thing && !t.Fixed && !t.Living {
		p.given(own.held, p.factOf(script.Fact{Word: script.GetSome, Name: t.Material}))
		p.given(own.held, p.factOf(script.Fact{Word: script.GetSome, Name: path.Base(t.Material)}))
	}
}

// prospects implements script.Prospects.
type prospects struct {
	*puzzle
	played truths
	// placements holds the entries for each template, and supply what has been worked out from them.
	placements map[string][]placement
	supply     map[string]float64
}

// placement is how many of a thing there are in each clone of a template, at any depth of its entries.
type placement struct {
	writer string
	count  float64
}

func (p *prospects) IsPossible(f script.Fact) bool {
	at := p.factOf(f)
	return int(at) < len(p.played) && p.played[at] // one that is new follows from nothing
}

func (p *prospects) SupplyOf(id string) float64 {
	if p.placements == nil {
		p.placements = map[string][]placement{}
		p.supply = map[string]float64{}
		for _, t := range p.set.Ordered {
			p.addPlacements(t.ID, 1, t.Spawns)
		}
	}
	if _, known := p.supply[id]; !known {
		p.supply[id] = 0
		p.supply[id] = p.count(id)
	}
	return p.supply[id]
}

func (p *prospects) addPlacements(writer string, holders float64, spawns []content.Spawn) {
	for _, s := range spawns {
		count := holders * float64(s.Count)
		p.placements[s.Thing] = append(p.placements[s.Thing], placement{writer, count})
		p.addPlacements(writer, count, s.Spawns)
	}
}

func (p *prospects) count(id string) (total float64) {
	switch {
	case !p.played[p.steps[id].met]:
		return 0
	case p.set.Templates[id].Kind != content.Thing:
		return 1
	case p.renewed[id]:
		return math.Inf(1)
	}
	for _, each := range p.placements[id] {
		total += each.count * p.SupplyOf(each.writer)
	}
	return total
}
