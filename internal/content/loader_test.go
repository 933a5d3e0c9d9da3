package content

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"
)

// countingCompiler counts the sources that it is given, and complains of "oops".
type countingCompiler struct{ calls int }

type emptyModule struct{}

func (emptyModule) Declarations() Declarations { return Declarations{} }

func (c *countingCompiler) Compile(s Source, _ func(string) (Module, error)) (Module, []Diagnostic) {
	c.calls++
	for i, line := range strings.Split(s.Text, "\n") {
		if at := strings.Index(line, "oops"); at >= 0 {
			return emptyModule{}, []Diagnostic{{Pos: Pos{s.Pos.File, s.Pos.Line + i, s.Pos.Column + at}, Message: "oops"}}
		}
	}
	return emptyModule{}, nil
}

func (c *countingCompiler) Join([]Module) (any, []Diagnostic) { return c.calls, nil }

func (c *countingCompiler) Link(*Set, []Module, []Module, bool) (any, []Diagnostic) { return nil, nil }

func TestScriptErrorsAreAtTheirPlaceInTheFile(t *testing.T) {
	_, problems := Load(folder(`things:
  a:
    script: |

      def f():
          oops
  b: {script: "x = oops"}
  c: {script: c.star}
  d: {script: c.star}
-- z/c.star --
x = 1
y = oops
`), Extension{Compiler: &countingCompiler{}})
	equal(t, "output", problems.String(), `z/c.star:2:5: error: oops
    y = oops
z/z.yaml:6:11: error: oops
              oops
z/z.yaml:7:20: error: oops
      b: {script: "x = oops"}`)
}

func ids(templates []*Template) string {
	var list []string
	for _, t := range templates {
		list = append(list, t.ID)
	}
	return strings.Join(list, " ")
}

func TestReloadRedoesOnlyWhatChanged(t *testing.T) {
	files := folder(`
rooms: {hall: {exits: {north: start}}}
things: {base: {mass: 1}, lever: {script: pass}}
-- y/y.yaml --
things: {heir: {extends: z/base}, bell: {script: bell.star}}
-- y/bell.star --
ring = 1
`)
	compiler := &countingCompiler{}
	loader := NewLoader(Extension{Compiler: compiler})
	set, _ := loader.Load(files)
	for _, step := range []struct {
		file, from, to, changed string
		compiled                int
	}{
		{"z/z.yaml", "mass: 1", "mass: 2", "y/heir z/base", 0},
		{"z/z.yaml", "north", "east", "z/hall z/start", 0},
		{"z/z.yaml", "rooms", "# moved down\nrooms", "", 1},
		{"y/bell.star", "1", "2", "y/bell", 1},
		{"world.yaml", "}", ", mass_unit: lb}", "y/heir z/base", 0},
	} {
		files[step.file].Data = []byte(strings.Replace(string(files[step.file].Data), step.from, step.to, 1))
		compiler.calls = 0
		next, problems := loader.Load(files)
		if next == nil {
			t.Fatal(problems)
		}
		equal(t, step.to+": changed", ids(Changed(set, next)), step.changed)
		equal(t, step.to+": compiled", compiler.calls, step.compiled)
		equal(t, step.to+": has a program", next.Templates["z/lever"].Script.Program != nil, true)
		set = next
	}
	again, _ := loader.Load(files)
	for id, template := range again.Templates {
		if id != BuiltInPlayer && template != set.Templates[id] {
			t.Errorf("%s was made again", id)
		}
	}
}

// A loader that has seen any edits, good and bad, agrees with a new one, and
// leaves the sets that it gave out as they were.
func TestReloadAgreesWithAFreshLoad(t *testing.T) {
	const seed = 7
	random := rand.New(rand.NewPCG(seed, seed))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	files, loader, good := folder(""), NewLoader(Extension{}), 0
	var held, copyOfHeld *Set
	for range 400 {
		zone, other := pick("a", "b", "c"), pick("a", "b", "c")
		source := fmt.Sprintf("rooms: {r: {%s}}\ndoors: {d: {}}\nthings: {t: {capacity: 9, %s}, u: {%s}}",
			pick("", "at: [1, 2]", "contents: t", "exits: {n: @/r}", "exits: {e: {to: @/r, door: d}}", "exits: {up: z/start}"),
			pick("", "mass: 1", "locked: true", "contents: @/u", "container: @/r"),
			pick("", "extends: t", "extends: @/u", "container: @/r", "container: @/t", "mass: 5"))
		files[zone+"/f.yaml"] = &fstest.MapFile{Data: []byte(strings.ReplaceAll(source, "@", other))}
		got, gotProblems := loader.Load(files)
		want, wantProblems := Load(files, Extension{})
		equal(t, "problems", gotProblems, wantProblems)
		if held != nil {
			equal(t, "an earlier set", ids(Changed(copyOfHeld, held)), "")
		}
		if got != nil {
			good++
			equal(t, "templates", ids(Changed(want, got)), "")
			held, copyOfHeld = got, want
		}
	}
	if good < 50 {
		t.Errorf("with seed %d only %d worlds loaded", seed, good)
	}
}
