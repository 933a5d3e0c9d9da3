package script

import (
	"time"

	"golang.org/x/sys/windows"
)

// processorTime returns how long the threads of this process have run.
func processorTime() time.Duration {
	var created, exited, kernel, user windows.Filetime
	_ = windows.GetProcessTimes(windows.CurrentProcess(), &created, &exited, &kernel, &user) // it fails only on a bad handle
	return lengthOf(kernel) + lengthOf(user)
}

// lengthOf reads a span of time. Filetime.Nanoseconds would take it for a date.
func lengthOf(t windows.Filetime) time.Duration {
	return (time.Duration(t.HighDateTime)<<32 + time.Duration(t.LowDateTime)) * 100 * time.Nanosecond
}
