package e2e

import (
	"crypto/tls"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

// dialPageFrom opens the page's WebSocket as a proxy does for a player at address.
// The client's text is the frames, one after another.
func dialPageFrom(t *testing.T, s *testbed.Server, address string) *testbed.Client {
	t.Helper()
	options := &websocket.DialOptions{HTTPHeader: map[string][]string{"X-Forwarded-For": {address}}}
	socket, _, err := websocket.Dial(t.Context(), "ws://"+s.Web+"/ws", options)
	testbed.Must(t, err)
	t.Cleanup(func() { socket.CloseNow() })
	return testbed.NewClient(t, websocket.NetConn(t.Context(), socket, websocket.MessageText))
}

func TestABanSendsAwayThoseWhoAreLoggingIn(t *testing.T) {
	s, trust := serveYardSecurely(t, proxied(settings{"web.trusted_proxies": "127.0.0.1"}))
	atPrompt := []*testbed.Client{
		dialFrom(t, s, "192.0.2.1"),
		testbed.NewClient(t, tls.Client(connectFrom(t, s.TLS, "192.0.2.2"), trust)),
		dialPageFrom(t, s, "192.0.2.3"),
	}
	for _, c := range atPrompt {
		c.Expect("screenreader")
	}
	midHandshake := testbed.NewClient(t, connectFrom(t, s.TLS, "192.0.2.4"))
	bystander := dialFrom(t, s, "198.51.100.1")
	awaitConnections(t, s, "5")

	s.Admin("ban", "192.0.2.0/24", "flooding")
	for _, c := range atPrompt {
		c.Expect("Your address is banned")
	}
	midHandshake.ExpectClose()
	awaitConnections(t, s, "1")
	bystander.Create("Ada")
}

func TestRefusedConnectionsDoNotFillTheServer(t *testing.T) {
	s, _ := serveYardSecurely(t, proxied(settings{"limits.connections": 3, "limits.connections_per_address": 1}))
	const refused = 10
	for range 1 + refused {
		connectFrom(t, s.TLS, "192.0.2.1") // it cannot be told why until it shakes hands
	}
	testbed.Eventually(t, "the refusals", func() bool { return strings.Count(s.Log(), `"msg":"refused"`) == refused })
	dialFrom(t, s, "192.0.2.2").Create("Ada")
}

// serveShortOfDescriptors starts a server with every listener, behind a proxy,
// that can open 128 files and sockets.
func serveShortOfDescriptors(t *testing.T) *testbed.Server {
	t.Helper()
	if _, err := exec.LookPath("prlimit"); err != nil {
		t.Skip("needs prlimit, from util-linux")
	}
	t.Parallel()
	world := yard()
	world["yard/art.yaml"] = "things: {cart: {short: a cart, illustration: cart.gif}}"
	world["yard/cart.gif"] = "GIF89a" + strings.Repeat("x", 8<<20) // more than a socket holds
	s := testbed.Prepare(t, testbed.Options{World: world, Wrap: []string{"prlimit", "--nofile=128"}, Settings: proxied(settings{
		"web.trusted_proxies": "127.0.0.1", "metrics.listen": "127.0.0.1:0", "limits.connections_per_address": 1,
	})})
	s.EnableTLS()
	s.Start()
	return s
}

func TestNoFloodTakesTheServersOwnDescriptors(t *testing.T) {
	type flood struct {
		port    func(*testbed.Server) string
		opening string
	}
	web := func(s *testbed.Server) string { return s.Web }
	for name, f := range map[string]flood{
		"silent HTTP":          {web, ""},
		"unread illustrations": {web, "GET /illustrations/yard/cart.gif HTTP/1.1\r\nHost: localhost\r\n\r\n"},
		"metrics":              {func(s *testbed.Server) string { return s.Metrics }, "GET /healthz"},
		"half a PROXY header":  {func(s *testbed.Server) string { return s.Telnet }, "PROXY TCP4 "},
		"refused handshakes":   {func(s *testbed.Server) string { return s.TLS }, "PROXY TCP4 192.0.2.9 192.0.2.200 50000 4000\r\n"},
	} {
		t.Run(name, func(t *testing.T) {
			s := serveShortOfDescriptors(t)
			ada, page := dialFrom(t, s, "192.0.2.1"), dialPageFrom(t, s, "192.0.2.2")
			ada.Create("Ada")
			page.Expect("screenreader")

			for range 150 {
				fmt.Fprint(testbed.Connect(t, f.port(s)), f.opening) // the server may have hung up already
			}
			// A port accepts in order, so once it has dealt with this one it has met them all.
			last := testbed.NewClient(t, testbed.Connect(t, f.port(s)))
			last.Send("neither HTTP nor a PROXY header")
			last.ExpectClose()

			mustHold(t, s.Admin("status"), "Testing Ground")
			s.Admin("backup", filepath.Join(s.Dir, "copy.db"))
			s.Admin("reload")
			ada.Check("get sword", "notched sword")
			dialFrom(t, s, "192.0.2.3").Create("Bo")
			mustHold(t, fetch(t, "http://"+s.Metrics+"/healthz", nil), "200 ok")
			mustLack(t, s.Log(), "too many open files")
			s.Admin("ban", "192.0.2.2") // which shows that the page was not closed to make room
			page.Expect("Your address is banned")
		})
	}
}
