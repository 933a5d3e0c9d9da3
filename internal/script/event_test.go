package script_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/store"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

var testAPI = script.API{
	Attributes: []world.Attribute{
		{Name: "edge", Help: "How sharp it is", Of: func(_ *world.World, t *world.Thing) any {
			if t.HasTag("stone") {
				return 1.5
			}
			return nil
		}},
	},
	Events: []script.EventType{
		{Name: "drop", Help: "Someone drops something", Wordings: []string{"drop", "discard"}},
		{Name: "winded", Help: "Someone loses breath", Fields: []string{"amount", "fatal", "factor", "cause", "source"}},
	},
}

func testExtension() content.Extension {
	extension := features.Extension()
	extension.Compiler = script.NewCompiler(testAPI)
	return extension
}

// lab is a world without a game: a runner, and Mira in the hall whose script is tested.
type lab struct {
	*world.World
	runner     *script.Runner
	hall, mira *world.Thing
	ids        int
}

func (l *lab) Actor() *world.Thing                { return l.mira }
func (*lab) Command(*world.Thing, string) error   { return nil }
func (*lab) RoleOf(*world.Thing) account.Role     { return account.Player }
func (l *lab) Bodies() []*world.Thing             { return []*world.Thing{l.mira} }
func (*lab) HasLink(*world.Thing) bool            { return true }
func (*lab) ReadsAloud(*world.Thing) bool         { return false }
func (*lab) Warn(string)                          {}
func (*lab) IsEvent(string) bool                  { return false }
func (*lab) Bars(_, _ *world.Thing) bool          { return false }
func (*lab) Stuck(*script.Fault, <-chan struct{}) {}

func newLab(t testing.TB, source string) *lab {
	t.Helper()
	set, problems := content.Load(worldWith(source), testExtension())
	if set == nil {
		t.Fatal(problems)
	}
	l := &lab{}
	l.open(t, set, store.NewMemory())
	return l
}

// open loads the world, and brings a new Mira into it.
func (l *lab) open(t testing.TB, set *content.Set, saved world.Source) {
	t.Helper()
	w, err := world.Load(world.NewPlan(set, nil), saved, time.Unix(1e9, 0), world.Options{
		Attributes: testAPI.Attributes,
		NewID:      func() string { l.ids++; return fmt.Sprint("id", l.ids) },
	})
	if err != nil {
		t.Fatal(err)
	}
	l.World = w
	l.hall = w.Start()
	if l.mira, err = w.NewBody("Mira"); err != nil {
		t.Fatal(err)
	}
	w.Relocate(l.mira, l.hall)
	w.Finish()
	l.runner, err = script.NewRunner(w, saved, l, rand.New(rand.NewPCG(1, 0)))
	if err != nil {
		t.Fatal(err)
	}
}

func (l *lab) one(key string) *world.Thing { return l.Instances("lab/" + key)[0] }

func (l *lab) winded() *script.Event {
	return &script.Event{
		Name: "winded", Actor: l.one("cat"), Object: l.one("coin"), Other: l.one("box"), Count: 3,
		Fields: map[string]any{"amount": int64(5), "fatal": true, "factor": 0.5, "cause": "<b>cold</b>", "source": l.one("pebble")},
	}
}

// hear makes an action of one stage, and returns what Mira reads of it, or its error.
func (l *lab) hear(stage script.Stage, e *script.Event) string {
	defer l.runner.EndAction()
	defer l.Finish()
	err := l.Try(func() error { return l.runner.Hear(stage, e) })
	if refused := world.AsRefusal(err); refused != nil {
		return "refused: " + refused.Message.String()
	}
	if fault := script.AsFault(err); fault != nil {
		return fault.UnredactedError()
	}
	var lines []string
	for _, told := range l.Told() {
		lines = append(lines, told.Output.Text.String())
	}
	return strings.Join(lines, "\n")
}

func listening(stage, body string) string {
	return "def f(self, event):\n    " + strings.ReplaceAll(body, "\n", "\n    ") + "\n" + stage + `("winded", f)`
}

