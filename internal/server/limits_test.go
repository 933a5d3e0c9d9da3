package server

import (
	"errors"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"
)

func TestHeadcount(t *testing.T) {
	h := newConnectionCount(3, 2)
	try := func(addr, wantReason string) {
		t.Helper()
		why, refused := errors.AsType[refusal](h.enter(netip.MustParseAddr(addr)))
		if refused {
			h.leave(netip.MustParseAddr(addr))
		}
		if why.reason != wantReason {
			t.Errorf("%s was refused for %q, want %q", addr, why.reason, wantReason)
		}
	}
	try("2001:db8::1", "")
	try("2001:db8::2", "")
	try("2001:db8::ffff:3", tooManyFromAddress)
	try("2001:db8:0:1::1", "")
	try("192.0.2.1", tooManyConnections)
	h.leave(netip.MustParseAddr("2001:db8::1"))
	try("2001:db8::4", "")
	if h.count() != 3 || len(h.byAddress) != 2 {
		t.Errorf("%d connections from %v, want 3 from two ranges", h.count(), h.byAddress)
	}
}

func TestAllowanceIsEarnedBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := newAllowance[string](2, time.Minute)
		if !a.spend("a") || a.exhausted("a") || !a.spend("a") || !a.exhausted("a") || a.spend("a") {
			t.Error("two at once are not the limit")
		}
		if a.exhausted("b") || !a.spend("b") {
			t.Error("one key used up another's")
		}
		time.Sleep(31 * time.Second)
		if !a.spend("a") || a.spend("a") {
			t.Error("half of the period did not earn one back")
		}
	})
}

func TestAllowanceOfZeroIsNoLimit(t *testing.T) {
	if a := newAllowance[string](0, time.Minute); !a.spend("a") || a.exhausted("a") {
		t.Error("it refused")
	}
}

func TestConnectionLimitLeavesDescriptorsSpare(t *testing.T) {
	for _, c := range []struct{ setting, descriptors, want int }{
		{10000, 65536, 10000}, {10000, 1024, 960}, {0, 1024, 960}, {10000, 40, 20}, {10000, 0, 10000}, {0, 0, 0},
	} {
		if got := connectionLimit(c.setting, c.descriptors); got != c.want {
			t.Errorf("connectionLimit(%d, %d) = %d, want %d", c.setting, c.descriptors, got, c.want)
		}
	}
}

func TestPackageIsOfferedOnlyWhereItCanBeReached(t *testing.T) {
	for _, c := range []struct{ bound, local, remote, want string }{
		{"127.0.0.1:4080", "127.0.0.1", "127.0.0.1", "127.0.0.1:4080"},
		{"127.0.0.1:4080", "192.0.2.1", "198.51.100.7", ""},
		{"[::]:4080", "192.0.2.1", "198.51.100.7", "192.0.2.1:4080"},
		{"[::]:4080", "2001:db8::1", "2001:db8:1::7", "[2001:db8::1]:4080"},
		{"[::]:4080", "10.0.0.1", "10.0.0.7", "10.0.0.1:4080"},
		{"[::]:4080", "10.0.0.1", "198.51.100.7", ""},
	} {
		host, ok := reachable(netip.MustParseAddrPort(c.bound), netip.MustParseAddr(c.local), netip.MustParseAddr(c.remote))
		if ok != (c.want != "") || ok && host.String() != c.want {
			t.Errorf("%+v: got %v, %v", c, host, ok)
		}
	}
}
