package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

func TestImportThenCheckMapAndPlay(t *testing.T) {
	t.Parallel()
	s := testbed.Prepare(t, testbed.Options{Settings: settings{"world.dir": "mill"}})
	archive, err := txtar.ParseFile("../../tools/importers/circle/testdata/untidy.txtar")
	testbed.Must(t, err)
	for _, f := range archive.Files {
		s.WriteFile(filepath.Join("lib", "world", f.Name), string(f.Data))
	}
	mustRun := func(args ...string) string {
		t.Helper()
		output, code := s.Run("", args...)
		if code != 0 {
			t.Fatalf("oxidusd %v exited with code %d:\n%s", args, code, output)
		}
		return output
	}

	mustFail(t, s, "import smaug lib/world mill", "circle SOURCE WORLD")
	mustFail(t, s, "import circle lib/world/wld mill", "no wld folder")
	mustHold(t, mustRun("import", "circle", "lib/world", "mill"), "5 Rooms", "1 Overfull containers", "import-report.txt")
	mustFail(t, s, "import circle lib/world mill", "already exists")
	mustRun("check", "mill")

	mustRun("map", "mill", "--zone", "z8", "-o", "marsh.svg")
	picture, err := os.ReadFile(filepath.Join(s.Dir, "marsh.svg"))
	testbed.Must(t, err)
	mustHold(t, string(picture), "<svg", "The Marsh")
	mustLack(t, string(picture), "The Pit")
	mustFail(t, s, "map mill --zone z9 -o marsh.svg", `unknown zone "z9"`)

	s.Start()
	ada := s.Create("Ada")
	ada.Check("look", "The Mill", "The miller counts sacks.")
	ada.Check("look notice", "| SALE |")
	ada.Check("north", "oak door")
}
