package main

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func runBuilderCommand(args ...string) (string, error) {
	var out strings.Builder
	root := rootCommand()
	root.SetOut(&out)
	root.SetErr(&out)
	root.SetArgs(args)
	err := root.Execute()
	return out.String(), err
}

// outputOf leaves out what a command says on the side.
func outputOf(args ...string) (string, error) {
	var out strings.Builder
	root := rootCommand()
	root.SetOut(&out)
	root.SetErr(io.Discard)
	root.SetArgs(args)
	err := root.Execute()
	return out.String(), err
}

func TestCheckFailsOnErrorsAndOnWarningsIfStrict(t *testing.T) {
	for _, c := range []struct {
		things, flag, want string
		fails              bool
	}{
		{"", "--strict", "Oxidus: 1 room and 0 things in 1 zone; no problems.\n", false},
		{"cup: {}", "--strict=false", "z/z.yaml:2:10: warning: ", false},
		{"cup: {}", "--strict", "[unused]", true},
		{"cup: {mas: 1}", "--strict=false", `z/z.yaml:2:16: error: unknown key "mas" (did you mean "mass"?)`, true},
		{"", "--json", `"diagnostics": []`, false},
		{"cup: {mas: 1}", "--json", `"code": "unknown-key"`, true},
	} {
		dir := t.TempDir()
		for name, text := range map[string]string{"world.yaml": "world: {start: z/a}", "z/z.yaml": "rooms: {a: {short: A}}\nthings: {" + c.things + "}"} {
			if err := createFile(filepath.Join(dir, name), text); err != nil {
				t.Fatal(err)
			}
		}
		out, err := runBuilderCommand("check", c.flag, dir)
		if (err != nil) != c.fails || !strings.Contains(out, c.want) || c.flag == "--json" && !json.Valid([]byte(out)) {
			t.Errorf("%q with %s: got %v and\n%s", c.things, c.flag, err, out)
		}
	}
}

func TestInitMakesAFolderThatPassesCheck(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new mud")
	if out, err := runBuilderCommand("init", dir); err != nil {
		t.Fatal(out, err)
	}
	if out, err := runBuilderCommand("check", "--strict", "--config", filepath.Join(dir, "config.yaml")); err != nil {
		t.Error(out, err)
	}
	schema, _ := outputOf("schema")
	zoneFiles, _ := filepath.Glob(filepath.Join(dir, starterDir, "*", "*.yaml"))
	for _, name := range append(zoneFiles, filepath.Join(dir, starterDir, "world.yaml")) {
		source, _ := os.ReadFile(name)
		modeline := regexp.MustCompile(`^# yaml-language-server: \$schema=(.*)`).FindSubmatch(source)
		if modeline == nil {
			t.Fatalf("%s names no schema", name)
		}
		if found, err := os.ReadFile(filepath.Join(filepath.Dir(name), string(modeline[1]))); string(found) != schema {
			t.Errorf("%s does not lead to the schema: %v", name, err)
		}
	}
	if settings, err := os.ReadFile(filepath.Join(dir, ".vscode", "settings.json")); !json.Valid(settings) {
		t.Errorf("the editor's settings are not JSON: %v", err)
	}
}

func TestInitOverwritesNothing(t *testing.T) {
	dir := t.TempDir()
	mine := []string{"config.yaml", starterDir + "/mine.yaml"}
	for _, name := range mine {
		if err := createFile(filepath.Join(dir, name), "mine"); err != nil {
			t.Fatal(err)
		}
	}
	if out, err := runBuilderCommand("init", dir); err != nil || strings.Count(out, "kept") != len(mine) {
		t.Fatal(out, err)
	}
	for _, name := range mine {
		if text, _ := os.ReadFile(filepath.Join(dir, name)); string(text) != "mine" {
			t.Errorf("%s was overwritten", name)
		}
	}
	if entries, _ := os.ReadDir(filepath.Join(dir, starterDir)); len(entries) != 1 {
		t.Errorf("the starter world was mixed into another: %v", entries)
	}
}
