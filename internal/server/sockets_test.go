package server

import (
	"crypto/tls"
	"net"
	"net/netip"
	"strings"
	"testing"
)

// namedSocket adds its name to a list when it is first closed.
type namedSocket struct {
	tcpSocket
	name   string
	from   netip.Addr
	closed *[]string
}

func (s *namedSocket) RemoteAddr() net.Addr {
	return net.TCPAddrFromAddrPort(netip.AddrPortFrom(s.from, 1))
}

func (s *namedSocket) Close() error {
	if s.name != "" {
		*s.closed = append(*s.closed, s.name)
	}
	s.name = ""
	return nil
}

type socketsTest struct {
	*sockets
	t      *testing.T
	closed []string
}

func (s *socketsTest) socket(name, from string) net.Conn {
	return &namedSocket{name: name, from: netip.MustParseAddr(from), closed: &s.closed}
}

func (s *socketsTest) visit(name, from string) net.Conn { return s.addVisitor(s.socket(name, from)) }

func (s *socketsTest) expectClosed(want string) {
	s.t.Helper()
	if got := strings.Join(s.closed, " "); got != want {
		s.t.Errorf("closed %q, want %q", got, want)
	}
	s.closed = nil
}

func TestTheAddressWithMostVisitorsMakesRoom(t *testing.T) {
	s := &socketsTest{sockets: newSockets(3 * descriptorsPerVisitor), t: t}
	s.visit("honest", "192.0.2.1")
	s.visit("flood1", "2001:db8::1")
	s.visit("flood2", "2001:db8::2")
	s.expectClosed("")
	s.visit("flood3", "2001:db8::3")
	s.visit("second", "192.0.2.2")
	s.expectClosed("flood1 flood2")
	s.visit("third", "192.0.2.3") // among equals, the oldest goes
	s.expectClosed("honest")
}

func TestPlayersAreCountedButNeverClosed(t *testing.T) {
	s := &socketsTest{sockets: newSockets(1 + descriptorsPerVisitor), t: t}
	inherited := s.addInherited(s.socket("inherited", "192.0.2.1"))
	s.admit(tls.Server(make(lingerSlots).wrap(s.visit("player", "192.0.2.1")), nil))
	late := s.visit("late", "192.0.2.2")
	s.admit(late)
	s.expectClosed("late")

	for range 2 {
		inherited.Close()
		late.Close()
	}
	s.visit("first", "192.0.2.2")
	s.visit("second", "192.0.2.2")
	s.expectClosed("inherited first")
}

func TestClosingTheVisitorsOfARange(t *testing.T) {
	s := &socketsTest{sockets: newSockets(0), t: t}
	s.visit("one", "2001:db8::1")
	s.visit("two", "2001:db8::2")
	s.admit(s.visit("player", "2001:db8::3"))
	s.visit("other", "192.0.2.1")
	s.closeVisitors(netip.MustParsePrefix("2001:db8::/32"))
	s.expectClosed("one two")
}
