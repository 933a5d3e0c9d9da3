// Package stats is a world's own figures, what modifies them, and effects that last a while.
package stats

import "github.com/oxidusd/oxidusd/internal/commands"

// Feature is what the package adds to the game.
var Feature = commands.Feature{Name: "stats"}
