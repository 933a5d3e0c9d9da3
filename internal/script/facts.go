package script

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/content"
)

// Fact is something that a player may be able to bring about. A script writes it as a
// pair, such as ("get", "cellar/key"). A word that is not declared below is a pack's own.
type Fact struct{ Word, Name string }

// The words of the facts that the game knows.
const (
	Meet     = "meet"     // be in the room, or near the thing
	Get      = "get"      // lay a hand on the thing
	Strip    = "strip"    // take what the creature wears and carries
	GetSome  = "material" // get something portable of the material, by its id or its key alone
	Scripted = "scripted" // meet a script that has the name in quotes
)

// IsOfTemplate reports whether its name is a template's id.
func (f Fact) IsOfTemplate() bool { return f.Word == Meet || f.Word == Get || f.Word == Strip }

// Unpack implements starlark.Unpacker.
func (f *Fact) Unpack(v starlark.Value) error {
	pair, isTuple := v.(starlark.Tuple)
	words, areWords := stringsOf(v)
	if !isTuple || !areWords || len(pair) != 2 {
		return fmt.Errorf(`got %s, want a fact: a pair of strings, as in ("get", id)`, v.Type())
	}
	*f = Fact{words[0], words[1]}
	return nil
}

// Provision is a pack's word that a fact follows from all of some others.
type Provision struct {
	Fact  Fact
	Given []Fact
}

// Prospects is what players can do in a world, as far as can be told without playing it.
type Prospects interface {
	IsPossible(Fact) bool
	// SupplyOf returns how many things of a template they can meet, which may be infinite.
	SupplyOf(id string) float64
}

// Provisions runs the functions that packs have passed to provides. The findings are their faults.
func (p *Program) Provisions(set *content.Set) ([]Provision, []Finding) {
	a := p.runAudits(set, providing, nil)
	return a.provisions, a.findings
}

// Explains reports whether a pack says what a subject provides, so that nothing need be guessed from its ids.
func (p *Program) Explains(subject string) bool {
	return slices.ContainsFunc(p.modules, func(m *module) bool {
		return slices.ContainsFunc(m.audits, func(a audit) bool { return a.kind == providing && a.subject == subject })
	})
}

func (c *call) checkFact(f Fact) error {
	if f.IsOfTemplate() && c.set().Templates[f.Name] == nil {
		return c.errorf(`there is no template %.60q (write its whole id, as in "zone/key")`, f.Name)
	}
	return nil
}

func provide(c *call) (starlark.Value, error) {
	var p Provision
	given := new(starlark.List)
	if err := cmp.Or(c.unpack(&p.Fact, &given), c.require(providing)); err != nil {
		return nil, err
	}
	if err := cmp.Or(c.checkFact(p.Fact), c.afford(float64(stepsPerChange+given.Len()))); err != nil {
		return nil, err
	}
	for value := range given.Elements() {
		var premise Fact
		if err := premise.Unpack(value); err != nil {
			return nil, c.errorf("for parameter given: %v", err)
		}
		if err := c.checkFact(premise); err != nil {
			return nil, err
		}
		p.Given = append(p.Given, premise)
	}
	c.auditor.provisions = append(c.auditor.provisions, p)
	return starlark.None, nil
}

// isInDraft is true of what players are not meant to reach yet, and so counts as within reach.
func (a *auditor) isInDraft() bool {
	zone := a.set.Zones[a.subject.Zone]
	return zone != nil && zone.Draft
}

func isPossible(c *call) (starlark.Value, error) {
	var f Fact
	if err := cmp.Or(c.unpack(&f), c.require(checking), c.checkFact(f)); err != nil {
		return nil, err
	}
	return starlark.Bool(c.auditor.isInDraft() || c.auditor.prospects.IsPossible(f)), nil
}

func supplyOf(c *call) (starlark.Value, error) {
	var id string
	if err := cmp.Or(c.unpack(&id), c.require(checking), c.checkFact(Fact{Meet, id})); err != nil {
		return nil, err
	}
	const most = 1 << 53
	supply := c.auditor.prospects.SupplyOf(id)
	if supply > most || c.auditor.isInDraft() {
		return starlark.Float(math.Inf(1)), nil
	}
	return starlark.MakeInt64(int64(supply)), nil
}
