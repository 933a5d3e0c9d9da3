package restart

import (
	"net"
	"syscall"
)

// Supported returns ErrUnsupported.
func Supported() error { return ErrUnsupported }

// Handover can pass nothing on.
type Handover struct{}

// Keep returns ErrUnsupported.
func (*Handover) Keep(syscall.Conn) (Descriptor, error) { return 0, ErrUnsupported }

// Exec returns ErrUnsupported.
func (*Handover) Exec(string, any, string) error { return ErrUnsupported }

// Inherit never finds any state.
func Inherit(any) (bool, error) { return false, nil }

// Conn returns ErrUnsupported.
func (Descriptor) Conn() (net.Conn, error) { return nil, ErrUnsupported }

// Listener returns ErrUnsupported.
func (Descriptor) Listener() (net.Listener, error) { return nil, ErrUnsupported }
