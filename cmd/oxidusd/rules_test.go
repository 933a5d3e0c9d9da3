package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

func TestACopyOfAStockPackTakesItsPlace(t *testing.T) {
	dir := t.TempDir()
	testbed.WriteFile(t, filepath.Join(dir, "world.yaml"), "world: {start: z/a, rules: [appetite]}")
	testbed.WriteFile(t, filepath.Join(dir, "z/z.yaml"), "rooms: {a: {short: A}}")
	expect := func(want string, args ...string) {
		t.Helper()
		out, err := outputOf(args...)
		if err != nil {
			out = err.Error()
		}
		if !strings.Contains(out, want) {
			t.Errorf("%v gave %.300q, want %q", args, out, want)
		}
	}
	expect("appetite\n", "rules")
	expect(`"nourishment"`, "schema", dir)
	expect(`there is no stock pack "hunger"`, "rules", "copy", "hunger", dir)
	expect("wrote", "rules", "copy", "appetite", dir)
	expect("no problems", "check", "--strict", dir)

	own := filepath.Join(dir, "appetite/appetite.star")
	const edited = `FULL = message("appetite.full", "You are replete.")`
	testbed.WriteFile(t, own, edited)
	expect("exists already", "rules", "copy", "appetite", dir)
	expect("appetite.full", "messages", "--world", dir, "replete")
	if kept, err := os.ReadFile(own); string(kept) != edited {
		t.Errorf("the copy is now %q, %v", kept, err)
	}
}
