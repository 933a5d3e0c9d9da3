package lint

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/script"
)

// packData sorts out the data whose ids get the benefit of the doubt: all but the
// sections and keys of which a rule pack says what they provide.
type packData struct {
	set   *content.Set
	rules *script.Program
	keys  []string
}

func newPackData(set *content.Set) packData {
	return packData{set, script.RulesOf(set), set.DeclaredKeys()}
}

func (d packData) ofWorld() []any {
	values := []any{d.set.Props()}
	for _, section := range d.set.DeclaredSections() {
		if !d.rules.Explains(section) {
			for _, e := range d.set.DeclaredEntries(section) {
				values = append(values, e.Value)
			}
		}
	}
	return values
}

// ofTemplate keeps the values of the packs' keys apart from the free props. Their ids
// are whole, so any other word in them is not meant as one.
func (d packData) ofTemplate(t *content.Template) (free, declared []any) {
	for name, value := range t.Props {
		if !slices.Contains(d.keys, name) {
			free = append(free, name, value)
		} else if !d.rules.Explains(content.KeySubject(t.Kind, name)) {
			declared = append(declared, value)
		}
	}
	return free, declared
}
