package game_test

import (
	"testing"

	"github.com/oxidusd/oxidusd/internal/wire"
)

func BenchmarkSeatedCrowd(b *testing.B) {
	const pew = "  pew: {short: a pew, fixed: true, seats: 10000, container: r0}"
	for name, lines := range map[string][]string{"look": {"look"}, "drop": {"drop dagger", "get dagger"}, "sit": {"stand", "sit on pew"}} {
		b.Run(name, func(b *testing.B) {
			atSizes(b, 100, func(b *testing.B, size int) {
				a := newArena(b, twoRooms, pew, size, true)
				for _, p := range a.players {
					p.Input(wire.Input{Text: "sit on pew"})
				}
				a.repeat(lines...)
			})
		})
	}
}
