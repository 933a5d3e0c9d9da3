package script_test

import (
	"cmp"
	"fmt"
	"log/slog"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/store"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/wire"
)

// session is a game with one player, who is its own link.
type session struct {
	*commands.Game
	player *commands.Player
	text   []wire.Output
	log    strings.Builder
	ids    int
	stall  time.Duration // how long the next id takes to make
}

func (s *session) Send(o wire.Output) {
	if o.Kind == wire.Prose || o.Kind == wire.Speech {
		s.text = append(s.text, o)
	}
}

func (s *session) Close() {}

func (s *session) newID() string {
	for start := time.Now(); time.Since(start) < s.stall; {
	}
	s.stall = 0
	s.ids++
	return fmt.Sprint("id", s.ids)
}

func start(t testing.TB, files fstest.MapFS) *session {
	t.Helper()
	set, problems := content.Load(files, features.Extension())
	if set == nil {
		t.Fatal(problems)
	}
	s := &session{}
	var err error
	s.Game, err = commands.NewGame(set, store.NewMemory(), time.Unix(1e9, 0), commands.Options{
		Features: features.All(),
		UseMass:  true, IdleAfter: time.Minute, Log: slog.New(slog.NewTextHandler(&s.log, nil)),
		NewID: s.newID,
	})
	if err == nil {
		err = s.Create("Mira", "")
	}
	if err == nil {
		s.player, err = s.Join("Mira", wire.Client{}, s)
	}
	if err != nil {
		t.Fatal(err)
	}
	s.wait(0)
	return s
}

func (s *session) wait(span time.Duration) {
	for s.SetTime(s.World.Now().Add(span)); s.Tick(); {
	}
}

func (s *session) do(line string) string {
	s.text = s.text[:0]
	s.player.Input(wire.Input{Text: line})
	lines := make([]string, len(s.text))
	for i, o := range s.text {
		lines[i] = o.Text.String()
	}
	return strings.Join(lines, "\n")
}

// startWithVerb starts a game in which "test" runs a function with that body.
func startWithVerb(t *testing.T, body string) *session {
	t.Helper()
	return start(t, worldWith(`SHARED = []
def timer(self): pass
def test(self, who):
    box, lamp, cat = self.contents[:3]
    pebble = box.contents[0]
    `+strings.ReplaceAll(body, "\n", "\n    ")+`
verb("test", test)`))
}

func TestAFaultLeavesNothingBehind(t *testing.T) {
	const changes = `move(pebble, who)
spawn("coin", box, 5)
destroy(lamp)
open(self.door("north"))
overlay(who, "k", "a toad")
after(self, 5, "first")
who.vars["x"] = 1
tell(who, "unseen")
`
	for body, want := range map[string]string{
		"while True: pass":                                  "too many steps",
		"s = 'x'\nwhile True: s += s":                       "too many steps",
		"s = [1]\nwhile True: s = s + s":                    "too many steps",
		"n = 3\nwhile True: n *= n":                         "too many steps",
		"s = 'x'\ns *= 1 << 29":                             "too many steps",
		"max(range(1 << 62))":                               "too many steps",
		"while True: move(box, who); move(box, self)":       "too many steps",
		"s = 'x'\ns += 1":                                   "unknown binary op: string + int",
		"test(self, who)":                                   "called recursively",
		"SHARED.append(1)":                                  "frozen list",
		"pebble.props['size'].append(1)":                    "frozen list",
		"who.vars['l'] = []\nwho.vars['l'].append(1)":       "frozen list",
		"who.vars['f'] = test":                              "cannot hold a value of type function",
		"l = []\nl.append(l)\nwho.vars['l'] = l":            "nest at most 16 deep",
		"who.vars['s'] = 'x' * 70000":                       "64 KiB in all",
		"who.vars['\\ttimers'] = 1":                         "cannot be a name",
		"for i in range(20): who.vars[str(i)] = 'x' * 4000": "64 KiB in all",
		"for i in range(16): after(self, 5, str(i))":        "at most 16 timers",
		"for i in range(16): overlay(who, str(i), 'x')":     "at most 16 overlays",
		"for i in range(200): spawn('pebble', self)":        "at most 200 things",
		"spawn('pebble', self, 1 << 62)":                    "at most 200 things",
		"for i in range(3000): tell(who, 'x')":              "at most 64 KiB of text",
		"after(self, 0.05)":                                 "from 0.1 seconds",
		"after(self, float('nan'))":                         "from 0.1 seconds",
		"after(box, 5)":                                     `has no hook \"timer\"`,
		"act(self, 'drop all')":                             "only a living",
		"move(None, who)":                                   "got NoneType, want thing",
		"move(pebble, self, 0)":                             "1 or more",
		"self.door('nroth')":                                `did you mean \"north\"`,
		"verb('x', test)":                                   "only at the top level",
		"return 1":                                          "returned a value of type int",
	} {
		s := startWithVerb(t, changes+body)
		s.World.Save()
		if got := s.do("test"); got != "Something went wrong, so nothing has changed." || !strings.Contains(s.log.String(), want) {
			t.Errorf("%s\ntold %q, and logged %s\nwant %s", body, got, &s.log, want)
		}
		if err := s.World.Verify(); err != nil || s.World.Unsaved() > 0 {
			t.Errorf("%s\nleft %v behind (%v)", body, s.World.Save(), err)
		}
	}
}

