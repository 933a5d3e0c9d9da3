// Package restart replaces the running program with another that inherits its
// sockets and a description of them. The process id stays, so a supervisor such
// as systemd or Docker sees nothing happen. It works on Unix only.
package restart

import "errors"

// ErrUnsupported is what Supported says on a system without exec.
var ErrUnsupported = errors.New("restart in place needs Unix: stop the server and start it again")

// Descriptor names a socket on both sides of a restart.
type Descriptor uintptr
