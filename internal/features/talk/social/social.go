// Package social holds the stock gestures, such as smile and bow, as data.
package social

import (
	_ "embed"
	"strings"

	"github.com/oxidusd/oxidusd/internal/text/markup"
)

//go:embed socials.txt
var table string

// Social is one gesture. Its sentences are narrate.Scene templates.
type Social struct {
	Name string
	// Senses holds the channels by which it is noticed.
	Senses markup.Sense
	// Touches is set if the target must be within reach.
	Touches bool
	// Alone is empty if it needs a target. Aimed calls the target {other}.
	Alone, Aimed string
}

// All returns the socials in the order of the table.
func All() []Social {
	var all []Social
	for line := range strings.Lines(table) {
		cells := strings.Split(line, "|")
		if line[0] == '#' || len(cells) != 4 {
			continue
		}
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		s := Social{Name: cells[0], Senses: markup.Vision, Touches: cells[1] == "touch", Alone: cells[2], Aimed: cells[3]}
		if cells[1] == "sound" {
			s.Senses |= markup.Hearing
		}
		all = append(all, s)
	}
	return all
}