func TestLargeValuesCountByTheirSize(t *testing.T) {
	script.LiftDeadline(t) // on a busy machine it could come before the last step
	const shared = "l = [0]\nfor i in range(60): l = [l, l]\n"
	for _, body := range []string{
		"s = ''\nfor i in range(2000): s += 'The bell tolls once more across the valley.'",
		"t = ()\nfor i in range(5000): t += (i,)",
		"d = {'k': [0]}\nd['k'] *= 1000000000",
		"1000000000 * 'x'",
		"list(range(1000000000))",
		"l = [1]\nwhile True: l.extend(l)",
		"l = [1]\nwhile True: l += l",
		"s = 'a'\nwhile True: s = '%s %s' % (s, s)",
		"s = 'a'\nwhile True: s = '{a} {b}'.format(a=s, b=s)",
		"s = 'a'\nwhile True: s = ''.join([s, s])",
		"s = 'ab'\nwhile True: s = s.join(s.elems())",
		"s = 'aa'\nwhile True: s = s.replace('a', s)",
		"s = 'a'\nwhile True: s = str({1: s, 2: s})",
		"s = '{0}{0}'\nwhile True: s = s.format(s)",
		"s = '%(a)s%(a)s'\nwhile True: s %= {'a': s}",
		"getattr('x' * 100000, 'join')(['a'] * 100000)",
		"('x' * 100000).join(('a' * 100000).codepoints())",
		"(',' * 2000000).split(',')",
		"('a ' * 1500000).split()",
		"list(('a' * 2000000).codepoints())",
		"zip(*[[0] * 10000] * 10000)",
		shared + "for i in range(40): l = [l]\nrepr(l)",
		shared + "set_light(self, l)",
		shared + "repr(l)",
		shared + "print(l)",
		shared + "tell(who, '{1}', l)",
	} {
		s := startWithVerb(t, body)
		if got := s.do("test"); !strings.Contains(s.log.String(), "too many steps") {
			t.Errorf("%s\ntold %q, and logged %s", body, got, &s.log)
		}
	}
}

func TestMeteredOperatorsKeepTheirMeaning(t *testing.T) {
	for body, want := range map[string]string{
		"x = [1]\nsame = x\nsame += (2,)\nsame += [3]\nsame += {4: 0}\nsame += x":                       "[1, 2, 3, 4, 1, 2, 3, 4]",
		"t, s, n = (1,), 'a', 7\nt += (2,)\ns += 'b'\nn *= 1.5\nn %= 4\nx = t, s, n":                    `((1, 2), "ab", 2.5)`,
		"keys = [1, 0]\nx = ['a', 'b']\nx[keys.pop()] *= 2":                                             `["aa", "b"]`,
		"x = 1 in [1], 'b' not in 'abc', 2 in {2: 0}, 'k' in who.vars, 9 in range(9)":                   "(True, False, True, False, False)",
		"x = '%d%s' % (1, 'a'), '-'.join(['a', 'b']), '{n}'.format(n=1), 'aa'.replace('a', 'b', 1)":     `("1a", "a-b", "1", "ba")`,
		"x = sorted([1, 2], key=lambda n: -n), max(1, 2), dict(a=1), str(who)":                          `([2, 1], 2, {"a": 1}, "Mira")`,
		"x = '%(a)s%(a)d' % {'a': 1}, '%s' % {2: 3}, getattr('a b', 'split')(), getattr(1, 'split', 4)": `("11", "{2: 3}", ["a", "b"], 4)`,
		"x = []\nx.append(x)":                                "[[...]]",
		"l = []\nfor i in range(5000): l += [i]\nx = len(l)": "5000",
	} {
		s := startWithVerb(t, body+"\ntell(who, repr(x))")
		if got := s.do("test"); got != want {
			t.Errorf("%s\n got %s\nwant %s\n%s", body, got, want, &s.log)
		}
	}
}

