package stats

import (
	"slices"
	"strconv"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
)

var panels = []commands.Panel{
	{Name: "Char.StatNames", Of: statNamesPanel, Empty: []any{}},
	{Name: "Char.Vitals", Of: vitalsPanel, Empty: struct{}{}},
	{Name: "Char.Stats", Of: statsPanel, Empty: struct{}{}},
	{Name: "Char.Effects", Of: effectsPanel, Empty: []any{}},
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

func vitalsPanel(c *commands.Call) any { return figures(c, true) }

func statsPanel(c *commands.Call) any { return figures(c, false) }

// figures returns the values of the shown gauges, or of the other shown stats, or nil if there are none.
func figures(c *commands.Call, ofGauges bool) any {
	s := sheet{c.World, c.Actor}
	var values map[string]int64
	for st := range s.stats {
		if st.Hidden || st.isGauge() != ofGauges {
			continue
		}
		if values == nil {
			values = map[string]int64{}
		}
		values[st.id] = s.value(st)
		if ofGauges {
			values["max"+st.id] = s.pace(st).Max
		}
	}
	if values == nil {
		return nil
	}
	return values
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
	figure := func(c *commands.Call) string {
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
	return commands.PromptField{Name: key, Of: figure, Aloud: aloud}
}
