package content

import (
	"encoding/json"
	"io/fs"
	"strings"

	"github.com/oxidusd/oxidusd/internal/text/message"
)

// Schema returns the JSON Schema of a world's YAML files, with the keys, sections and messages
// of its rule packs. It is there for files that have mistakes, so only the packs' are errors.
func (l *Loader) Schema(fsys fs.FS) ([]byte, Diagnostics, error) {
	packs := l.loadPacks(l.readTop(fsys, findFiles(fsys)))
	text, err := packs.grammar.schema()
	return text, packs.problems, err
}

// Messages returns those that a world may reword: the game's, and then its rule packs'.
func (l *Loader) Messages(fsys fs.FS) []*message.Message {
	return l.loadPacks(l.readTop(fsys, findFiles(fsys))).grammar.extension.Messages
}

func (g *grammar) schema() ([]byte, error) {
	s := g.anyFile.schema()
	// Draft 7 is the one that the YAML language server follows most closely.
	s["$schema"] = "http://json-schema.org/draft-07/schema#"
	s["title"] = "oxidusd world file"
	s["definitions"] = g.definitions
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(s)
	return []byte(out.String()), err
}