func TestListenersRunInOrderAtTheirStage(t *testing.T) {
	l := newLab(t, `def _say(text): return lambda self, event: tell(actor(), text)
on("winded", _say("after"))
before("winded", _say("first"))
before("drop", _say("drop"))
before("winded", _say("second"))`)
	if got := l.hear(script.Before, l.winded()); got != "first\nsecond" {
		t.Errorf("before: %q", got)
	}
	if got := l.hear(script.On, l.winded()); got != "after" {
		t.Errorf("on: %q", got)
	}
	if got := l.hear(script.On, &script.Event{Name: "drop", Actor: l.mira}); got != "" {
		t.Errorf("without a listener: %q", got)
	}
	if !l.runner.Listens("drop") || l.runner.Listens("get") {
		t.Error("it should listen to drop, and not to get")
	}
}

func TestWhatComesOfAListener(t *testing.T) {
	for _, c := range []struct{ stage, body, want string }{
		{"on", "e = event\ntell(actor(), repr((e.name, e.actor, e.object, e.other, e.count, e.amount, e.fatal, e.factor, e.source)))",
			`("winded", a cat, 5 coins, a box, 3, 5, True, 0.5, a pebble)`},
		{"on", `tell(actor(), "{Actor} {drop} {object} on {other}.")`, "The cat drops 3 coins on the box."},
		{"on", `tell(actor(), repr((event.source.edge, self.edge)))`, "(1.5, None)"},
		{"before", "return True", ""},
		{"before", "return False", "refused: "},
		{"before", `return "{Actor} {are} too tired."`, "refused: The cat is too tired."},
		{"before", `refuse("Not {1}.", "now")`, "refused: Not now."},
		{"before", "return 1", "lab/lab.yaml:6:7: f returned a value of type int (return nothing to go on, or False or a string to refuse)"},
		{"on", "return False", ""},
		{"on", "return 1", ""},
		{"on", `refuse("Too late.")`, "refused: Too late."},
		{"on", `fail("no")`, "lab/lab.yaml:7:15: fail: no"},
		{"on", "while True: pass", "lab/lab.yaml:6:7: too many steps (is there an endless loop?)"},
		{"on", "event.amount = 1", `lab/lab.yaml:7:16: .amount can be assigned to only beforehand: pass f to before`},
		{"before", "event.amount = 1.0", `lab/lab.yaml:7:16: .amount takes an int of at most 64 bits, not this float`},
		{"before", "event.amount = 1 << 63", `lab/lab.yaml:7:16: .amount takes an int of at most 64 bits, not this int`},
		{"before", "event.factor = float('nan')", `lab/lab.yaml:7:16: .factor takes a finite float, not this float`},
		{"before", "event.fatal = 0", `lab/lab.yaml:7:16: .fatal takes a bool, not this int`},
		{"before", "event.cause = 'x' * 5000", `lab/lab.yaml:7:16: .cause takes a string of at most 4096 bytes, not this string`},
		{"before", "event.source = None", `lab/lab.yaml:7:16: .source takes a thing, not this NoneType`},
		{"before", "event.count, x = 1, 2", `lab/lab.yaml:7:16: the event "winded" has no field "count" that can be assigned to`},
		{"before", "self.vars['e'] = event", "lab/lab.yaml:7:20: a variable cannot hold a value of type event"},
	} {
		l := newLab(t, listening(c.stage, c.body))
		stage := map[string]script.Stage{"before": script.Before, "on": script.On}[c.stage]
		if got := l.hear(stage, l.winded()); got != c.want {
			t.Errorf("%s: %s\n got %s\nwant %s", c.stage, c.body, got, c.want)
		}
	}
}

func TestABeforeListenerAdjustsFields(t *testing.T) {
	l := newLab(t, listening("before", `event.amount -= 2
event.amount += 10
event.fatal = False
event.factor *= 3
event.cause = "heat\x1b[31m"
event.source = self`))
	e := l.winded()
	want := map[string]any{"amount": int64(13), "fatal": false, "factor": 1.5, "cause": "heat", "source": l.hall}
	if got := l.hear(script.Before, e); got != "" || !reflect.DeepEqual(e.Fields, want) {
		t.Errorf("told %q, and the fields are %v", got, e.Fields)
	}
}

func TestAnEventsTextIsNeverMarkup(t *testing.T) {
	l := newLab(t, "COLD = '<b>cold</b>'\n"+listening("on", "tell(actor(), event.cause)"))
	if err := l.runner.Hear(script.On, l.winded()); err != nil {
		t.Fatal(err)
	}
	if got := l.Told()[0].Output.Text; !reflect.DeepEqual(got, markup.Plain("<b>cold</b>")) {
		t.Errorf("got %+v", got)
	}
}

