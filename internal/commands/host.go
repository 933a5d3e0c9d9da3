package commands

import (
	"net/netip"

	"github.com/oxidusd/oxidusd/internal/script"
)

// Host is what verbs need of the server around the game. Its work is slow, so
// each method returns at once, and calls any done on the loop later.
type Host interface {
	// Administer carries out an order for which the game has no means.
	Administer(order Order, done func(answer string, err error))
	// ChangePassword replaces a character's password, if old is the present one.
	ChangePassword(name, old, chosen string, done func(err error))
	// TurnAway closes the connections from a range that are not yet in play, and tells them why if it can.
	TurnAway(within netip.Prefix, why string)
	// ScriptIsStuck is called off the loop, which a script has brought to a stand.
	// freed is closed if the loop goes on.
	ScriptIsStuck(fault *script.Fault, freed <-chan struct{})
}

// Remote is a Link that comes over a network.
type Remote interface {
	Addr() netip.Addr
}

// address is not valid for a player who is link-dead or not on a network.
func (p *Player) address() netip.Addr {
	if remote, ok := p.link.(Remote); ok {
		return remote.Addr()
	}
	return netip.Addr{}
}
