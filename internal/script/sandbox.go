package script

const isStuck = " is stuck in one operation (does it compare or hash a vast value?)"

// sandbox runs frames that have no Runner, one after another, each within a hook's limits.
// They touch no world, so one that is stuck can be left behind on its goroutine. The
// sandbox is of no more use then.
type sandbox struct {
	watchdog watchdog
	stuck    chan struct{}
}

func newSandbox() *sandbox {
	s := &sandbox{stuck: make(chan struct{})}
	s.watchdog.deadline = deadline
	s.watchdog.onStuck = func(*frame, <-chan struct{}) { close(s.stuck) }
	return s
}

func (s *sandbox) run(f *frame, execute func() error) *Fault {
	f.begin(maxHookSteps, &s.watchdog)
	s.watchdog.endAction()
	ended := make(chan error, 1)
	go func() {
		outer := s.watchdog.enter(f)
		err := execute()
		s.watchdog.leave(outer)
		ended <- err
	}()
	var err error
	select {
	case err = <-ended:
	case <-s.stuck:
		if f.function == nil {
			return f.faultAt(f.module.start, "the top level"+isStuck)
		}
		return f.faultHere(f.function.Name() + isStuck)
	}
	if err == nil {
		return nil
	}
	fault := f.fault(err)
	if _, cause := s.watchdog.overrun(); cause != nil {
		fault = f.faultAt(fault.Pos, cause.Error())
		fault.temporary = true
	}
	return fault
}
