// Package maps is the map that a player makes by walking: which rooms they have seen,
// and the verb that shows them. Its folder chart draws it.
package maps

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/features/maps/chart"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

var messages message.Book

// Feature is what the package adds to the game.
var Feature = commands.Feature{
	Name:     "maps",
	Parts:    []world.AnyPart{explored},
	Messages: &messages,
	Chapters: []commands.Chapter{{Title: "Comforts", Rank: 100, Verbs: []*commands.Verb{showMap}}},
	Listeners: []commands.Listener{
		{To: commands.Arrived.Name, On: explore},
		{To: commands.LightChanged.Name, On: explore},
		{To: "look", On: explore},
	},
}

var explored = world.NewPart[chart.Seen]("explored")

// explore puts a player's room on their map, if they can see it.
func explore(c *commands.Call) error {
	place, seen := c.Place(), explored.Of(c.Actor)
	if c.Player != nil && place.IsRoom() && !seen.Has(place.Num()) && c.Eye().Band >= world.Dim {
		explored.Set(c.World, c.Actor, seen.With(place.Num()))
	}
	return nil
}
