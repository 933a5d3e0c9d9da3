package commands

import "net/netip"

// Host is what verbs need of the server around the game. Its work is slow, so
// each method returns at once, and calls done on the loop later.
type Host interface {
	// Administer carries out an order for which the game has no means.
	Administer(order Order, done func(answer string, err error))
	// ChangePassword replaces a character's password, if old is the present one.
	ChangePassword(name, old, chosen string, done func(err error))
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
