package content

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content/yamlfile"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// Severity says whether a diagnostic stops a world from loading.
type Severity uint8

// The severities.
const (
	Error Severity = iota
	Warning
)

func (s Severity) String() string {
	if s == Warning {
		return "warning"
	}
	return "error"
}

// The codes of errors. A Key's Link gives the exported ones.
const (
	codeFile          = "file"
	codeSyntax        = yamlfile.CodeSyntax
	codeUnknownKey    = "unknown-key"
	codeMissingKey    = "missing-key"
	codeDuplicate     = yamlfile.CodeDuplicate
	codeValue         = yamlfile.CodeValue
	CodeReference     = "reference"
	CodeContradiction = "contradiction"
	codeLoop          = "loop"
	codeOverfull      = "overfull"
	codeLimit         = yamlfile.CodeLimit
)

// Diagnostic is one mistake in a world's folder.
type Diagnostic struct {
	Pos
	Severity Severity
	// Source is the line at Pos, which the loader fills in.
	Code, Message, Source string
}

// String returns the message on one line, and the source line below it.
func (d Diagnostic) String() string {
	line := fmt.Sprintf("%s: %s: %s", d.Pos.where(), d.Severity, d.Message)
	if d.Severity == Warning && d.Code != "" {
		line += " [" + d.Code + "]"
	}
	line = markup.Clean(line)
	if d.Source != "" {
		line += "\n    " + d.Source
	}
	return line
}

func (p Pos) where() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// Diagnostics is all that one run found.
type Diagnostics []Diagnostic

// Count returns how many have that severity.
func (ds Diagnostics) Count(severity Severity) int {
	n := 0
	for i := range ds {
		if ds[i].Severity == severity {
			n++
		}
	}
	return n
}

// HasErrors reports whether any is more than a warning.
func (ds Diagnostics) HasErrors() bool { return ds.Count(Error) > 0 }

// String returns them one below another, without a final newline.
func (ds Diagnostics) String() string {
	lines := make([]string, len(ds))
	for i, d := range ds {
		lines[i] = d.String()
	}
	return strings.Join(lines, "\n")
}

func (ds *Diagnostics) errorf(pos Pos, code, format string, args ...any) {
	*ds = append(*ds, Diagnostic{Pos: pos, Code: code, Message: fmt.Sprintf(format, args...)})
}

// Annotate sorts diagnostics by position, drops repeats and fills in their source lines.
func (s *Set) Annotate(ds Diagnostics) Diagnostics {
	slices.SortFunc(ds, func(a, b Diagnostic) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line),
			cmp.Compare(a.Column, b.Column), cmp.Compare(a.Message, b.Message))
	})
	ds = slices.Compact(ds)
	var lines []string
	for i := range ds {
		d := &ds[i]
		if i == 0 || d.File != ds[i-1].File {
			lines = strings.Split(s.sources[d.File], "\n")
		}
		if d.Line > 0 && d.Line <= len(lines) {
			d.Source = excerpt(lines[d.Line-1], d.Column)
		}
	}
	return ds
}

// excerpt returns a line, or the part of a long one around a column, fit for a terminal.
func excerpt(line string, column int) string {
	const reachBytes = 120
	from := column - reachBytes
	to := column + reachBytes
	before := "…"
	after := "…"
	if to >= len(line) {
		to, after = len(line), ""
	}
	if from <= 0 || from > to {
		from, before = 0, ""
	}
	words := strings.TrimLeft(line[from:to], " \t")
	return strings.TrimRight(before+line[from:to-len(words)]+markup.Clean(words)+after, " ")
}

func quoted(value string) string { return yamlfile.Quoted(value) }
