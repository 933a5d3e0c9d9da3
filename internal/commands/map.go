package commands

import (
	"strings"

	"github.com/oxidusd/oxidusd/internal/features/maps/chart"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

var mapVerb = Verb{
	Name:    "map",
	Grammar: []string{"map", "map list|words"},
	Help:    `Draw the places near you that you have seen by a light. "map list" names them instead, with the way to each.`,
	Yields:  true,
	Run: func(c *Call) error {
		p, room := c.Player, c.Actor.Root()
		memory := chart.Memory{World: c.World, Viewer: c.Actor, Seen: p.explored}
		switch {
		case c.Place() != room && !c.Game.narrator.SeesOut(c.Actor, room):
			return c.Refuse("You cannot see where you are from in here.")
		case !p.explored.Has(room.Num()):
			return c.Refuse("You have not seen enough of this place to find it on a map.")
		case !memory.Shows(room):
			return c.Refuse("This place defies mapping.")
		case p.settings.ScreenReader || len(c.Game.parser.tokens) > 1:
			c.page(c.Write().Add(strings.Join(memory.Describe(room), "\n")))
			return nil
		}
		picture, key := memory.Draw(room, p.width())
		b := c.Write().Add("Around ").AddText(narrate.Title(room, world.Dim)).Add(":")
		c.Show(b.AddLine().Pen(0, markup.Pre).Add(picture).Pen(0, 0).AddLine().Add(key))
		return nil
	},
}

// explore puts the player's room on their map, if they can see it. It runs after
// an action, when nothing can be undone.
func (p *Player) explore(eye world.Eye) {
	if eye.Band >= world.Dim && eye.Place.IsRoom() && !p.explored.Has(eye.Place.Num()) {
		p.explored = p.explored.With(eye.Place.Num())
		exploredPart.Set(p.game.World, p.Body, p.explored)
	}
}
