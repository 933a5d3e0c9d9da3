package stats

import (
	"cmp"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/world"
)

const functionGroup = "Stats and effects"

var functions = []commands.Function{{
	Group:     functionGroup,
	Signature: "adjust(thing, stat, by)",
	Help:      "Adds to a stat, or to a gauge's max as `\"hp.max\"`, and returns its new value without modifiers",
	Run:       changeStat(func(own, by int64) int64 { return own + by }),
}, {
	Group:     functionGroup,
	Signature: "set_stat(thing, stat, value)",
	Help:      "Sets a stat or a gauge's max, and returns the same. A gauge stays between 0 and its max",
	Run:       changeStat(func(_, value int64) int64 { return value }),
}, {
	Group:     functionGroup,
	Signature: "affect(thing, effect, lasts=None)",
	Help:      "Puts an effect on it, or starts its time anew. It is false if a listener refuses",
	Run:       affect,
}, {
	Group:     functionGroup,
	Signature: "dispel(thing, effect)",
	Help:      "Ends an effect, and returns whether the thing had it",
	Run:       dispel,
}, {
	Group:     functionGroup,
	Signature: "pass_time(thing, delay)",
	Help:      "Lets up to an hour pass for one thing's gauges and effects, which move, tick and end as they would have",
	Run:       passTime,
}}

var vocabularies = []script.Vocabulary{
	{Param: "stat", Attribute: "stats", Check: checkStatKey},
	{Attribute: "base_stats", Check: checkStatKey},
	{Attribute: "written_stats", Check: checkStatKey},
	{Attribute: "regen", Check: statSection.Check},
	{Param: "effect", Attribute: "effects", Check: effectSection.Check},
}

// checkStatKey takes a stat's id, or a gauge's with ".max".
func checkStatKey(set *content.Set, key string) error {
	id, _, hasSuffix := strings.Cut(key, ".")
	if err := statSection.Check(set, id); err != nil || !hasSuffix {
		return err
	}
	if st, _ := findStat(set, id); !st.isGauge() {
		return fmt.Errorf("there is no stat %.70q (%q is no gauge)", key, id)
	}
	if key != id+maxSuffix {
		return fmt.Errorf("there is no stat %.70q (write %q or %q)", key, id, id+maxSuffix)
	}
	return nil
}

// changeStat makes a function that works a stat's next value out from its own and a number.
func changeStat(next func(own, number int64) int64) func(*commands.Call, script.Args) (any, error) {
	return func(c *commands.Call, args script.Args) (any, error) {
		var t *world.Thing
		var key string
		var number float64
		if err := args.Unpack(&t, &key, &number); err != nil {
			return nil, err
		}
		if err := checkStatKey(c.World.Set(), key); err != nil {
			return nil, err
		}
		s := sheet{c.World, t}
		own, ok := statLookup{sheet: s, isBase: true}.Get(key).(int64)
		if !ok {
			return nil, fmt.Errorf(`%s has no stat %q (what is not a living has only those under its "stats")`, t.Template().ID, key)
		}
		return setStat(c.Game.Call(t), key, next(own, int64(math.Round(number))))
	}
}

// setStat changes a stat that the call's actor has, and returns its new value.
func setStat(c *commands.Call, key string, value int64) (int64, error) {
	s := sheet{c.World, c.Actor}
	id, isMax := strings.CutSuffix(key, maxSuffix)
	st, _ := s.find(id)
	if (isMax || !st.isGauge()) && max(value, -value) > limit {
		return 0, fmt.Errorf("%q would be %d, and a stat is from %d to %d", key, value, -limit, limit)
	}
	if isMax {
		s.setMax(st, value)
		value = s.ownPace(st).Max
	} else {
		s.set(st, value)
		value = s.ownValue(st)
	}
	if !s.takeRanOut(st) {
		return value, nil
	}
	return value, c.Emit(depleted, commands.Fields{"stat": id})
}

