//go:build unix

package script

import (
	"syscall"
	"time"
)

// processorTime returns how long the threads of this process have run.
func processorTime() time.Duration {
	var used syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &used) // it fails only on bad arguments
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}
