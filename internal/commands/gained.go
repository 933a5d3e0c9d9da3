package commands

import "github.com/oxidusd/oxidusd/internal/world"

// Gained spares a rule from listening to every way in which a player can come by a thing.
var Gained = &Event{
	Name: "gained",
	Help: "The actor, a player, has come to carry something more, in whatever way. It comes once, when the action is over.",
}

// reportGains emits Gained for each player to whom some changes have brought anything.
func (g *Game) reportGains(changes []world.Change) {
	if !g.scripts.Listens(Gained.Name) {
		return
	}
	var gainers []*world.Thing
	seen := map[*world.Thing]bool{}
	for i := range changes {
		body := changes[i].Gainer()
		if g.players[body] != nil && !seen[body] {
			seen[body] = true
			gainers = append(gainers, body)
		}
	}
	for _, body := range gainers {
		if body.InPlay() {
			g.Call(body).Report(Gained, nil)
		}
	}
}
