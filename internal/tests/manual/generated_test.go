package manual

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"
)

var generated = regexp.MustCompile(`(?ms)^<!-- generated: ([^\n]+) -->\n.*?^<!-- end -->$`)

// regenerate returns a page with the named text between each pair of markers, and the
// names that the markers have.
func regenerate(page string, texts map[string]string) (fresh string, names []string) {
	fresh = generated.ReplaceAllStringFunc(page, func(stale string) string {
		name := generated.FindStringSubmatch(stale)[1]
		names = append(names, name)
		return "<!-- generated: " + name + " -->\n\n" + texts[name] + "\n<!-- end -->"
	})
	return fresh, names
}

func TestReferenceTablesAreCurrent(t *testing.T) {
	tables := referenceTables()
	shown := map[string]int{}
	for _, page := range pages(t) {
		written := read(t, page)
		fresh, names := regenerate(written, tables)
		for _, name := range names {
			shown[name]++
			if tables[name] == "" {
				t.Errorf("%s has a marker for %q, and there is no such table", page, name)
			}
		}
		switch {
		case fresh == written:
		case os.Getenv("UPDATE") == "1":
			must(t, os.WriteFile(filepath.Join(checkout, page), []byte(fresh), 0o644))
		default:
			t.Errorf("%s is stale (UPDATE=1 rewrites it):\n%s", page, udiff.Unified(page, "declared", written, fresh))
		}
	}
	for name := range tables {
		if shown[name] != 1 {
			t.Errorf("one page (for keys, docs/builders/templates.md) should have these two lines, and %d do:\n<!-- generated: %s -->\n<!-- end -->", shown[name], name)
		}
	}
}

func TestAStaleTableIsRewritten(t *testing.T) {
	page := "Before.\n<!-- generated: a b -->\nold\n<!-- end -->\nAfter.\n"
	fresh, _ := regenerate(page, map[string]string{"a b": row(code("`x`|y"), plain("<b> * z"))})
	want := "Before.\n<!-- generated: a b -->\n\n| `` `x`\\|y `` | \\<b> \\* z |\n\n<!-- end -->\nAfter.\n"
	if fresh != want {
		t.Errorf("got  %q\nwant %q", fresh, want)
	}
}

// row writes one line of a table from cells of Markdown.
func row(cells ...string) string {
	line := "|"
	for _, cell := range cells {
		line += " " + strings.ReplaceAll(cell, "|", `\|`) + " |"
	}
	return line + "\n"
}

func header(titles ...string) string {
	return row(titles...) + strings.Repeat("|---", len(titles)) + "|\n"
}

// code marks text as code, unless it is empty.
func code(text string) string {
	switch {
	case text == "":
		return ""
	case strings.Contains(text, "`"):
		return "`` " + text + " ``"
	}
	return "`" + text + "`"
}

func codeList(names []string) string {
	var marked []string
	for _, name := range names {
		marked = append(marked, code(name))
	}
	return strings.Join(marked, ", ")
}

// plain keeps text from being read as Markdown.
func plain(text string) string {
	return strings.NewReplacer("<", `\<`, "*", `\*`).Replace(text)
}
