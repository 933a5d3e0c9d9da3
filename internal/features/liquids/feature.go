// Package liquids is what is poured, drunk and eaten.
package liquids

import "github.com/oxidusd/oxidusd/internal/commands"

// Feature is what the package adds to the game.
var Feature = commands.Feature{Name: "liquids"}
