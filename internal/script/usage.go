package script

import (
	"runtime/metrics"
	"time"
)

// usage is time and memory: a reading of the process, or a sum of differences between readings.
type usage struct {
	wall, processor time.Duration
	heapBytes       int64
}

var processStart = time.Now()

func readUsage() usage {
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(heap)
	return usage{time.Since(processStart), processorTime(), int64(heap[0].Value.Uint64())}
}

// add counts what happened between two readings, within bounds, so that no single
// event can bring a script down: a paused virtual machine, or another goroutine's
// one large allocation.
func (u *usage) add(before, after usage) {
	u.wall += min(after.wall-before.wall, 4*sampleEvery)
	u.processor += after.processor - before.processor
	u.heapBytes += min(after.heapBytes-before.heapBytes, maxActionBytes/2)
}

// took leaves out the time in which other programs had the machine. The
// processor's time alone would not do, since it counts every goroutine.
func (u usage) took() time.Duration { return min(u.wall, u.processor) }
