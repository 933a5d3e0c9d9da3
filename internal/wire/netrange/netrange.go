// Package netrange reads and compares ranges of network addresses in one way
// for the settings, the limits and bans.
package netrange

import (
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// Parse reads a range such as 192.0.2.0/24, or one address as a range of one.
func Parse(text string) (netip.Prefix, error) {
	addr, err := netip.ParseAddr(text)
	prefix := netip.PrefixFrom(addr, addr.BitLen())
	if strings.Contains(text, "/") {
		prefix, err = netip.ParsePrefix(text)
	}
	if err != nil {
		return netip.Prefix{}, fmt.Errorf("%q is not an address or a range such as 192.0.2.0/24", text)
	}
	const mappedBits = 96 // ::ffff:0:0/96 holds IPv4, and players' addresses are unmapped
	if prefix.Addr().Is4In6() && prefix.Bits() >= mappedBits {
		prefix = netip.PrefixFrom(prefix.Addr().Unmap(), prefix.Bits()-mappedBits)
	}
	return prefix.Masked(), nil
}

// Subscriber returns the range that counts as one player's address: an IPv4
// address, or the /64 of an IPv6 one, since a home is given at least that.
func Subscriber(addr netip.Addr) netip.Prefix {
	return netip.PrefixFrom(addr, min(addr.BitLen(), 64)).Masked()
}

// Of returns the IP address of one end of a connection, if it has one.
func Of(end net.Addr) netip.Addr {
	tcp, _ := end.(*net.TCPAddr)
	return tcp.AddrPort().Addr().Unmap().WithZone("")
}

// Within reports whether any of the ranges holds addr.
func Within(ranges []netip.Prefix, addr netip.Addr) bool {
	return slices.ContainsFunc(ranges, func(p netip.Prefix) bool { return p.Contains(addr) })
}
