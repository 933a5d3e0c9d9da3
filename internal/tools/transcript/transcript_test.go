package transcript

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

const oneRoom = "-- world.yaml --\nworld: {name: T, start: z/a}\n-- z/z.yaml --\nrooms: {a: {short: A}}\n"

func TestOutputIsReplacedAndTheRestKept(t *testing.T) {
	played, err := Play("\ufeff# Note.\r\nAda> exits  \r\nAda: stale\r\n\r\nAda>> exits\nAda>> north\n"+oneRoom, nil)
	want := "# Note.\nAda> exits\nAda: There are no obvious exits.\n\nAda>> exits\nAda>> north\nAda: There is no exit in that direction.\n" + oneRoom
	if err != nil || played != want {
		t.Errorf("played %q, %v; want %q", played, err, want)
	}
}

func TestAMistakeNamesItsLine(t *testing.T) {
	for line, want := range map[string]string{
		"look":             `line 2: "look" is not a command ("Mira> look")`,
		"@wiat 5m":         "line 2: there is no directive @wiat",
		"@wait":            "line 2: write it as @wait DURATION",
		"@wait soon":       `line 2: "soon" is not a duration`,
		"@goto Ada a":      `line 2: there is no room "a"; write its id as zone/key`,
		"@give Ada z/none": `line 2: there is no template "z/none"`,
		"X> look":          "line 2: a name is 2 to 20 letters",
		"@edit z/z.yaml q": `line 2: the transcript has no file "q"`,
		"-- --":            `line 2: "-- --" is not a command`,
	} {
		if _, err := Play("Ada> look\n"+line+"\n"+oneRoom, nil); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
}

func TestWaitTakesTheTimesOfTemplates(t *testing.T) {
	const session = "Ada>> get egg\n@wait 1d\nAda>> get egg\n@wait 5 minutes\nAda>> get egg\n" + oneRoom +
		"-- z/egg.yaml --\nthings: {egg: {short: an egg}, nest: {short: a nest, container: a, fixed: true, surface: true, on_top: [{thing: egg, respawn: 4m}]}}\n"
	if played, err := Play(session, nil); err != nil || played != session {
		t.Errorf("played %q, %v", played, err)
	}
}

func TestAZoneMayBeALink(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{
		"world/world.yaml":          "world: {start: z/a}",
		"world/.trash/x.transcript": "",
		"zone/a.yaml":               "rooms: {a: {short: A}}",
		"zone/b.yaml":               "things: {cat: {short: a cat, container: a}}",
		"zone/a.transcript":         "",
	} {
		testbed.WriteFile(t, filepath.Join(dir, name), text)
	}
	testbed.Must(t, os.Symlink("../zone", filepath.Join(dir, "world/z")))
	testbed.Must(t, os.Symlink("gone", filepath.Join(dir, "zone/notes.txt")))
	folder := os.DirFS(filepath.Join(dir, "world"))
	if paths, err := Find(folder); err != nil || !slices.Equal(paths, []string{"z/a.transcript"}) {
		t.Errorf("found %q, %v", paths, err)
	}
	const session = "Ada>> get cat\nAda>> get dog\n-- z/c.yaml --\nthings: {dog: {short: a dog, container: a}}\n"
	if played, err := Play(session, folder); err != nil || played != session {
		t.Errorf("played %q, %v", played, err)
	}
}
