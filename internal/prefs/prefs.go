// Package prefs holds what each player has chosen: how output looks, their
// aliases, their channels, and whom they ignore.
package prefs

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/wire"
)

// Limits on settings.
const (
	MinWidth, MaxWidth = 20, 500
	MinPage, MaxPage   = 5, 500
	MaxPromptRunes     = 100
	MaxIgnored         = 100
)

// NoPaging is the Page of a player who has turned the pager off.
const NoPaging = -1

// Settings is one player's choices; the zero value is a newcomer's. It is the value
// of a world.Part, so its slices and its map are replaced, never changed.
type Settings struct {
	wire.Display
	// Page is the height of a page in rows. Zero follows the client.
	Page    int               `json:"page,omitempty"`
	Prompt  string            `json:"prompt,omitempty"`
	Brief   bool              `json:"brief,omitempty"`
	Aliases map[string]string `json:"aliases,omitempty"`
}

// Set is a few strings, in the order that they were added.
type Set []string

// Has reports whether member is in the set.
func (s Set) Has(member string) bool { return slices.Contains(s, member) }

// With returns a copy of the set that has member, or lacks it.
func (s Set) With(member string, present bool) Set {
	rest := slices.DeleteFunc(slices.Clone(s), func(m string) bool { return m == member })
	if present {
		return append(rest, member)
	}
	return rest
}
