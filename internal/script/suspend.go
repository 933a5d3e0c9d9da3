package script

import (
	"fmt"
	"maps"
	"time"
	"unique"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/world"
)

// A hook or verb that has cost the players one deadline is suspended: it fails at
// once until its pause is over. The rest of its script goes on working, since a
// whole game's rules may be in there.
const (
	firstPause   = time.Minute
	longestPause = time.Hour
	// forgetAfter is how long a function must behave to start with a clean record.
	forgetAfter = time.Hour
	// retryTimerAfter is how long a timer waits that met a suspended function.
	retryTimerAfter = 10 * time.Second
)

// functionID is the same for every copy of a script, and lasts through a reload
// that leaves its source alone.
type functionID struct {
	source       unique.Handle[string]
	line, column int32
}

func (f *frame) functionID() functionID {
	pos := f.function.Position()
	return functionID{f.module.at(pos).source, pos.Line, pos.Col}
}

// waste is the record of a function whose runs were slow and then undone.
type waste struct {
	total  time.Duration
	latest time.Time
	pause  time.Duration // from latest; zero while total is below the deadline
	// stopped is where it was stopped, when its script started at start.
	stopped, start content.Pos
}

// suspension returns the fault of a frame whose function is suspended, or nil.
func (f *frame) suspension() *Fault {
	if len(f.wasted) == 0 {
		return nil
	}
	record := f.wasted[f.functionID()]
	left := record.pause - f.world.Now().Sub(record.latest).Abs()
	if left <= 0 {
		return nil
	}
	fault := f.faultHere(fmt.Sprintf("%s ran away here, and is suspended for another %v", f.function.Name(), left.Round(time.Second)))
	fault.Pos = record.stopped
	if fault.Pos.File == record.start.File { // and not in a library
		fault.Pos.File = f.module.start.File
		fault.Pos.Line += f.module.start.Line - record.start.Line
		fault.Pos.Column += f.module.start.Column - record.start.Column
	}
	fault.Traceback = nil
	fault.temporary = true
	return fault
}

// blame lays an action that has overrun to the function that used most of it.
// f happened to be running, and has ended with err.
func (f *frame) blame(culprit *frame, cause, err error) *Fault {
	fault := culprit.faultHere(cause.Error())
	if err != nil && culprit.function == f.function {
		stopped := f.fault(err)
		fault.Pos = stopped.Pos
		fault.Traceback = stopped.Traceback
	}
	fault.temporary = true
	culprit.addWaste(f.watchdog.deadline, fault)
	return fault
}

// noteFailure keeps a function that fails just short of the deadline from stalling
// the loop again and again. A quick failure never counts, so an ordinary endless
// loop has the same effect on every machine.
func (f *frame) noteFailure(fault *Fault) {
	if took := f.used.took(); took >= f.watchdog.deadline/8 {
		f.addWaste(took, fault)
	}
}

func (f *frame) addWaste(took time.Duration, fault *Fault) {
	now := f.world.Now()
	maps.DeleteFunc(f.wasted, func(_ functionID, old waste) bool { return now.Sub(old.latest).Abs() > old.pause+forgetAfter })
	record := f.wasted[f.functionID()]
	record.total += took
	record.latest = now
	if record.total >= f.watchdog.deadline {
		record.pause = min(max(2*record.pause, firstPause), longestPause)
		record.stopped = fault.Pos
		record.start = f.module.start
		fault.Suspended = f.function.Name()
		fault.Pause = record.pause
	}
	f.wasted[f.functionID()] = record
}

// RetryTimer is handed the error of a timer that has just run. If that came of the
// deadline, which depends on the machine, the timer is not used up but set again.
func (r *Runner) RetryTimer(err error) {
	if isTemporary(err) && r.due != (world.Hook{}) {
		r.world.RaiseLater(r.due, retryTimerAfter)
	}
}

func isTemporary(err error) bool {
	fault := AsFault(err)
	return fault != nil && fault.temporary
}
