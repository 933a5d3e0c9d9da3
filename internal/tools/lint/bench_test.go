package lint_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"go.yaml.in/yaml/v4"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/content/bigworld"
	"github.com/oxidusd/oxidusd/internal/tools/lint"
)

func onDisk(b *testing.B, world fs.FS) string {
	dir := b.TempDir()
	if err := os.CopyFS(dir, world); err != nil {
		b.Fatal(err)
	}
	return dir
}

// BenchmarkParseOnly is the yardstick for BenchmarkCheck.
func BenchmarkParseOnly(b *testing.B) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	world := bigworld.New(bigworld.Rooms)
	for b.Loop() {
		for _, file := range world {
			var root yaml.Node
			if err := yaml.Load(file.Data, &root); err != nil {
				b.Fatal(err)
			}
		}
	}
}

func BenchmarkCheck(b *testing.B) {
	for _, rooms := range []int{bigworld.Rooms, 10 * bigworld.Rooms} {
		b.Run(fmt.Sprint(rooms), func(b *testing.B) {
			world := os.DirFS(onDisk(b, bigworld.New(rooms)))
			for b.Loop() {
				set, problems := content.Load(world, withoutScripts())
				if set == nil || len(lint.Check(set)) > 0 {
					b.Fatal("the world is not clean:", problems)
				}
			}
		})
	}
}

func BenchmarkReloadAfterOneEdit(b *testing.B) {
	world := bigworld.New(bigworld.Rooms)
	dir, original := onDisk(b, world), world[bigworld.File(7)].Data
	versions := [][]byte{bytes.Replace(original, []byte("A lantern hangs"), []byte("A lantern swings"), 1), original}
	loader := content.NewLoader(withoutScripts())
	set, _ := loader.Load(os.DirFS(dir))
	for b.Loop() {
		if err := os.WriteFile(filepath.Join(dir, bigworld.File(7)), versions[0], 0o644); err != nil {
			b.Fatal(err)
		}
		slices.Reverse(versions)
		next, problems := loader.Load(os.DirFS(dir))
		if next == nil || len(content.Changed(set, next)) != 1 {
			b.Fatal("the edit should change one room:", problems)
		}
		set = next
	}
}
