package content

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v4"

	"github.com/oxidusd/oxidusd/internal/content/yamlfile"
	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// scalar takes one value that parse accepts; what names it in messages.
func scalar[V any](what string, s schema, parse func(string) (V, bool)) Shape[V] {
	return Shape[V]{s, func(r *reader, n *yaml.Node) (v V) {
		written, ok := r.scalar(n, what)
		if !ok {
			return v
		}
		parsed, ok := parse(written)
		if !ok {
			r.Expected(n, what)
			return v
		}
		return parsed
	}}
}

// Parsed takes one value that parse accepts. what ends the error "... takes ...", and the examples are for editors.
func Parsed[V any](what string, parse func(string) (V, bool), examples ...string) Shape[V] {
	s := anyScalar()
	if len(examples) > 0 {
		s["examples"] = examples
	}
	return scalar(what, s, parse)
}

// anyScalar is the schema of a string, which YAML may take for a number or a boolean.
func anyScalar() schema { return schema{"type": []string{"string", "number", "boolean"}} }

// Phrase takes a few words without markup.
func Phrase() Shape[string] {
	return scalar("a word or a phrase", anyScalar(), func(s string) (string, bool) {
		return markup.Clean(s), len(s) <= maxNameBytes
	})
}

func lowerWords(s string) string { return strings.Join(strings.Fields(strings.ToLower(s)), " ") }

// Word takes a phrase whose case does not matter.
func Word() Shape[string] {
	return converted(Phrase(), func(_ *reader, _ *yaml.Node, s string) string { return lowerWords(s) })
}

// CommaList takes a list, whose items may themselves be "several, with commas".
func CommaList(item Shape[string]) Shape[[]string] {
	return converted(ListOf(item), func(_ *reader, _ *yaml.Node, list []string) []string {
		return splitAtCommas(strings.Join(list, ","))
	})
}

// Names returns the lower-case names in "Gems, old stones".
func Names(s string) []string { return splitAtCommas(lowerWords(markup.Clean(s))) }

func splitAtCommas(s string) (parts []string) {
	for part := range strings.SplitSeq(s, ",") {
		part = strings.TrimSpace(part)
		if part != "" {
			parts = append(parts, part)
		}
	}
	return parts
}

// Choice takes one of the names, in any case.
func Choice(names ...string) Shape[string] {
	return scalar(english.List(names, "or"), choiceSchema(names), func(s string) (string, bool) {
		s = strings.ToLower(s)
		return s, slices.Contains(names, s)
	})
}

// choiceSchema offers the names for completion, and allows them in any case.
func choiceSchema(names []string) schema {
	var pattern strings.Builder
	for _, c := range strings.Join(names, "|") {
		if c >= 'a' && c <= 'z' {
			fmt.Fprintf(&pattern, "[%c%c]", c, c-'a'+'A')
		} else {
			pattern.WriteRune(c)
		}
	}
	return schema{"anyOf": []schema{{"enum": names}, {"type": "string", "pattern": "^(" + pattern.String() + ")$"}}}
}

func parseBool(s string) (value, ok bool) {
	value = strings.EqualFold(s, "true") || strings.EqualFold(s, "yes")
	return value, value || strings.EqualFold(s, "false") || strings.EqualFold(s, "no")
}

func boolSchema() schema {
	const words = "^([Yy][Ee][Ss]|[Nn][Oo]|[Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee])$"
	return schema{"anyOf": []schema{{"type": "boolean"}, {"type": "string", "pattern": words}}}
}

// Boolean takes true, false, yes or no.
func Boolean() Shape[bool] { return scalar("true or false", boolSchema(), parseBool) }

// negated is for keys whose default is true, so that a field's zero is the default.
func negated() Shape[bool] {
	return converted(Boolean(), func(_ *reader, _ *yaml.Node, b bool) bool { return !b })
}

