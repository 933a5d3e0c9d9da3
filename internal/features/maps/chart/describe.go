package chart

import (
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/world"
)

// The most rooms that are described, and the longest way to one.
const (
	maxDescribed = 15
	maxSteps     = 4
)

// Describe is the map in words: a line for a room and for each that is near it,
// the nearest first, with the way there and the exits left to explore.
func (m Memory) Describe(centre *world.Thing) []string {
	rooms, routes := []*world.Thing{centre}, [][]string{nil}
	var lines []string
	for i := 0; i < len(rooms); i++ {
		var unexplored []string
		for _, w := range m.waysFrom(rooms[i]) {
			step := w.name
			if w.door {
				step += " through a door"
			}
			switch {
			case w.to == nil:
				unexplored = append(unexplored, step)
			case len(rooms) < maxDescribed && len(routes[i]) < maxSteps && !slices.Contains(rooms, w.to):
				rooms, routes = append(rooms, w.to), append(routes, slices.Concat(routes[i], []string{step}))
			}
		}
		line := english.Capitalize(narrate.Title(rooms[i], world.Dim).String())
		if i == 0 {
			line += ": you are here."
		} else {
			line += ": " + strings.Join(routes[i], ", then ") + "."
		}
		if len(unexplored) > 0 {
			line += " Unexplored there: " + english.List(unexplored, "and") + "."
		}
		lines = append(lines, line)
	}
	return lines
}
