package e2e

import (
	"flag"
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

var long = flag.Bool("long", false, "run the long form of each test that has one")

func TestMain(m *testing.M) { testbed.Main(m) }

// settings is short for the type of testbed.Options.Settings.
type settings = map[string]any

// yard is a world of two rooms, with one sword and a key that returns.
func yard() map[string]string {
	return map[string]string{
		"world.yaml": "world: {name: Testing Ground, start: yard/gate}\n",
		"yard/yard.yaml": `
rooms:
  gate:
    short: The Gate
    long: A cart track runs in under the arch and loses itself among the nettles on the far side of the yard.
    exits: {north: shed}
    contents: [sword, key]
  shed: {short: The Shed}
things:
  sword: {short: a notched sword, mass: 1 kg}
  key: {short: a rusty key, returns: true}
`,
	}
}

// serveYard starts a server of its own for a test, which then runs in parallel.
func serveYard(t *testing.T, with settings) *testbed.Server {
	t.Helper()
	t.Parallel()
	return testbed.Start(t, testbed.Options{World: yard(), Settings: with})
}

// mustHold fails unless got holds each wanted text, wherever its lines were wrapped.
func mustHold(t *testing.T, got string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(strings.Join(strings.Fields(got), " "), strings.Join(strings.Fields(want), " ")) {
			t.Fatalf("no %q in:\n%s", want, got)
		}
	}
}

// mustLack fails if got holds any of the unwanted texts.
func mustLack(t *testing.T, got string, unwanted ...string) {
	t.Helper()
	for _, text := range unwanted {
		if strings.Contains(got, text) {
			t.Fatalf("%q in:\n%s", text, got)
		}
	}
}

// mustFail runs oxidusd in the server's folder, and expects it to fail saying each wanted text.
func mustFail(t *testing.T, s *testbed.Server, args string, wanted ...string) string {
	t.Helper()
	output, code := s.Run("", strings.Fields(args)...)
	if code != 1 {
		t.Fatalf("oxidusd %s exited with code %d:\n%s", args, code, output)
	}
	mustHold(t, output, wanted...)
	return output
}
