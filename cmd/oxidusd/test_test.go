package main

import (
	"io"
	"path/filepath"
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

func TestTranscriptsPlayUnderTheGamesSettings(t *testing.T) {
	for settings, rings := range map[string]bool{"": true, "idle_after: 1m": false} {
		game := t.TempDir()
		for name, text := range map[string]string{
			"config.yaml":      "world:\n  dir: isle\n  " + settings,
			"isle/world.yaml":  "world: {start: hall/a}",
			"isle/yard/z.yaml": "rooms: {b: {short: B}}",
			"isle/hall/z.yaml": "rooms: {a: {exits: {north: yard/b}, contents: clock}}\nthings: {clock: {short: a clock, script: clock.star}}",
			"isle/hall/clock.star": `
def wind(self, who):
    after(self, "3m")

def timer(self):
    tell_room(room("yard/b"), "It rings.")

verb("wind <self>", wind)
`,
			"isle/clock.transcript": "Ada>> wind clock\nAda>> north\n@wait 5m\nAda: It rings.\n",
		} {
			testbed.WriteFile(t, filepath.Join(game, name), text)
		}
		for _, args := range [][]string{{game}, {filepath.Join(game, "isle")}, {"--config", filepath.Join(game, "config.yaml")}} {
			root := rootCommand()
			root.SetArgs(append([]string{"test"}, args...))
			root.SetOut(io.Discard)
			root.SetErr(io.Discard)
			if err := root.Execute(); (err == nil) != rings || err != nil && !strings.Contains(err.Error(), "differ") {
				t.Errorf("with %q and %v: %v", settings, args, err)
			}
		}
	}
}
