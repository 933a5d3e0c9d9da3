package script

import (
	"testing"
	"time"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/world"
)

// machine feeds a watchdog readings in place of its timer.
type machine struct {
	watchdog
	now usage
}

func newMachine() *machine {
	m := &machine{now: usage{wall: time.Hour}}
	m.deadline, m.sampling, m.last = maxActionTime, true, m.now
	return m
}

// pass takes samples of a script that keeps moving.
func (m *machine) pass(times int, each usage) {
	for range times {
		m.pulse()
		m.stand(1, each)
	}
}

// stand takes samples of a script that stands still.
func (m *machine) stand(times int, each usage) {
	for range times {
		m.now = usage{m.now.wall + each.wall, m.now.processor + each.processor, m.now.heapBytes + each.heapBytes}
		m.sample(m.now)
	}
}

var working = usage{wall: sampleEvery, processor: sampleEvery}

func TestOnlyAScriptsOwnWorkCounts(t *testing.T) {
	for name, c := range map[string]struct {
		moving, standing int // samples, in this order
		each             usage
		want             error
	}{
		"work":                           {15, 0, working, errTime},
		"less work":                      {14, 0, working, nil},
		"work beside other goroutines":   {14, 0, usage{sampleEvery, 8 * sampleEvery, 0}, nil},
		"a loaded machine":               {100, 0, usage{sampleEvery, sampleEvery / 10, 0}, nil},
		"a stopped process":              {10, 0, usage{time.Minute, 0, 0}, nil},
		"a paused virtual machine":       {1, 0, usage{time.Minute, time.Minute, 0}, nil},
		"a growing heap":                 {4, 0, usage{sampleEvery, sampleEvery, maxActionBytes / 4}, errMemory},
		"another goroutine's big array":  {1, 0, usage{sampleEvery, sampleEvery, 4 * maxActionBytes}, nil},
		"a wait behind other goroutines": {1, 63, working, nil},
		"one vast operation":             {1, 64, working, errTime},
		"slow operations that allocate":  {1, 3, usage{sampleEvery, sampleEvery, maxActionBytes / 4}, errMemory},
	} {
		m := newMachine()
		m.enter(&frame{thread: new(starlark.Thread)})
		m.pass(c.moving, c.each)
		m.stand(c.standing, c.each)
		if _, got := m.overrun(); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestAScriptPulsesAndStopsAtItsLastStep(t *testing.T) {
	const maxSteps = 10*stepsPerPulse + 3
	var w watchdog
	f := &frame{thread: new(starlark.Thread)}
	f.begin(maxSteps, &w)
	_, err := starlark.EvalOptions(new(syntax.FileOptions), f.thread, "", "[i for i in range(1000)]", nil)
	if err == nil || f.thread.Steps != maxSteps || !w.pulsed.Load() {
		t.Errorf("ended with %v after %d steps, and pulsed: %v", err, f.thread.Steps, w.pulsed.Load())
	}
}

func TestTheHooksOfAnActionShareItsDeadline(t *testing.T) {
	m := newMachine()
	heavy, light := new(starlark.Function), new(starlark.Function)
	run := func(function *starlark.Function, samples int) {
		outer := m.enter(&frame{procedure: procedure{function: function}, thread: new(starlark.Thread)})
		m.pass(samples, working)
		m.leave(outer)
		m.pass(100, working) // the game's own time
	}
	run(light, 14)
	m.endAction()
	for range 13 {
		run(heavy, 1)
	}
	if _, overrun := m.overrun(); overrun != nil {
		t.Fatalf("too soon: %v", overrun)
	}
	run(light, 2)
	if culprit, overrun := m.overrun(); overrun != errTime || culprit.function != heavy {
		t.Errorf("got %v, with the heavy hook to blame: %v", overrun, culprit.function == heavy)
	}
}

func TestSlowFailuresAddUpToASuspension(t *testing.T) {
	compiled, _ := NewCompiler(API{}).Compile(content.Source{Text: "def moved(self): pass", Pos: content.Pos{Line: 1, Column: 1}}, nil)
	r := &Runner{world: new(world.World), wasted: map[functionID]waste{}}
	r.watchdog.deadline = maxActionTime
	f := &frame{Runner: r, procedure: compiled.(*module).hooks[0].procedure}
	fail := func(times int, took time.Duration) (suspended bool) {
		f.used = usage{wall: took, processor: took}
		for range times {
			f.noteFailure(&Fault{})
		}
		return f.suspension() != nil
	}
	if fail(1000, sampleEvery) {
		t.Error("quick failures suspended it")
	}
	if fail(2, maxActionTime/3) {
		t.Error("less than a deadline suspended it")
	}
	if !fail(1, maxActionTime/3) {
		t.Error("a whole deadline did not suspend it")
	}
}
