package content

import (
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/text/markup"
)

func TestFormsOfNames(t *testing.T) {
	for short, want := range map[string]string{
		"an iron chest":       "an iron chest|the iron chest|iron chests|chest",
		"iron chest":          "an iron chest|the iron chest|iron chests|chest",
		"A rusty knife":       "a rusty knife|the rusty knife|rusty knives|knife",
		"hourglass":           "an hourglass|the hourglass|hourglasses|hourglass",
		"some water":          "some water|the water|waters|water",
		"boots":               "some boots|the boots|boots|boots",
		"two oars":            "two oars|the two oars|two oars|oars",
		"a potion of healing": "a potion of healing|the potion of healing|potions of healing|potion",
		"a pair of boots":     "a pair of boots|the pair of boots|pairs of boots|pair",
		"The Black Blade":     "The Black Blade|The Black Blade|Black Blades|blade",
		"Old Meg":             "Old Meg|Old Meg|Old Megs|meg",
		"your shadow":         "your shadow|your shadow|your shadows|shadow",
		"меч":                 "меч|меч|меч|меч",
		"":                    "something|something|things|",
	} {
		a := NewAppearance(Naming{Short: markup.Plain(short)})
		equal(t, short, strings.Join([]string{a.Name.String(), a.The.String(), a.Plural.String(), a.Primary}, "|"), want)
	}
}

func TestPluralKeepsColour(t *testing.T) {
	short, _ := markup.Parse(`a <color fg="red">ruby</color> of fire`)
	equal(t, "plural", NewAppearance(Naming{Short: short}).Plural, markup.Text{{Text: "rubies", Color: markup.Red}, {Text: " of fire"}})
}

func TestKeywords(t *testing.T) {
	naming := Naming{Short: markup.Plain("a slice of Meg’s half-eaten loaf"), Keywords: []string{"Crust of Bread", "loaf"}, Primary: "absent"}
	a := NewAppearance(naming)
	var words []string
	for _, k := range a.Keywords {
		if k.Authored {
			k.Word += "!"
		}
		words = append(words, k.Word)
	}
	equal(t, "keywords", strings.Join(words, " "), "crust! bread! loaf! slice meg's meg half-eaten half eaten")
	equal(t, "plural keyword", a.Keywords[2].Plural, "loaves")
	equal(t, "a primary outside the pool", a.Primary, "slice")

	naming.NoDerive = true
	equal(t, "a head noun outside the pool", NewAppearance(naming).Primary, "crust")
	naming.Primary = "Bread"
	equal(t, "primary", NewAppearance(naming).Primary, "bread")
}

func TestDirections(t *testing.T) {
	for word, want := range map[string]string{"N": "north", "North-East": "northeast", "south west": "southwest", "d": "down", "north-": "", "out": ""} {
		got, _ := DirectionNamed(word)
		equal(t, word, got.Name, want)
	}
	for _, d := range Directions {
		back, _ := DirectionNamed(d.Opposite)
		equal(t, d.Name, back.Step, [3]int{-d.Step[0], -d.Step[1], -d.Step[2]})
	}
}
