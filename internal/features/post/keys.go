package post

import "github.com/oxidusd/oxidusd/internal/content"

var boardKey = &content.Key[bool]{
	Name:  "board",
	Shape: content.Boolean(),
	Help:  "Whether players can post notes on it.",
	Kept:  true,
}
