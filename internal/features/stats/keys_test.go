package stats

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/oxidusd/oxidusd/internal/content"
)

func TestMistakesAreErrorsAtTheirLines(t *testing.T) {
	const rules = "rooms: {a: {}}\nstats: {breath: {max: 20}, grit: {}}\n"
	for written, want := range map[string]string{
		"things:\n  t:\n    stats:\n      grit: 1\n      braeth.max: 2": `z/more.yaml:5:7: error: there is no stat "braeth" (did you mean "breath"?)`,
		"things: {t: {modifies: {girt: 1}}}":                            `1:25: error: there is no stat "girt" (did you mean "grit"?)`,
		"things: {t: {modifies: {breath.mx: 1}}}":                       `unknown key "breath.mx" (write breath, breath.max or breath.regen)`,
		"things: {t: {modifies: {capacty: 10 kg}}}":                     `(did you mean "capacity"?)`,
		"things: {t: {modifies: {capacity: -2000000 kg}}}":              `"capacity" changes by more than the limit`,
		"things: {t: {modifies: {senses: [-vison]}}}":                   `with a minus for one that is lost`,
		"things: {t: {modifies: {grit.max: 1}}}":                        `"grit.max" needs a gauge`,
		"things: {t: {living: true, modifies: {grit: 1}}}":              `"modifies" needs a thing that can be worn or wielded`,
		"things: {t: {stats: {breath: -1}}}":                            `the max of "breath" cannot be below 0`,
		"effects: {e: {every: 1s, adjusts: {bretah: 1}}}":               `there is no stat "bretah" (did you mean "breath"?)`,
		"effects: {e: {every: 1s, adjusts: {breath.max: 1}}}":           `unknown key "breath.max" (write breath)`,
		"effects: {e: {adjusts: {breath: 1}}}":                          `"e" never ticks`,
		"effects: {e: {modifies: {grit.regen: 1 per 1s}}}":              `"grit.regen" needs a gauge`,
		"stats: {hp: {max: 5, regen: 2}}":                               `a rate, such as "1 per 2s"`,
		"stats: {hp: {max: 5, regen: 1 per 0s}}":                        `a rate, such as "1 per 2s"`,
		"stats: {hp: {max: 5, color: mauve}}":                           `a colour's name`,
		"stats: {hp: {regen: 1 per 2s}}":                                `"hp" has "regen", which needs a gauge`,
		"stats: {hp: {max: 5, default: 6}}":                             `the default of "hp" must be from 0 to its max, 5`,
		"stats: {light: {}}":                                            `a stat cannot have the id "light"`,
		"stats: {maxbreath: {max: 1}}":                                  `clients would take the gauge "maxbreath" for the max of "breath"`,
	} {
		_, problems := content.Load(fstest.MapFS{
			"world.yaml":  {Data: []byte("world: {start: z/a}")},
			"z/z.yaml":    {Data: []byte(rules)},
			"z/more.yaml": {Data: []byte(written)},
		}, content.Extension{Keys: Feature.Keys, Sections: Feature.Sections})
		if len(problems) != 1 || !strings.Contains(problems.String(), want) {
			t.Errorf("%s\n got: %s\nwant: %s", written, problems, want)
		}
	}
}

func TestAFallingGaugeIsEmptyAtItsAlarmAndNotBefore(t *testing.T) {
	for _, written := range []string{"-1 per 3s", "-7 per 11m", "-0.1 per 1s", "-1000 per 0.1s", "-1 per 30d"} {
		regen, _ := parseRate(written)
		r := record{Value: 97, At: 1e12, pace: pace{Rate: regen, Max: 100}}
		r = r.at(r.At + 1)
		due := r.timeOfLosing(r.Value)
		// A slow gauge's slack is worth some milliseconds.
		margin := 1 + int64(1000*slack/-regen)
		if before, then := r.at(due-margin), r.at(due); before.Value == 0 || then.Value != 0 || !then.RanOut {
			t.Errorf("%s: just before its alarm it is %+v, and then %+v", written, before, then)
		}
	}
}
