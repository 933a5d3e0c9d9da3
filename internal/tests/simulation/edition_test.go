package simulation

import (
	"bytes"
	"fmt"
	"slices"
	"testing/fstest"
	"text/template"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features"
)

// edition is which edits are on, a bit for each, and how often things have been renamed.
type edition struct {
	bits    uint
	renames int
}

var edits = []string{
	"tidy", "dusk", "reorder", "add", "weak", "heavy", "glass", "rescript", "hoard",
	"lose satchel", "lose room", "lose parts", "lose vessel", "lose gong",
	"move ferret", "move diadem",
}

// maxRenames is how many former ids a template may come to have.
const maxRenames = 2

func (e edition) on(edit string) bool {
	if edit == "rename" {
		return e.renames > 0
	}
	return e.bits&(1<<slices.Index(edits, edit)) != 0
}

func (e edition) renamed(key string) string {
	if e.renames == 0 {
		return key
	}
	return fmt.Sprint(key, e.renames)
}

func (e edition) was(key string) string {
	if e.renames == 0 {
		return ""
	}
	former := key
	for i := 1; i < e.renames; i++ {
		former += fmt.Sprint(", ", key, i)
	}
	return "was: [" + former + "]"
}

// movesEntriesOf reports whether a spawn entry is in another holder than in an earlier edition.
func (e edition) movesEntriesOf(earlier edition) bool {
	return e.on("move ferret") != earlier.on("move ferret") || e.on("move diadem") != earlier.on("move diadem")
}

const annexFile = "annex/annex.yaml"

func (e edition) files() (fstest.MapFS, error) {
	files := fstest.MapFS{"world.yaml": {Data: []byte("world: {name: Sim, start: sim/atrium, player: sim/visitor}")}}
	for file, name := range map[string]string{"sim/sim.yaml": "world.yaml.tmpl", annexFile: "annex.yaml.tmpl"} {
		source, err := template.New(name).
			Funcs(template.FuncMap{"on": e.on, "renamed": e.renamed, "was": e.was}).
			ParseFiles("testdata/" + name)
		if err != nil {
			return nil, err
		}
		var text bytes.Buffer
		if err := source.Execute(&text, nil); err != nil {
			return nil, err
		}
		files[file] = &fstest.MapFile{Data: text.Bytes()}
	}
	return files, nil
}

type library map[edition]*content.Set

func (l library) load(e edition) (*content.Set, error) {
	if set := l[e]; set != nil {
		return set, nil
	}
	files, err := e.files()
	if err != nil {
		return nil, err
	}
	set, diagnostics := content.Load(files, features.Extension())
	if set == nil {
		return nil, fmt.Errorf("edition %v:\n%s", e, diagnostics)
	}
	l[e] = set
	return set, nil
}
