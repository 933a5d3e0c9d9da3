package manual

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
)

const module = "github.com/oxidusd/oxidusd"

// layersIn returns the row of each folder in the architecture page's table of packages.
func layersIn(page string) map[string]int {
	_, section, _ := strings.Cut(page, "\n## Packages\n")
	section, _, _ = strings.Cut(section, "\n## ")
	layers := map[string]int{}
	for row, line := range strings.Split(section, "\n| `")[1:] {
		folders, _, _ := strings.Cut(line, "` |")
		for folder := range strings.SplitSeq(folders, "`, `") {
			layers[folder] = row
		}
	}
	return layers
}

// folderOf returns the first so many names of a package's path.
func folderOf(pkg string, depth int) string {
	names := strings.Split(pkg, "/")
	return path.Join(names[:min(depth, len(names))]...)
}

// objectionTo says why one package may not import another, or returns "".
func objectionTo(layers map[string]int, importer, imported string) string {
	from, to := folderOf(importer, 2), folderOf(imported, 2)
	fromRow, isListed := layers[from]
	switch {
	case !isListed:
		return from + " is not in the table"
	case from != to && layers[to] <= fromRow:
		return to + " is not below " + from
	case from == "internal/features" && to == from && importer != from && folderOf(importer, 3) != folderOf(imported, 3):
		return "a feature imports no other"
	}
	return ""
}

func TestImportsPointDownTheTableOfPackages(t *testing.T) {
	layers := layersIn(read(t, "docs/contributors/architecture.md"))
	imports := 0
	must(t, fs.WalkDir(os.DirFS(checkout), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name()[0] == '.' || entry.Name() == "node_modules"):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, read(t, name), parser.ImportsOnly)
		must(t, err)
		for _, spec := range file.Imports {
			imported, isOurs := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), module)
			if !isOurs {
				continue
			}
			imports++
			if objection := objectionTo(layers, path.Dir(name), path.Clean("./"+imported)); objection != "" {
				t.Errorf("%s imports %s, but %s", name, spec.Path.Value, objection)
			}
		}
		return nil
	}))
	if imports == 0 {
		t.Error("no import was found")
	}
}

func TestAWrongImportIsNoticed(t *testing.T) {
	layers := layersIn(read(t, "docs/contributors/architecture.md"))
	for _, c := range [][3]string{
		{"internal/world", "internal/commands", "internal/commands is not below internal/world"},
		{"internal/telnet", "internal/world", "internal/world is not below internal/telnet"},
		{"internal/gmcp", "internal/script", "internal/script is not below internal/gmcp"},
		{"internal/features/shops", "internal/features/post/office", "a feature imports no other"},
		{"internal/features/shops", "internal/features", "a feature imports no other"},
		{"internal/novel", "internal/world", "internal/novel is not in the table"},
		{"internal/features/shops", "internal/features/shops/coins", ""},
	} {
		if got := objectionTo(layers, c[0], c[1]); got != c[2] {
			t.Errorf("%s importing %s: got %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

// A block of Go starts with a comment that names the file it is from.
func TestExamplesInGoAreFromFilesThatAreCompiled(t *testing.T) {
	block := regexp.MustCompile("(?s)```go\n(?:// (\\S+)\n)?(.*?)```")
	for _, page := range pages(t) {
		for _, found := range block.FindAllStringSubmatch(read(t, page), -1) {
			if file, code := found[1], found[2]; file == "" || !strings.Contains(read(t, file), code) {
				t.Errorf("%s has Go that is not in %q:\n%s", page, file, code)
			}
		}
	}
}
