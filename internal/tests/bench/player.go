package main

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"slices"
	"time"

	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

// step is a command and how to know its reply: that runs from opening, which
// nothing that an onlooker is told contains, to the next prompt, and holds detail.
type step struct {
	line            string
	opening, detail []byte
	changes         bool
}

// script is what every player repeats.
func script() []step {
	return []step{
		{"put dagger in bag", []byte("You put"), []byte("dagger"), true},
		{"look in bag", []byte("In the"), []byte("dagger"), false},
		{"get dagger from bag", []byte("You take"), []byte("dagger"), true},
		{"inventory", []byte("carrying"), []byte("dagger"), false},
		{"look", []byte(cellTitle), []byte("Exits"), false},
	}
}

// player is a client that shares the cores with the server, so it parses nothing:
// it only searches the bytes that it is sent.
type player struct {
	socket net.Conn
	in     io.Reader
	send   func(lines ...string) error
	prompt []byte

	buffer []byte // read, and not yet part of a reply
	script []step
	done   int // how many steps of the script have run
}

// next runs the script's next step.
func (p *player) next() (*step, error) {
	s := &p.script[p.done%len(p.script)]
	p.done++
	return s, p.do(s)
}

func (p *player) do(s *step) error {
	if err := p.send(s.line); err != nil {
		return err
	}
	if err := p.await(s.opening, s.detail); err != nil {
		return fmt.Errorf("%q: %w", s.line, err)
	}
	return nil
}

// await reads to the end of a reply, and checks it.
func (p *player) await(opening, detail []byte) error {
	start, err := p.find(opening, 0)
	if err != nil {
		return err
	}
	end, err := p.find(p.prompt, start)
	if err != nil {
		return err
	}
	if !bytes.Contains(p.buffer[start:end], detail) {
		return fmt.Errorf("the reply has no %q: %q", detail, p.buffer[start:end])
	}
	p.buffer = slices.Delete(p.buffer, 0, end+len(p.prompt))
	return nil
}

// find reads until want is in the buffer at or after from, and says where.
func (p *player) find(want []byte, from int) (int, error) {
	const minReadBytes = 1024
	for {
		if i := bytes.Index(p.buffer[from:], want); i >= 0 {
			return from + i, nil
		}
		from = max(from, len(p.buffer)-len(want)+1)
		p.buffer = slices.Grow(p.buffer, minReadBytes)
		n, err := p.in.Read(p.buffer[len(p.buffer):cap(p.buffer)])
		p.buffer = p.buffer[:len(p.buffer)+n]
		if n == 0 && err != nil {
			return 0, fmt.Errorf("waiting for %q: %w, after %q", want, err, p.buffer[max(0, len(p.buffer)-600):])
		}
	}
}

// allow gives the player's reads and writes until a time, and some patience more.
func (p *player) allow(until time.Time) error {
	return p.socket.SetDeadline(until.Add(testbed.Patience))
}

// enter makes the nth character and walks it to its cell.
func (p *player) enter(n int, layout cells) error {
	if err := p.send(testbed.Name(n), "yes", testbed.Password, testbed.Password); err != nil {
		return err
	}
	if err := p.await([]byte(hallTitle), nil); err != nil {
		return err
	}
	route := layout.route(n / layout.playersInEach)
	if err := p.send(route...); err != nil {
		return err
	}
	// Those in one cell start at different steps, as independent players would.
	p.script = script()
	err := p.await([]byte(cellTitle), nil)
	for i := 0; err == nil && i < n%len(p.script); i++ {
		_, err = p.next()
	}
	return err
}
