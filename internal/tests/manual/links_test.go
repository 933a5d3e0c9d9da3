package manual

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

var (
	fence    = regexp.MustCompile("(?ms)^```.*?^```")
	codeSpan = regexp.MustCompile("`[^`\n]*`")
	link     = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading  = regexp.MustCompile(`(?m)^#+ (.+)$`)
	// notInAnchor is what GitHub drops from a heading to make its anchor.
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
)

func anchorsOf(text string) (anchors []string) {
	seen := map[string]int{}
	for _, match := range heading.FindAllStringSubmatch(fence.ReplaceAllString(text, ""), -1) {
		anchor := notInAnchor.ReplaceAllString(strings.ToLower(match[1]), "")
		anchor = strings.ReplaceAll(anchor, " ", "-")
		repeats := seen[anchor]
		seen[anchor]++
		if repeats > 0 {
			anchor = fmt.Sprintf("%s-%d", anchor, repeats)
		}
		anchors = append(anchors, anchor)
	}
	return anchors
}

// linksOn returns the targets of a page's relative links, as paths from the root.
func linksOn(page, text string) (targets []string) {
	prose := codeSpan.ReplaceAllString(fence.ReplaceAllString(text, ""), "")
	for _, match := range link.FindAllStringSubmatch(prose, -1) {
		switch target := match[1]; {
		case strings.Contains(target, "://"):
		case strings.HasPrefix(target, "#"):
			targets = append(targets, page+target)
		default:
			targets = append(targets, path.Join(path.Dir(page), target))
		}
	}
	return targets
}

func resolves(root fs.FS, target string) bool {
	file, anchor, hasAnchor := strings.Cut(target, "#")
	if !hasAnchor {
		_, err := fs.Stat(root, file)
		return err == nil
	}
	text, err := fs.ReadFile(root, file)
	return err == nil && slices.Contains(anchorsOf(string(text)), anchor)
}

func brokenLinks(root fs.FS, page, text string) []string {
	return slices.DeleteFunc(linksOn(page, text), func(target string) bool { return resolves(root, target) })
}

func TestLinksResolve(t *testing.T) {
	for _, page := range pages(t) {
		for _, target := range brokenLinks(os.DirFS(checkout), page, read(t, page)) {
			t.Errorf("%s links to %s, which does not exist", page, target)
		}
	}
}

func TestABrokenLinkIsFound(t *testing.T) {
	text := "# The `db` commands\n```\n# comment [a](fenced.md)\n```\n" +
		"[a](#the-db-commands) [b](../b.md#b-1) [c](https://example.org) `[d](code.md)`\n" +
		"[e](b.md) [f](../b.md#c) [g](#comment)\n"
	root := fstest.MapFS{"docs/a.md": {Data: []byte(text)}, "b.md": {Data: []byte("# B\n## B\n")}}
	want := []string{"docs/b.md", "b.md#c", "docs/a.md#comment"}
	if got := brokenLinks(root, "docs/a.md", text); !slices.Equal(got, want) {
		t.Errorf("found %q, want %q", got, want)
	}
}

func TestTheIndexHasEveryPage(t *testing.T) {
	const index = "docs/README.md"
	listed := linksOn(index, read(t, index))
	for _, page := range pages(t) {
		if strings.HasPrefix(page, "docs/") && page != index && !slices.Contains(listed, page) {
			t.Errorf("%s does not link to %s", index, page)
		}
	}
}
