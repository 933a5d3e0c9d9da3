// Package control carries an admin's command to the running server over a Unix
// socket that only its owner can open: one JSON request, then one JSON reply.
package control

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"time"
)

const (
	socketName = "control.sock"
	// maxPathBytes is what a socket's path may take on macOS; Linux allows 107.
	maxPathBytes    = 103
	maxRequestBytes = 64 << 10
	transferTime    = 10 * time.Second
)

// Request is a command of `oxidusd admin` with its arguments.
type Request struct {
	Command string   `json:"command"`
	Args    []string `json:"args"`
}

type reply struct {
	Text  string `json:"text,omitempty"`
	Error string `json:"error,omitempty"`
}

// Path returns where the socket of a store's folder is.
func Path(dir string) string { return filepath.Join(dir, socketName) }

// Listen replaces any socket that a crash left in dir, so the caller must hold
// the database's lock. Closing the listener leaves the file.
func Listen(dir string) (*net.UnixListener, error) {
	if err := os.Remove(Path(dir)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	listener, err := atSocket(dir, net.ListenUnix)
	if err != nil {
		return nil, err
	}
	listener.SetUnlinkOnClose(false)
	if err := os.Chmod(Path(dir), 0o600); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	return listener, nil
}

// atSocket calls open with an address for dir's socket, by way of a short-lived
// link to dir if its own path is too long for one.
func atSocket[T any](dir string, open func(network string, addr *net.UnixAddr) (T, error)) (none T, err error) {
	if len(Path(dir)) > maxPathBytes {
		target, err := filepath.Abs(dir)
		if err != nil {
			return none, err
		}
		private, err := os.MkdirTemp("", "oxidusd")
		if err != nil {
			return none, err
		}
		defer os.RemoveAll(private)
		dir = filepath.Join(private, "d")
		if err := os.Symlink(target, dir); err != nil {
			return none, err
		}
	}
	return open("unix", &net.UnixAddr{Net: "unix", Name: Path(dir)})
}

// ErrNoServer says that nothing listens at the socket.
var ErrNoServer = errors.New("no server answers")

// Call sends a request to the server whose store is in dir, and waits for its answer.
func Call(dir string, request Request) (string, error) {
	conn, err := atSocket(dir, func(network string, addr *net.UnixAddr) (*net.UnixConn, error) {
		return net.DialUnix(network, nil, addr)
	})
	if errors.Is(err, fs.ErrPermission) {
		return "", fmt.Errorf("only the user who runs the server may open %s", Path(dir))
	}
	if err != nil {
		return "", fmt.Errorf("%w at %s: start one, or name its settings with --config or its folder with --data", ErrNoServer, Path(dir))
	}
	defer conn.Close()
	if err := json.NewEncoder(conn).Encode(request); err != nil {
		return "", fmt.Errorf("cannot send the command: %w", err)
	}
	var answer reply
	if err := json.NewDecoder(conn).Decode(&answer); err != nil {
		return "", fmt.Errorf("the server did not answer (%w); its log may say why", err)
	}
	if answer.Error != "" {
		return "", errors.New(answer.Error)
	}
	return answer.Text, nil
}

// Receive reads the request of a connection that the listener accepted.
func Receive(conn net.Conn) (request Request, err error) {
	if err := conn.SetReadDeadline(time.Now().Add(transferTime)); err != nil {
		return request, err
	}
	err = json.NewDecoder(io.LimitReader(conn, maxRequestBytes)).Decode(&request)
	return request, err
}

// Reply answers with text, or with failure if that is not nil, and closes conn.
func Reply(conn net.Conn, text string, failure error) {
	defer conn.Close()
	answer := reply{Text: text}
	if failure != nil {
		answer = reply{Error: failure.Error()}
	}
	// An admin who has gone needs no answer.
	_ = conn.SetWriteDeadline(time.Now().Add(transferTime))
	_ = json.NewEncoder(conn).Encode(answer)
}