func TestReading(t *testing.T) {
	for expression, want := range map[string]string{
		"pebble.template, pebble.name, pebble.count, pebble.price, pebble.tags": `("lab/pebble", "a pebble", 1, 3, ["stone"])`,
		"pebble.props, box.props": `({"hard": True, "size": [1, 2.5, {"a": None}]}, {})`,
		"pebble.holder, pebble.place == self, self.place, self.exits.keys()":       `(a box, True, None, ["north"])`,
		"box.mass, box.fill, box.top_fill, mass_text(box.mass), mass('heavy')":     `(2000, 2000, 0, "2 g", 50000000)`,
		"move(pebble, box, on_top=True), box.on_top, box.top_fill":                 `(a pebble, [a pebble], 2000)`,
		"cat.wealth, cat.find('coin'), move(cat.find('coin'), who, 2), who.wealth": `(50, 3 coins, 2 coins, 20)`,
		"self.light, lamp.light, switch(lamp, True), lamp.is_lit, self.light":      `(100.0, 0.0, None, True, 150.0)`,
		"who.is_player, cat.is_player, cat.is_living, self.is_room, box.is_open":   `(True, False, True, True, True)`,
		"cat.find('lamp').is_wielded, lamp.is_wielded, lamp.is_worn":               `(True, False, False)`,
		"pebble.is_a('stone'), pebble.is_a('lab/pebble'), box.is_a('pebble')":      `(True, True, False)`,
		"pebble.within(self), who.sees(pebble), close(box), who.sees(pebble)":      `(True, True, True, False)`,
		"destroy(pebble), pebble.exists, bool(pebble), move(pebble, who)":          `(True, False, False, refusal("destroyed"))`,
		"overlay(box, 'k', 'a crate'), box.overlays, box.name":                     `(None, ["k"], "a crate")`,
		"actor() == who, {who: 1}[actor()], things('lamp')[0].id == lamp.id":       `(True, 1, True)`,
		"set_mass(pebble, 7), box.mass, 2 * 3, 'ab' * 2, [0] * -1, 1 + 2":          `(True, 7, 6, "abab", [], 3)`,
		"len([name for name in dir(who) if getattr(who, name, 0.5) == 0.5])":       `0`,
	} {
		s := startWithVerb(t, "tell(who, repr(("+expression+")))")
		if got := s.do("test"); got != want {
			t.Errorf("%s\n got %s\nwant %s\n%s", expression, got, want, &s.log)
		}
	}
}

func TestOnlyLiteralsAreStyled(t *testing.T) {
	s := startWithVerb(t, `tell(who, "<b>{Actor}</b> " + "{say} {1}", "<i>x</i>\x1b[31m")`)
	s.do("test")
	want := markup.Text{{Text: "You", Style: markup.Bold}, {Text: " say <i>x</i>"}}
	if got := s.text[0].Text; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestEachSlotResolves(t *testing.T) {
	for _, slot := range script.Slots()[1:] {
		s := start(t, worldWith(`verb("test <`+slot+`>", lambda self, who, filler: tell(who, "Got it."))`))
		s.do("get lamp")
		filler := map[string]string{"held": "my lamp", "lot": "my lamp", "someone": "cat", "exit": "north", "player": "mira", "number": "3"}[slot]
		if got := s.do("test " + cmp.Or(filler, "box")); got != "Got it." {
			t.Errorf("<%s>: %s\n%s", slot, got, &s.log)
		}
	}
}

func TestACreatureMayTryAnyCommand(t *testing.T) {
	s := start(t, worldWith(`def order(self, who, line):
    act(things("cat")[0], line)
verb("order <text>", order)`))
	acted := 0
	for _, verb := range regexp.MustCompile(`[a-z]+`).FindAllString(strings.ToLower(s.do("commands")+s.do("help socials")), -1) {
		for _, rest := range []string{"", " box", " mira", " mira hello", " lamp to mira"} {
			acted += strings.Count(s.do("order "+verb+rest), "The cat ")
		}
	}
	if s.log.Len() > 0 || acted < 20 {
		t.Errorf("the cat acted %d times, and the log has:\n%s", acted, &s.log)
	}
}

func TestEndlessTimersDoNotKeepPlayersWaiting(t *testing.T) {
	s := start(t, worldWith(`verb("test", lambda self, who: any([after(self, 1, name) for name in ["a", "b", "c"]]) or None)
def timer(self):
    while True: pass`))
	s.do("test")
	s.SetTime(s.World.Now().Add(time.Second))
	ticks := 0
	for s.Tick() {
		ticks++
	}
	if reports := strings.Count(s.log.String(), "too many steps"); ticks != 3 || reports != 1 {
		t.Errorf("three endless timers took %d ticks and made %d reports, want 3 and 1", ticks, reports)
	}
}
