package lint

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/english"
)

// isUnnamed is true of what has neither a name nor a short.
func isUnnamed(a content.Appearance) bool {
	return len(a.Short) == 0 && a.Name.String() == content.Unnamed
}

// checkRoomNames warns of rooms without a title, and of misspelt directions.
func (c *checker) checkRoomNames() {
	var compass []string
	for _, d := range content.Directions {
		compass = append(compass, d.Name)
	}
	for _, room := range c.set.Ordered {
		if room.Kind != content.Room || !c.present[room.ID] {
			continue
		}
		if isUnnamed(room.Appearance) {
			c.warn(room, content.WarnUnnamed, `the room %q is shown as "Something" (give it "short")`, room.ID)
		}
		for _, exit := range room.Exits {
			if slices.Contains(compass, exit.Name) {
				continue
			}
			// A slip seldom changes the first letter, and "mouth", "nest" and "town" are fair labels.
			near, ok := english.Closest(exit.Name, compass)
			if ok && (near[0] == exit.Name[0] || near[1:] == exit.Name) {
				c.warn(room, content.WarnExitLabel,
					"%q has the exit %q, which is a label and no direction (did you mean %q?)", room.ID, exit.Name, near)
			}
		}
	}
}
