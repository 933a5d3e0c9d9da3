package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"

	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

const (
	floorFlag       = "floor"
	floorReplyBytes = 200
	floorOpening    = "Floor"
)

// serveFloor is the least that a line server with one world goroutine can do.
// It prints its two addresses, and serves until its standard input closes.
func serveFloor() error {
	lines, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	metrics, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	fmt.Println(lines.Addr(), metrics.Addr())

	ended := make(chan error, 3)
	go func() { ended <- http.Serve(metrics, promhttp.Handler()) }()
	go func() { ended <- acceptLines(lines) }()
	go func() {
		_, err := io.Copy(io.Discard, os.Stdin)
		ended <- err
	}()
	return <-ended
}

type floorRequest struct {
	line  []byte
	reply chan []byte
}

func acceptLines(listener net.Listener) error {
	requests := make(chan floorRequest, 1024)
	go func() {
		padding := bytes.Repeat([]byte("."), floorReplyBytes-len(floorOpening)-len(telnetPrompt))
		reply := []byte(floorOpening + string(padding) + telnetPrompt)
		for request := range requests {
			request.reply <- reply
		}
	}()
	for {
		conn, err := listener.Accept()
		if err != nil {
			return err
		}
		go func() {
			defer conn.Close()
			replies := make(chan []byte, 1)
			for lines := bufio.NewScanner(conn); lines.Scan(); {
				requests <- floorRequest{lines.Bytes(), replies}
				if _, err := conn.Write(<-replies); err != nil {
					return
				}
			}
		}()
	}
}

// startFloor runs the floor as a process of its own, and connects players to it.
func (b *bench) startFloor(players int) *crowd {
	self, err := os.Executable()
	testbed.Must(b.t, err)
	cmd := exec.Command(self, "-"+floorFlag)
	cmd.Stderr = os.Stderr
	stdin, err := cmd.StdinPipe()
	testbed.Must(b.t, err)
	stdout, err := cmd.StdoutPipe()
	testbed.Must(b.t, err)
	testbed.Must(b.t, cmd.Start())

	c := &crowd{t: b.t, stopServer: func() {
		stdin.Close()
		testbed.Must(b.t, cmd.Wait())
	}}
	var address string
	_, err = fmt.Fscanln(stdout, &address, &c.metrics)
	testbed.Must(b.t, err)
	c.joinAll(players, func(int) (*player, error) {
		p, err := dialTelnet(nil, address, nil)
		if err == nil {
			p.script = script()
			for i := range p.script {
				p.script[i].opening = []byte(floorOpening)
				p.script[i].detail = nil
			}
		}
		return p, err
	})
	return c
}