// Whole takes a whole number from least to a thousand million.
func Whole(least int64) Shape[int64] {
	what := fmt.Sprintf("a whole number from %d to %d", least, maxNumber)
	return scalar(what, schema{"type": "integer", "minimum": least, "maximum": maxNumber}, func(s string) (int64, bool) {
		n, err := strconv.ParseInt(s, 10, 64)
		return n, err == nil && n >= least && n <= maxNumber
	})
}

// parseThousandths reads a number from 0 to most. Only 0 gives 0.
func parseThousandths(s string, most float64) (int64, bool) {
	f, err := strconv.ParseFloat(s, 64)
	if err != nil || !(f >= 0 && f <= most) {
		return 0, false
	}
	if f == 0 {
		return 0, true
	}
	return max(int64(math.Round(f*1000)), 1), true
}

// Ratio takes a number from 0 to most, and gives its thousandths.
func Ratio[V int | int64](most float64) Shape[V] {
	what := fmt.Sprintf("a number from 0 to %g, such as 0.5", most)
	return scalar(what, schema{"type": "number", "minimum": 0, "maximum": most}, func(s string) (V, bool) {
		n, ok := parseThousandths(s, most)
		return V(n), ok
	})
}

const roomLight = 100 * OneLux

func lightNames() []string { return []string{"dark", "glow", "candle", "lamp", "room", "daylight"} }

// ParseLight reads a number of lux, or a tag such as "lamp".
func ParseLight(s string) (Lux, bool) {
	s = strings.ToLower(s)
	if i := slices.Index(lightNames(), s); i >= 0 {
		return [...]Lux{0, 2 * OneLux, 10 * OneLux, 50 * OneLux, roomLight, 1000 * OneLux}[i], true
	}
	n, ok := parseThousandths(strings.TrimSpace(strings.TrimSuffix(s, "lux")), maxLux)
	return Lux(n), ok
}

func light() Shape[Lux] {
	names := lightNames()
	what := fmt.Sprintf("lux from 0 to %d, or %s", maxLux, english.List(names, "or"))
	forms := []schema{
		choiceSchema(names),
		{"type": "number", "minimum": 0, "maximum": maxLux},
		{"type": "string", "pattern": `^[0-9.]+ *([Ll][Uu][Xx])?$`},
	}
	return scalar(what, schema{"anyOf": forms}, ParseLight)
}

// weight takes a mass or a capacity, whichever parse reads.
func weight(parse func(string, mass.Unit) (mass.Mass, error)) Shape[mass.Mass] {
	forms := []schema{
		choiceSchema([]string{"feather", "light", "medium", "heavy", "enormous"}),
		{"type": "number", "minimum": 0}, {"type": "string", "pattern": `^\+?[0-9.]+\s*[A-Za-z.]*$`},
	}
	return Shape[mass.Mass]{schema{"anyOf": forms}, func(r *reader, n *yaml.Node) mass.Mass {
		written, ok := r.scalar(n, `a mass, such as "2.5 kg"`)
		if !ok {
			return 0
		}
		m, err := parse(written, r.unit)
		if err != nil {
			r.errorf(n, codeValue, "%v", err)
		}
		return m
	}}
}

// timeInBounds reads a time that a world may hold.
func timeInBounds(s string) (time.Duration, bool) {
	d, ok := english.ParseDuration(s)
	return d, ok && d >= time.Second && d <= maxDuration
}

const aDuration = "a time from 1s to 3650d, such as 90s, 10m, 1h30m, 2d or 1w"

func durationSchema() schema {
	return schema{"type": "string", "pattern": `^([0-9.]+\s*[SsMmHhDdWw][A-Za-z]*\s*)+$`}
}

// Duration takes a time from a second to ten years.
func Duration() Shape[time.Duration] { return scalar(aDuration, durationSchema(), timeInBounds) }

