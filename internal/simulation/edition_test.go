package simulation

import (
	"bytes"
	"fmt"
	"slices"
	"testing/fstest"
	"text/template"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/script"
)

// edition is which edits are on, a bit for each, and how often things have been renamed.
type edition struct {
	bits    uint
	renames int
}

var edits = []string{"tidy", "dusk", "reorder", "add", "weak", "heavy", "glass", "lose satchel", "lose room", "lose parts", "lose vessel", "rescript"}

// maxRenames keeps the editions few enough to be loaded once each.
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

type library map[edition]*content.Set

func (l library) load(e edition) (*content.Set, error) {
	if set := l[e]; set != nil {
		return set, nil
	}
	source, err := template.New("world.yaml.tmpl").
		Funcs(template.FuncMap{"on": e.on, "renamed": e.renamed, "was": e.was}).
		ParseFiles("testdata/world.yaml.tmpl")
	if err != nil {
		return nil, err
	}
	var zone bytes.Buffer
	if err := source.Execute(&zone, nil); err != nil {
		return nil, err
	}
	set, diagnostics := content.Load(fstest.MapFS{
		"world.yaml":   {Data: []byte("world: {name: Sim, start: sim/atrium, player: sim/visitor}")},
		"sim/sim.yaml": {Data: zone.Bytes()},
	}, script.NewCompiler())
	if set == nil {
		return nil, fmt.Errorf("edition %v:\n%s", e, diagnostics)
	}
	l[e] = set
	return set, nil
}
