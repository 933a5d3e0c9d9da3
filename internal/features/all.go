// Package features lists what the game is made of.
package features

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features/creatures"
	"github.com/oxidusd/oxidusd/internal/features/doors"
	"github.com/oxidusd/oxidusd/internal/features/look"
	"github.com/oxidusd/oxidusd/internal/features/post"
	"github.com/oxidusd/oxidusd/internal/features/shops"
	"github.com/oxidusd/oxidusd/internal/script"
)

// Extension returns all that the features add to a world's files, with a new script compiler.
func Extension() content.Extension {
	return content.Extension{
		Keys:     []content.AnyKey{post.BoardKey, creatures.TopicsKey, shops.PriceKey, shops.GivesKey, shops.ShopKey},
		Checks:   slices.Concat(look.Checks, doors.Checks, shops.Checks),
		Compiler: script.NewCompiler(script.API{Attributes: shops.Attributes}),
	}
}
