package lint

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/mass"
)

// checkThings warns of what players could not lift or name.
func (c *checker) checkThings() {
	var strength mass.Mass
	for _, id := range c.set.Players {
		strength = max(strength, c.set.Templates[id].Capacity)
	}
	unit := c.set.MassUnit
	for _, t := range c.set.Ordered {
		if t.Kind == content.Room || slices.Contains(c.set.Players, t.ID) || !c.present[t.ID] {
			continue
		}
		if len(t.Keywords) == 0 && !slices.ContainsFunc(t.Sides, func(s content.Side) bool { return len(s.Keywords) > 0 }) {
			c.warn(t, content.WarnUnnameable, `players have no word for %q (give it "short" or "keywords")`, t.ID)
		} else if isUnnamed(t.Appearance) && len(t.Sides) == 0 {
			c.warn(t, content.WarnUnnamed, `%q is shown as "something" (give it "short")`, t.ID)
		}
		remedy := `write "fixed: true" if it is meant to stay`
		if t.Kind != content.Thing {
			remedy = "make it lighter, or not removable"
		}
		portable := t.Removable || t.Kind == content.Thing && !t.Fixed && !t.Living && !t.Enterable
		if portable && t.Mass > strength {
			c.warn(t, content.WarnTooHeavy, "no one can lift %q: it weighs %s, and a character carries %s (%s)",
				t.ID, t.Mass.Format(unit), strength.Format(unit), remedy)
		}
	}
}

func (c *checker) checkCoordinates() {
	type place struct {
		zone   string
		coords [3]int
	}
	taken := make(map[place]*content.Template, len(c.set.Ordered))
	for _, room := range c.set.Ordered {
		if !room.HasCoords || !c.present[room.ID] || slices.Contains(room.Allow, content.WarnCoordinates) {
			continue
		}
		at := place{room.Zone, room.Coords}
		if first := taken[at]; first != nil {
			c.warn(room, content.WarnCoordinates,
				`%q and %q both lie at [%d, %d, %d] (give one another "at", or the zone "layout: none")`,
				room.ID, first.ID, at.coords[0], at.coords[1], at.coords[2])
		} else {
			taken[at] = room
		}
	}
}

func (c *checker) checkTags() {
	known := map[string]bool{}
	for _, t := range c.set.Ordered {
		for _, tag := range t.Tags {
			known[tag] = true
		}
	}
	for _, t := range c.set.Ordered {
		for _, tag := range t.Accepts {
			if !known[tag] {
				c.warn(t, content.WarnUnknownTag, "%q accepts the tag %q, which no thing has", t.ID, tag)
			}
		}
	}
}
