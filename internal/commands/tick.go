package commands

import (
	"slices"
	"time"
)

// A tick ends at any of these, and players' commands run before the next. Where
// it ends changes neither what timers do nor their order.
const (
	timersPerTick      = 64
	scriptStepsPerTick = 100_000
	timePerTick        = time.Millisecond
)

// Tick does a slice of the work that is due, and reports whether more is.
func (g *Game) Tick() (more bool) {
	if g.sweep() {
		return true
	}
	for _, tick := range g.hooks.ticks {
		g.guard(func() { more = tick(g) || more })
	}
	began := time.Now()
	enoughSteps := g.scripts.Steps() + scriptStepsPerTick
	for range timersPerTick {
		if !g.runTimer() {
			return more
		}
		if g.scripts.Steps() >= enoughSteps || time.Since(began) >= timePerTick {
			break
		}
	}
	return true
}

// runTimer runs one of the world's and one of the scripts' appointments, so that neither
// can starve the other. It reports whether either was due.
func (g *Game) runTimer() bool {
	ran, err := g.World.RunTimer()
	g.scripts.RetryTimer(err)
	g.finishTimed(err)
	kept, err := g.scripts.KeepAppointment()
	if kept {
		g.finishTimed(err)
	}
	return ran || kept
}

func (g *Game) finishTimed(err error) {
	if err != nil && !IsRefusal(err) {
		g.ReportFault(err)
	}
	g.finishAction()
}

// playersPerSweep keeps a large crowd's sweep from holding up the loop.
const playersPerSweep = 64

// sweep keeps the zones with players in them awake, and ends the grace of the
// link-dead. It comes to each player once a second.
func (g *Game) sweep() (more bool) {
	now := g.World.Now()
	if len(g.unswept) == 0 {
		if now.Sub(g.swept).Abs() < time.Second {
			return false
		}
		g.swept = now
		g.unswept = slices.Clone(g.roster)
	}
	n := min(len(g.unswept), playersPerSweep)
	for _, p := range g.unswept[:n] {
		g.World.Attend(p.Body)
		g.stopWaitingForPlace(p)
		g.finishAction()
		p.sendPanels(false)
		if p.link == nil && p.isDueToLeave() {
			p.Leave("") // which does nothing if they have left or come back since
		}
	}
	g.unswept = g.unswept[n:]
	return len(g.unswept) > 0
}
