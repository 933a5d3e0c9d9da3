package world

import "time"

// RaiseLater has a Started or TimerDue event come again after a delay.
func (w *World) RaiseLater(e Event, after time.Duration) {
	if e.Kind == Started {
		w.setTimer(timer{Owner: e.Self.id, Job: startJob}, after)
	} else {
		w.SetTimer(e.Self, e.Text, after)
	}
}
