//go:build unix

package server

import (
	"math"
	"syscall"
)

// descriptorLimit is how many files and sockets may be open, or zero if unknown.
// Go has already raised it as far as it goes.
func descriptorLimit() int {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit) != nil {
		return 0
	}
	return int(min(limit.Cur, math.MaxInt32))
}
