// Package transcripttest runs transcripts as Go tests.
package transcripttest

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"github.com/oxidusd/oxidusd/internal/tools/transcript"
)

// Run plays each transcript under dir as a subtest, over a world's folder or nil.
// With UPDATE=1 in the environment it rewrites them instead.
func Run(t *testing.T, dir string, folder fs.FS) {
	t.Helper()
	paths, err := transcript.Find(os.DirFS(dir))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no transcripts in %s: %v", dir, err)
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(path, transcript.Extension), func(t *testing.T) {
			t.Parallel()
			check(t, filepath.Join(dir, path), folder)
		})
	}
}

func check(t *testing.T, path string, folder fs.FS) {
	source, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	played, err := transcript.Play(string(source), folder)
	if err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	compare(t, path, string(source), played)
}

func compare(t *testing.T, path, source, played string) {
	switch written := transcript.Normalize(source); {
	case played == written:
	case os.Getenv("UPDATE") == "1":
		if err := os.WriteFile(path, []byte(played), 0o644); err != nil {
			t.Fatal(err)
		}
	default:
		t.Errorf("the game no longer plays as written (UPDATE=1 rewrites it):\n%s", udiff.Unified(path, "played", written, played))
	}
}
