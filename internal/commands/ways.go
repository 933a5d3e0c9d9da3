package commands

import (
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/world"
)

// wayDescribed finds the one exit that words describe without naming it:
// "upstairs", the name of a place in sight, or a ladder that the room mentions.
func (c *Call) wayDescribed(text string) (world.Exit, bool) {
	words := grammar.TrimArticle(grammar.Tokenize(nil, text))
	if name, ok := strings.CutSuffix(grammar.Join(words), "stairs"); ok && (name == "up" || name == "down") {
		return c.onlyExit(func(e world.Exit) bool { return e.Name == name })
	}
	exit, ok := c.onlyExit(func(e world.Exit) bool {
		return e.Clear() && c.bandBeyond(e.To) >= world.Dim && !slices.ContainsFunc(words, func(t grammar.Token) bool {
			return !english.IsStopWord(t.Word) && !new(likeness).matchWord(e.To.Appearance(nil), t.Word)
		})
	})
	if !ok && hasWord([]string{"ladder stairs stair steps staircase rope"}, words[len(words)-1].Word, sameWord) {
		return c.onlyExit(func(e world.Exit) bool { return e.Name == "up" || e.Name == "down" })
	}
	return exit, ok
}

// wayOut returns the exit that "out" or "leave" means: one so named, or the only one.
func (c *Call) wayOut() (world.Exit, bool) {
	if exit, ok := c.onlyExit(func(e world.Exit) bool { return e.Name == world.Out || e.Name == "outside" }); ok {
		return exit, true
	}
	return c.onlyExit(func(e world.Exit) bool { return e.To != nil })
}

// wayIn returns the exit that "go in" means: one so named, or the only one with a door.
func (c *Call) wayIn() (world.Exit, bool) {
	if exit, ok := c.onlyExit(func(e world.Exit) bool { return e.Name == "in" || e.Name == "inside" }); ok {
		return exit, true
	}
	return c.onlyExit(func(e world.Exit) bool { return e.IsDoorway() })
}
