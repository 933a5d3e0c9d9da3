package script_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features"
)

// worldWith returns a world whose start room has a script, from line 6, column 7.
func worldWith(source string) fstest.MapFS {
	return fstest.MapFS{
		"world.yaml": {Data: []byte("world: {name: Lab, start: lab/hall}\n")},
		"lab/lab.yaml": {Data: []byte(`rooms:
  hall:
    exits: {north: {to: yard, door: door}}
    contents: [{thing: box, contents: [pebble]}, lamp, cat]
    script: |
      ` + strings.ReplaceAll(source, "\n", "\n      ") + `
  yard: {}
doors:
  door: {short: a door}
things:
  pebble: {short: a pebble, mass: 2 g, price: 3, tags: [stone], props: {size: [1, 2.5, {a: null}], hard: true}}
  box: {short: a box, capacity: 1 kg, surface: true, closeable: true}
  lamp: {short: a lamp, light: lamp, switchable: true}
  cat: {short: a cat, living: true, wielding: lamp, contents: [{thing: coin, count: 5}]}
  coin: {short: a coin, currency: gold, value: 10}
`)},
	}
}

func TestMistakesAreReportedAtTheirPlace(t *testing.T) {
	const hook = "def emptied(self):\n    "
	for _, c := range []struct{ source, want string }{
		{"def emptied(self)\n    pass", `7:7: error: got newline, want ':'`},
		{hook + `tell(self, f"{x}")`, `7:28: error: got string literal, want ',' (there are no f-strings; write {1} in the text, and pass the value after it)`},
		{`load("other.star", "x")`, `6:12: error: there is no script "other.star" (name a .star file of the world's folder, as in "zone/file.star")`},
		{hook + `tell_rom(self, "x")`, `7:11: error: unknown name "tell_rom" (did you mean "tell_room"?)`},
		{hook + `return slef`, `7:18: error: unknown name "slef" (did you mean "self"?)`},
		{hook + `return false`, `7:18: error: unknown name "false" (did you mean "False"?)`},
		{"def can_recieve(self, thing): pass", `6:11: error: "can_recieve" is not a hook, and nothing uses it (did you mean "can_receive"?)`},
		{"def on_received(self, thing): pass", `6:11: error: "on_received" is not a hook, and nothing uses it (did you mean "received"?)`},
		{"def on_enter(self, who): pass", `6:11: error: "on_enter" is not a hook, and nothing uses it (did you mean "entered"?)`},
		{"def pull(self, who): pass", `6:11: error: "pull" is not a hook, and nothing uses it (pass it to verb, or start its name with "_")`},
		{"def can_receive(self): pass", `6:7: error: wrong parameters for the hook "can_receive" (write "def can_receive(self, thing):")`},
		{"def emptied(self, who): pass", `6:7: error: wrong parameters for the hook "emptied" (write "def emptied(self):")`},
		{hook + `return self.contnets`, `7:23: error: unknown attribute "contnets" (did you mean "contents"?)`},
		{hook + `return actor().is_playr`, `7:26: error: unknown attribute "is_playr" (did you mean "is_player"?)`},
		{hook + `self.destroy()`, `7:16: error: unknown attribute "destroy" (it is a function: destroy(thing, count=...))`},
		{hook + `return self.props.name`, `7:29: error: unknown attribute "name" (write .props["name"])`},
		{hook + `self.mass = 3`, `7:16: error: ".mass" cannot be assigned to (keep state in .vars["mass"], or use a function such as move)`},
		{hook + `move(self)`, `7:11: error: wrong arguments for move (write move(thing, to, count=..., on_top=...))`},
		{hook + `move(self, self, cuont=1)`, `7:28: error: move has no parameter "cuont" (did you mean "count"?)`},
		{hook + `spawn("pebbel", self)`, `7:17: error: there is no thing "pebbel" (did you mean "pebble"?)`},
		{hook + `room("box")`, `7:16: error: there is no room "box"`},
		{hook + `after(self, "soon")`, `7:23: error: a delay is from 0.1 seconds to 3650 days: a number of seconds, or a string such as "90s" or "1h30m"`},
		{hook + `tell(self, "<b>x")`, `7:22: error: <b> is never closed (add </b>)`},
		{hook + `tell(self, "{who} waves")`, `7:22: error: there is no field {who} (write {actor}, {self}, {object} or {other}; or {1}, and pass the value after the text)`},
		{hook + `tell(self, "{Actor} says " + self.name)`, `7:22: error: text that is put together shows "{Actor}" as it is (write one string with {1} in it, and pass the value after it)`},
		{`verb("pull <slef>", lambda s, w: None)`, `6:11: error: the pattern "pull <slef>": there is no slot <slef> (did you mean "self"?)`},
		{`verb("<self> pull", lambda s, w: None)`, `6:11: error: the pattern "<self> pull": a pattern starts with the verb's word`},
		{`verb("shout!", lambda s, w: None)`, `6:11: error: the pattern "shout!": "shout!" is not a word that a player can type`},
		{`verb("leave|quit", lambda s, w: None)`, `6:11: error: the pattern "leave|quit": no script can take over "quit"`},
		{"def tie(self, who): pass\nverb('tie <held>', tie)", `7:11: error: the pattern "tie <held>": wrong parameters for "tie" (write "def tie(self, who, held):")`},
		{`verb("pull")`, `6:7: error: wrong arguments for verb (write verb(patterns, function, secret=...))`},
		{`HALL = room("hall")`, `6:18: error: room works only inside a function: the top level runs at load, before there is a world`},
		{`HEAVY = mass("20")`, `6:19: error: mass: "20" needs a unit, as in "20 kg"`},
		{"x = [0] * (1 << 29)", `6:15: error: too many steps (is there an endless loop?)`},
		{"def _make():\n  def again(): return again\n  return again\nX = _make()", `6:7: error: what the top level defines cannot be frozen (does an inner function refer to itself?)`},
		{"def _make():\n  t = ()\n  for i in range(60): t = (t, t)\n  return t\nX = _make()", `6:7: error: what the top level defines cannot be frozen (does an inner function refer to itself?)`},
		{"for i in range(1 << 62): pass", `6:21: error: too many steps (is there an endless loop?)`},
	} {
		_, problems := content.Load(worldWith(c.source), features.Extension())
		if got, _, _ := strings.Cut(problems.String(), "\n"); len(problems) != 1 || got != "lab/lab.yaml:"+c.want {
			t.Errorf("%s\ngave %s\nwant lab/lab.yaml:%s", c.source, problems, c.want)
		}
	}
}

