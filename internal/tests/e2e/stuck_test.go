package e2e

import (
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

// knot hashes a tuple of 2^60 parts, which is one operation.
const knot = `
def knot():
    t = ()
    for i in range(60):
        t = (t, t)
    return {t: 1}
`

func yardWith(script string) map[string]string {
	world := yard()
	world["yard/rope.yaml"] = "things: {rope: {short: a rope, script: rope.star}}\nrooms: {loft: {exits: {down: gate}, contents: [rope]}}"
	world["yard/rope.star"] = script
	return world
}

func TestAStuckScriptIsNamedAndTheServerStillStops(t *testing.T) {
	for name, stop := range map[string]func(*testbed.Server){
		"signal": (*testbed.Server).Stop,
		"order":  func(s *testbed.Server) { s.Admin("stop") },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := testbed.Start(t, testbed.Options{World: yardWith(knot + `verb("tie", lambda self, who: knot())`)})
			ada := s.Create("Ada")
			ada.Do("get sword", "up")
			ada.Send("tie")
			s.ExpectLog(`"error":"yard/rope.star:7:13: lambda is in an operation that cannot be interrupted"`)
			testbed.Eventually(t, "status to name the script", func() bool {
				return strings.Contains(s.Admin("status"), "stuck in the script of yard/rope: yard/rope.star:7:13")
			})
			mustFail(t, s, "admin restart", "stuck in the script of yard/rope")
			stop(s)
			if code := s.Wait(); code != 0 {
				t.Errorf("exit code %d:\n%s", code, s.Log())
			}
			s.Start()
			s.Login("Ada").Check("inventory", "a notched sword")
		})
	}
}

func TestCheckOutlivesAStuckTopLevel(t *testing.T) {
	t.Parallel()
	s := testbed.Prepare(t, testbed.Options{World: yardWith(knot + "knot()")})
	mustFail(t, s, "check", "yard/rope.star:1:1: error: the top level is stuck in one operation")
}
