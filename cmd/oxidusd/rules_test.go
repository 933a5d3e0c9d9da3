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

func TestACopiedPacksTranscriptsPlayTheCopyAlone(t *testing.T) {
	dir := t.TempDir()
	testbed.WriteFile(t, filepath.Join(dir, "world.yaml"), "world: {start: home/hall, rules: [rpg]}")
	testbed.WriteFile(t, filepath.Join(dir, "home/home.yaml"), "rooms: {hall: {short: The Hall}}")
	_, err := outputOf("rules", "copy", "rpg", dir)
	testbed.Must(t, err)
	if out, err := outputOf("test", filepath.Join(dir, "rpg/tests/fight_checks.transcript")); err != nil {
		t.Errorf("the world's own zone is in the way: %v\n%s", err, out)
	}

	formulas := filepath.Join(dir, "rpg/formulas.star")
	source, err := os.ReadFile(formulas)
	testbed.Must(t, err)
	testbed.WriteFile(t, formulas, strings.Replace(string(source), "4 + 6 * level", "400", 1))
	if out, _ := outputOf("test", filepath.Join(dir, "rpg/tests/fight.transcript")); !strings.Contains(out, "-Ada: The rat dies.") {
		t.Errorf("a changed formula made no difference:\n%s", out)
	}
}
