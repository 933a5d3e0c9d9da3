package script_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/oxidusd/oxidusd/internal/wire"
)

// startWithWilds starts a game whose player is far from ten zones of scripted wanderers.
func startWithWilds(t testing.TB, creatures int) *session {
	const zones = 10
	files := worldWith("pass")
	for zone := range zones {
		contents := ""
		if creatures > 0 {
			contents = fmt.Sprintf(", contents: [{thing: wolf, count: %d}]", creatures/zones)
		}
		files[fmt.Sprintf("wild%d/wild.yaml", zone)] = &fstest.MapFile{Data: []byte(`
rooms: {den: {exits: {north: wood}` + contents + `}, wood: {}}
things:
  wolf:
    living: true
    wanders: 5s
    script: |
      def started(self): after(self, 1)
      def timer(self):
          self.vars["howls"] = self.vars.get("howls", 0) + 1
          after(self, 1)
`)}
	}
	return start(t, files)
}

// startWithIdleWilds has had every creature running before its zone fell idle.
func startWithIdleWilds(t testing.TB, creatures int) *session {
	s := startWithWilds(t, creatures)
	for _, template := range s.World.Set().Ordered {
		if room := s.World.Room(template.ID); room != nil && strings.HasSuffix(template.ID, "/den") {
			_ = s.Act(func() error { s.World.Relocate(s.player.Body, room); return nil }) // only a script could fail it
		}
	}
	s.do("recall")
	for _, span := range []time.Duration{0, time.Second, time.Minute} {
		s.wait(span)
	}
	s.World.Save()
	return s
}

func TestIdleCreaturesDoNothing(t *testing.T) {
	s := startWithIdleWilds(t, 100)
	if howls := s.World.Instances("wild0/wolf")[0].Var("howls"); howls != int64(1) {
		t.Fatalf("a wolf howled %v times while its zone was awake", howls)
	}
	if s.SetTime(s.World.Now().Add(time.Hour)); s.Tick() || s.World.Unsaved() > 0 {
		t.Errorf("an hour later there was work to do: %v", s.World.Save())
	}
}

func BenchmarkTickWithIdleCreatures(b *testing.B) {
	for _, creatures := range []int{0, 5000} {
		b.Run(fmt.Sprint(creatures), func(b *testing.B) {
			s := startWithIdleWilds(b, creatures)
			for b.Loop() {
				s.wait(100 * time.Millisecond)
			}
		})
	}
}

// The other room's script knows the same word, which is the worst case.
func BenchmarkPlainCommandAmong2000Things(b *testing.B) {
	for name, source := range map[string]string{"no scripts": "", "scripts elsewhere": `verb("say <text>", lambda self, who, text: PASS)`} {
		b.Run(name, func(b *testing.B) {
			s := start(b, fstest.MapFS{
				"world.yaml": {Data: []byte("world: {name: Lab, start: lab/hall}")},
				"lab/lab.yaml": {Data: []byte("things: {pebble: {short: a pebble}}\n" +
					"rooms: {hall: {contents: [{thing: pebble, count: 2000}]}, yard: {script: '" + source + "'}}")},
			})
			for b.Loop() {
				s.text = s.text[:0]
				s.player.Input(wire.Input{Text: "say hello"})
			}
		})
	}
}

func BenchmarkScriptedVerb(b *testing.B) {
	s := start(b, worldWith(`def test(self, who):
    who.vars["n"] = who.vars.get("n", 0) + 1
    tell_room(self, "{Actor} {count} {1}.", who.vars["n"])
verb("test", test)`))
	for b.Loop() {
		s.text = s.text[:0]
		s.player.Input(wire.Input{Text: "test"})
	}
}
