package creatures

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/tools/lint/linttest"
)

func TestTopicsKey(t *testing.T) {
	ext := content.Extension{Keys: []content.AnyKey{topicsKey}}
	sage := func(keys string) string { return "rooms: {a: {}}\nthings: {sage: {" + keys + "}}" }

	set := linttest.Load(t, ext, sage(`living: true, topics: {"Gems,  old  Stones": Ask again.}`))
	want := []Topic{{Names: []string{"gems", "old stones"}, Answer: markup.Plain("Ask again.")}}
	if diff := cmp.Diff(want, topicsKey.Of(set.Templates["z/sage"])); diff != "" {
		t.Error(diff)
	}

	for keys, want := range map[string]string{
		`living: true, topics: {",": Eh?}`: `a topic needs a name [value]`,
		`topics: {gems: Shiny.}`:           `"topics" needs a living (add "living: true") [contradiction]`,
	} {
		if got := linttest.Errors(ext, sage(keys)); got != want {
			t.Errorf("%s\n got: %s\nwant: %s", keys, got, want)
		}
	}
}
