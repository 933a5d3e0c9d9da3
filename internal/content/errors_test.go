package content

import (
	"os"
	"strings"
	"testing"
)

// mistakes are worlds with one error each, its code, and words of its message.
func mistakes() [][3]string {
	const hall = "rooms: {hall: {contents: [%]}}\n"
	inHall := func(entries string) string { return strings.Replace(hall, "%", entries, 1) }
	return [][3]string{
		{"things:\n\tx: {}", codeSyntax, "z/z.yaml:2:1: error: a tab is used for indentation"},
		{"things:\n  x:\n    short: a\n\tlong: b", codeSyntax, "4:1: error: a tab is used"},
		{"things:\n  x:\n    long: >\n      a\n\tb", codeSyntax, "5:1: error: a tab is used"},
		{"things:\n  x:\n    long: It says: go", codeSyntax, "put quotes around"},
		{"things:\n  x: {short: a\n  y: {}", codeSyntax, "2:6: error"},
		{"things:\n  x:\n    short: !big one", codeSyntax, "YAML tag"},
		{"things: {x: {short: caf\xe9}}", codeSyntax, "1:24: error: this file is not UTF-8"},
		{"things: {x: {short: \x1b[31mred}}", codeSyntax, "U+001B"},
		{"```yaml\nthings: {}\n```", codeSyntax, "Markdown"},
		{"things:\n<<<<<<< HEAD\n  x: {}\n=======\n", codeSyntax, "merge conflict"},
		{"rooms: {a: {exits: {n: broken/b}}}\n-- broken/b.yaml --\nrooms: {b: [}", codeSyntax, "broken/b.yaml:1"},

		{"things: {x: {capasity: 1, contents: y}, y: {}}", codeUnknownKey, `unknown key "capasity" (did you mean "capacity"?)`},
		{"things: {x: {short: a big, red box}}", codeUnknownKey, "holds a comma"},
		{"rooms: {a: {items: [x]}}", codeUnknownKey, `did you mean "contents"?`},
		{"rooms: {a: {title: A}}", codeUnknownKey, `did you mean "short"?`},
		{"rooms: {a: {desc: A}}", codeUnknownKey, `did you mean "long"?`},
		{"rooms: {a: {dark: true}}", codeUnknownKey, `write "light: dark"`},
		{"rooms: {a: {north: start}}", codeUnknownKey, `under "exits"`},
		{"doors: {d: {key: k}}", codeUnknownKey, `name the lock with "key_id"`},
		{"things: {x: {npc: true}}", codeUnknownKey, `write "living: true"`},
		{"things: {x: {weight: 1}}", codeUnknownKey, `did you mean "mass"?`},
		{"rooms: {a: {exits: {n: {to: start, locked: true}}}}", codeUnknownKey, "belongs on a door"},
		{"things: {x: {mass: 2,5 kg}}", codeUnknownKey, "write 2.5 kg)"},
		{"things: {x: {value: 1,000}}", codeUnknownKey, "write 1000 or 1.000)"},
		{inHall("coin: 3"), codeUnknownKey, "write {thing: coin}"},
		{"things: {x: {container: true}}", CodeReference, `give it "capacity"`},
		{"things: {weight: {}}\n" + inHall("2 weights"), CodeReference, "write {thing: weight, count: 2}"},
		{"things: {weight: {}}\n" + inHall("weight x2"), CodeReference, "write {thing: weight, count: 2}"},
		{"rooms:\n  a:\n    contents:\n      - coin\n        count: 3", codeSyntax, `4:7: error: this entry has keys below it (write "- thing: coin"`},
		{"rooms:\n  a:\n    short: \"The Hall\n    long: \"A long room.\"", codeSyntax, "3:12: error: the quote that opens here"},
		{"rooms:\n  a:\n    short: 'The Hall\n    light: dark\n    long: 'Long.'", codeSyntax, "3:12: error: the quote that opens here"},
		{"things: {x: {mass:3}}", codeUnknownKey, "space after the colon"},
		{"things: {x: {exits: {}}}", codeUnknownKey, "it is for rooms"},
		{"world: {start: start}", codeUnknownKey, "belongs in world.yaml"},
		{"-- rooms.yaml --\nrooms: {}", codeUnknownKey, "move it to a file in a folder"},

		{"-- world.yaml --\n", codeMissingKey, "no world section"},
		{"-- world.yaml --\nworld: {name: A}", codeMissingKey, `needs the key "start"`},
		{inHall("{count: 2}"), codeMissingKey, `"thing"`},
		{"windows: {w: {}}", codeMissingKey, "between"},
		{"rooms: {a: {exits: {n: {door: d}}}}\ndoors: {d: {}}", codeMissingKey, `"to"`},

		{"things:\n  x:\n    mass: 1\n    mass: 2", codeDuplicate, `4:5: error: repeated key "mass" (it is also on line 3)`},
		{"things: {start: {}}", codeDuplicate, "also at z/start.yaml:1:9"},
		{"rooms: {a: {exits: {N: start, north: start}}}", codeDuplicate, `repeated exit "north"`},
		{"zone: {}\n---\nzone: {}", codeDuplicate, "zone section"},
		{"things: {x: {was: old}, y: {was: old}}", codeDuplicate, "also a former id"},

		{"things: {x: {closed: 1}}", codeValue, `"closed" takes true or false, but has "1"`},
		{"things: {x: {mass: -2}}", codeValue, "negative"},
		{"things: {x: {mass: }}", codeValue, "has nothing"},
		{"things: {x: {value: 0.5}}", codeValue, "whole number"},
		{"things: {x: {light: NaN}}", codeValue, "lux"},
		{"things: {x: {allow: unsued}}", codeValue, "unused"},
		{"things: {a/b: {}}", codeValue, "cannot be a key"},
		{"things: [x]", codeValue, "a list"},
		{"things: {x: {details: {lid: Cold, and wet.}}}", codeValue, "holds a comma"},
		{"things:\n  x:\n    long: >\n      <b>a</b>\n      and <b>b", codeValue, "5:11: error: <b> is never closed"},
		{"things:\n  x:\n    script: >\n      pass", codeValue, "script: |"},
		{"things: {x: {illustration: notes.txt}}", codeValue, "image"},
		{"things: {x: {}}\n" + inHall("{thing: x, count: 0}"), codeValue, "from 1"},
		{"things: {x: {}}\n" + inHall("{thing: x, respawn: 10}"), codeValue, "10m"},
		{"windows: {w: {between: [start, start]}}", codeValue, "two different rooms"},
		{"rooms: {a: {at: [0.5, 1]}}", codeValue, "whole numbers"},

		{"things: {x: {illustration: ../../x.png}}", codeFile, "outside the world's folder"},
		{"things: {x: {illustration: 'https://example.org/x.png'}}", codeFile, "outside"},
		{"things: {x: {illustration: x.png}}\n-- z/x.png --\nwords", codeFile, "not an image"},
		{"things: {x: {illustration: x.png}}", CodeReference, `no file "x.png"`},
		{"things: {x: {script: x.star}}", CodeReference, `no file "x.star"`},
		{"rooms: {a: {exits: {n: strat}}}", CodeReference, `no room "z/strat" (did you mean "start"?)`},
		{"-- y/y.yaml --\nrooms: {a: {exits: {n: start}}}", CodeReference, `did you mean "z/start"?`},
		{"-- world.yaml --\nworld: {start: start}", CodeReference, `did you mean "z/start"?`},
		{"things: {x: {material: oak}}", CodeReference, "no material"},
		{"things: {x: {extends: y, contents: w}, w: {}}", CodeReference, "no thing"},
		{"things: {x: {extends: start}}", CodeReference, "is a room, but a thing"},
		{"doors: {d: {}}\n" + inHall("d"), CodeReference, "is a door"},
		{"things: {x: {container: y}, y: {}}", CodeReference, "holds nothing"},
		{"things: {x: {container: y}, y: {capacity: 1}}", CodeReference, "placed nowhere"},
		{"things: {x: {container: y}, y: {capacity: 1}, w: {capacity: 1, contents: y}}\n" + inHall("{thing: w, count: 2}"), CodeReference, "more than once"},
		{"things: {x: {container: p}, p: {living: true}}\n-- world.yaml --\nworld: {start: z/start, player: z/p}", CodeReference, "more than once"},
		{"rooms: {a: {}, b: {}}\nwindows: {w: {between: [a, b], sides: {start: {}}}}", CodeReference, "has no side in"},

		{"things: {x: {locked: true, closed: false}}", CodeContradiction, `"locked" contradicts "closed: false"`},
		{"things:\n  x: {locked: true}\n  y: {extends: x, closed: no}", CodeContradiction, "3:19"},
		{"doors: {d: {closeable: false}}", CodeContradiction, "always closeable"},
		{"things: {x: {currency: gold, capacity: 1}}", CodeContradiction, "a stack holds nothing"},
		{"things: {x: {contents: y}, y: {}}", CodeContradiction, "needs a container"},
		{"things: {x: {wanders: true}}", CodeContradiction, "needs a living"},
		{"things: {x: {value: 3}}", CodeContradiction, "price"},
		{"things: {x: {enterable: true, door: d, locked: true}}\ndoors: {d: {}}", CodeContradiction, "move it to the door"},
		{"things: {x: {}}\n" + inHall("{thing: x, on_top: x}"), CodeContradiction, "not a surface"},
		{"things: {x: {capacity: 1, accepts: a, contents: y}, y: {}}", CodeContradiction, "does not accept"},
		{"things: {x: {living: true, wearing: y}, y: {}}", CodeContradiction, "cannot wear"},
		{"doors: {d: {}}\nrooms: {a: {exits: {n: {to: start, door: d}, e: {to: start, door: d}}}}", CodeContradiction, "another doorway"},
		{"doors: {d: {}}\nrooms: {a: {exits: {n: {to: start, door: d}}}}\nthings: {v: {enterable: true, door: d}}", CodeContradiction, "belongs to a vessel"},
		{"doors: {d: {}, e: {}}\nrooms: {a: {exits: {n: {to: b, door: d}}}, b: {exits: {s: {to: a, door: e}}}}", CodeContradiction, "its way back"},
		{"things: {x: {was: start}}", CodeContradiction, "still exists"},
		{"things: {a: {currency: c}, b: {currency: c, value: 2}}", CodeContradiction, "the value 2"},
		{"things: {p: {}}\n-- world.yaml --\nworld: {start: z/start, player: z/p}", CodeContradiction, "must be a living"},
		{"zone: {draft: true}", CodeContradiction, "cannot be a draft"},

		{"things: {x: {extends: x}}", codeLoop, "extends itself"},
		{"things: {x: {extends: y}, y: {extends: w}, w: {extends: x}}", codeLoop, "extends itself"},
		{"things: {x: {capacity: 1, contents: [{thing: y, contents: x}]}, y: {capacity: 1}}", codeLoop, "inside itself"},
		{"things: {x: {capacity: 1, container: y}, y: {capacity: 1, container: x}}", codeLoop, "inside itself"},

		{"things: {b: {capacity: 1, contents: [{thing: x, count: 3}]}, x: {mass: 0.5}}\n" + inHall("b"), codeOverfull, "1.5 kg spawns in it"},
		{"things: {b: {capacity: 1}, c: {capacity: 9}, x: {mass: 2}}\n" + inHall("{thing: b, contents: [{thing: c, contents: x}]}"), codeOverfull, `"z/b"`},
		{"things: {t: {surface_capacity: 1, container: start}, x: {mass: 2, container: t}}", codeOverfull, "spawns on it"},

		{"things: {x: {}}\n" + inHall("{thing: x, count: 10001}"), codeLimit, "one place"},
		{"things: {x: {}, b: {capacity: 1, contents: [{thing: x, count: 2000}]}}\n" + inHall("{thing: b, count: 2000}"), codeLimit, "1000000 things"},
		{"things: {x: {stackable: true, mass: 999999999}}\n" + inHall("{thing: x, count: 999999999}"), codeLimit, "weigh more"},
		{"things:\n" + chain(101, "  b%d: {capacity: 1, contents: b%d}") + "  b101: {}", codeLimit, "nested"},
		{"things:\n" + chain(101, "  b%d: {extends: b%d}") + "  b101: {}", codeLimit, "100 ancestors"},
		{"rooms:\n a:\n  exits:\n" + chain(201, "   e%d-%d: start"), codeLimit, "200"},
		{"x-0: &a0 [x, x]\n" + chain(40, "x-%[2]d: &a%[2]d [*a%[1]d, *a%[1]d]"), codeLimit, "aliases"},
		{"things: {x: {props: &p {a: *p}}}", codeLimit, "aliases"},
		{"things: {x: {props: {a: " + strings.Repeat("[", 5000), codeLimit, "nested more than 100"},
		{"things: {x: {script: x.star}}\n-- z/x.star --\n" + strings.Repeat("pass\n", 300_000), codeFile, "1 MiB"},
	}
}

