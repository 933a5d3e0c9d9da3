package calendar

import "github.com/oxidusd/oxidusd/internal/commands"

// TickWith is the feature's Tick, with a stand-in for the world's scripts.
func TickWith(g *commands.Game, scripts schedule) (more bool) { return keepers.Of(g).tick(scripts) }
