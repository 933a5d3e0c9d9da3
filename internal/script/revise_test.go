package script_test

import (
	"fmt"
	"maps"
	"testing"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features"
	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

func TestEditsOfPacksAndLibrariesHoldBackOnlyWhatIsWrong(t *testing.T) {
	const keys = `key("things", "height", "number")` + "\n"
	before := files{
		"p/keys.star": keys + "def wind(who): emit('winded', who)",
		"z/t.yaml":    "things: {t: {height: 1, script: t.star}}",
		"z/t.star":    "load('p/keys.star', 'wind')\non('winded', lambda self, event: wind(self))",
		"y/y.yaml":    "rooms: {yard: {short: Old}}",
	}
	for _, c := range []struct {
		name   string
		edits  files
		held   string
		height any
	}{
		{"a pack that does not parse", files{"p/keys.star": "key("}, `["p"]`, int64(1)},
		{"and an edit that needs none of it", files{"p/keys.star": "key(", "z/t.yaml": "things: {t: {height: 2, script: t.star}}"}, `["p"]`, int64(2)},
		{"a key that is still in use", files{"p/keys.star": "def wind(who): emit('winded', who)"}, `["p"]`, int64(1)},
		{"a function that is still loaded", files{"p/keys.star": keys + "def blow(who): emit('winded', who)"}, `["p"]`, int64(1)},
		{"an event that is still heard", files{"p/keys.star": keys + "def wind(who): pass"}, `["p"]`, int64(1)},
		{"a cycle", files{"p/keys.star": "load('z/t.star', 'wind')\n" + keys}, `["p"]`, int64(1)},
		{"a pack that is still needed", files{"world.yaml": "world: {start: z/hall}"}, `[""]`, int64(1)},
		{"a slip in a zone", files{"z/t.yaml": "things: {t: {hieght: 2}}"}, `["z"]`, int64(1)},
		{"a key renamed in both", files{"p/keys.star": `key("things", "tall", "number")`, "z/t.yaml": "things: {t: {tall: 2}}"}, "[]", nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			loader := content.NewLoader(features.Extension())
			inForce, err := loader.LoadSound(packedWorld(before))
			testbed.Must(t, err)
			edited := maps.Clone(before)
			edited["y/y.yaml"] = "rooms: {yard: {short: New}}"
			maps.Copy(edited, c.edits)
			// After a restart, all that is known of the last good world is what was saved.
			restarted := content.NewLoader(features.Extension())
			saved, problems := restarted.LoadVersions(inForce.Versions())
			if saved == nil {
				t.Fatal(problems)
			}
			for _, revised := range []content.Revision{loader.Revise(packedWorld(edited), inForce), restarted.Revise(packedWorld(edited), saved)} {
				var held []string
				for _, h := range revised.Held {
					held = append(held, h.Zone)
					if len(h.Errors) == 0 {
						t.Errorf("%q is held for no reason", h.Zone)
					}
				}
				height := revised.Set.Templates["z/t"].Props["height"]
				yard := revised.Set.Templates["y/yard"].Short.String()
				if fmt.Sprintf("%q", held) != c.held || height != c.height || yard != "New" {
					t.Errorf("held %q, with the height %v and the yard %q\n%v", held, height, yard, revised.Held)
				}
			}
		})
	}
}
