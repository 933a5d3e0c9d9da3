package content

import (
	"cmp"
	"fmt"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/oxidusd/oxidusd/internal/content/yamlfile"
	"github.com/oxidusd/oxidusd/internal/mass"
)

// file is all that one YAML file says. Once read it does not change, so later
// loads can use it again.
type file struct {
	name, zone, source string
	dialect
	unreadable bool

	worlds    []*writtenWorld
	zones     []*Zone
	drafts    []*draft
	materials []*Material
	help      []writtenHelp
	hints     []writtenHint
	messages  []rewording
	entries   []writtenEntry

	mentions   []mention
	references []reference
	scripts    []*Script
	assets     map[string]asset // every other file that it looked for
	problems   Diagnostics      // errors; readers tell by its length whether a value was good
	warnings   Diagnostics
}

// dialect is what a file is read under.
type dialect struct {
	unit    mass.Unit // of its bare masses
	grammar *grammar
}

// reader fills a file from its YAML nodes.
type reader struct {
	*file
	yamlfile.Reader
	lookUp   assetSource
	siblings []string // the keys that may stand beside the one being read
	kind     Kind     // of the template being read
}

func newReader(assets assetSource, f *file) *reader {
	r := &reader{file: f, lookUp: assets}
	r.Source = f.source
	r.Explain = func(line int) yamlfile.Problem {
		return cmp.Or(r.explainBareEntry(line), r.explainUnquotedMessage(line))
	}
	r.Report = func(p yamlfile.Problem) { r.reportIn(f.name, p) }
	return r
}

func (r *reader) reportIn(name string, p yamlfile.Problem) {
	r.problems.errorf(Pos{name, p.Line, p.Column}, p.Code, "%s", p.Message)
}

// checkCharacters reports the first character that a text file cannot hold.
func (r *reader) checkCharacters(name, source string) bool {
	problem, found := yamlfile.BadCharacter(source)
	if found {
		r.reportIn(name, problem)
	}
	return !found
}

func (r *reader) line(number int) string { return r.Line(number) }

func isNull(n *yaml.Node) bool { return yamlfile.IsNull(n) }

func (r *reader) pos(n *yaml.Node) Pos { return Pos{r.name, n.Line, n.Column} }

func (r *reader) errorf(n *yaml.Node, code, format string, args ...any) {
	r.problems.errorf(r.pos(n), code, format, args...)
}

func (r *reader) warnf(pos Pos, code, format string, args ...any) {
	r.warnings = append(r.warnings, Diagnostic{Pos: pos, Severity: Warning, Code: code, Message: fmt.Sprintf(format, args...)})
}

// scalar returns a single value, trimmed, or reports that what was expected.
func (r *reader) scalar(n *yaml.Node, what string) (string, bool) {
	if n.Kind == yaml.ScalarNode && !isNull(n) {
		if value := strings.TrimSpace(r.Unquoted(n)); value != "" {
			return value, true
		}
	}
	r.Expected(n, what)
	return "", false
}

// refer returns the full form of an id, and notes that it must exist.
func (r *reader) refer(n *yaml.Node, id string, kind Kind) string {
	id = FullID(r.zone, id)
	r.references = append(r.references, reference{id, r.pos(n), kind})
	return id
}
