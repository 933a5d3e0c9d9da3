package server

import (
	"cmp"
	"fmt"
	"net"
	"os"
	"sync"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/server/restart"
	"github.com/oxidusd/oxidusd/internal/telnet"
)

// inheritance is a handover with its sockets claimed. It is empty after an ordinary start.
type inheritance struct {
	handover
	restarted bool
	listeners map[port]net.Listener
	sockets   []net.Conn // one for each of Links
	admin     net.Conn
	database  *os.File
}

func inherit() (past *inheritance, err error) {
	past = &inheritance{listeners: map[port]net.Listener{}}
	past.restarted, err = restart.Inherit(&past.handover)
	if err != nil {
		return past, fmt.Errorf("cannot read the restart's handover: %w", err)
	}
	claim := func(d restart.Descriptor) net.Conn {
		conn, failure := d.Conn()
		err = cmp.Or(err, failure)
		return conn
	}
	if past.Database != nil {
		past.database = os.NewFile(uintptr(*past.Database), "inherited database")
	}
	if past.Admin != nil {
		past.admin = claim(*past.Admin)
	}
	for _, handed := range past.Links {
		past.sockets = append(past.sockets, claim(handed.Socket))
	}
	for _, handed := range past.Listeners {
		socket, failure := handed.Socket.Listener()
		past.listeners[handed.port] = socket
		err = cmp.Or(err, failure)
	}
	return past, err
}

// resume puts the inherited links back in play. No command runs until all are
// attached, so that nobody misses what a neighbour does.
func (s *server) resume(past *inheritance) {
	var attaching sync.WaitGroup
	attaching.Add(len(past.Links))
	for i, handed := range past.Links {
		socket := s.lingerSlots.wrap(past.sockets[i])
		c := &connection{
			Conn:   telnet.Resume(socket, handed.Telnet, s.telnetOptions()),
			socket: socket, screenReader: handed.ScreenReader, packageURL: handed.PackageURL,
		}
		go func() {
			defer c.Close()
			_ = s.connections.enter(c.Addr()) // a limit that was lowered turns away only new connections
			defer s.connections.leave(c.Addr())
			err := s.attach(s.running, c, func(l link) (*commands.Player, error) {
				if handed.Player.Name == past.By {
					l.Send(prose(s.restartReport(past)))
				}
				return s.game.Resume(handed.Player, c.Client(), l)
			})
			attaching.Done()
			attaching.Wait()
			if err == nil {
				s.play(c, handed.Unrun)
			}
		}()
	}
	attaching.Wait()
}

// restartReport is for the admin who gave the order.
func (s *server) restartReport(past *inheritance) string {
	return fmt.Sprintf("Restarted as oxidusd %s. Links kept: %d.", s.Version, len(past.Links))
}
