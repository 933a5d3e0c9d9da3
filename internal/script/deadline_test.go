package script_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/world"
)

const wentWrong = "Something went wrong, so nothing has changed."

// slow would take seconds to reach the step limit.
const slow = `BIG = [0] * 20000 + [1]
def _run_away():
    while BIG: BIG.index(1)
`

// overruns counts the deadlines that scripts have cost.
func (s *session) overruns() int { return strings.Count(s.log.String(), " suspended=") }

func TestWorkThatStepsDoNotCountMeetsTheDeadline(t *testing.T) {
	script.ShortenDeadline(t)
	for _, c := range [][2]string{
		{"q = list(range(100000))", "rest = q[1:]"},
		{"q = list(range(100000))", "q.index(99999)"},
		{"q = list(range(100000))", "-1 in q"},
		{"q = [0] * 100000; r = q[:]", "q == r"},
		{"q = 'a' * 1000000", "q.split(',')[0].upper()"},
		{"q = set(range(5000))", "q | q"},
		{"q = 1", "q = q << 500"},
	} {
		s := startWithVerb(t, "move(pebble, who)\n"+c[0]+"\nwhile q: "+c[1])
		s.World.Save()
		got := s.do("test")
		if log := s.log.String(); got != wentWrong || s.overruns() != 1 || !strings.Contains(log, ": took ") {
			t.Errorf("%s\ntold %q, and logged %s", c[1], got, log)
		}
		if s.World.Unsaved() > 0 {
			t.Errorf("%s\nleft %v behind", c[1], s.World.Save())
		}
	}
}

func TestAScriptThatIsHeldUpIsNotBlamed(t *testing.T) {
	script.ShortenDeadline(t)
	s := startWithVerb(t, `spawn("lab/lamp", self)`+"\n"+`tell(who, "Done.")`)
	// The process works while the script stands still, as when it waits for a processor.
	s.stall = 200 * time.Millisecond
	if got := s.do("test"); got != "Done." || s.stall != 0 {
		t.Errorf("told %q, with a stall of %v left, and logged %s", got, s.stall, &s.log)
	}
}

func TestAScriptCannotKeepAllMemory(t *testing.T) {
	script.LiftDeadline(t)
	s := startWithVerb(t, "q = [0] * 100000\nkept = [q[1:] for i in range(1000)]")
	if got := s.do("test"); got != wentWrong || !strings.Contains(s.log.String(), "MiB of memory") {
		t.Errorf("told %q, and logged %s", got, &s.log)
	}
}

func TestARunawayIsSuspendedForAGrowingPause(t *testing.T) {
	script.ShortenDeadline(t)
	s := start(t, worldWith(slow+`verb("spin", lambda self, who: _run_away())
verb("ring", lambda self, who: tell(who, "Ding."))`))
	for i, pause := range []time.Duration{time.Minute, 2 * time.Minute, 4 * time.Minute} {
		s.do("spin")
		s.wait(pause - time.Second)
		if got := s.do("spin"); got != wentWrong || s.overruns() != i+1 {
			t.Fatalf("in pause %d: told %q, and logged %s", i+1, got, &s.log)
		}
		if got := s.do("ring"); got != "Ding." {
			t.Errorf("the script's other verb told %q", got)
		}
		s.wait(time.Second)
	}
	if !strings.Contains(s.log.String(), `error="lab/lab.yaml:8:`) {
		t.Errorf("the loop's line is not in %s", &s.log)
	}
	s.wait(2 * time.Hour)
	s.log.Reset()
	s.do("spin")
	if !strings.Contains(s.log.String(), "for=1m0s") {
		t.Errorf("two hours later: %s", &s.log)
	}
}

func TestOnlyAChangeOfItsSourceEndsASuspension(t *testing.T) {
	script.ShortenDeadline(t)
	const source = slow + `verb("spin", lambda self, who: _run_away())`
	s := start(t, worldWith(source))
	for i, c := range []struct {
		source string
		want   int
	}{{source, 1}, {source, 1}, {source + " # mended", 2}} {
		set, _ := content.Load(worldWith(c.source), features.Extension())
		if _, err := s.Reload(world.NewPlan(set, s.World.Set())); err != nil {
			t.Fatal(err)
		}
		s.do("spin")
		if s.overruns() != c.want {
			t.Fatalf("after reload %d: %s", i+1, &s.log)
		}
	}
}

func TestANestedRunawayIsTheOneSuspended(t *testing.T) {
	script.ShortenDeadline(t)
	s := start(t, worldWith(slow+`def can_release(self, thing): _run_away()
verb("fetch", lambda self, who: move(self.find("lamp"), who))`))
	s.do("fetch")
	s.do("get lamp")
	if s.overruns() != 1 || !strings.Contains(s.log.String(), "suspended=can_release") {
		t.Error(&s.log)
	}
}

func TestManyTimersCostOneDeadlineAndAreNotLost(t *testing.T) {
	const things = 100
	script.ShortenDeadline(t)
	for hook, started := range map[string]string{"started": "_work(self)", "timer": "after(self, 1)"} {
		source := slow + `def _work(self):
    if not room("hall").vars.get("calm"): _run_away()
    self.vars["done"] = True
def timer(self): _work(self)
def started(self): ` + started
		files := worldWith(`def calm(self, who): self.vars["calm"] = True
verb("calm", calm)`)
		files["lab/bug.star"] = &fstest.MapFile{Data: []byte(source)}
		files["lab/bugs.yaml"] = &fstest.MapFile{Data: fmt.Appendf(nil,
			"things: {bug: {script: bug.star}}\nrooms: {nest: {contents: [{thing: bug, count: %d}]}}", things)}
		s := start(t, files)
		for range 30 {
			s.wait(time.Second)
		}
		if s.overruns() != 1 {
			t.Fatalf("%s: %s", hook, &s.log)
		}

		s.do("calm")
		for range 50 {
			s.wait(time.Second)
		}
		for _, bug := range s.World.Instances("lab/bug") {
			if bug.Var("done") != true {
				t.Fatalf("%s was lost", hook)
			}
		}
	}
}

func TestTheTopLevelHasADeadline(t *testing.T) {
	script.ShortenDeadline(t)
	_, problems := content.Load(worldWith(slow+"_run_away()"), features.Extension())
	if got := problems.String(); !strings.HasPrefix(got, "lab/lab.yaml:8:") || !strings.Contains(got, "took too long") {
		t.Error(got)
	}
}
