package transcript_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/tools/transcript"
	"github.com/oxidusd/oxidusd/internal/tools/transcript/transcripttest"
)

func TestTheBuildersManual(t *testing.T) { transcripttest.RunPage(t, "../../../docs/building.md", nil) }

func read(t *testing.T, path string) string {
	text, err := os.ReadFile("../../../" + path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func firstBlock(t *testing.T, page, language string) string {
	return regexp.MustCompile("(?s)```" + language + "\n(.*?)```").FindStringSubmatch(read(t, page))[1]
}

func TestTheReadmesThingsWork(t *testing.T) {
	played, err := transcript.Play("Ada> look in case\n-- world.yaml --\nworld: {name: T, start: z/a}\n"+
		"-- z/a.yaml --\nrooms: {a: {short: A, contents: case}}\n-- z/b.yaml --\n"+firstBlock(t, "README.md", "yaml"), nil)
	if err != nil || !strings.Contains(played, "Ada:   a storm lantern (900 g)\n") {
		t.Errorf("played %q, %v", played, err)
	}
}

func TestTheContributorsExampleIsARealVerb(t *testing.T) {
	if !strings.Contains(read(t, "internal/commands/carry.go"), firstBlock(t, "docs/architecture.md", "go")) {
		t.Error("docs/architecture.md shows a verb that carry.go does not have")
	}
}
