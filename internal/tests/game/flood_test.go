package game_test

import (
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/tools/transcript"
)

func TestCoinsDroppedOneByOneAreOneStackAndOneLine(t *testing.T) {
	const world = `-- world.yaml --
world: {name: T, start: z/a}
-- z/z.yaml --
rooms: {a: {short: A}}
things: {coin: {short: a coin, mass: 1 g, currency: gold}}
`
	session := "@give Mira z/coin 10000\n" + strings.Repeat("Mira>> drop coin\n", 10_000) + "Mira> get all\nMira: You take 10000 coins.\n" + world
	if played, err := transcript.Play(session, nil); err != nil || played != session {
		t.Errorf("it ended with %q, %v", played[max(0, len(played)-len(world)-200):], err)
	}
}
