package e2e

import (
	"crypto/tls"
	"net"
	"os/exec"
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

// proxied is the settings under which dialFrom works. The addresses that it is
// given only ever appear in a header.
func proxied(more settings) settings {
	more["telnet.trusted_proxies"] = "127.0.0.1"
	return more
}

// connectFrom connects as a proxy does for a player at address.
func connectFrom(t *testing.T, listener, address string) net.Conn {
	t.Helper()
	header := "PROXY TCP4 " + address + " 192.0.2.200 50000 4000\r\n"
	if strings.Contains(address, ":") {
		header = "PROXY TCP6 " + address + " 2001:db8::200 50000 4000\r\n"
	}
	conn := testbed.Connect(t, listener)
	_, err := conn.Write([]byte(header))
	testbed.Must(t, err)
	return conn
}

func dialFrom(t *testing.T, s *testbed.Server, address string) *testbed.Client {
	t.Helper()
	return testbed.NewClient(t, connectFrom(t, s.Telnet, address), testbed.GMCP)
}

func TestConnectionLimits(t *testing.T) {
	s := serveYard(t, proxied(settings{"limits.connections": 2, "limits.connections_per_address": 1}))
	first := dialFrom(t, s, "2001:db8::1")
	first.Expect(namePrompt)
	mustHold(t, dialFrom(t, s, "2001:db8::2").ExpectClose(), "too many connections from your address")
	awaitConnections(t, s, "1")
	dialFrom(t, s, "192.0.2.1").Expect(namePrompt)
	mustHold(t, dialFrom(t, s, "192.0.2.2").ExpectClose(), "The server is full")
	first.Conn.Close()
	awaitConnections(t, s, "1")
	dialFrom(t, s, "2001:db8::2").Expect(namePrompt)
}

func awaitConnections(t *testing.T, s *testbed.Server, count string) {
	t.Helper()
	testbed.Eventually(t, count+" connections", func() bool {
		return strings.Contains(strings.Join(strings.Fields(s.Admin("status")), " "), "connections "+count+" ")
	})
}

func TestLoginsPerMinuteIncludeNewCharacters(t *testing.T) {
	s := serveYard(t, proxied(settings{"limits.logins_per_minute": 1}))
	dialFrom(t, s, "192.0.2.1").Create("Ada")
	c := dialFrom(t, s, "192.0.2.1")
	c.Send("ada", secret)
	mustHold(t, c.ExpectClose(), "too many logins from your address")
	dialFrom(t, s, "192.0.2.2").Login("Ada")
}

func TestFailedPasswordsLockOutOnlyTheGuesser(t *testing.T) {
	s := serveYard(t, proxied(settings{"limits.failed_passwords": 3}))
	dialFrom(t, s, "192.0.2.1").Create("Ada")
	c := dialFrom(t, s, "192.0.2.2")
	c.Send("ada", "guess one", "ada", "guess two", "ada", "guess three")
	mustHold(t, c.ExpectClose(), "too many tries for one connection")
	c = dialFrom(t, s, "192.0.2.2")
	c.Send("ada", secret)
	mustHold(t, c.ExpectClose(), "too many wrong passwords")
	dialFrom(t, s, "192.0.2.2").Create("Bo")
	dialFrom(t, s, "192.0.2.1").Login("Ada")
}

func TestLoginIsBoundedInTime(t *testing.T) {
	s, _ := serveYardSecurely(t, settings{"limits.login_time": "100ms"})
	mustHold(t, s.Dial().ExpectClose(), "The time to log in has run out")
	testbed.NewClient(t, testbed.Connect(t, s.TLS)).ExpectClose() // it never shakes hands
}

func TestLoginIsBoundedInInput(t *testing.T) {
	c := serveYard(t, nil).Dial()
	for range 201 {
		c.Expect(namePrompt)
		c.Send("")
	}
	mustHold(t, c.ExpectClose(), "too much input for one login")
}

func TestProxyHeaderCountsOnlyFromTrustedProxies(t *testing.T) {
	s, trust := serveYardSecurely(t, proxied(settings{}))
	dialFrom(t, s, "192.0.2.1").Create("Ada")
	testbed.NewClient(t, tls.Client(connectFrom(t, s.TLS, "192.0.2.2"), trust), testbed.GMCP).Create("Bo")
	mustHold(t, s.Admin("who"), "192.0.2.1", "192.0.2.2")
	bare := s.Dial()
	bare.Send("no header on this one")
	mustLack(t, bare.ExpectClose(), namePrompt)

	s.Stop()
	s.Configure(settings{"telnet.trusted_proxies": "192.0.2.99"})
	s.Start()
	dialFrom(t, s, "192.0.2.1").Login("Ada")
	mustHold(t, s.Admin("who"), "127.0.0.1")
}

func TestRunningOutOfDescriptors(t *testing.T) {
	if _, err := exec.LookPath("prlimit"); err != nil {
		t.Skip("needs prlimit, from util-linux")
	}
	t.Parallel()
	s := testbed.Start(t, testbed.Options{World: yard(), Wrap: []string{"prlimit", "--nofile=64"}})
	mustHold(t, s.Log(), "the limit on open files is too low")
	ada := s.Create("Ada")
	var crowd []*testbed.Client
	for range 15 { // with Ada, a quarter of the descriptors
		c := s.Dial()
		c.Expect(namePrompt)
		crowd = append(crowd, c)
	}
	mustHold(t, s.Dial().ExpectClose(), "The server is full")
	mustHold(t, fetch(t, "http://"+s.Web, nil), "200 <!")
	ada.Check("get sword", "notched sword")
	for _, c := range crowd {
		c.Conn.Close()
	}
	awaitConnections(t, s, "1")
	s.Login("Ada").Check("inventory", "notched sword")
}
