package carry

import (
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/world"
)

var slotCheck = content.Check{
	Code: "slot-name",
	Help: "A thing's `wear` is nearly the name of an entry of `slots` that nothing is worn in.",
	Find: findMisnamedSlots,
}

func findMisnamedSlots(s content.Survey) {
	isUsed := map[string]bool{}
	for _, t := range s.Set.Ordered {
		isUsed[t.Wear] = true
	}
	var unused []string
	for _, slot := range world.WearSlots.Of(s.Set) {
		if !isUsed[slot.Name] {
			unused = append(unused, slot.Name)
		}
	}
	for _, t := range s.Set.Ordered {
		if _, isDeclared := world.WearSlots.Find(s.Set, t.Wear); isDeclared || t.Wear == "" {
			continue
		}
		if near, ok := english.Closest(t.Wear, unused); ok {
			s.Warn(t, `%q is worn in the slot %q, but "slots" has %q (give them one name)`, t.ID, t.Wear, near)
		}
	}
}
