package doors

import (
	"testing"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/tools/lint/linttest"
)

func TestAKeyThatFitsNothingIsShownItsLock(t *testing.T) {
	const locks = `
rooms: {a: {exits: {n: {to: b, door: gate}, e: {to: b, door: hatch}}}, b: {}}
doors: {gate: {key_id: brass}, hatch: {lockable: true}}
`
	for opens, want := range map[string]string{
		"brass": "",
		"bras":  `"z/k" opens "z/bras", which is no lock's key_id (did you mean "brass"?) [no-lock]`,
		"gate":  `"z/k" opens "z/gate", which is no lock's key_id ("gate" is a door's id; its key_id is "brass") [no-lock]`,
		"hatch": `"z/k" opens "z/hatch", which is no lock's key_id ("hatch" is a door's id; give that "key_id: hatch") [no-lock]`,
		"moon":  `"z/k" opens "z/moon", which is no lock's key_id (give a lock that "key_id") [no-lock]`,
	} {
		zone := locks + "things: {k: {container: a, opens: " + opens + "}}"
		if got := linttest.Warnings(t, content.Extension{Checks: checks}, zone); got != want {
			t.Errorf("%s\n got: %s\nwant: %s", opens, got, want)
		}
	}
}
