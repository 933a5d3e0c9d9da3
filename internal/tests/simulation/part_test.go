package simulation

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/world"
)

var dampness = world.NewShownPart[int64]("dampness")

// damp is a feature with state that clients are shown. So the checks of the store and
// of clients' mirrors cover a part through moves, splits, merges, reloads and crashes.
var damp = commands.Feature{
	Name:  "damp",
	Parts: []world.AnyPart{dampness},
	Attributes: []world.Attribute{{
		Name:      "dampness",
		Help:      "How damp it is",
		ToClients: true,
		Of: func(_ *world.World, t *world.Thing) any {
			if level, ok := dampness.Get(t); ok {
				return level
			}
			return nil
		},
	}},
}

// dampen wets or dries some things. There are few levels, so that stacks often merge again.
func (s *run) dampen() error {
	s.note("dampen", "some things")
	return s.game.Act(func() error {
		for range 5 {
			t := s.before.all[s.IntN(len(s.before.all))]
			if level := s.Int64N(3); level > 0 {
				dampness.Set(s.game.World, t, level)
			} else {
				dampness.Clear(s.game.World, t)
			}
		}
		return nil
	})
}
