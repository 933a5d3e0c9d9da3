// Package questions puts choices to players, and waits for their answers.
package questions

import "github.com/oxidusd/oxidusd/internal/commands"

// Feature is what the package adds to the game.
var Feature = commands.Feature{Name: "questions"}
