package stats

import (
	"maps"
	"math"
	"time"

	"github.com/oxidusd/oxidusd/internal/world"
)

// recordsPart holds the stats that have been set or have begun to move, by their ids. A max
// that a script has set is under "ID.max". What the world no longer defines stays here.
var recordsPart = world.NewPart[map[string]record]("stats")

// record is a stat as it was at one time, and how it moves from there.
type record struct {
	Value int64 `json:"value"`
	// Progress is the part of a point that it has moved beyond Value, up or down.
	Progress float64 `json:"progress,omitempty"`
	// At is in Unix milliseconds, as all times here are. It is 0 while the rate is.
	At int64 `json:"at,omitempty"`
	pace
	// RanOut is set from when a gauge reaches zero until listeners are told.
	RanOut bool `json:"ran_out,omitempty"`
}

// pace is how a gauge moves. Any other stat has the zero value.
type pace struct {
	Rate rate  `json:"rate,omitempty"`
	Max  int64 `json:"max,omitempty"`
}

// slack is the part of a point that makes up for rounding, so that three thirds are one.
const slack = 1e-9

// at returns the record as it is at a later time.
func (r record) at(now int64) record {
	if r.Rate == 0 || now <= r.At {
		return r
	}
	moved := r.Progress + float64(r.Rate)*float64(now-r.At)/1000
	points := math.Trunc(moved + math.Copysign(slack, moved))
	r.Progress = moved - points
	r.At = now
	return r.withValue(int64(min(max(float64(r.Value)+points, 0), float64(r.Max))))
}

// withValue returns a gauge with another value, within its bounds.
func (r record) withValue(value int64) record {
	value = min(max(value, 0), r.Max)
	r.RanOut = value == 0 && (r.Value > 0 || r.RanOut)
	r.Value = value
	if value == r.Max && r.Progress > 0 || value == 0 && r.Progress < 0 {
		r.Progress = 0
	}
	return r
}

// withPace returns a record that has moved at its old pace until now, and has another from then.
func (r record) withPace(p pace, now int64) record {
	r = r.at(now)
	r.pace = p
	r.At = max(r.At, now)
	if p.Rate == 0 {
		r.At = 0 // so that stacks which are alike still merge
	}
	return r
}

// stopped returns a record that stays as it is now.
func (r record) stopped(now int64) record { return r.withPace(pace{Max: r.Max}, now) }

func (r record) isFalling() bool { return r.Rate < 0 && r.Value > 0 }

// longestWait bounds the time to an alarm, and that for which an effect lasts.
const longestWait = 3650 * 24 * time.Hour

// timeOfLosing returns when a falling gauge will have lost some points.
func (r record) timeOfLosing(points int64) int64 {
	wait := math.Ceil((float64(points) + r.Progress - slack/2) / float64(-r.Rate) * 1000)
	return r.At + int64(min(max(wait, 1), float64(longestWait.Milliseconds())))
}

// store saves one record of a thing's, unless it has that already.
func store(w *world.World, t *world.Thing, key string, r record) {
	records := recordsPart.Of(t)
	if stored, ok := records[key]; ok && stored == r {
		return
	}
	next := make(map[string]record, len(records)+1)
	maps.Copy(next, records)
	next[key] = r
	recordsPart.Set(w, t, next)
}
