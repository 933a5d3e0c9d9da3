package server

import (
	"net"
	"net/netip"
	"runtime"
	"slices"
	"sync"

	"github.com/oxidusd/oxidusd/internal/wire/netrange"
)

const (
	// spareDescriptors are kept from the network, for the database, backups,
	// reloads and the control socket.
	spareDescriptors = 64
	// visitorDescriptors are kept from players, so that a full server can still say so.
	visitorDescriptors = 64
	// descriptorsPerVisitor allows for the illustration that it may be fetching.
	descriptorsPerVisitor = 2
	// maxVisitors bounds their memory where descriptors are plentiful.
	maxVisitors = 10_000
)

// socketLimit is how many of the process's descriptors the network may have. Zero is no limit.
func socketLimit(descriptors int) int {
	filesBeingLoaded := runtime.GOMAXPROCS(0)
	return max(descriptors-spareDescriptors-filesBeingLoaded, descriptors/2)
}

// connectionLimit lowers the setting to what a socketLimit allows. Zero is no limit.
func connectionLimit(setting, sockets int) int {
	room := max(sockets-visitorDescriptors, sockets/2)
	if setting == 0 || room > 0 && room < setting {
		return room
	}
	return setting
}

// sockets counts every TCP connection from its accept to its close, so that no
// flood can take the descriptors that the server needs for itself.
//
// A socket is a visitor until it is admitted as a player's. So HTTP requests, PROXY
// headers that have yet to come, and connections that are being refused are all
// visitors. When room is short, the address with the most visitors loses its oldest.
type sockets struct {
	limit int // in descriptors; zero is none

	mu       sync.Mutex
	admitted int
	visiting int
	visitors map[netip.Prefix][]*countedSocket // oldest first
	arrivals uint64
}

func newSockets(limit int) *sockets {
	return &sockets{limit: limit, visitors: map[netip.Prefix][]*countedSocket{}}
}

// countedSocket is counted until it is closed.
type countedSocket struct {
	tcpSocket
	sockets *sockets
	from    netip.Addr

	// These are guarded by sockets.mu.
	arrival  uint64
	admitted bool
}

// addVisitor counts a new connection and makes room for it, which may close it.
// It leaves the control socket's connections as they are.
func (s *sockets) addVisitor(conn net.Conn) net.Conn {
	socket := s.wrap(conn)
	if socket == nil {
		return conn
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.arrivals++
	socket.arrival = s.arrivals
	from := netrange.Subscriber(socket.from)
	s.visitors[from] = append(s.visitors[from], socket)
	s.visiting++
	for s.visiting > 0 && s.overfull() {
		s.evict(s.oldestOfBusiestAddress())
	}
	return socket
}

// addInherited counts the connection of a player who was kept through a restart.
func (s *sockets) addInherited(conn net.Conn) net.Conn {
	socket := s.wrap(conn)
	if socket == nil {
		return conn
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	socket.admitted = true
	s.admitted++
	return socket
}

// wrap returns nil for a connection that is not TCP.
func (s *sockets) wrap(conn net.Conn) *countedSocket {
	_, isUnix := conn.(*net.UnixConn)
	socket, ok := conn.(tcpSocket)
	if isUnix || !ok {
		return nil
	}
	return &countedSocket{tcpSocket: socket, sockets: s, from: netrange.Of(conn.RemoteAddr())}
}

func (s *sockets) overfull() bool {
	used := s.admitted + s.visiting*descriptorsPerVisitor
	return s.visiting > maxVisitors || s.limit > 0 && used > s.limit
}

func (s *sockets) oldestOfBusiestAddress() *countedSocket {
	var most []*countedSocket
	for _, held := range s.visitors {
		if len(held) > len(most) || len(held) == len(most) && held[0].arrival < most[0].arrival {
			most = held
		}
	}
	return most[0]
}

// admit keeps the socket under conn from being closed to make room.
func (s *sockets) admit(conn net.Conn) {
	switch socket := conn.(type) {
	case interface{ NetConn() net.Conn }:
		s.admit(socket.NetConn())
	case *countedSocket:
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.removeVisitor(socket) {
			socket.admitted = true
			s.admitted++
		}
	}
}

// closeVisitors closes those that come from a range.
func (s *sockets) closeVisitors(within netip.Prefix) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, held := range s.visitors {
		for _, socket := range slices.Clone(held) {
			if within.Contains(socket.from) {
				s.evict(socket)
			}
		}
	}
}

func (s *sockets) evict(visitor *countedSocket) {
	visitor.tcpSocket.Close()
	s.removeVisitor(visitor)
}

// removeVisitor reports whether socket was one.
func (s *sockets) removeVisitor(socket *countedSocket) bool {
	from := netrange.Subscriber(socket.from)
	i := slices.Index(s.visitors[from], socket)
	if i < 0 {
		return false
	}
	s.visiting--
	s.visitors[from] = slices.Delete(s.visitors[from], i, i+1)
	if len(s.visitors[from]) == 0 {
		delete(s.visitors, from)
	}
	return true
}

func (c *countedSocket) Close() error {
	err := c.tcpSocket.Close()
	c.sockets.mu.Lock()
	defer c.sockets.mu.Unlock()
	if c.admitted {
		c.admitted = false
		c.sockets.admitted--
	} else {
		c.sockets.removeVisitor(c)
	}
	return err
}
