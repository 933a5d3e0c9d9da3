package stats

import (
	"encoding/json"
	"slices"
	"strconv"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
)

var panels = []commands.Panel{
	{Name: "Char.StatNames", Of: statNamesPanel, Empty: []any{}, Follows: commands.TheFiles},
	{Name: "Char.Vitals", Of: vitalsPanel, Empty: struct{}{}},
	{Name: "Char.Stats", Of: statsPanel, Empty: struct{}{}, Follows: commands.TheBody},
	{Name: "Char.Effects", Of: effectsPanel, Empty: []any{}, Follows: commands.TheBody},
}

type statName struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Gauge bool   `json:"gauge"`
	Color string `json:"color,omitempty"`
}

func statNamesPanel(c *commands.Call) any {
	var names []statName
	for _, st := range shownStats(c.World.Set()) {
		names = append(names, statName{st.id, st.label(), st.isGauge(), st.Color.String()})
	}
	if names == nil {
		return nil
	}
	return names
}

func vitalsPanel(c *commands.Call) any {
	s := sheet{c.World, c.Actor}
	var shown figures
	for st := range s.stats {
		if st.isGauge() && !st.Hidden {
			shown = append(shown, figure{id: st.id, value: s.value(st)}, figure{"max", st.id, s.pace(st).Max})
		}
	}
	return shown.orNil()
}

func statsPanel(c *commands.Call) any {
	s := sheet{c.World, c.Actor}
	var shown figures
	for st := range s.stats {
		if !st.isGauge() && !st.Hidden {
			shown = append(shown, figure{id: st.id, value: s.value(st)})
		}
	}
	return shown.orNil()
}

// figure is a number that clients know by a prefix and a stat's id.
type figure struct {
	prefix, id string
	value      int64
}

// figures are sent as an object. They are compared far more often, which a map would make slow.
type figures []figure

func (all figures) orNil() any {
	if len(all) == 0 {
		return nil
	}
	return all
}

// SameAs implements commands.Comparer.
func (all figures) SameAs(earlier any) bool { return slices.Equal(all, earlier.(figures)) }

// MarshalJSON implements json.Marshaler.
func (all figures) MarshalJSON() ([]byte, error) {
	object := make(map[string]int64, len(all))
	for _, f := range all {
		object[f.prefix+f.id] = f.value
	}
	return json.Marshal(object)
}

type listedEffect struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	Remaining *int64 `json:"remaining,omitempty"`
	until     int64
}

type effectList []listedEffect

// SameAs implements commands.Comparer.
func (list effectList) SameAs(earlier any) bool {
	return slices.EqualFunc(list, earlier.(effectList), func(a, b listedEffect) bool {
		return a.ID == b.ID && a.Name == b.Name && a.until == b.until
	})
}

func effectsPanel(c *commands.Call) any {
	if !hasShownEffects(c.World.Set()) {
		return nil
	}
	return sheet{c.World, c.Actor}.shownEffects()
}

func hasShownEffects(set *content.Set) bool {
	return slices.ContainsFunc(effectSection.Of(set), func(e content.Entry[recipe]) bool { return !e.Value.Hidden })
}

func (s sheet) shownEffects() effectList {
	list := effectList{}
	for e := range s.effects {
		if e.Hidden {
			continue
		}
		listed := listedEffect{ID: e.ID, Name: e.label(), until: e.Until}
		if e.Until != 0 {
			listed.Remaining = new(e.secondsLeft(s.now()))
		}
		list = append(list, listed)
	}
	return list
}

var (
	gaugeAloud = messages.Add("stats.gauge_aloud", "{stat} {value} of {max}", "stat", "value", "max")
	statAloud  = messages.Add("stats.aloud", "{stat} {value}", "stat", "value")
)

func promptFields(set *content.Set) (fields []commands.PromptField) {
	for _, st := range shownStats(set) {
		fields = append(fields, promptField(st, st.id))
		if st.isGauge() {
			fields = append(fields, promptField(st, st.id+maxSuffix))
		}
	}
	return fields
}

func promptField(st stat, key string) commands.PromptField {
	inDigits := func(c *commands.Call) string {
		value, _ := statLookup{sheet: sheet{c.World, c.Actor}}.Get(key).(int64)
		return strconv.FormatInt(value, 10)
	}
	aloud := func(c *commands.Call) string {
		s := sheet{c.World, c.Actor}
		if st.isGauge() {
			return c.Render(gaugeAloud, st.label(), s.value(st), s.pace(st).Max).String()
		}
		return c.Render(statAloud, st.label(), s.value(st)).String()
	}
	return commands.PromptField{Name: key, Of: inDigits, Aloud: aloud}
}
