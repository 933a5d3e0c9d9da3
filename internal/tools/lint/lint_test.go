package lint_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/content/bigworld"
	"github.com/oxidusd/oxidusd/internal/features"
	"github.com/oxidusd/oxidusd/internal/tools/lint"
)

// folder makes a world that starts in z/a, of z/z.yaml and the txtar files after it.
func folder(source string) fstest.MapFS {
	archive := txtar.Parse([]byte(source))
	files := fstest.MapFS{"world.yaml": {Data: []byte("world: {start: z/a}")}, "z/z.yaml": {Data: archive.Comment}}
	for _, f := range archive.Files {
		files[f.Name] = &fstest.MapFile{Data: f.Data}
	}
	return files
}

func check(t *testing.T, files fstest.MapFS) content.Diagnostics {
	t.Helper()
	set, problems := content.Load(files, withoutScripts())
	if set == nil {
		t.Fatal(problems)
	}
	return lint.Check(set)
}

// vault is a room behind a locked door, with the door's other keys and some things.
func vault(door, things string) string {
	return "rooms: {a: {exits: {n: {to: b, door: d}}}, b: {}}\ndoors: {d: {short: door, locked: true, " + door + "}}\nthings: {" + things + "}\n"
}

// town is one room with a coin, a gem of price 10, and some things.
func town(things string) string {
	return "rooms: {a: {contents: [coin, gem]}}\nthings: {coin: {short: coin, currency: c}, gem: {short: gem, price: 10, tags: stone}, " + things + "}"
}

const (
	key   = "k: {short: key, opens: l, "
	sage  = "short: sage, living: true, container: a, "
	chest = "c: {short: chest, capacity: 1, container: a, "
)

// cases are worlds and their warnings, each as its code and the first id that it names.
func cases() [][2]string {
	return [][2]string{
		{"rooms: {a: {}}", ""},
		{"rooms: {a: {exits: {list: b}}, b: {exits: {hole: a}}}", "exit-label a"},
		{"rooms: {a: {exits: {list: b}, allow: exit-label}, b: {exits: {hole: a}}}", ""},
		{"rooms: {a: {exits: {in: b, slide: b, bow: b, reset: b, map room: b}}, b: {exits: {out: a}}}", ""},
		{"rooms: {a: {exits: {n: b}}, b: {}, c: {exits: {hole: a}}}", "unreachable c"},
		{"rooms: {a: {exits: {n: b}}, b: {}, c: {exits: {hole: a}}}\n-- world.yaml --\nworld: {start: z/a, recall: z/c}", ""},
		{"rooms: {a: {exits: {n: b}}, b: {}, c: {exits: {hole: a}, allow: unreachable}}", ""},
		{"rooms: {a: {exits: {n: b}}, b: {}, c: {}}\nzone: {allow: [unreachable]}", ""},
		{"rooms: {a: {exits: {n: b}}, b: {extends: base}, base: {light: dark}}", ""},
		{"rooms: {a: {exits: {hole: b}}, b: {exits: {loop: b}}}", "no-way-out b"},
		{"rooms: {a: {script: 'go(\"b\")'}, b: {props: {to: [a]}}}", ""},
		{"rooms: {a: {exits: {n: {to: b, hidden: script}}}, b: {}}", "unreachable b"},
		{"rooms: {a: {exits: {n: {to: b, hidden: script}}, script: reveal()}, b: {}}", ""},
		{"rooms: {a: {exits: {n: y/r}}, b: {exits: {s: y/r}}}\n-- y/y.yaml --\nzone: {draft: true}\nrooms: {r: {}}", "unreachable b"},

		{vault("key_id: l", key+"container: a, returns: true}"), ""},
		{vault("key_id: l", ""), "no-key d"},
		{vault("", ""), "no-key d"},
		{vault("key_id: brass", key+"container: a}, x: {short: lever, container: b, script: unlock(panel)}"), "no-key d, no-lock k"},
		{vault("", "x: {short: lever, container: a, script: 'def unlocked(self): pass'}"), "no-key d"},
		{"rooms: {a: {exits: {nroth: b}}, b: {exits: {mouth: a, town: a, nest: a}}}", "exit-label a"},
		{"rooms: {a: {short: A, contents: x}}\nthings: {x: {keywords: cup}}", "unnamed x"},
		{"rooms: {a: {exits: {n: b}}, b: {name: B}}", "unnamed a"},
		{vault("key_id: l", key+"}"), "no-key d, unused k"},
		{vault("key_id: l", key+"}, s: {"+sage+"contents: k}"), "no-key d"},
		{vault("pickable: true", ""), "no-key d"},
		{vault("pickable: true, key_id: l", "p: {short: pin, tags: lockpick, container: a}"), ""},
		{vault("sides: {a: {bolt: true}}", ""), ""},
		{vault("sides: {b: {bolt: true}}", ""), "key-behind-lock d"},
		{vault("", "x: {short: lever, container: a, script: 'open(\"d\")'}"), ""},
		{vault("", "x: {short: lever, container: a, script: exit.unlock()}"), ""},
		{vault("key_id: l", key+"container: b, returns: true}"), "key-behind-lock d"},
		{vault("key_id: l", key+"container: c, returns: true}, "+chest+"locked: true, key_id: l}"), "key-behind-lock d, key-behind-lock c"},
		{vault("key_id: l", key+"container: c, returns: true}, "+chest+"locked: true}"), "no-key c"},
		{vault("key_id: l", key+"container: a}"), "losable-key k"},
		{vault("key_id: l", key+"}, "+chest+"contents: {thing: k, respawn: 1m}}"), ""},
		{vault("key_id: l", key+"price: 1}, m: {short: coin, currency: m, container: a}, s: {"+sage+"shop: {sells: k}}"), ""},
		{vault("key_id: l", key+"}, f: {short: fish, container: a}, s: {"+sage+"gives: {for: f, thing: k}}"), ""},
		{vault("key_id: l", key+"}, f: {short: fish, container: b}, s: {"+sage+"gives: {for: f, thing: k}}"), "key-behind-lock d"},
		{vault("key_id: l", key+"}, p: {living: true, contents: k}") + "-- world.yaml --\nworld: {start: z/a, player: z/p}", ""},

		{town("x: {short: anvil, mass: 51, container: a}"), "too-heavy x"},
		{town("x: {short: anvil, mass: 51, container: a, fixed: true}"), ""},
		{town("x: {container: a}"), "unnameable x"},
		{town("x: {short: cup, derive_keywords: false, container: a}"), "unnameable x"},
		{town("x: {short: cup}, y: {extends: base, container: a}, base: {short: cup}"), "unused x"},
		{"rooms: {a: {}}\ndoors: {d: {}}\nmaterials: {m: {}}", "unused d, unused m"},
		{town(chest + "accepts: [stone, stoen]}"), "unknown-tag c"},
		{"rooms: {a: {at: [0, 0], exits: {n: b}}, b: {at: [0, 0]}}", "coordinates b"},

		{"rooms: {a: {exits: {n: c, e: b}}, b: {at: [5, 5], exits: {n: c}}, c: {}}", "two-claims b"},
		{"rooms: {a: {exits: {n: c, e: b}}, b: {at: [5, 5], exits: {n: c}, allow: two-claims}, c: {}}", ""},
		{"rooms: {a: {exits: {n: c, e: b}}, b: {at: [5, 5], exits: {n: {to: c, one_way: true}}}, c: {}}", ""},
	}
}

