package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/features"
	"github.com/oxidusd/oxidusd/internal/tests/testbed"
	"github.com/oxidusd/oxidusd/internal/tools/transcript"
)

func initBare(t *testing.T, dir, pack string) (schema string) {
	t.Helper()
	args := []string{"init", dir, "--bare"}
	if pack != "" {
		args = append(args, "--rules", pack)
	}
	_, err := runBuilderCommand(args...)
	testbed.Must(t, err)
	text, err := os.ReadFile(filepath.Join(dir, schemaFile))
	testbed.Must(t, err)
	return string(text)
}

func TestEachBareWorldPassesCheckAndPlays(t *testing.T) {
	worlds := map[string]struct {
		play string
		want []string
	}{
		"":         {"Ada> get lantern\nAda> north\n", []string{"You take the lantern.", "The Yard"}},
		"appetite": {"Ada> eat bread\nAda> north\nAda> drink from well\n", []string{"You eat", "You drink", "100 food, 100 water>"}},
		"rpg":      {"Ada> get club;wield club;down\nAda> kill rat\n@wait 1m\nAda> look\n", []string{"20/20 hp>", "corpse"}},
	}
	for _, pack := range append(features.Extension().StockPacks(), "") {
		t.Run(pack, func(t *testing.T) {
			world, isKnown := worlds[pack]
			if !isKnown {
				t.Fatal("each stock pack needs a bare world, and a case here")
			}
			dir := t.TempDir()
			schema := initBare(t, dir, pack)
			if out, err := outputOf("check", "--strict", dir); err != nil {
				t.Errorf("%v\n%s", err, out)
			}
			if own, _ := outputOf("schema", dir); own != schema {
				t.Error("the schema is not the world's own")
			}
			if hasPacksKey := strings.Contains(schema, `"aggressive"`); hasPacksKey != (pack == "rpg") {
				t.Errorf("whether the schema has a key of rpg's: %v", hasPacksKey)
			}
			played, err := transcript.Play("@players Ada\n"+world.play, os.DirFS(filepath.Join(dir, starterDir)))
			testbed.Must(t, err)
			for _, words := range world.want {
				if !strings.Contains(played, words) {
					t.Errorf("%q is missing from:\n%s", words, played)
				}
			}
		})
	}
}

func TestInitWritesTheSchemaOfAWorldThatItKeeps(t *testing.T) {
	dir := t.TempDir()
	testbed.WriteFile(t, filepath.Join(dir, starterDir, "world.yaml"), "world: {start: z/a, rules: [appetite]}")
	if schema := initBare(t, dir, ""); !strings.Contains(schema, `"nourishment"`) {
		t.Error("the schema lacks the key of the world's pack")
	}
	if exists(filepath.Join(dir, starterDir, "home")) {
		t.Error("a zone was added to the world")
	}
}

func TestInitRefusesWrongFlagsAndWritesNothing(t *testing.T) {
	for flags, want := range map[string]string{
		"--rules rpg":                         "--rules needs --bare",
		"--bare --rules rgp":                  `there is no stock pack "rgp" (choose appetite or rpg)`,
		"--bare --rules plain":                `there is no stock pack "plain"`,
		"--bare --rules ../templates":         "there is no stock pack",
		"--bare --rules rpg,appetite":         "--rules takes one pack",
		"--bare --rules rpg --rules appetite": "--rules takes one pack",
		"--bare --rules=":                     "--rules needs the name of a stock rule pack",
		"--bare --rules":                      "flag needs an argument: --rules",
		"--bare rpg":                          "accepts 1 arg",
	} {
		dir := filepath.Join(t.TempDir(), "game")
		_, err := runBuilderCommand(append([]string{"init", dir}, strings.Fields(flags)...)...)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", flags, err, want)
		}
		if exists(dir) {
			t.Errorf("%s: the folder was made", flags)
		}
	}
}
