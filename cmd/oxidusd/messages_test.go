package main

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features"
	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

func listMessages(args ...string) (string, error) {
	return outputOf(append([]string{"messages"}, args...)...)
}

func TestTheListOfMessagesCanBePastedIntoAWorld(t *testing.T) {
	// The starter world's list would have the messages of its rule pack too.
	listed, err := listMessages("--world", t.TempDir())
	testbed.Must(t, err)
	extension := features.Extension()
	set, found := content.Load(fstest.MapFS{
		"world.yaml": {Data: []byte("world: {start: z/a}\n" + listed)},
		"z/z.yaml":   {Data: []byte("rooms: {a: {}}")},
	}, extension)
	if len(found) > 0 {
		t.Fatal(found)
	}
	for _, m := range extension.Messages {
		if !slices.Equal(set.Messages[m], m.Sentence) {
			t.Errorf("%s comes back as %v", m.ID, set.Messages[m])
		}
	}
}

func TestMessagesAreFoundByAWord(t *testing.T) {
	const want = "messages:\n  weigh.massless: \"Weight does not matter in this world.\"\n"
	if got, err := listMessages("Does not MATTER"); got != want || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := listMessages("xyzzy"); err == nil {
		t.Error("a word that no message has was no error")
	}
}

func TestMessagesAreFoundByWhatAPlayerReads(t *testing.T) {
	for search, id := range map[string]string{
		"You take":                  "get.done",
		"takes":                     "get.done",
		"Ada takes a pear":          "get.done",
		"The green door is locked.": "refusal.locked",
	} {
		got, err := listMessages(strings.Fields(search)...)
		if !strings.Contains(got, " "+id+": ") || strings.Contains(got, " weigh.") {
			t.Errorf("%q finds %s%v", search, got, err)
		}
	}
}
