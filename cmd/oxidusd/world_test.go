package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func writeGame(t *testing.T) string {
	dir := t.TempDir()
	for name, text := range map[string]string{
		"game/config.yaml":       "world: {dir: w}",
		"game/w/world.yaml":      "world: {name: Mine, start: z/a}",
		"game/w/z/world.yaml":    "rooms: {a: {short: A, contents: x}}\nthings:\n  x:\n    short: a box\n    script: |\n      def moved(self):\n          fail('boom')\n",
		"game/w/good.transcript": "Ada>> look\n",
		"game/w/typo.transcript": "look\n",
		"game/w/boom.transcript": "Ada> get box\n",
		"game/apart.transcript":  "Ada>> look\n",

		"bare/data/templates/world.yaml": "world: {name: Bare, start: z/a}",
		"bare/data/templates/z/z.yaml":   "rooms: {a: {short: A}}",
	} {
		if err := createFile(filepath.Join(dir, name), text); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestCommandsFindTheWorldAtHand(t *testing.T) {
	dir := writeGame(t)
	for _, c := range []struct{ in, command, want string }{
		{".", "check", "Using the built-in starter world"},
		{"game/w", "check", "Mine: 1 room"},
		{"game/w/z", "check", "Mine: 1 room"},
		{"game", "check .", "Mine: 1 room"},
		{".", "check game/w/z", "Mine: 1 room"},
		{".", "check game/w/z/world.yaml", "Mine: 1 room"},
		{".", "check bare", "Bare: 1 room"},
		{"bare", "check", "Bare: 1 room"},
		{".", "test game/w/good.transcript", "1 passed, 0 failed"},
		{"game", "test apart.transcript", "1 passed, 0 failed"},
	} {
		t.Chdir(filepath.Join(dir, c.in))
		if out, err := runBuilderCommand(strings.Fields(c.command)...); err != nil || !strings.Contains(out, c.want) {
			t.Errorf("%s in %s: got %v and\n%s", c.command, c.in, err, out)
		}
	}
}

func TestWhatAnUpdateCannotMendFails(t *testing.T) {
	t.Chdir(filepath.Join(writeGame(t), "game/w"))
	for command, want := range map[string]string{
		"test boom.transcript --update": "fail: boom",
		"test typo.transcript":          `line 1: "look" is not a command`,
	} {
		if out, err := runBuilderCommand(strings.Fields(command)...); err == nil || strings.Contains(err.Error(), "--update") || !strings.Contains(out, want) {
			t.Errorf("%s: got %v and\n%s", command, err, out)
		}
	}
	if text, _ := os.ReadFile("boom.transcript"); string(text) != "Ada> get box\n" {
		t.Errorf("the fault was recorded:\n%s", text)
	}
}

func TestAMapIsNotWrittenUnderAnotherFormatsName(t *testing.T) {
	t.Chdir(t.TempDir())
	if _, err := runBuilderCommand("map", "-o", "m.png"); err == nil || !strings.Contains(err.Error(), "-o m.svg") || exists("m.png") {
		t.Errorf("got %v", err)
	}
}
