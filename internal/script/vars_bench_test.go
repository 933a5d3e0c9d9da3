package script_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/oxidusd/oxidusd/internal/wire"
)

// startWithVariables starts a game whose pebble has some variables, one of them a dict.
func startWithVariables(t testing.TB, count int) *session {
	s := start(t, worldWith(fmt.Sprintf(`def _pebble(): return things("pebble")[0]
def fill(self, who):
    first = len(_pebble().vars.keys())
    for i in range(first, min(first + 100, %d)):
        _pebble().vars["variable %%d" %% i] = "value number %%d" %% i if i else {str(n): [n, who] for n in range(20)}
def shift(self, who):
    move(_pebble(), self if _pebble().holder == who else who)
def bump(self, who):
    _pebble().vars["variable 1"] = random(1000000, 9999999)
def recite(self, who):
    pebble = _pebble()
    for i in range(10): pebble.vars["variable 0"]
verb("fill", fill)
verb("shift", shift)
verb("bump", bump)
verb("recite", recite)`, count)))
	for range count / 100 {
		s.do("fill")
	}
	if s.log.Len() > 0 {
		t.Fatal(&s.log)
	}
	s.World.Save()
	return s
}

// written saves the world, and returns how many records and bytes of JSON that took.
func (s *session) written(t testing.TB) (records, bytes int) {
	for _, r := range s.World.Save() {
		encoded, err := json.Marshal(r.Value)
		if err != nil {
			t.Fatal(err)
		}
		records++
		bytes += len(encoded)
	}
	return records, bytes
}

func BenchmarkVariables(b *testing.B) {
	for _, count := range []int{200, 1000} {
		for _, line := range []string{"shift", "bump", "recite"} {
			b.Run(fmt.Sprint(line, " with ", count), func(b *testing.B) {
				s := startWithVariables(b, count)
				bytes := 0
				for b.Loop() {
					s.text = s.text[:0]
					s.player.Input(wire.Input{Text: line})
					_, bytes = s.written(b)
				}
				b.ReportMetric(float64(bytes), "saved-B/op")
			})
		}
	}
}
