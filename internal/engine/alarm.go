package engine

import "time"

// alarm is a timer that rings on a plain channel. A select on a timer's own
// channel enters it in the runtime's heap and takes it out again each time, which
// the loop would pay for at every turn.
type alarm struct {
	*time.Timer
	rings chan struct{}
}

func newAlarm(after time.Duration) alarm {
	rings := make(chan struct{}, 1)
	return alarm{time.AfterFunc(after, func() { signalOnce(rings) }), rings}
}

// signalOnce leaves one signal in a channel, unless one is there.
func signalOnce(signals chan<- struct{}) {
	select {
	case signals <- struct{}{}:
	default:
	}
}
