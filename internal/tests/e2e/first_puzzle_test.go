//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

// This follows the builders' first page from top to bottom, with files saved under a
// running server. Package manual plays the same transcripts, and keeps them current.
func TestManualBuildsAFirstPuzzle(t *testing.T) {
	t.Parallel()
	s := testbed.Prepare(t, testbed.Options{Wrap: []string{"env",
		"OXIDUS_TELNET_LISTEN=127.0.0.1:0", "OXIDUS_WEB_LISTEN=127.0.0.1:0", "OXIDUS_LOG_FORMAT=json"}})
	testbed.Must(t, os.Remove(filepath.Join(s.Dir, "config.yaml")))
	shell(t, s.Dir, testbed.Binary(t), "init", ".")
	shell(t, s.Dir, "sh", "-c", "rm -r data/templates/*")

	var ada *testbed.Client
	page := manualPage(t, "builders/first-puzzle.md")
	for _, block := range regexp.MustCompile("(?s)```(\\w+)\n(.*?)\n```").FindAllStringSubmatch(page, -1) {
		switch language, text := block[1], block[2]; language {
		case "yaml", "commands":
			name, _, _ := strings.Cut(strings.TrimPrefix(text, "# "), "\n")
			s.WriteFile(filepath.Join("data", "templates", name), text+"\n")
		case "transcript":
			if ada == nil {
				s.Start()
				ada = s.Create("Ada")
				s.Admin("grant", "Ada", "builder")
			}
			for _, exchange := range strings.Split(text, "Ada> ")[1:] {
				command, reply, _ := strings.Cut(exchange, "\n")
				mustHold(t, ada.Do(command), strings.ReplaceAll(reply, "Ada: ", ""))
			}
		case "output":
			for line := range strings.SplitSeq(text, "\n") {
				ada.ExpectMatch(regexp.MustCompile(strings.ReplaceAll(regexp.QuoteMeta(line), " ", `\s+`)))
			}
		case "console":
			for _, exchange := range strings.Split(text, "$ oxidusd ")[1:] {
				args, want, _ := strings.Cut(exchange, "\n")
				got, _ := s.Run("", strings.Fields(args)...)
				mustHold(t, got, want)
			}
		}
	}
}
