package content

import (
	"fmt"
	"io/fs"

	"github.com/oxidusd/oxidusd/internal/text/message"
)

// Extension is what other packages add to the language of a world's files. The zero
// value adds nothing. Two keys of one name, or two messages of one id, are a bug, at
// which whatever is given the Extension panics.
type Extension struct {
	Keys      []AnyKey
	WorldKeys []AnyWorldKey
	Sections  []AnySection
	Checks    []Check
	// CommandWords holds the built-in command that each first word of a line belongs to.
	CommandWords map[string]string
	// Messages are those that a world may reword.
	Messages []*message.Message
	// Compiler may be nil, and then scripts are read but not compiled.
	Compiler ScriptCompiler
	// Stock holds a folder for each rule pack that comes with the game. It may be nil.
	Stock fs.FS
}

// mustBeDistinct panics if two keys have one name.
func mustBeDistinct(groups []keyGroup) {
	seen := map[string]bool{}
	for _, group := range groups {
		for _, k := range group.keys {
			if seen[k.name] {
				panic(fmt.Sprintf("content: the template key %q is declared twice", k.name))
			}
			seen[k.name] = true
		}
	}
}
