package script_test

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/store"
	"github.com/oxidusd/oxidusd/internal/world"
)

func TestAMoveWritesNoVariableAndASetWritesOne(t *testing.T) {
	s := startWithVariables(t, 0)
	s.do("shift")
	_, bare := s.written(t)

	s = startWithVariables(t, 200)
	s.do("shift")
	if records, bytes := s.written(t); records != 1 || bytes != bare {
		t.Errorf("a move wrote %d records of %d bytes, and %d without variables", records, bytes, bare)
	}
	s.do("bump")
	if records, bytes := s.written(t); records != 1 || bytes != len("1234567") {
		t.Errorf("a set wrote %d records of %d bytes", records, bytes)
	}
}

func TestEveryValueIsStoredExactly(t *testing.T) {
	for _, c := range []struct{ expression, stored, shown string }{
		{`False`, `false`, `False`},
		{`-7`, `-7`, `-7`},
		{`[1 << 63, -(1 << 63)]`, `[9223372036854775808,-9223372036854775808]`, `[9223372036854775808,-9223372036854775808,]`},
		{`int("1" + "0" * 400)`, "1" + strings.Repeat("0", 400), "1" + strings.Repeat("0", 400)},
		{`[1.0, -0.0, 0.1, 1e6, 1e21, 5e-324]`, `[1.0,-0.0,0.1,1e+06,1e+21,5e-324]`, `[1.0,-0.0,0.1,1e+06,1e+21,5e-324,]`},
		{`[float("-inf"), float("nan")]`, `[{"float":"-Inf"},{"float":"NaN"}]`, `[float("-inf"),float("nan"),]`},
		{`""`, `""`, `""`},
		{`"é\n\x00"`, `"é\n\u0000"`, `"é\n\x00"`},
		{`"né"[:2]`, `{"bytes":"6ec3"}`, `raw(b"n\xc3")`},
		{`self`, `{"thing":"id2"}`, `thing("id2")`},
		{`([], (), {}, None)`, `{"tuple":[[],{"tuple":[]},{"dict":[]},null]}`, `([],(),dict([]),None,)`},
		{`{"z": 1, (2,): {"thing": True}, None: 3}`,
			`{"dict":[["z",1],[{"tuple":[2]},{"dict":[["thing",true]]}],[null,3]]}`,
			`dict([("z",1,),((2,),dict([("thing",True,),]),),(None,3,),])`},
	} {
		l := newLab(t, `def _value(self): return `+c.expression+`
def put(self, event): self.vars["v"] = _value(self)
def check(self, event): return repr(self.vars["v"]) == repr(_value(self))
on("drop", put)
before("drop", check)`)
		if got := l.hear(script.On, &script.Event{Name: "drop", Actor: l.mira}); got != "" {
			t.Fatalf("%s: %s", c.expression, got)
		}
		saved := store.NewMemory()
		if err := saved.Commit(l.Save()); err != nil {
			t.Fatal(err)
		}
		var stored json.RawMessage
		if err := saved.Each("variables", func(_ string, decode func(any) error) error { return decode(&stored) }); err != nil || string(stored) != c.stored {
			t.Errorf("%s is stored as %s (%v), want %s", c.expression, stored, err, c.stored)
		}
		l.open(t, l.Set(), saved)
		if got := l.hear(script.Before, &script.Event{Name: "drop", Actor: l.mira}); got != "" {
			t.Errorf("%s comes back as %#v: %s", c.expression, l.hall.Var("v"), got)
		}
		if got := maps.Collect(script.ShownVars(l.hall))["v"]; got != c.shown {
			t.Errorf("%s is shown as %s, want %s", c.expression, got, c.shown)
		}
		// What is shown is what format 1 stored, and held to the limit.
		if size := world.SizeOf(l.hall.Var("v")); size > len(c.shown) {
			t.Errorf("%s counts for %d bytes, and once counted for %d", c.expression, size, len(c.shown))
		}
	}
}

func TestTheLimitsOnVariablesAreExact(t *testing.T) {
	const thousand = "for i in range(1000): who.vars[str(i)] = i\n"
	for body, fits := range map[string]bool{
		thousand + "who.vars['7'] = 'again'":                          true,
		thousand + "who.vars['more'] = 1":                             false,
		thousand + "who.vars.pop('7')\nwho.vars['more'] = 1":          true,
		"who.vars['s'] = 'x' * 65533\nwho.vars['s'] = 'y' * 65533":    true,
		"who.vars['s'] = 'x' * 65534":                                 false,
		"who.vars['s'] = 'x' * 65533\nwho.vars['t'] = 1":              false,
		"l = [0]\nfor i in range(15): l = [l] * 9\nwho.vars['l'] = l": false,
	} {
		s := startWithVerb(t, body)
		s.do("test")
		if full := strings.Contains(s.log.String(), "at most 1000 variables"); full == fits || fits && s.log.Len() > 0 {
			t.Errorf("%s\nlogged %s", body, &s.log)
		}
	}
}

func TestVariablesGoWithTheirThing(t *testing.T) {
	s := startWithVerb(t, `coins = cat.find("coin")
coins.vars["mint"] = "north"
some = move(coins, who, 2)
destroy(coins)
some.vars["from"] = [coins]
tell(who, repr((some.vars["mint"], some.vars["from"])))`)
	s.World.Save()
	old := s.World.Instances("lab/coin")[0].ID()
	if got := s.do("test"); got != `("north", [None])` {
		t.Fatalf("got %s\n%s", got, &s.log)
	}
	var got []string
	for _, r := range s.World.Save() {
		if encoded, _ := json.Marshal(r.Value); r.Table == "variables" {
			got = append(got, r.Key+"="+string(encoded))
		}
	}
	some := s.World.Instances("lab/coin")[0].ID()
	want := []string{old + " mint=null", some + ` from=[{"thing":"` + old + `"}]`, some + ` mint="north"`}
	if !slices.Equal(got, want) {
		t.Errorf("saved %q, want %q", got, want)
	}
}
