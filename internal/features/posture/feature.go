// Package posture is sitting, lying and sleeping.
package posture

import "github.com/oxidusd/oxidusd/internal/commands"

// Feature is what the package adds to the game.
var Feature = commands.Feature{Name: "posture"}