func TestWarnings(t *testing.T) {
	firstID, seen := regexp.MustCompile(`"z/(\w+)"`), map[string]bool{}
	for _, c := range cases() {
		found := check(t, folder(c[0]))
		var got []string
		for _, d := range found {
			if d.Code == content.WarnUnnamed && strings.HasPrefix(d.Message, "the room") && !strings.Contains(c[1], d.Code) {
				continue // the cases' rooms go without titles, to be brief
			}
			got, seen[d.Code] = append(got, fmt.Sprint(d.Code, " ", firstID.FindStringSubmatch(d.Message)[1])), true
		}
		if strings.Join(got, ", ") != c[1] {
			t.Errorf("%s\nwant %q, got:\n%s", c[0], c[1], found)
		}
	}
	for _, warning := range content.Reference(content.Extension{}).Warnings {
		if isLoaders := warning.Code == "comment" || warning.Code == "key-in-text"; !isLoaders && !seen[warning.Code] {
			t.Errorf("no case gives %s", warning.Code)
		}
	}
}

func TestAWarningShowsItsCodeAndLine(t *testing.T) {
	got := check(t, folder("rooms: {a: {short: A}}\nthings:\n  cup: {short: a cup}")).String()
	want := `z/z.yaml:3:3: warning: nothing spawns "z/cup" (list it under a room's contents, or give it "container") [unused]
      cup: {short: a cup}`
	if got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestTheBenchmarksWorldIsClean(t *testing.T) {
	if found := check(t, bigworld.New(300)); len(found) > 0 {
		t.Error(found)
	}
}

func FuzzCheck(f *testing.F) {
	for _, c := range cases() {
		f.Add(c[0])
	}
	f.Fuzz(func(t *testing.T, source string) {
		files := folder("")
		files["z/z.yaml"].Data = []byte(source)
		if set, _ := content.Load(files, withoutScripts()); set != nil && lint.Check(set).HasErrors() {
			t.Error("the linter gave an error")
		}
	})
}

// withoutScripts leaves scripts uncompiled, so that a case may hold a scrap of one.
func withoutScripts() content.Extension {
	ext := features.Extension()
	ext.Compiler = nil
	return ext
}

func TestScriptsThatCannotDoWhatTheySay(t *testing.T) {
	const gate = "rooms: {a: {exits: {n: {to: b, door: d}}}, b: {}}\ndoors: {d: {short: door, %s script: 'def closed(self): lock(self)'}}\n"
	for source, want := range map[string]string{
		fmt.Sprintf(gate, ""): "[no-lock]",
		fmt.Sprintf(gate, "lockable: true,") + "-- z/stray.star --\n": "z/stray.star:1:1: warning: nothing runs this file",
	} {
		set, err := content.NewLoader(features.Extension()).LoadSound(folder(source))
		if err != nil {
			t.Fatal(err)
		}
		found := lint.Check(set).String()
		if !strings.Contains(found, want) || strings.Contains(found, "[no-lock]") != (want == "[no-lock]") {
			t.Errorf("%s\ngave %s\nwant %s", source, found, want)
		}
	}
}
