//go:build unix

package restart

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"

	"github.com/oxidusd/oxidusd/internal/server/logqueue"
)

const (
	// stateVariable tells the next program which descriptor holds its state.
	stateVariable = "OXIDUSD_RESTART_STATE"
	// lostLinesVariable tells it how many lines of the log this one could not write.
	lostLinesVariable = "OXIDUSD_RESTART_LOST_LINES"
)

// Supported returns nil: this system can restart in place.
func Supported() error { return nil }

// Handover gathers the sockets to pass on. None may be closed while it is in use.
type Handover struct {
	kept []syscall.RawConn
}

// Keep adds a socket. It is not duplicated, so a server that is short of
// descriptors can still restart.
func (h *Handover) Keep(socket syscall.Conn) (d Descriptor, err error) {
	raw, err := socket.SyscallConn()
	if err == nil {
		err = raw.Control(func(fd uintptr) { d = Descriptor(fd) })
	}
	if err == nil {
		h.kept = append(h.kept, raw)
	}
	return d, err
}

// Exec becomes binary, with this program's arguments. state passes as JSON
// through a nameless file in dir. Exec returns only on failure, with all as it was.
func (h *Handover) Exec(binary string, state any, dir string) error {
	file, err := os.CreateTemp(dir, ".restart")
	if err != nil {
		return err
	}
	defer file.Close()
	if err := errors.Join(os.Remove(file.Name()), json.NewEncoder(file).Encode(state)); err != nil {
		return err
	}
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	d, err := h.Keep(file)
	if err != nil {
		return err
	}
	lostLines := logqueue.Stderr.Flush()
	environment := append(os.Environ(), fmt.Sprint(stateVariable, "=", d), fmt.Sprint(lostLinesVariable, "=", lostLines))
	// A socket that has been closed is no longer ours to pass on or take back.
	defer func() { _ = h.setFlags(unix.FD_CLOEXEC) }()
	if err := h.setFlags(0); err != nil {
		return err
	}
	return syscall.Exec(binary, os.Args, environment)
}

func (h *Handover) setFlags(flags int) (failures error) {
	for _, raw := range h.kept {
		var err error
		closed := raw.Control(func(fd uintptr) { _, err = unix.FcntlInt(fd, unix.F_SETFD, flags) })
		failures = errors.Join(failures, closed, err)
	}
	return failures
}

// Inherit reads the state that Exec passed, and reports whether there was any.
// The caller must claim each Descriptor in it before it starts a child process.
func Inherit(state any) (bool, error) {
	fd, err := strconv.Atoi(os.Getenv(stateVariable))
	if err != nil {
		return false, nil
	}
	if lostLines, err := strconv.Atoi(os.Getenv(lostLinesVariable)); err == nil {
		logqueue.Stderr.AddDropped(lostLines)
	}
	file := os.NewFile(uintptr(fd), "restart state")
	defer file.Close()
	return true, errors.Join(os.Unsetenv(stateVariable), os.Unsetenv(lostLinesVariable), json.NewDecoder(file).Decode(state))
}

// Conn claims an inherited connection.
func (d Descriptor) Conn() (net.Conn, error) { return claim(d, net.FileConn) }

// Listener claims an inherited listener.
func (d Descriptor) Listener() (net.Listener, error) { return claim(d, net.FileListener) }

func claim[T any](d Descriptor, duplicate func(*os.File) (T, error)) (T, error) {
	file := os.NewFile(uintptr(d), "inherited socket")
	defer file.Close()
	return duplicate(file)
}
