package script_test

import (
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features"
	"github.com/oxidusd/oxidusd/internal/tools/lint"
)

// audited is a pack with a function of that body, a declaration of it, and data for it.
func audited(body, declaration string) files {
	return files{
		"p/p.star":    "def f(name, value):\n " + body + "\n" + declaration,
		"z/data.yaml": "classes:\n  a: {about: A}\n  b: {about: B}\nthings:\n  t: {short: t, container: hall, height: 3}",
	}
}

func problemsOf(more files) string {
	set, found := content.Load(packedWorld(more), features.Extension())
	if set != nil {
		found = set.Annotate(append(found, lint.Check(set)...))
	}
	var lines []string
	for _, d := range found {
		d.Source = ""
		lines = append(lines, d.String())
	}
	return strings.Join(lines, "\n")
}

func TestAuditsAndTheirMistakes(t *testing.T) {
	const (
		validate = `validate("classes", f)`
		provides = `provides("classes", f)`
		check    = `check("classes", f, "odd")`
		failed   = `the rule pack p failed on "a": p/p.star:`
	)
	for _, c := range [][3]string{
		{`complain(name)`, validate, "z/data.yaml:2:3: error: a\nz/data.yaml:3:3: error: b"},
		{`complain(value["about"], "about", 0, "deeper")`, check, "z/data.yaml:2:14: warning: A [odd]\nz/data.yaml:3:14: warning: B [odd]"},
		{`complain("%s %d" % (name, value))`, `validate("things.height", f)`, "z/data.yaml:5:34: error: z/t 3"},
		{`name == "a" and complain(str(supply_of("z/" + "t")))`, check, "z/data.yaml:2:3: warning: 1 [odd]"},

		{`pass`, `validate("clases", f)`, `p/p.star:3:9: error: no rule pack declares "clases" (did you mean "classes"?)`},
		{`pass`, `validate("rooms.height", f)`, `error: no rule pack declares "rooms.height"`},
		{`pass`, `validate("classes", lambda value: None)`, `error: wrong parameters for "lambda" (write "def lambda(name, value):")`},
		{`pass`, `check("classes", f, "Odd One")`, `error: check: "Odd One" cannot be a code`},
		{`pass`, `complain("x")`, "error: complain works only in a function that is passed to validate, provides or check"},

		{`players()`, validate, "z/data.yaml:2:3: error: " + failed + "2:9: players needs a running game, and a function that is passed to validate has only the files"},
		{`key("things", "late", "word")`, validate, "key works only at the top level"},
		{`is_possible(("meet", "z/t"))`, validate, "is_possible does not work in a function that is passed to validate"},
		{`complain("x")`, provides, "z/data.yaml:2:3: warning: " + failed + "2:10: complain does not work in a function that is passed to provides [script]"},
		{`complain("x", 1.5)`, check, "complain: got float in the path, want keys and indexes"},
		{`provide("get")`, provides, `got string, want a fact: a pair of strings`},
		{`provide(("a", "b"), [("get", "t")])`, provides, `provide: there is no template "t"`},
		{`is_possible(("meet", "nowhere"))`, check, `is_possible: there is no template "nowhere"`},
		{"while True:\n  pass", check, "too many steps (is there an endless loop?) [script]"},
		{"while True:\n  complain(name)", validate, "too many steps"},
	} {
		got := problemsOf(audited(c[0], c[1]))
		if !strings.Contains(got, c[2]) || strings.Count(got, "failed on") > 1 {
			t.Errorf("%s with %s gives\n%.500s\nwant\n%s", c[0], c[1], got, c[2])
		}
	}
}

func TestAllowSilencesAPacksWarning(t *testing.T) {
	const pack = `check("things.height", lambda id, height: complain(id), "tall")`
	for yaml, want := range map[string]string{
		"things: {t: {short: t, container: hall, height: 3}}":                      "z/t.yaml:1:41: warning: z/t [tall]",
		"things: {t: {short: t, container: hall, extends: u}, u: {height: 3}}":     "z/t.yaml:1:10: warning: z/t [tall]",
		"things: {t: {short: t, container: hall, height: 3, allow: tall}}":         "",
		"things: {t: {short: t, container: hall, height: 3}}\nzone: {allow: tall}": "",
		"things: {t: {short: t, container: hall, allow: tal}}":                     `or tall, but has "tal"`,
	} {
		got := problemsOf(files{"p/p.star": pack, "z/t.yaml": yaml})
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s gives %q, want %q", yaml, got, want)
		}
	}
}

func TestAMaterialIsHadWithAPortableThingOfIt(t *testing.T) {
	got := problemsOf(files{
		"p/p.star": `check("classes", lambda name, _: is_possible(("material", name)) or complain(name), "scarce")`,
		"z/t.yaml": `
classes: {iron: {}, stone: {}}
materials: {iron: {}, stone: {}}
things:
  nail: {short: a nail, container: hall, material: iron}
  wall: {short: a wall, container: hall, material: stone, fixed: true}`,
	})
	if want := "z/t.yaml:2:21: warning: stone [scarce]"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnErrorOfAPacksHoldsBackOnlyItsZone(t *testing.T) {
	folder := packedWorld(audited(`value["about"] == "bad" and complain("it is bad")`, `validate("classes", f)`))
	loader := content.NewLoader(features.Extension())
	set, problems := loader.Load(folder)
	if set == nil {
		t.Fatal(problems)
	}
	edited := packedWorld(files{"z/data.yaml": "classes: {a: {about: bad}}", "y/y.yaml": "rooms: {attic: {}}"})
	edited["p/p.star"] = folder["p/p.star"]
	revision := loader.Revise(edited, set)
	if len(revision.Held) != 1 || revision.Held[0].Zone != "z" || revision.Set.Templates["y/attic"] == nil {
		t.Errorf("held %v", revision.Held)
	}
}
