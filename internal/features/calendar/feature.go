// Package calendar is the time of day, and the light of the sky.
package calendar

import "github.com/oxidusd/oxidusd/internal/commands"

// Feature is what the package adds to the game.
var Feature = commands.Feature{Name: "calendar"}
