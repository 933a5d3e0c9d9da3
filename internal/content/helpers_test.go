package content

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"
)

const pngHeader = "\x89PNG\r\n\x1a\n"

// folder makes a world of z/z.yaml and the txtar files after it. Unless they say
// otherwise, it starts in the room z/start, which is in a file of its own.
func folder(source string) fstest.MapFS {
	archive := txtar.Parse([]byte(source))
	files := fstest.MapFS{
		"world.yaml":   {Data: []byte("world: {start: z/start}\n")},
		"z/start.yaml": {Data: []byte("rooms: {start: {}}\n")},
		"z/z.yaml":     {Data: archive.Comment},
	}
	for _, f := range archive.Files {
		files[f.Name] = &fstest.MapFile{Data: f.Data}
	}
	return files
}

func mustLoad(t *testing.T, files fstest.MapFS) *Set {
	t.Helper()
	set, problems := Load(files, Extension{})
	if len(problems) > 0 {
		t.Fatalf("unexpected problems:\n%s", problems)
	}
	return set
}

func loaded(t *testing.T, source string) *Set {
	t.Helper()
	return mustLoad(t, folder(source))
}

func equal[V any](t *testing.T, what string, got, want V) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// exitsOf writes a room's exits as "name>to", with "[door]" if it has one.
func exitsOf(set *Set, id string) string {
	var exits []string
	for _, e := range set.Templates[id].Exits {
		exit := e.Name + ">" + e.To
		if e.Doorway != "" {
			exit += "[" + e.Door + "]"
		}
		exits = append(exits, strings.ReplaceAll(exit, "z/", ""))
	}
	return strings.Join(exits, " ")
}

// chain writes a line for each number below n, which format takes with the next.
func chain(n int, format string) string {
	var lines strings.Builder
	for i := range n {
		fmt.Fprintf(&lines, format+"\n", i, i+1)
	}
	return lines.String()
}