func TestWhatAListenerHoldsIsFrozen(t *testing.T) {
	l := newLab(t, `on("winded", lambda self, event, seen=[]: seen.append(1))`)
	if got := l.hear(script.On, l.winded()); !strings.Contains(got, "frozen list") {
		t.Errorf("got %q", got)
	}
}

func TestMistakesWithListenersAndAttributes(t *testing.T) {
	for _, c := range []struct{ source, want string }{
		{"def f(self, event): pass\nbefore('wnided', f)", `7:13: error: there is no action or event "wnided" (did you mean "winded"?)`},
		{"def f(self, event): pass\nbefore('discard', f)", `7:13: error: there is no action or event "discard" (did you mean "drop"?)`},
		{listening("on", "return event.who"), `7:24: error: unknown attribute "who" (an event has .name, .actor, .object, .other, .count and .exit)`},
		{"def f(self): pass\non('drop', f)", `7:9: error: wrong parameters for "f" (write "def f(self, event):")`},
		{"on('drop')", `6:7: error: wrong arguments for on (write on(name, function))`},
		{listening("on", "return event.amuont"), `7:24: error: unknown attribute "amuont" (did you mean "amount"?)`},
		{listening("on", "return self.egde"), `7:23: error: unknown attribute "egde" (did you mean "edge"?)`},
		{listening("before", "event.count = 1"), `7:17: error: ".count" cannot be assigned to (keep state in .vars["count"], or use a function such as move)`},
		{listening("before", "event.actor.amount = 1"), `7:23: error: ".amount" cannot be assigned to (keep state in .vars["amount"], or use a function such as move)`},
	} {
		_, problems := content.Load(worldWith(c.source), testExtension())
		if got, _, _ := strings.Cut(problems.String(), "\n"); len(problems) != 1 || got != "lab/lab.yaml:"+c.want {
			t.Errorf("%s\ngave %s\nwant lab/lab.yaml:%s", c.source, problems, c.want)
		}
	}
}

func TestAScriptMayDefineItsOwnOnAndBefore(t *testing.T) {
	s := start(t, worldWith(`before = "dark"
def on(lamp): switch(lamp, on=True)
def test(self, who):
    on(self.contents[1])
    tell(who, "{1} {2}", before, self.contents[1].is_lit)
verb("test", test)`))
	if got := s.do("test"); got != "dark True" {
		t.Errorf("got %q\n%s", got, &s.log)
	}
}

func TestAnAPIMayNotReuseAName(t *testing.T) {
	for want, api := range map[string]script.API{
		`things have the attribute "mass" already`:                        {Attributes: []world.Attribute{{Name: "mass"}}},
		`the event "a" is declared twice`:                                 {Events: []script.EventType{{Name: "a"}, {Name: "a"}}},
		`the event "a" declares the field "count", which every event has`: {Events: []script.EventType{{Name: "a", Fields: []string{"count"}}}},
	} {
		func() {
			defer func() {
				if got := recover(); got != want {
					t.Errorf("got %v, want %s", got, want)
				}
			}()
			script.NewCompiler(api)
		}()
	}
}

func TestTheReferenceHasARowForEachDeclaration(t *testing.T) {
	tables := script.Reference(testAPI)
	rows := slices.Concat(tables.Hooks, tables.Functions, tables.Attributes, tables.Events)
	for _, want := range []script.Row{
		{Group: "Asked beforehand", Signature: "can_move(self, [destination])", Help: "It is about to move"},
		{Group: "Changing", Signature: `cancel(thing, name="")`, Help: "Stops a timer"},
		{Signature: ".is_a(kind)", Help: "Whether it has that template or tag"},
		{Signature: ".edge", Help: "How sharp it is"},
		{Signature: "drop", Help: "Someone drops something"},
		{Signature: "winded(amount, fatal, factor, cause, source)", Help: "Someone loses breath"},
	} {
		if !slices.Contains(rows, want) {
			t.Errorf("there is no row %q", want)
		}
	}
	for _, row := range rows {
		if row.Help == "" {
			t.Errorf("%s has no help", row.Signature)
		}
	}
}
