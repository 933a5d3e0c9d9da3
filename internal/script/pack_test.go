package script_test

import (
	"maps"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features"
	"github.com/oxidusd/oxidusd/internal/tests/gametest"
)

type files = map[string]string

// packedWorld returns a world with the pack p, and with some files laid over it.
func packedWorld(more files) fstest.MapFS {
	all := files{
		"world.yaml":  "world: {start: z/hall, rules: [p], clock: {}}",
		"p/p.yaml":    "stats: {breath: {max: 9}}\neffects: {buoyant: {}}\nliquids: {water: {}}",
		"p/keys.star": `key("things", "height", "number")` + "\n" + `section("classes", {"about": "text"})`,
		"z/z.yaml":    "rooms: {hall: {short: The Hall}}",
	}
	maps.Copy(all, more)
	folder := fstest.MapFS{}
	for name, text := range all {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return folder
}

func inPack(source string) files { return files{"p/p.star": source} }

func inCommand(body string) files { return inPack("def f(who):\n " + body + "\ncommand('f', f)") }

func inThing(source string) files {
	return files{"z/t.yaml": "things: {t: {script: t.star}}", "z/t.star": source}
}

func TestMistakesInAndAroundPacks(t *testing.T) {
	const usesPack = `things: {t: {height: 1, script: "on('winded', lambda self, event: event.amount)"}}`
	for _, c := range []struct {
		files files
		want  string
	}{
		{files{"world.yaml": "world: {start: z/hall, rules: [apetite]}"}, `world.yaml:1:32: error: there is no rule pack "apetite" (did you mean "appetite"?)`},
		{files{"world.yaml": "world:\n\tstart: z/hall", "z/t.yaml": usesPack}, `world.yaml:2:1: error: a tab is used`},
		{files{"world.yaml": "world: {start: z/hall, rules: [q]}", "z/t.yaml": usesPack}, `world.yaml:1:32: error: there is no rule pack "q"`},
		{files{"z/t.yaml": "things: {t: {hieght: 6}}"}, `z/t.yaml:1:14: error: unknown key "hieght" (did you mean "height"?)`},
		{files{"z/t.yaml": "things: {t: {height: tall}}"}, `z/t.yaml:1:22: error: "height" takes a number`},
		{files{"z/t.yaml": "clases: {}"}, `z/t.yaml:1:1: error: unknown key "clases" (did you mean "classes"?)`},
		{files{"z/t.yaml": "classes: {bard: {abuot: x}}"}, `z/t.yaml:1:18: error: unknown key "abuot" (did you mean "about"?)`},
		{files{"p/p.star": `key("things", "bite", "dice")`, "z/t.yaml": "things: {t: {bite: 2x4}}"}, `z/t.yaml:1:20: error: "2x4" is not dice`},
		{files{"p/p.star": `key("things", "job", "classes")`, "z/t.yaml": "classes: {bard: {}}\nthings: {t: {job: brad}}"}, `z/t.yaml:2:19: error: there is no entry of classes called "brad" (did you mean "bard"?)`},
		{files{"p/p.star": `M = message("p.m", "Hi {n}.", ["n"])`, "world.yaml": "world: {start: z/hall, rules: [p]}\nmessages: {p.m: 'Hi {m}.'}"}, `world.yaml:2:21: error: p.m has no field {m}`},

		{inPack(`key("things", "mass", "number")`), `p/p.star:1:4: error: the key "mass" of things is built in`},
		{inPack(`key("things", "height", "number")`), `p/p.star:1:4: error: the key "height" of things is declared twice (it is also at p/keys.star:1:4)`},
		{inPack(`key("thing", "a", "number")`), `p/p.star:1:4: error: key: "thing" takes no keys (the sections that do are things, rooms, doors, windows and world)`},
		{inPack(`key("things", "a", "nubmer")`), `p/p.star:1:4: error: there is no type "nubmer" (did you mean "number"?)`},
		{inPack(`key("things", "a", ["b", "c"])`), `p/p.star:1:4: error: key: a list type has one item`},
		{inPack("L = []\nL.append(L)\nkey('things', 'a', L)"), `p/p.star:3:4: error: key: a type may have at most 1000 parts`},
		{inPack(`M = message("p.m", "You have {amuont}.", ["amount"])`), `p/p.star:1:12: error: message: p.m has no field {amuont} (did you mean {amount}?)`},
		{inPack(`verb("pull", lambda who: None)`), `p/p.star:1:5: error: verb works only in a template's script`},
		{inPack(`on("get", lambda self, event: None)`), `p/p.star:1:3: error: wrong parameters for "lambda" (write "def lambda(event):")`},
		{inPack(`on("don", lambda event: None)`), `p/p.star:1:3: error: there is no action or event "don" (did you mean "wear"?)`},
		{inPack(`at("dsuk", lambda: None)`), `p/p.star:1:3: error: "dsuk" is no time of day (did you mean "dusk"?)`},
		{inPack(`every("0.01s", lambda: None)`), `p/p.star:1:7: error: a delay is from 0.1 seconds`},
		{inPack(`command("recall", lambda who: None)`), `p/p.star:1:8: error: the pattern "recall": no script can take over "recall"`},
		{inPack(`command("a <self>", lambda who: None)`), `p/p.star:1:8: error: the pattern "a <self>": a command belongs to no thing`},
		{inPack(`command("a <thing> <things>", lambda w, a, b: None)`), `p/p.star:1:8: error: the pattern "a <thing> <things>": only the first`},
		{inPack(`command("a", lambda who: None, role = "god")`), `p/p.star:1:8: error: command: "god" is not a role`},
		{inPack("command('a', lambda w: None)\ncommand('a', lambda w: None)"), `p/p.star:2:8: error: the command "a" is declared twice (it is also at p/p.star:1:8)`},
		{inThing(`command("a", lambda who: None)`), `z/t.star:1:8: error: command works only in a rule pack`},
		{inThing(`on("get", lambda event: None)`), `z/t.star:1:3: error: wrong parameters for "lambda" (write "def lambda(self, event):")`},

		{inCommand(`adjust(who, "braeth", 1)`), `p/p.star:2:14: error: there is no stat "braeth" (did you mean "breath"?)`},
		{inCommand(`return who.stats["braeth"]`), `p/p.star:2:19: error: there is no stat "braeth" (did you mean "breath"?)`},
		{inCommand(`return "buoyent" in who.effects`), `p/p.star:2:9: error: there is no effect "buoyent" (did you mean "buoyant"?)`},
		{inCommand(`affect(who, "buoyent")`), `p/p.star:2:14: error: there is no effect "buoyent" (did you mean "buoyant"?)`},
		{inCommand(`add_liquid(who, "watre", 1)`), `p/p.star:2:18: error: there is no liquid "watre" (did you mean "water"?)`},
		{inCommand(`return who.stats.breath`), `p/p.star:2:19: error: unknown attribute "breath" (write .stats["breath"])`},
		{inCommand(`return who.props.get("hieght")`), `p/p.star:2:23: error: no template has the key "hieght" (did you mean "height"?)`},
		{inCommand(`who.stats["breath"] -= 1`), `p/p.star:2:6: error: ".stats" cannot be assigned to (use a function, such as adjust or affect)`},
		{inCommand(`room("hall")`), `p/p.star:2:7: error: there is no room "hall" (did you mean "z/hall"?)`},
		{inPack(`on("depleted", lambda event: event.stat == "braeth")`), `p/p.star:1:44: error: there is no stat "braeth" (did you mean "breath"?)`},
		{inPack(`on("login", lambda event: None)`), `p/p.star:1:3: error: there is no action or event "login" (did you mean "logged_in"?)`},
		{inPack("command('kill|attack', lambda w: None)\non('attack', lambda event: None)"), `p/p.star:2:3: error: there is no action or event "attack" (did you mean "kill"?)`},
		{inPack(`key("things", "a", "string")`), `p/p.star:1:4: error: there is no type "string" (did you mean "text"?)`},
		{inCommand(`entries("clases")`), `p/p.star:2:10: error: no rule pack declares the section "clases" (did you mean "classes"?)`},
		{inCommand(`roll("2d")`), `p/p.star:2:7: error: "2d" is not dice (write them as in "2d6", "d20" or "1d4+2")`},
		{inCommand(`math.flor(1)`), `p/p.star:2:7: error: unknown attribute "flor" (did you mean "floor"?)`},
		{inCommand(`tell(who, "You have {gold}.", glod = 1)`), `p/p.star:2:32: error: tell has no parameter "glod" (nor has the text a field {glod})`},
		{inCommand(`emit("get", who)`), `p/p.star:2:7: error: "get" is the name of a command or of one of the game's events`},
		{inCommand(`emit("f", who)`), `p/p.star:2:7: error: "f" is the name of a command`},
		{inPack("def f(): emit('winded')\non('widned', lambda event: None)"), `p/p.star:2:3: error: there is no action or event "widned" (did you mean "winded"?)`},
		{inPack("def f(): emit('winded', amount = 1)\non('winded', lambda event: event.amuont)"), `p/p.star:2:34: error: unknown attribute "amuont" (did you mean "amount"?)`},
		{inPack("def f(): emit('winded'), emit('widned')\non('winded', lambda event: None)"), `p/p.star:1:31: warning: nothing listens to the event "widned" (did you mean "winded"?)`},

		{inPack(`load("kees.star", "x")`), `p/p.star:1:6: error: there is no script "kees.star"`},
		{files{"p/a.star": "def wind(): pass", "p/p.star": `load("a.star", "wnid")`}, `p/p.star:1:17: error: p/a.star does not define "wnid" (did you mean "wind"?)`},
		{files{"p/a.star": `load("p.star", "y")`, "p/p.star": `load("a.star", "x")`}, `p/p.star:1:6: error: the loads go round in a cycle: p/a.star, which loads p/p.star, which loads p/a.star`},
		{files{"z/a.star": "x = 1\non('get', lambda event: None)", "p/p.star": `load("z/a.star", "x")`}, `z/a.star:2:3: error: this has no effect, since the file is only loaded`},
	} {
		_, problems := content.Load(packedWorld(c.files), features.Extension())
		if len(problems) != 1 || !strings.HasPrefix(problems.String(), c.want) {
			t.Errorf("%q\ngave %s\nwant %s", c.files, problems, c.want)
		}
	}
}

func TestAnEventWhoseNameIsHandedToAHelperCanBeHeard(t *testing.T) {
	const source = `def fire(name, **fields): emit(name, **fields)
def f(who): fire("winded", amount = 1)
on("winded", lambda event: event.amount)`
	if _, problems := content.Load(packedWorld(inPack(source)), features.Extension()); len(problems) > 0 {
		t.Error(problems)
	}
}

func TestTheSchemaHasAPacksKeysAndSections(t *testing.T) {
	schema, problems, err := content.NewLoader(features.Extension()).Schema(packedWorld(nil))
	if err != nil || len(problems) > 0 {
		t.Fatal(err, problems)
	}
	for _, key := range []string{`"height": {`, `"classes": {`} {
		if !strings.Contains(string(schema), key) {
			t.Errorf("it lacks %s", key)
		}
	}
}

const workshop = `rooms:
  hall: {short: The Hall, tags: [inside], exits: {north: {to: yard, door: door}}, contents: [box, anvil, key, table]}
  yard: {short: The Yard}
doors:
  door: {short: a door, key_id: brass}
materials:
  iron: {}
things:
  box: {short: a tin box, capacity: 1 kg}
  table: {short: a table, surface: true}
  anvil: {short: an anvil, mass: 20 kg, material: iron}
  key: {short: a key, mass: 10 g, opens: brass}
  elf: {short: an elf, living: true, capacity: 5 kg, contents: [key]}
`

func TestWhatPacksCanReadAndDo(t *testing.T) {
	for _, c := range []struct{ body, want string }{
		{"return box.capacity, anvil.capacity, anvil.top_capacity, desk.top_capacity, who.place.capacity", "(1000000, 0, 0, None, None)"},
		{"return fits(key, box), fits(anvil, box).reason, fits(key, who.place), key.holder == who.place", `(True, "too heavy", True, True)`},
		{"adjust_capacity(box, mass('19 kg'))\nreturn fits(anvil, box), box.capacity", "(True, 20000000)"},
		{"move(key, box)\nadjust_capacity(box, -mass('5 kg'))\nreturn box.capacity, box.contents", "(0, [a key])"},
		{"set_capacity(box, 5)\nbefore = box.capacity\nset_capacity(box, None)\nreturn before, box.capacity", "(5, 1000000)"},
		{"set_capacity(anvil, 5)", "set_capacity: z/anvil holds nothing, so it has no capacity"},
		{"set_capacity(box, -1)", "set_capacity: a capacity is 0 or more"},
		{"return anvil.material, box.material, box.zone, box.keywords, who.role, box.role, who.in_play", `("z/iron", None, "z", ["tin", "box"], "builder", None, True)`},
		{"door = who.place.door('n')\nreturn door.key_id, key.opens, door.rooms, key.rooms", `("z/brass", ["z/brass"], [The Hall, The Yard], [])`},
		{"return rooms('inside'), len(rooms()), rooms('none'), players()", "([The Hall], 2, [], [Mira])"},
		{"return dry_run(spawn, 'z/key', box), dry_run(spawn, 'z/anvil', box).reason, box.contents", `(True, "too heavy", [])`},
		{"return dry_run(lambda: [destroy(key), tell(who, 'x'), later(1, f, who), 7][-1]), key.exists", "(7, True)"},
		{"return dry_run(refuse, 'No.').reason", `"not allowed"`},
		{"return sum([1, 2.5]), sum([]), round(2.5), round(-2.5), round(1.234, 2), math.floor(1.9), now()", "(3.5, 0, 3, -3, 1.23, 1, 1e+09)"},
		{"return roll('3d1+2'), roll(4), sorted(set([roll('d2') for i in range(50)]))", "(5, 4, [1, 2])"},
		{"roll('2' + who.name)", `roll: "2Mira" is not dice`},
		{"become(who, 'z/elf')\nreturn who.name, who.template, who.capacity, who.contents", `("Mira", "z/elf", 5000000, [a key])`},
		{"later(1, lambda: None)", "later: the function must be one that a def at the top level names"},
		{"later(1, f)", `later: wrong parameters for "f" (write "def f():")`},
		{"later(1, f, 'x' * 5000)", "later: the values may have at most 4 KiB"},
		{"gmcp(who, 'Client.GUI', {})", `gmcp: "Client.GUI" is for the server alone to send`},
		{"gmcp(who, 'Game Quest')", `gmcp: "Game Quest" cannot be a message's name`},
		{"gmcp(who, 'A.B', float('nan'))", "gmcp: json: unsupported value: NaN"},
		{"ask(who, 'So?', ['a', 'A'], lambda: 0)", "ask: the function must be"},
		{"ask(who, 'So?', ['a', 'A'], chosen)", "ask: two of the choices are the same"},
		{"[ask(who, str(i), ['a'], chosen) for i in range(17)]", "ask: a player may have at most 16 questions waiting"},
		{"table([['x' * 201]])", "table: a cell may be at most 200 characters wide"},
	} {
		source := `def chosen(who, choice): pass
def f(who):
    box, anvil, key, desk = [who.place.find("z/" + id) for id in ("box", "anvil", "key", "table")]
    ` + strings.ReplaceAll(c.body, "\n", "\n    ") + `
command("test", lambda who: tell(who, repr(f(who))))`
		s := start(t, packedWorld(files{"z/z.yaml": workshop, "p/p.star": source}))
		builder := s.player.Account()
		builder.Role = account.Builder
		s.Accounts.Put(builder)
		if got := s.do("test"); got != c.want && !strings.Contains(got, ": "+c.want) {
			t.Errorf("%s\n got %s\nwant %s", c.body, got, c.want)
		}
	}
}

func TestARoundThatIsCutShortByACrashReachesEachThingOnce(t *testing.T) {
	const count = `{script: "def grow(self): self.vars['n'] = self.vars.get('n', 0) + 1\nevery(10, grow)"}`
	g := gametest.New(t, gametest.LoadWorld(t, packedWorld(files{"z/z.yaml": `
rooms: {hall: {short: The Hall, contents: [{thing: weed, count: 150}, {thing: herb, count: 150}]}}
things: {weed: ` + count + `, herb: {extends: weed}}`})))
	for g.Tick() {
	}
	crashes := 0
	for more := true; more; crashes++ {
		g.Start()
		g.SetTime(g.World.Now().Add(10 * time.Second))
		more = g.Tick()
	}
	for plant := range g.World.Start().Inside().Things() {
		if got := plant.Var("n"); got != int64(1) {
			t.Fatalf("%s grew %v times", plant.ID(), got)
		}
	}
	if crashes < 3 {
		t.Errorf("the round was cut short only %d times", crashes-1)
	}
}