func wandering() Shape[time.Duration] {
	s := schema{"anyOf": []schema{boolSchema(), durationSchema()}}
	return scalar("true, false, or "+aDuration, s, func(s string) (time.Duration, bool) {
		if wanders, ok := parseBool(s); wanders {
			return time.Minute, true
		} else if ok {
			return 0, true
		}
		return timeInBounds(s)
	})
}

func hiding() Shape[Hiding] {
	s := schema{"anyOf": []schema{boolSchema(), choiceSchema([]string{"script"})}}
	return scalar("true, false or script", s, func(s string) (Hiding, bool) {
		if hidden, ok := parseBool(s); hidden {
			return UntilSearched, true
		} else if ok {
			return NotHidden, true
		}
		return UntilScripted, strings.EqualFold(s, "script")
	})
}

func senses() Shape[markup.Sense] {
	names := []string{"vision", "hearing", "smell", "touch", "taste"}
	one := scalar(english.List(names, "or"), schema{"type": "string", "examples": names}, func(s string) (set markup.Sense, ok bool) {
		for _, name := range splitAtCommas(s) {
			sense, ok := markup.SenseNamed(name)
			if !ok {
				return 0, false
			}
			set |= sense
		}
		return set, true
	})
	return converted(ListOf(one), func(_ *reader, _ *yaml.Node, list []markup.Sense) (set markup.Sense) {
		for _, sense := range list {
			set |= sense
		}
		return set
	})
}

func coordinates() Shape[[]float64] {
	what := fmt.Sprintf("[x, y, z] or [x, y], with numbers from %d to %d", -maxCoordinate, maxCoordinate)
	list := ListOf(scalar(what, nil, func(s string) (float64, bool) {
		f, err := strconv.ParseFloat(s, 64)
		return f, err == nil && math.Abs(f) <= maxCoordinate
	}))
	list.schema = schema{"type": "array", "items": schema{"type": "number"}, "minItems": 2, "maxItems": 3}
	return converted(list, func(r *reader, n *yaml.Node, at []float64) []float64 {
		if len(at) < 2 || len(at) > 3 {
			r.Expected(n, what)
			return nil
		}
		return append(at, 0)[:3]
	})
}

// scopedID takes an id of this zone, or "zone/id", which need not name anything.
func scopedID() Shape[string] {
	id := scalar("an id", anyScalar(), func(s string) (string, bool) { return s, isID(s) })
	return converted(id, func(r *reader, _ *yaml.Node, id string) string { return FullID(r.zone, id) })
}

func isID(s string) bool { return len(s) <= maxNameBytes && markup.Clean(s) == s }

// IDOf takes the id of a template of that kind, which must exist, and gives its full form.
func IDOf(kind Kind) Shape[string] {
	return converted(scopedID(), func(r *reader, n *yaml.Node, id string) string { return r.refer(n, id, kind) })
}

func props() Shape[map[string]any] {
	return Shape[map[string]any]{schema{"type": []string{"object", "null"}}, (*reader).freeMap}
}

func (r *reader) freeMap(n *yaml.Node) map[string]any {
	values := map[string]any{}
	for _, p := range r.Pairs(n) {
		values[p.Name] = r.freeValue(p.Value)
	}
	return values
}

func (r *reader) freeValue(n *yaml.Node) any {
	switch {
	case n.Kind == yaml.MappingNode:
		return r.freeMap(n)
	case n.Kind == yaml.SequenceNode:
		list := make([]any, len(n.Content))
		for i, item := range n.Content {
			list[i] = r.freeValue(yamlfile.Followed(item))
		}
		return list
	case isNull(n):
		return nil
	case n.Style != 0:
		return r.Unquoted(n)
	}
	if b, ok := parseBool(n.Value); ok {
		return b
	}
	if i, err := strconv.ParseInt(n.Value, 10, 64); err == nil {
		return i
	}
	if f, err := strconv.ParseFloat(n.Value, 64); err == nil && n.Tag == "!!float" {
		return f
	}
	return r.Unquoted(n)
}
