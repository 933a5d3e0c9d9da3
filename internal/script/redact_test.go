package script_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/features/admin"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/wire"
)

// mustKeep fails if text has a trace of what the tests' players say.
func mustKeep(t *testing.T, what, text string) {
	t.Helper()
	lower := strings.ToLower(text)
	if strings.Contains(lower, "zebra") || strings.Contains(lower, "7654321") || strings.Contains(lower, "north") {
		t.Errorf("%s gave away speech: %s", what, text)
	}
}

// faults returns the log's errors, without the times, whose digits could be anything.
func (s *session) faults() string {
	var all strings.Builder
	for line := range strings.Lines(s.log.String()) {
		_, rest, _ := strings.Cut(line, " ")
		all.WriteString(rest)
	}
	return all.String()
}

func TestTheLogExplainsAFaultWithoutSpeech(t *testing.T) {
	for statement, want := range map[string]string{
		`int(text)`:                                  `int: invalid literal with base 10: …`,
		`float(text.upper())`:                        `invalid float literal: …`,
		`fail("bad:", text)`:                         `fail: …`,
		`fail(text * 100)`:                           `fail: …`,
		`fail("the floor gives way")`:                `fail: the floor gives way`,
		`{}[text.split()[0]]`:                        `key … not in dict`,
		`{}[(1, text * 100)]`:                        `key …`,
		`{}["sticks"]`:                               `key \"sticks\" not in dict`,
		`self.vars[text]`:                            `key … not in vars`,
		`self.vars[text * 100] = 1`:                  `… cannot be a name`,
		`[1][int(text.split()[1])]`:                  `list index … out of range [-1:0]`,
		`[1][int(text.split()[1] * 100)]`:            `list index: …`,
		`[1][7]`:                                     `list index 7 out of range`,
		`1 << int(text.split()[1])`:                  `shift count too large: …`,
		`1 << -int(text.split()[1])`:                 `negative shift count: …`,
		`"%c" % int(text.split()[1])`:                `code point, got …`,
		`{text: 1, text + "": 2}`:                    `duplicate key: …`,
		`("{" + text + "}").format()`:                `format: keyword … not found`,
		`("{0:" + text + "}").format(1)`:             `replacement fields: …`,
		`("{0!" + text + "}").format(1)`:             `unknown conversion …`,
		`("%(" + text + ")s") % {}`:                  `key not found: …`,
		`(lambda a: 1)(**{text: 1})`:                 `unexpected keyword argument …`,
		`getattr(self, text)`:                        `has no .… field or method`,
		`mass(text.split()[1] + ",5 kg")`:            `mass: … has a comma`,
		`self.door(text.split()[2])`:                 `lab/hall has no exit …"`,
		`after(self, text)`:                          `such as \"90s\" or \"1h30m\"`,
		`self.vars["v"] = text; int(self.vars["v"])`: `invalid literal with base 10: …`,
	} {
		s := start(t, worldWith("def heard(self, who, text):\n    "+statement))
		s.do(`say Zebra 7654321 nroth "zebra" not in dict`)
		mustKeep(t, statement, s.faults())
		if log := s.faults(); !strings.Contains(log, want) || !strings.Contains(log, "lab/lab.yaml:7:") {
			t.Errorf("%s\nlogged %swant %s", statement, log, want)
		}
	}
}

// This is what notices a new message, of a new function or a newer interpreter.
func TestNoFunctionOrMethodGivesAwayAnArgument(t *testing.T) {
	callees := slices.Concat(script.FunctionNames(), slices.Collect(maps.Keys(starlark.Universe)))
	for _, receiver := range []string{"text", "[text]", "{text: 1}", "set([text])", "self", "self.vars"} {
		s := startWithVerb(t, "text = ''\ntell(who, ' '.join(dir("+receiver+")))")
		for name := range strings.FieldsSeq(s.do("test")) {
			callees = append(callees, receiver+"."+name)
		}
	}
	const arguments = `[text], [number], [[text]], [(text, number)], [self, text], [self, number], [self, [text]], [text, self], [text, text],
        [number, 1], [number, number], [self, self, text], [self, self, number], [self, 1, text], [self, text, text], [text, self, number], []`
	for _, callee := range callees {
		s := start(t, worldWith(`def timer(self): pass
def test(self, who, which, text):
    number = int(text.split()[1]) * 10000
    all = [`+arguments+`]
    callee = `+callee+`
    args = all[int(which)]
    callee(*args, **({} if args else {text: 1}))
verb("test <word> <text>", test)`))
		for which := range strings.Count(arguments, "], [") + 2 {
			s.do(fmt.Sprint("test ", which, " zebra 7654321"))
			s.wait(time.Hour) // or the line would not be reported again
		}
		mustKeep(t, callee, s.faults())
	}
}

func TestABuilderSeesValuesOnlyInTheirOwnFaults(t *testing.T) {
	s := start(t, worldWith(`verb("confide <text>", lambda self, who, text: int(text))`))
	other := &session{}
	if err := s.Create("Bea", ""); err != nil {
		t.Fatal(err)
	}
	if _, err := s.Join("Bea", wire.Client{}, other); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"Mira", "Bea"} {
		if _, err := admin.Administer(s.Game, admin.Order{Power: "grant", Args: []string{name, "builder"}}); err != nil {
			t.Fatal(err)
		}
	}
	if got := s.do("confide zebra"); !strings.Contains(got, "base 10: zebra") {
		t.Errorf("the speaker was told %q", got)
	}
	if got := other.text[len(other.text)-1].Text.String(); !strings.Contains(got, "base 10: …") {
		t.Errorf("the other builder was told %q", got)
	}
}
