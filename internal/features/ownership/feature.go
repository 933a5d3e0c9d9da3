// Package ownership is containers that belong to one character.
package ownership

import "github.com/oxidusd/oxidusd/internal/commands"

// Feature is what the package adds to the game.
var Feature = commands.Feature{Name: "ownership"}
