package manual

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/tools/transcript"
	"github.com/oxidusd/oxidusd/internal/tools/transcript/transcripttest"
)

func TestTranscripts(t *testing.T) {
	mill := os.DirFS("testdata/mill")
	for page, world := range map[string]fs.FS{
		"playing": mill, "gmcp": mill, "building": nil, "scripts": nil, "recipes": nil, "creatures": nil,
	} {
		t.Run(page, func(t *testing.T) { transcripttest.RunPage(t, filepath.Join(checkout, "docs", page+".md"), world) })
	}
}

func TestThePlayersPageHasEveryVerbThatHelpLists(t *testing.T) {
	page := read(t, "docs/playing.md")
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
