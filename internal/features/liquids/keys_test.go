package liquids

import (
	"testing"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/tools/lint/linttest"
)

func TestVolumesAreReadAndWrittenExactly(t *testing.T) {
	for written, want := range map[string]string{
		"1ml": "1 ml", "33 cl": "330 ml", "2.5 dl": "250 ml", "1 L": "1 litre", "1.001 liters": "1.001 litres",
		"1.50 l": "1.5 litres", "100 l": "100 litres", "1000000 l": "1000000 litres", "20 millilitres": "20 ml",
	} {
		volume, ok := parseVolume(written)
		if got := formatVolume(volume); !ok || got != want {
			t.Errorf("%q reads as %q, %v; want %q", written, got, ok, want)
		}
	}
	for _, written := range []string{"", "500", "0 l", "-1 l", "0.5 ml", "1.0001 l", "1000001 l", "9999999999 l", "2 kg", "1e3 ml", "1 s"} {
		if volume, ok := parseVolume(written); ok {
			t.Errorf("%q reads as %d ml", written, volume)
		}
	}
}

func TestMistakesInKeys(t *testing.T) {
	extension := content.Extension{Keys: Feature.Keys, Sections: Feature.Sections}
	const inedible = `"edible" needs a thing that can be picked up, and that is not for holding liquid [contradiction]`
	for _, c := range []struct{ zone, want string }{
		{"things: {x: {holds: 500}}", `"holds" takes a volume from 1 ml to 1000000 l, such as 500 ml or 1.5 l, but has "500" [value]`},
		{"things: {x: {holds: 1 l, liquid: watr}}", `there is no liquid "watr" (did you mean "water"?) [reference]`},
		{"things: {x: {liquid: water}}", `"liquid" needs somewhere to be (add "holds: 500 ml", or "endless: true") [contradiction]`},
		{"things: {x: {endless: true}}", `"endless" needs a liquid (add "liquid") [contradiction]`},
		{"things: {x: {edible: true, fixed: true}}", inedible},
		{"things: {x: {edible: true, holds: 1 l}}", inedible},
	} {
		if got := linttest.Errors(extension, "rooms: {a: {}}\nliquids: {water: {}}\n"+c.zone); got != c.want {
			t.Errorf("%s\n got: %s\nwant: %s", c.zone, got, c.want)
		}
	}
}
