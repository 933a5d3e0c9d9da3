package message_test

import (
	"testing"

	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
)

func TestARewordingMayUseOnlyItsMessagesFields(t *testing.T) {
	weighed := new(message.Book).Add("weigh.done", "{Object} {weigh} {weight}.", "weight")
	const list = "it has {actor}, {object} and {weight}; a verb in braces goes straight after its subject"
	const youForm = ` (write a verb as it follows "you" in the present, as in {grab} or {are})`
	for text, want := range map[string]string{
		"":                                  "",
		"Heavy.":                            "",
		"{Actor} {grab} {the object}.":      "",
		"{Actor} slowly {heft} {a object}.": "",
		"{Actor}, grunting, {lift} {object} and {guess} {weight}.":                   "",
		"{Actor} {find} that {object} {weigh} {weight}.":                             "",
		"{Object} {creak}. {It} {are} {weight}.":                                     "",
		"{Object} {don't} budge, so {actor} very gently {pick up} {its object} lid.": "",
		"{Actor} {toss} {object}, {feed} it and {shred} it.":                         "",
		"{Actor} {grin} as {they} {take} {object}.":                                  "",
		"{Actor} {grabs} it.":                                                        "weigh.done cannot have {grabs}" + youForm,
		"{Object} {is} heavy.":                                                       "weigh.done cannot have {is}" + youForm,
		"{Object} {has} mass.":                                                       "weigh.done cannot have {has}" + youForm,
		"{Actor} {picked up} it.":                                                    "weigh.done cannot have {picked up}" + youForm,
		"In {actor's} hand.":                                                         "weigh.done has no field {actor's} (write {actor}'s)",
		"{Actor} {grin}. {She} looks up.":                                            "weigh.done has no field {she} (the pronouns are {they}, {it}, {its} and {itself}; {its actor} says whose)",
		"In {its other} hand.":                                                       "weigh.done has no field {its other} (" + list + ")",
		"{Actor} {grab object}.":                                                     "weigh.done has no field {grab object} (" + list + ")",
		"{Actor} {grab {object}.":                                                    "weigh.done has a brace that opens or closes no field",
		"{Actor} {grab} {objcet}.":                                                   "weigh.done has no field {objcet} (did you mean {object}?)",
		"{Actr} {grab} {object}.":                                                    "weigh.done has no field {actr} (did you mean {actor}?)",
		"{Object}: {wieght}.":                                                        "weigh.done has no field {wieght} (did you mean {weight}?)",
		"{Actor} {grab} {other}.":                                                    "weigh.done has no field {other} (" + list + ")",
		"{Actor} {grab} {self}.":                                                     "weigh.done has no field {self} (" + list + ")",
		"{Actor} {grab} {gizmo}.":                                                    "weigh.done has no field {gizmo} (" + list + ")",
		"{Actor} {grab} {object} {gizmo}.":                                           "weigh.done has no field {gizmo} (" + list + ")",
		"{Actor} grabs {gizmo}.":                                                     "weigh.done has no field {gizmo} (" + list + ")",
		"{Actor} {put} {object} in {crate}.":                                         "weigh.done has no field {crate} (" + list + ")",
		"{Object} and {thing}.":                                                      "weigh.done has no field {thing} (" + list + ")",
		"{Object} {1}.":                                                              "weigh.done has no field {1} (" + list + ")",
		"{Object} {object.mass}.":                                                    "weigh.done has no field {object.mass} (" + list + ")",
		"{Actor} {grab} {object.":                                                    "weigh.done has a brace that opens or closes no field",
	} {
		got := ""
		if _, err := weighed.Reword(markup.Plain(text)); err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%q:\n got %q\nwant %q", text, got, want)
		}
	}
}
