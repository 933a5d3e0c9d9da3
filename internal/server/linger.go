package server

import (
	"io"
	"net"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

const (
	// lingerTime is about the longest round trip to a player.
	lingerTime     = 500 * time.Millisecond
	maxLingerBytes = 1 << 20
	// maxLingering keeps a flood of refused connections from taking all the room for visitors.
	maxLingering = visitorDescriptors / 2
)

// lingerSlots holds a token for each socket that is waiting for its client to hang
// up. Closing one with input unread, or on its way, sends a reset, and that can
// destroy the farewell before the client has read it.
type lingerSlots chan struct{}

type tcpSocket interface {
	net.Conn
	syscall.Conn
	CloseWrite() error
}

// lingeringSocket is closed at once as far as its users can tell.
type lingeringSocket struct {
	tcpSocket
	lingerSlots lingerSlots
	closed      atomic.Bool
	reading     sync.Mutex
}

// wrap leaves the control socket's connections as they are.
func (l lingerSlots) wrap(conn net.Conn) net.Conn {
	if socket, ok := conn.(*countedSocket); ok {
		return &lingeringSocket{tcpSocket: socket, lingerSlots: l}
	}
	return conn
}

// wait returns once no socket lingers. None does afterwards.
func (l lingerSlots) wait() {
	for range cap(l) {
		l <- struct{}{}
	}
}

// NetConn returns what is wrapped, as that of a tls.Conn does.
func (s *lingeringSocket) NetConn() net.Conn { return s.tcpSocket }

func (s *lingeringSocket) Read(p []byte) (int, error) {
	s.reading.Lock()
	defer s.reading.Unlock()
	if s.closed.Load() {
		return 0, net.ErrClosed
	}
	return s.tcpSocket.Read(p)
}

func (s *lingeringSocket) Close() error {
	if s.closed.Swap(true) {
		return net.ErrClosed
	}
	select {
	case s.lingerSlots <- struct{}{}:
	default:
		return s.tcpSocket.Close()
	}
	// These fail only on a broken socket, which linger then closes at once.
	_ = s.SetDeadline(time.Now())
	_ = s.CloseWrite()
	go s.linger()
	return nil
}

func (s *lingeringSocket) linger() {
	// Unlike a deadline, a timer cannot be undone by the socket's last user.
	cutOff := time.AfterFunc(lingerTime, func() { s.tcpSocket.Close() })
	defer cutOff.Stop()
	s.reading.Lock()
	_ = s.SetReadDeadline(time.Time{})
	s.reading.Unlock()
	_, _ = io.CopyN(io.Discard, s.tcpSocket, maxLingerBytes)
	s.tcpSocket.Close()
	<-s.lingerSlots
}
