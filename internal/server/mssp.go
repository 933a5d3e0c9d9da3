package server

import (
	"maps"
	"net/netip"
	"slices"
	"strconv"
	"sync/atomic"

	"github.com/oxidusd/oxidusd/internal/content"
)

// arrival is how a client came to the server, as far as that is known.
type arrival struct {
	listener string // telnetPort or tlsPort; empty if unknown
	// port is the one that the client dialled, by the PROXY header if there was one.
	port    uint16
	from    netip.Addr
	proxied bool
}

// mssp is what MUD listings and clients are told of the server.
func (s *server) mssp(client arrival) map[string][]string {
	set := s.set.Load()
	variables := map[string][]string{
		"NAME":        {set.Name},
		"PLAYERS":     {strconv.FormatInt(s.engine.Stats().Sessions, 10)},
		"UPTIME":      {strconv.FormatInt(s.started.Unix(), 10)},
		"CODEBASE":    {"oxidusd " + s.Version},
		"FAMILY":      {"Custom"},
		"CHARSET":     {"ASCII", "UTF-8"}, // the preferred one comes last
		"CRAWL DELAY": {"-1"},             // as the crawler likes
		"PORT":        s.publicPort(telnetPort, client),
		"SSL":         s.publicPort(tlsPort, client),
	}
	for _, supported := range []string{"ANSI", "UTF-8", "XTERM 256 COLORS", "XTERM TRUE COLORS", "GMCP", "MCCP", "MXP"} {
		variables[supported] = []string{"1"}
	}
	for name, count := range s.census.of(set) {
		variables[name] = []string{strconv.Itoa(count)}
	}
	if domain := s.Config.TLS.Domain; domain != "" {
		variables["HOSTNAME"] = []string{domain}
	}
	if site := s.Config.Web.PublicURL; site != nil {
		variables["WEBSITE"] = []string{site.String()}
	}
	own := s.Config.MSSP.Variables
	maps.Copy(variables, own)

	// Clients know the secure port by either name.
	if ports, ok := own["TLS"]; ok {
		variables["SSL"] = ports
	}
	// Mudlet would offer to move its profile to the secure port for good.
	if s.acme != nil && !s.acme.Usable() {
		variables["SSL"] = nil
	}
	variables["TLS"] = variables["SSL"]
	maps.DeleteFunc(variables, func(_ string, values []string) bool { return len(values) == 0 })
	return variables
}

// publicPort returns the port at which a client reaches a listener, or none if it
// cannot, or if only the proxy knows.
func (s *server) publicPort(name string, client arrival) []string {
	l := s.listeners[name]
	switch {
	case name == client.listener:
		return []string{strconv.Itoa(int(client.port))}
	case l == nil || client.proxied:
		return nil
	case l.boundAddr().Addr().IsLoopback() && !client.from.IsLoopback():
		return nil
	}
	return []string{strconv.Itoa(int(l.boundAddr().Port()))}
}

// census counts a world once, however often strangers ask.
type census struct {
	last atomic.Pointer[worldCounts]
}

type worldCounts struct {
	set    *content.Set
	counts map[string]int // by MSSP's names
}

// of leaves out drafts, of which players meet no trace.
func (c *census) of(set *content.Set) map[string]int {
	if last := c.last.Load(); last != nil && last.set == set {
		return last.counts
	}
	counts := map[string]int{"AREAS": 0, "ROOMS": 0, "MOBILES": 0, "OBJECTS": 0}
	for _, zone := range set.Zones {
		if !zone.Draft {
			counts["AREAS"]++
		}
	}
	for _, t := range set.Ordered {
		zone := set.Zones[t.Zone]
		switch {
		case zone == nil || zone.Draft || slices.Contains(set.Players, t.ID):
		case t.Kind == content.Room:
			counts["ROOMS"]++
		case t.Kind == content.Thing && t.Living:
			counts["MOBILES"]++
		case t.Kind == content.Thing:
			counts["OBJECTS"]++
		}
	}
	c.last.Store(&worldCounts{set, counts})
	return counts
}
