package stats

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/world"
)

var depleted = &commands.Event{
	Name:   "depleted",
	Help:   "One of the actor's gauges has reached zero.",
	Fields: []string{"stat"},
}

// paced returns a gauge's record as of a time, with a pace from then on.
func (s sheet) paced(st stat, p pace, at int64) record {
	r := s.record(st).withPace(p, at)
	return r.withValue(r.Value)
}

// current returns a gauge's record as of a time, with the pace that it should have. But
// a fall is left for the alarm to start, since that waits for the thing to be in play.
func (s sheet) current(st stat, at int64) record {
	p := s.pace(st)
	if p.Rate < 0 && s.record(st).Rate >= 0 {
		p.Rate = 0
	}
	return s.paced(st, p, at)
}

// set gives a stat a value of its own. A gauge keeps its progress towards the next point.
func (s sheet) set(st stat, value int64) {
	r := record{Value: min(max(value, -limit), limit)}
	if st.isGauge() {
		r = s.current(st, s.now()).withValue(value)
	}
	store(s.world, s.thing, st.id, r)
}

// setMax gives a gauge a max of its own.
func (s sheet) setMax(st stat, value int64) {
	s.modify([]term{{Stat: st.id}}, s.now(), func() {
		store(s.world, s.thing, st.id+maxSuffix, record{Value: max(value, 0)})
	})
}

// modify makes a change, as of a time, that alters the pace of the gauges in some terms.
func (s sheet) modify(terms []term, at int64, change func()) {
	s.storeGauges(terms, at)
	change()
	s.storeGauges(terms, at)
}

func (s sheet) storeGauges(terms []term, at int64) {
	for _, t := range terms {
		if st, ok := s.find(t.Stat); ok && st.isGauge() {
			store(s.world, s.thing, st.id, s.current(st, at))
		}
	}
}

// beforeRefitting stores the gauges that some gear modifies, so that one which is full
// does not follow its max up. The alarm gives them their new pace.
func beforeRefitting(w *world.World, living *world.Thing, gear *content.Template) {
	s := sheet{w, living}
	s.storeGauges(modifiesKey.Of(gear).Terms, s.now())
}

// takeRanOut reports whether a gauge has reached zero since listeners were last told.
func (s sheet) takeRanOut(st stat) bool {
	r := recordsPart.Of(s.thing)[st.id]
	if !r.RanOut || !s.thing.Exists() {
		return false
	}
	r.RanOut = false
	store(s.world, s.thing, st.id, r)
	return true
}
