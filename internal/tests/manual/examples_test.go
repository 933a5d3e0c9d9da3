package manual

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/tools/transcript"
	"github.com/oxidusd/oxidusd/internal/tools/transcript/transcripttest"
)

func TestTranscripts(t *testing.T) {
	// The other pages have their worlds in their own YAML.
	inTheMill := []string{"docs/players/playing.md", "docs/contributors/gmcp.md"}
	for _, page := range pages(t) {
		if !strings.Contains(read(t, page), "```transcript\n") {
			continue
		}
		var world fs.FS
		if slices.Contains(inTheMill, page) {
			world = os.DirFS("testdata/mill")
		}
		t.Run(page, func(t *testing.T) { transcripttest.RunPage(t, filepath.Join(checkout, page), world) })
	}
}

func TestTheScriptsPageHasEverySlot(t *testing.T) {
	page := read(t, "docs/builders/scripts.md")
	for _, slot := range script.Slots() {
		if !strings.Contains(page, "`<"+slot+">`") {
			t.Errorf("the page does not mention <%s>", slot)
		}
	}
}

func TestThePlayersPageHasEveryVerbThatHelpLists(t *testing.T) {
	page := read(t, "docs/players/playing.md")
	played, err := transcript.Play("Ada> help\n", os.DirFS("testdata/mill"))
	must(t, err)
	chapters := regexp.MustCompile(`(?m)^Ada: ([A-Z][a-z ]+): (.+)$`).FindAllStringSubmatch(played, -1)
	if len(chapters) < 5 {
		t.Fatalf("too few chapters in:\n%s", played)
	}
	for _, chapter := range chapters {
		if title := chapter[1]; title == "Socials" || title == "Topics" {
			continue
		}
		for name := range strings.SplitSeq(chapter[2], ", ") {
			if !regexp.MustCompile("`" + name + "[ `]").MatchString(page) {
				t.Errorf("the page does not mention %q", name)
			}
		}
	}
}

func TestTheReadmesThingsWork(t *testing.T) {
	played, err := transcript.Play(`Ada> look in case
-- world.yaml --
world: {name: T, start: z/a}
-- z/a.yaml --
rooms: {a: {short: A, contents: case}}
-- z/b.yaml --
`+blocks(t, "README.md", "yaml")[0], nil)
	if err != nil || !strings.Contains(played, "Ada:   a storm lantern (900 g)\n") {
		t.Errorf("played %q, %v", played, err)
	}
}
