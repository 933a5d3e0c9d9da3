package talk

import (
	"regexp"
	"strings"
	"testing"
)

func TestEveryRowOfTheTableIsASocial(t *testing.T) {
	row := regexp.MustCompile(`^[a-z]+ +\| (sight|sound|touch) \| (\{Actor\}[^|]*\.)? +\| \{Actor\}[^|]*\{other\}[^|]*\.\n$`)
	rows := 0
	for line := range strings.Lines(socialsTable) {
		if line[0] == '#' {
			continue
		}
		if rows++; !row.MatchString(line) {
			t.Errorf("malformed row: %q", line)
		}
	}
	names := map[string]bool{}
	for _, s := range Feature.Chapters[1].Verbs {
		names[s.Name] = true
	}
	if len(names) != rows {
		t.Errorf("%d rows give %d different socials", rows, len(names))
	}
}
