package commands

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features/shops"
	"github.com/oxidusd/oxidusd/internal/script"
)

// repertoire is what the game derives from one set of templates.
type repertoire struct {
	set *content.Set
	// verbs holds the templates with a scripted verb, by its first word.
	verbs  map[string][]*content.Template
	market *shops.Market
	faults map[content.Pos]faultRecord
}

// repertoire returns that of the set in force.
func (g *Game) repertoire() *repertoire {
	if set := g.World.Set(); g.derived.set != set {
		g.derived = newRepertoire(set)
	}
	return &g.derived
}

func newRepertoire(set *content.Set) repertoire {
	r := repertoire{set: set, verbs: map[string][]*content.Template{}, market: shops.NewMarket(set), faults: map[content.Pos]faultRecord{}}
	for _, template := range set.Ordered {
		program := script.ProgramOf(template)
		if program == nil {
			continue
		}
		for _, verb := range program.Verbs {
			for _, word := range verb.Pattern.Elements[0].Words {
				if all := r.verbs[word]; !slices.Contains(all[max(len(all)-1, 0):], template) {
					r.verbs[word] = append(all, template)
				}
			}
		}
	}
	return r
}
