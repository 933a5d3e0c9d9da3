package e2e

import (
	"os"
	"regexp"
	"testing"
)

// The page's other examples need no server, and are transcripts.
func TestTheLoginOnTheGMCPPage(t *testing.T) {
	page, err := os.ReadFile("../../../docs/contributors/gmcp.md")
	steps := regexp.MustCompile(`(?m)^(client|server): (\S+) (.*)$`).FindAllStringSubmatch(string(page), -1)
	if err != nil || len(steps) == 0 {
		t.Fatalf("no exchange on the page: %v", err)
	}
	s := serveYard(t, nil)
	s.Create("Ada")
	c := s.Dial()
	c.Expect(namePrompt) // by then it has accepted GMCP
	for _, step := range steps {
		if side, name, body := step[1], step[2], step[3]; side == "client" {
			c.SendGMCP(name + " " + body)
		} else if got := c.ExpectGMCP(name); got != body {
			t.Errorf("%s is %s, and the page has %s", name, got, body)
		}
	}
}
