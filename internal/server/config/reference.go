package config

import (
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/oxidusd/oxidusd/internal/content/yamlfile"
)

// Row describes one setting for the manual.
type Row struct {
	Setting  string // such as telnet.listen
	Default  string // as it would be written; empty if the setting is off or unset
	Variable string // the environment variable that overrides it
	Flag     string // the flag that overrides it, with its dashes, if there is one
	Help     string // whole sentences, with `code` marked as in Markdown
}

// Reference describes every setting, in the order of the default file.
func Reference() []Row {
	defaults := defaultValues(FileName)
	var document yaml.Node
	_ = yaml.Unmarshal([]byte(DefaultFile()), &document) // defaultValues has parsed the same text
	var reader yamlfile.Reader
	var rows []Row
	for _, section := range reader.Pairs(document.Content[0]) {
		for _, entry := range reader.Pairs(section.Value) {
			key := section.Name + "." + entry.Name
			row := Row{Setting: key, Default: defaults[key].text, Variable: variableFor(key), Help: uncommented(entry.Key.HeadComment)}
			if flag := flagFor(key); flag != "" {
				row.Flag = "--" + flag
			}
			rows = append(rows, row)
		}
	}
	return rows
}

// uncommented returns the lines of a YAML comment as one line of text.
func uncommented(comment string) string {
	var words []string
	for line := range strings.Lines(comment) {
		words = append(words, strings.Fields(strings.TrimPrefix(line, "#"))...)
	}
	return strings.Join(words, " ")
}