func affect(c *commands.Call, args script.Args) (any, error) {
	var t *world.Thing
	var id string
	var lasts time.Duration
	if err := args.Unpack(&t, &id, &lasts); err != nil {
		return nil, err
	}
	if err := effectSection.Check(c.World.Set(), id); err != nil || !t.Exists() {
		return false, err
	}
	r, _ := effectSection.Find(c.World.Set(), id)
	fields := commands.Fields{"effect": id, "lasts": nil}
	if span := cmp.Or(lasts, r.Lasts); span > 0 {
		fields["lasts"] = int64(math.Ceil(span.Seconds()))
	}
	return true, c.Game.Call(t).Emit(affected, fields)
}

func dispel(c *commands.Call, args script.Args) (any, error) {
	var t *world.Thing
	var id string
	if err := args.Unpack(&t, &id); err != nil {
		return nil, err
	}
	s := sheet{c.World, t}
	e, ok := s.effect(id)
	if !ok {
		return false, effectSection.Check(c.World.Set(), id)
	}
	bearer := c.Game.Call(t)
	lift(bearer, e, s.now())
	return true, bearer.Emit(effectEnded, commands.Fields{"effect": id, "dispelled": true})
}

var attributes = []world.Attribute{{
	Name: "stats",
	Help: "Its stats with their modifiers, to be read as a dict: `[\"hp\"]`, `[\"hp.max\"]`",
	Of:   func(w *world.World, t *world.Thing) any { return statLookup{sheet: sheet{w, t}} },
}, {
	Name: "base_stats",
	Help: "The same without modifiers",
	Of:   func(w *world.World, t *world.Thing) any { return statLookup{sheet: sheet{w, t}, isBase: true} },
}, {
	Name: "written_stats",
	Help: "A dict of those that its template sets. For a gauge, that is its max",
	Of:   writtenStats,
}, {
	Name: "regen",
	Help: "A dict of the points that each of its gauges gains in a second",
	Of:   regenRates,
}, {
	Name: "effects",
	Help: "The seconds that each of its effects has left, to be read as a dict. One without end has infinity",
	Of:   func(w *world.World, t *world.Thing) any { return effectLookup{sheet{w, t}} },
}}

func writtenStats(_ *world.World, t *world.Thing) any {
	written := map[string]any{}
	for _, each := range statsKey.Of(t.Template()) {
		if each.Suffix != regenSuffix {
			written[each.Stat] = each.Points
		}
	}
	return written
}

func regenRates(w *world.World, t *world.Thing) any {
	s := sheet{w, t}
	rates := map[string]any{}
	for st := range s.stats {
		if st.isGauge() {
			rates[st.id] = float64(s.pace(st).Rate)
		}
	}
	return rates
}

type statLookup struct {
	sheet
	isBase bool
}

// Keys implements script.Lookup.
func (l statLookup) Keys() (keys []string) {
	for st := range l.stats {
		keys = append(keys, st.id)
		if st.isGauge() {
			keys = append(keys, st.id+maxSuffix)
		}
	}
	return keys
}

// Get implements script.Lookup.
func (l statLookup) Get(key string) any {
	id, isMax := strings.CutSuffix(key, maxSuffix)
	st, ok := l.find(id)
	switch {
	case !ok || isMax && !st.isGauge():
		return nil
	case isMax && l.isBase:
		return l.ownPace(st).Max
	case isMax:
		return l.pace(st).Max
	case l.isBase:
		return l.ownValue(st)
	}
	return l.value(st)
}

type effectLookup struct{ sheet }

// Keys implements script.Lookup.
func (l effectLookup) Keys() (keys []string) {
	for e := range l.effects {
		keys = append(keys, e.ID)
	}
	return keys
}

// Get implements script.Lookup.
func (l effectLookup) Get(id string) any {
	e, ok := l.effect(id)
	switch {
	case !ok:
		return nil
	case e.Until == 0:
		return math.Inf(1)
	}
	return e.secondsLeft(l.now())
}
