package commands

import "time"

// timersPerTick bounds how long due timers can keep players waiting.
const timersPerTick = 64

// scriptStepsPerTick does the same for timers whose scripts work hard.
const scriptStepsPerTick = 100_000

// Tick does a slice of the work that is due, and reports whether more is.
func (g *Game) Tick() (more bool) {
	if g.sweep() {
		return true
	}
	enough := g.scripts.Steps() + scriptStepsPerTick
	for i := 0; i < timersPerTick && g.scripts.Steps() < enough; i++ {
		ran, err := g.World.RunTimer()
		if err != nil && !isRefusal(err) {
			g.reportFault(err)
		}
		g.settle()
		if !ran {
			return false
		}
	}
	return true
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
		g.swept, g.unswept = now, g.Players()
	}
	n := min(len(g.unswept), playersPerSweep)
	for _, p := range g.unswept[:n] {
		g.World.Attend(p.Body)
		if g.settle(); p.link == nil && now.Sub(p.lostAt) >= LinkDeadGrace {
			p.Leave("") // which does nothing if they have left or come back since
		}
	}
	g.unswept = g.unswept[n:]
	return len(g.unswept) > 0
}
