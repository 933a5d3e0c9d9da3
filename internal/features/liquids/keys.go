package liquids

import (
	"cmp"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
)

// definition is an entry of the section `liquids`.
type definition struct {
	Name string
	// Density is in milligrams to the millilitre.
	Density int64
}

const (
	waterDensity = 1000
	// maxDensity, in kilograms to the litre, is above that of any molten metal.
	maxDensity = 25
)

var liquids = &content.Section[definition]{
	Name: "liquids",
	Noun: "liquid",
	Help: "What can be poured and drunk.",
	Shape: content.Record(definition{Density: waterDensity},
		content.Field("name", content.Phrase(), func(d *definition) *string { return &d.Name },
			`What players call it, without an article: "red wine". The default is its key.`),
		content.Field("density", content.Ratio[int64](maxDensity), func(d *definition) *int64 { return &d.Density },
			"Kilograms to the litre, from 0 to 25. The default is 1, as for water."),
	),
}

var unknownLiquid = messages.Add("liquid.unknown", "strange liquid")

// nameOf returns a liquid's name as a word for a message, even if its definition is gone.
func nameOf(set *content.Set, liquid string) any {
	if _, defined := liquids.Find(set, liquid); !defined {
		return unknownLiquid.With()
	}
	return writtenName(set, liquid)
}

func writtenName(set *content.Set, liquid string) string {
	d, _ := liquids.Find(set, liquid)
	return cmp.Or(d.Name, strings.ReplaceAll(liquid, "_", " "))
}

// densityOf takes a liquid whose definition is gone for water.
func densityOf(set *content.Set, liquid string) int64 {
	if d, defined := liquids.Find(set, liquid); defined {
		return d.Density
	}
	return waterDensity
}

var holdsKey = &content.Key[int64]{
	Name:  "holds",
	Shape: content.Parsed("a volume from 1 ml to 1000000 l, such as 500 ml or 1.5 l", parseVolume, "500 ml", "100 l"),
	Help:  `How much liquid fits in it: "500 ml", "1.5 l".`,
	Kept:  true,
}

var liquidKey = &content.Key[string]{
	Name:  "liquid",
	Shape: content.NameIn(liquids.Name),
	Help:  "The liquid that it starts full of.",
	Needs: content.Need{What: `somewhere to be (add "holds: 500 ml", or "endless: true")`, Met: isWrittenReceptacle},
	Kept:  true,
}

var endlessKey = &content.Key[bool]{
	Name:  "endless",
	Shape: content.Boolean(),
	Help:  "Whether its liquid never runs out, as a spring's does not.",
	Kept:  true,
}

// The two keys need each other, which Go does not allow of their declarations.
func init() {
	endlessKey.Needs = content.Need{
		What: `a liquid (add "liquid")`,
		Met:  func(t *content.Template) bool { return liquidKey.Of(t) != "" },
	}
}

func isWrittenReceptacle(t *content.Template) bool { return holdsKey.Of(t) > 0 || endlessKey.Of(t) }

var drainKey = &content.Key[bool]{
	Name:  "drain",
	Shape: content.Boolean(),
	Help:  "Whether liquid that is poured there runs away for good.",
	On:    []content.Kind{content.Thing, content.Room},
	Kept:  true,
}

var edibleKey = &content.Key[bool]{
	Name:  "edible",
	Shape: content.Boolean(),
	Help:  "Whether it can be eaten.",
	Needs: content.Need{
		What: "a thing that can be picked up, and that is not for holding liquid",
		Met: func(t *content.Template) bool {
			return !t.Fixed && !t.Living && !t.Enterable && !isWrittenReceptacle(t)
		},
	},
	Kept: true,
}
