package engine

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func TestASlowReaderMissesLinesAndStays(t *testing.T) {
	withRig(t, Options{BacklogBytes: 20}, func(r *rig) {
		slow, ada := r.connect(), r.connect()
		slow.shut()
		for _, n := range numbered(100) {
			ada.send("wave " + n)
		}
		time.Sleep(time.Minute)
		slow.open()
		time.Sleep(time.Second)
		ada.send("wave again")
		r.expectTold(slow, "sees 0", "sees 1", "sees 2", "missed 97", "sees again")
	})
}

func TestASlowReadersCommandsRunThroughAFlood(t *testing.T) {
	withRig(t, Options{BacklogBytes: 500}, func(r *rig) {
		slow, flooder := r.connect(), r.connect()
		for _, n := range numbered(10) {
			slow.shut()
			flooder.send("show 1000", "show 1000")
			slow.send("look " + n)
			time.Sleep(deafAfter / 2)
			slow.open()
			time.Sleep(time.Second)
			r.expectThat(slices.Contains(r.game.history(), "look "+n), "its command has run")
		}
		r.expectThat(!slow.isOver(), "it stays")
	})
}

func TestLargeRepliesWaitForTheirReader(t *testing.T) {
	withRig(t, Options{BacklogBytes: 500}, func(r *rig) {
		ada := r.connect()
		ada.shut()
		ada.send(slices.Repeat([]string{"big 10000"}, 10)...)
		for i := range 10 {
			time.Sleep(deafAfter / 2)
			r.expectThat(len(r.game.history()) == i+1, "one reply waits at a time")
			ada.letOne(nil)
		}
		received := strings.Join(drain(ada.writes), "")
		r.expectThat(strings.Count(received, "x") == 100000 && !ada.isOver(), "all arrives")
	})
}

func TestADeafClientIsDropped(t *testing.T) {
	withRig(t, Options{BacklogBytes: 500}, func(r *rig) {
		deaf := r.connect()
		deaf.shut()
		deaf.send(slices.Repeat([]string{"big 100"}, 20)...)
		time.Sleep(deafAfter + time.Second)
		r.expectThat(deaf.isOver() && r.Stats().Drops == 1, "it goes")
	})
}

func TestAPauseTellsWhatWasMissed(t *testing.T) {
	withRig(t, Options{BacklogBytes: 50}, func(r *rig) {
		slow, ada := r.connect(), r.connect()
		slow.shut()
		ada.send("show 100", "show 100")
		_, err := r.Pause(r.Context())
		r.expectError(err, nil)
		slow.open()
		r.expectTold(slow, strings.Repeat("x", 100), "missed 1")
	})
}
