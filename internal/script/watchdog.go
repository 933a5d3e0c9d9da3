package script

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"go.starlark.net/starlark"
)

const (
	sampleEvery = 10 * time.Millisecond
	// stuckAfter is how long a script may ignore its cancellation before that is reported.
	stuckAfter = time.Second
	// stepsPerPulse is how often a script shows that it is moving.
	stepsPerPulse = 16
	// maxStandstill is how long an action's scripts may stand still before that is charged.
	// From outside, a wait for a processor looks the same as one vast operation.
	maxStandstill = 500 * time.Millisecond
)

var (
	errTime   = errors.New("took too long (is a large value sliced, searched or split over and over?)")
	errMemory = fmt.Errorf("took more than %d MiB of memory", maxActionBytes>>20)
)

// deadline is how long the scripts of one action may run.
var deadline = maxActionTime * slowdown()

// slowdown allows for the race detector, under which the step limit must still come first.
func slowdown() time.Duration {
	build, ok := debug.ReadBuildInfo()
	if ok && slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		return 15
	}
	return 1
}

// watchdog cancels the scripts of an action that takes too much time or memory.
//
// It works like a profiler, so that a hook need not read a clock or set a timer:
// for as long as scripts keep being run, it looks in every few milliseconds, and
// charges what the process has used meanwhile to the frame that it finds running.
type watchdog struct {
	deadline time.Duration
	// onStuck is called, on another goroutine, with a frame that is in an operation
	// which the interpreter cannot interrupt. freed is closed if that ever ends.
	onStuck func(f *frame, freed <-chan struct{})

	pulsed atomic.Bool // whether a script has begun or moved since the last sample

	mu       sync.Mutex
	running  *frame // the innermost
	sampling bool
	last     usage // zero before the first sample
	action   actionUsage
	freed    chan struct{} // nil unless a frame is stuck
}

// actionUsage is what the samples have found of the action in hand.
type actionUsage struct {
	usage
	// standstill is the time that was not charged, because no script moved in it.
	standstill usage
	byFunction map[*starlark.Function]usage
	// heaviest is a run of the function that has used most.
	heaviest *frame
	// overrun is errTime or errMemory, once a limit has been passed.
	overrun error
}

// pulse notes that the running script is moving.
func (w *watchdog) pulse() {
	if !w.pulsed.Load() { // a load is much cheaper than a store
		w.pulsed.Store(true)
	}
}

// enter notes that f is running, and returns the frame that it interrupts.
func (w *watchdog) enter(f *frame) (outer *frame) {
	w.mu.Lock()
	defer w.mu.Unlock()
	outer = w.running
	w.running = f
	w.pulse()
	if !w.sampling {
		w.sampling = true
		time.AfterFunc(sampleEvery, w.tick)
	}
	return outer
}

// leave notes that the running frame has ended. Its usage is then final.
func (w *watchdog) leave(outer *frame) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.running = outer
	if w.freed != nil {
		close(w.freed)
		w.freed = nil
	}
}

// overrun returns which limit the action has passed, if any, and who is most to blame.
func (w *watchdog) overrun() (culprit *frame, cause error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.action.heaviest, w.action.overrun
}

func (w *watchdog) endAction() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.action = actionUsage{}
}

func (w *watchdog) tick() {
	now := readUsage()
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.running == nil && !w.pulsed.Load() {
		w.sampling = false
		w.last = usage{}
		return
	}
	w.sample(now)
	time.AfterFunc(sampleEvery, w.tick)
}

func (w *watchdog) sample(now usage) {
	before, f := w.last, w.running
	hasMoved := w.pulsed.Swap(false)
	w.last = now
	if f == nil || before == (usage{}) {
		return
	}
	a := &w.action
	if !hasMoved && a.standstill.took() < maxStandstill {
		a.standstill.add(before, now)
		now = usage{before.wall, before.processor, now.heapBytes}
	}
	w.charge(f, before, now)
	switch {
	case a.overrun != nil:
	case a.took() >= w.deadline:
		a.overrun = errTime
	case a.heapBytes >= maxActionBytes:
		a.overrun = errMemory
	default:
		return
	}
	f.thread.Cancel(a.overrun.Error())
	if a.took()+a.standstill.took() >= w.deadline+stuckAfter && w.freed == nil {
		w.freed = make(chan struct{})
		go w.onStuck(f, w.freed)
	}
}

func (w *watchdog) charge(f *frame, before, now usage) {
	a := &w.action
	if a.byFunction == nil {
		a.byFunction = map[*starlark.Function]usage{}
		a.heaviest = f
	}
	a.add(before, now)
	f.used.add(before, now)
	total := a.byFunction[f.function]
	total.add(before, now)
	a.byFunction[f.function] = total
	if total.took() >= a.byFunction[a.heaviest.function].took() {
		a.heaviest = f
	}
}
