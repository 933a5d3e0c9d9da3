package carry

import (
	"testing"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/tools/lint/linttest"
)

func TestASlotThatIsNearlyDeclaredIsWarnedOf(t *testing.T) {
	ext := content.Extension{Sections: Feature.Sections, Checks: Feature.Checks}
	for slot, want := range map[string]string{
		"finger":  "",
		"ear":     "",
		"fingers": `"z/ring" is worn in the slot "finger", but "slots" has "fingers" (give them one name) [slot-name]`,
	} {
		zone := "rooms: {a: {contents: [ring]}}\nthings: {ring: {wear: finger}}\nslots: {" + slot + ": 2}"
		if got := linttest.Warnings(t, ext, zone); got != want {
			t.Errorf("%s\n got: %s\nwant: %s", slot, got, want)
		}
	}
}
