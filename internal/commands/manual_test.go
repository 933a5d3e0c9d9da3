package commands_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/tools/transcript/transcripttest"
	"github.com/oxidusd/oxidusd/internal/wire"
)

func TestThePlayersPage(t *testing.T) {
	transcripttest.RunPage(t, "../../docs/playing.md", os.DirFS("testdata/mill"))
}

func TestTheGMCPPage(t *testing.T) {
	transcripttest.RunPage(t, "../../docs/gmcp.md", os.DirFS("testdata/mill"))
}

func TestThePlayersPageHasEveryVerbThatHelpLists(t *testing.T) {
	page, err := os.ReadFile("../../docs/playing.md")
	g := newHall(t)
	g.check(err)
	ada := g.join("Ada", account.Player, wire.Client{})
	ada.enter("help")
	for _, chapter := range strings.Split(ada.text(wire.Prose), "\n")[1:] {
		title, names, _ := strings.Cut(chapter, ": ")
		for name := range strings.SplitSeq(names, ", ") {
			if title != "Socials" && title != "Topics" && !regexp.MustCompile("`"+name+"[ `]").Match(page) {
				t.Errorf("the page does not mention %q", name)
			}
		}
	}
}
