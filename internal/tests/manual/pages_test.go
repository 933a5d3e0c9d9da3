package manual

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// checkout is the repository's root. Pages are named by their path from it.
const checkout = "../../.."

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, page string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(checkout, page))
	must(t, err)
	return string(text)
}

// pages returns the Markdown files at the top of the repository and under docs.
func pages(t *testing.T) []string {
	t.Helper()
	root := os.DirFS(checkout)
	found, err := fs.Glob(root, "*.md")
	must(t, err)
	must(t, fs.WalkDir(root, "docs", func(name string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(name, ".md") {
			found = append(found, name)
		}
		return err
	}))
	return found
}

// blocks returns the insides of a page's fences in one language. There must be one.
func blocks(t *testing.T, page, language string) []string {
	t.Helper()
	var found []string
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(read(t, page), -1) {
		found = append(found, match[1])
	}
	if len(found) == 0 {
		t.Fatalf("%s has no %s block", page, language)
	}
	return found
}
