package commands

import (
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

// RefuseFor is Refuse with a reason that scripts can read. The call need not have an actor.
func (c *Call) RefuseFor(reason world.Reason, m *message.Message, words ...any) error {
	refusal := &world.Refusal{Reason: reason, Thing: c.Object, Count: c.Count}
	if c.Actor != nil && c.Place() != nil {
		refusal.Message = c.Render(m, words...)
	}
	return refusal
}