func TestEachMistakeGivesOneError(t *testing.T) {
	for _, c := range mistakes() {
		source, code, words := c[0], c[1], c[2]
		set, problems := Load(folder(source), Extension{})
		if set != nil || len(problems) != 1 || problems[0].Code != code || !strings.Contains(problems.String(), words) {
			t.Errorf("%.200s\nwant one %s error with %q, got %d:\n%.600s", source, code, words, len(problems), problems)
		}
	}
}

func TestAllErrorsComeInOneRunWithTheirLines(t *testing.T) {
	_, problems := Load(folder(`things:
  box:
    capasity: 2
    container: celar
-- a/a.yaml --
rooms:
  cellar: {light: dim}
`), Extension{})
	equal(t, "output", problems.String(), `a/a.yaml:2:19: error: "light" takes lux from 0 to 1000000, or dark, glow, candle, lamp, room or daylight, but has "dim"
      cellar: {light: dim}
z/z.yaml:3:5: error: unknown key "capasity" (did you mean "capacity"?)
        capasity: 2
z/z.yaml:4:16: error: there is no room or holder "z/celar" (define it, or write zone/key for one in another zone)
        container: celar`)
}

func TestAKeyIndentedIntoTextIsWarnedOf(t *testing.T) {
	for block, want := range map[string]int{
		"Plain walls.\nlight: dark":              1,
		"Plain walls\n  exits: {east: start}":    1,
		"Plain walls.\n\nexits:\n  east: start":  1,
		"Here is the\nlight: it never goes out.": 0,
		"A sign.\nwarning: wet paint":            0,
		"<pre>\nname: ______\n</pre>":            0,
	} {
		source := "rooms:\n  a:\n    long: >\n      " + strings.ReplaceAll(block, "\n", "\n      ") + "\n    short: A\n"
		if set, found := Load(folder(source), Extension{}); set == nil || len(found) != want || want > 0 && found[0].Code != warnKeyInText {
			t.Errorf("%s\nwant %d warnings, got:\n%s", source, want, found)
		}
	}
}

func TestErrorsAreSafeToShow(t *testing.T) {
	_, problems := Load(folder("things: {x: {mass: \"\\e[2J\", long: "+strings.Repeat("word ", 5000)+"}}\n-- z/\x1b[2J.yaml --\n\x1b[2J"), Extension{})
	if text := problems.String(); len(problems) != 2 || strings.Contains(text, "\x1b") || len(text) > 1000 {
		t.Errorf("got %q", text)
	}
}

func TestTheManualHasEveryErrorCode(t *testing.T) {
	page, err := os.ReadFile("../../docs/builders/checking.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, mistake := range mistakes() {
		if code := mistake[1]; !strings.Contains(string(page), "| `"+code+"` |") {
			t.Errorf("the code %q is missing", code)
		}
	}
}
