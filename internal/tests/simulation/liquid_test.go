package simulation

import (
	"fmt"
	"maps"
	"strings"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/world"
)

// measure is some of a liquid, as it is saved.
type measure struct {
	Liquid string `json:"liquid"`
	Amount int64  `json:"ml"`
}

// receptacles holds what each starts with, by its template.
var receptacles = map[string]measure{
	"sim/keg":    {"water", 3000},
	"sim/phial":  {"water", 50},
	"sim/flagon": {},
	"sim/pail":   {},
}

// cellar is the liquid in a world at one time.
type cellar struct {
	// held counts the whole of a stack, and what lies dormant.
	held        map[*world.Thing]measure
	receptacles int64
}

// surveyLiquids reads what would be saved, and asks the feature nothing.
func surveyLiquids(all []*world.Thing, records []world.Record) cellar {
	stored := map[string]measure{}
	for _, r := range records {
		if id, isLiquid := strings.CutSuffix(r.Key, " liquid"); isLiquid && r.Table == "parts" {
			stored[id] = recode[measure](r.Value)
		}
	}
	found := cellar{held: map[*world.Thing]measure{}}
	for _, t := range all {
		if !isReceptacle(t) {
			continue
		}
		each := receptacles[t.Template().ID]
		if changed, ok := stored[t.ID()]; ok {
			each = changed
		}
		found.held[t] = measure{each.Liquid, each.Amount * t.Count()}
		found.receptacles += t.Count()
	}
	return found
}

func (c cellar) totals() map[string]int64 {
	totals := map[string]int64{"water": 0, "oil": 0}
	for _, held := range c.held {
		if held.Amount != 0 {
			totals[held.Liquid] += held.Amount
		}
	}
	return totals
}

func isReceptacle(t *world.Thing) bool {
	_, ok := receptacles[t.Template().ID]
	return ok
}

func isEndless(t *world.Thing) bool { return wordFor(t) == "fountain" || wordFor(t) == "cistern" }

func (s *run) noteLiquid(w *world.World, liquid string, gain int64) {
	s.books.liquid[liquid] += gain
	w.OnUndo(func() { s.books.liquid[liquid] -= gain })
}

func (s *run) notePouring(c *commands.Call) error {
	liquid, amount := c.Fields["liquid"].(string), c.Fields["amount"].(int64)
	if isEndless(c.Object) {
		s.noteLiquid(c.World, liquid, amount)
	}
	if isEndless(c.Other) || wordFor(c.Other) == "gutter" {
		s.noteLiquid(c.World, liquid, -amount)
	}
	s.tally["poured"]++
	return nil
}

func (s *run) noteDrinking(c *commands.Call) error {
	if !isEndless(c.Object) {
		s.noteLiquid(c.World, c.Fields["liquid"].(string), -c.Fields["amount"].(int64))
	}
	return nil
}

func (s *run) noteScriptsLiquid(c *commands.Call, args script.Args) (any, error) {
	var liquid string
	var gain float64
	if err := args.Unpack(&liquid, &gain); err != nil {
		return nil, err
	}
	s.noteLiquid(c.World, liquid, int64(gain))
	return nil, nil
}

// checkLiquids holds the totals to the books, and each receptacle's mass to what it has.
func (s *run) checkLiquids(now cellar) error {
	// A stack that has merged is gone too, so this is only the most that can have been lost.
	mayBeLost := map[string]int64{}
	for t, held := range s.before.cellar.held {
		if !t.Exists() && now.receptacles < s.before.cellar.receptacles {
			mayBeLost[held.Liquid] += held.Amount
		}
	}
	totals := now.totals()
	for liquid, total := range totals {
		if want := s.books.liquid[liquid]; total > want || total < want-mayBeLost[liquid] {
			return fmt.Errorf("there are %d ml of %s, not %d", total, liquid, want)
		}
	}
	maps.Copy(s.books.liquid, totals)
	if s.edition.on("lose liquids") {
		return nil // what was never used is empty meanwhile
	}
	for t, held := range now.held {
		got := (t.UnitMass() - t.Template().Mass) * mass.Mass(t.Count())
		if want := s.edition.massOf(wordFor(t), held); got != want {
			return fmt.Errorf("%v in the %s weighs %d mg, not %d", held, wordFor(t), got, want)
		}
	}
	return nil
}

func (e edition) massOf(receptacle string, held measure) mass.Mass {
	perMillilitre := int64(1000)
	switch {
	case receptacle == "flagon" && e.on("lose parts"):
		perMillilitre = 0
	case held.Liquid == "water" && e.on("heavy"):
		perMillilitre = 2000
	case held.Liquid == "oil" && !e.on("lose oil"):
		perMillilitre = 900
	}
	return mass.Mass(held.Amount * perMillilitre)
}
