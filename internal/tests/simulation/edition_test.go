package simulation

import (
	"bytes"
	"fmt"
	"slices"
	"testing/fstest"
	"text/template"

	"github.com/oxidusd/oxidusd/internal/content"
)

// edition is which edits are on, a bit for each, and how often things have been renamed.
type edition struct {
	bits    uint
	renames int
	// isCampaign picks the world that plays the stock pack rpg. saboteur is the source of a further pack for it, if any.
	isCampaign bool
	saboteur   string
}

func (e edition) edits() []string {
	if e.isCampaign {
		return campaignEdits
	}
	return edits
}

func (e edition) String() string {
	inForce := slices.DeleteFunc(slices.Clone(e.edits()), func(edit string) bool { return !e.on(edit) })
	return fmt.Sprintf("%q with %d renames", inForce, e.renames)
}

var edits = slices.Concat(ruleLosses, []string{
	"tidy", "dusk", "reorder", "add", "weak", "heavy", "glass", "rescript", "hoard",
	"lose satchel", "lose room", "lose parts", "lose vessel", "lose gong", "lose kit",
	"move ferret", "move diadem", "slow clock",
})

// ruleLosses are the edits that take a kind of rule away.
var ruleLosses = []string{"lose stats", "lose effects", "lose liquids", "lose oil", "lose clock", "lose pack"}

// maxRenames is how many former ids a template may come to have.
const maxRenames = 2

func (e edition) on(edit string) bool {
	if edit == "rename" {
		return e.renames > 0
	}
	return e.bits&(1<<slices.Index(e.edits(), edit)) != 0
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

// unless returns a function for templates that drops its text while an edit is on.
func (e edition) unless(edit string) func(string) string {
	return func(text string) string {
		if e.on(edit) {
			return ""
		}
		return text
	}
}

func (e edition) functions() template.FuncMap {
	return template.FuncMap{
		"on":      e.on,
		"renamed": e.renamed,
		"was":     e.was,
		"stats":   e.unless("lose stats"),
		"kit":     e.unless("lose kit"),
		"liquids": e.unless("lose liquids"),
		"rpg":     e.unless("lose pack"),
	}
}

var templates = template.Must(template.New("").Funcs(edition{}.functions()).ParseGlob("testdata/*.tmpl"))

// sources returns the name of the template of each of the world's files.
func (e edition) sources() map[string]string {
	if e.isCampaign {
		return map[string]string{"world.yaml": "campaign_settings.yaml.tmpl", "keep/keep.yaml": "campaign.yaml.tmpl"}
	}
	sources := map[string]string{
		"world.yaml":     "settings.yaml.tmpl",
		"sim/sim.yaml":   "world.yaml.tmpl",
		"sim/rules.yaml": "rules.yaml.tmpl",
		annexFile:        "annex.yaml.tmpl",
	}
	if !e.on("lose pack") {
		sources["rules/rules.yaml"] = "pack.yaml.tmpl"
		sources["rules/rules.star"] = "pack.star.tmpl"
	}
	return sources
}

func (e edition) files() (fstest.MapFS, error) {
	edited := template.Must(templates.Clone()).Funcs(e.functions())
	files := fstest.MapFS{}
	for file, name := range e.sources() {
		var text bytes.Buffer
		if err := edited.ExecuteTemplate(&text, name, e.saboteur != ""); err != nil {
			return nil, err
		}
		files[file] = &fstest.MapFile{Data: text.Bytes()}
	}
	if e.saboteur != "" && !e.on("lose pack") {
		files["saboteur/saboteur.star"] = &fstest.MapFile{Data: []byte(e.saboteur)}
	}
	return files, nil
}

type library map[edition]*content.Set

func (l library) load(e edition, extension content.Extension) (*content.Set, error) {
	if set := l[e]; set != nil {
		return set, nil
	}
	files, err := e.files()
	if err != nil {
		return nil, err
	}
	set, diagnostics := content.Load(files, extension)
	if set == nil {
		return nil, fmt.Errorf("edition %v:\n%s", e, diagnostics)
	}
	l[e] = set
	return set, nil
}