func TestAllMistakesAreReportedInOneRun(t *testing.T) {
	_, problems := content.Load(worldWith("def recieved(self, thing):\n    tel(thing.nmae)"), features.Extension())
	if len(problems) != 3 {
		t.Errorf("want a hook, a name and an attribute:\n%s", problems)
	}
}

func TestAStarFileHasItsOwnPositions(t *testing.T) {
	files := worldWith("pass")
	files["lab/more.yaml"] = &fstest.MapFile{Data: []byte("things: {top: {script: top.star}}")}
	files["lab/top.star"] = &fstest.MapFile{Data: []byte("\ufeff# A top.\r\ndef moved(self):\r\n\treturn nothing\r\n")}
	if _, problems := content.Load(files, features.Extension()); !strings.HasPrefix(problems.String(), `lab/top.star:3:9: error: unknown name "nothing"`) {
		t.Error(problems)
	}
}

func FuzzCompile(f *testing.F) {
	f.Add("def moved(self):\n    while self.mass * 2 > 1: self.vars['n'] += 1")
	f.Add("verb(['a <held> b|c <self>'], lambda s, w, t, count: tell(w, '<b>{1}</b>' + 'x', *[t]))")
	f.Add("key('things', 'a', {'b': field([map_of('dice')], default = 1)})\ncommand('x <number>', lambda w, n: emit('y', w, z = n))")
	f.Fuzz(func(t *testing.T, source string) {
		files := worldWith("pass")
		files["world.yaml"] = &fstest.MapFile{Data: []byte("world: {start: lab/hall, rules: [pack]}")}
		files["pack/pack.star"] = &fstest.MapFile{Data: []byte(source)}
		files["lab/top.star"] = &fstest.MapFile{Data: []byte(source)}
		files["lab/top.yaml"] = &fstest.MapFile{Data: []byte("things: {top: {script: top.star}}")}
		if set, problems := content.Load(files, features.Extension()); (set == nil) != problems.HasErrors() {
			t.Errorf("the set is %v, and the problems are %v", set, problems)
		}
	})
}
