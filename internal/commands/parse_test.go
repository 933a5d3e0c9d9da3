package commands_test

import (
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

func newParserRig(t *testing.T) *rig {
	mutter := echoing("mutter", "mutter <speech>", "mutter at <someone> <speech>")
	mutter.Marks = "'"
	erase := echoing("erase", "erase")
	erase.Exact = true
	secret := echoing("secret", "secret")
	secret.Role = account.Builder
	return newRig(t, featureOf(
		echoing("go", "go <exit>"),
		echoing("poke", "poke|prod <things>", "poke <thing> with <thing>"),
		echoing("view", "view <sight>"),
		echoing("toss", "toss <things> to <someone>"),
		echoing("rate", "rate <word> <number>", "rate <text>"),
		mutter, erase, secret,
	))
}

func TestLinesFillSlots(t *testing.T) {
	for line, want := range map[string]string{
		"poke red key":                  "poke object=red",
		"PROD the Red key!":             "poke object=red",
		"pok re":                        "poke object=red",
		"poke 2nd key":                  "poke object=blue",
		"poke 2.key":                    "poke object=blue",
		"poke last key":                 "poke object=blue",
		"poke keys":                     "poke object=red | poke object=blue",
		"poke 4 coins":                  "poke object=coin count=4",
		"poke coin":                     "poke object=coin",
		"poke money":                    "poke object=coin count=9",
		"poke 2 nails":                  "poke object=nail | poke object=nail",
		"poke bag, pearl and red":       "poke object=bag | poke object=pearl | poke object=red",
		"poke bread and butter":         "poke object=bread",
		"poke all keys but red":         "poke object=blue",
		"poke all from bag":             "poke object=pearl",
		"poke me":                       "poke object=Ada",
		"poke bag with nail":            "poke object=bag other=nail",
		"toss red to old meg":           "toss object=red other=meg",
		"view mossy well":               "view object=yard detail=1",
		"n":                             "go exit=north",
		"rope ladder":                   "go exit=rope ladder",
		"go the rope ladder":            "go exit=rope ladder",
		"rate Pie 7":                    "rate words=[pie 7]",
		"rate Pie seven; n":             "rate text=Pie seven | go exit=north",
		"mutter Pie; n":                 "mutter text=Pie; n",
		"'Pie":                          "mutter text=Pie",
		"mutter at old meg Old friend!": "mutter other=meg text=Old friend!",
		"mutter at old meg":             "mutter other=meg",
		"poke bag and then view bag":    "poke object=bag | view object=bag",

		"poke saw":             "You see no saw here.",
		"poke saw in bag":      "You see no saw in the bag.",
		"poke well":            "That is part of the scenery, though you can LOOK at it.",
		"poke smoke":           "That is only part of the scenery.",
		"poke my bag":          "You have no bag.",
		"poke 3rd key":         "There are not that many.",
		"poke 0 coins":         "The number must be 1 or more.",
		"poke all but redd":    "You see no redd here.",
		"poke it":              `It is not clear what "it" means.`,
		"view all":             "One thing at a time.",
		"toss red":             `Try "toss THING to SOMEONE".`,
		"pkoe bag":             `"pkoe" is not a command. Did you mean "poke"?`,
		"eras":                 `"eras" is not a command. Did you mean "erase"?`,
		"secret":               `"secret" is not a command. HELP lists them.`,
		"north quickly please": `To go north, type just "north".`,
	} {
		newParserRig(t).expect(line, want)
	}
}

func TestAQuestionIsAnsweredOrDropped(t *testing.T) {
	const which = "Which do you mean: (1) the red key or (2) the blue key?"
	r := newParserRig(t)
	for _, answer := range []string{"2", "blue", "the second one", "last"} {
		r.expect("poke key; n", which)
		r.expect(answer, "poke object=blue")
	}
	r.expect("poke key", which)
	r.expect("view bag", "view object=bag")
	r.expect("2", `"2" is not a command. HELP lists them.`)
}

func TestPronounsMeanWhatWasLastNamed(t *testing.T) {
	r := newParserRig(t)
	r.expect("poke keys", "poke object=red | poke object=blue")
	r.expect("toss them to meg", "toss object=red other=meg | toss object=blue other=meg")
	r.expect("view bag", "view object=bag")
	r.expect("poke it", "poke object=bag")
	r.expect("poke her", "poke object=meg")
}

func TestAVerbIsToldWhichPatternMatched(t *testing.T) {
	r := newRig(t, featureOf(&commands.Verb{
		Name:    "list",
		Grammar: []string{"list <text>", "list all|everything"},
		Run:     func(c *commands.Call) error { return say(c, c.Pattern) },
	}))
	r.expect("list everything", "list all|everything")
	r.expect("list all keys", "list <text>")
}

func TestFeaturesGuessAtWhatFitsNoVerb(t *testing.T) {
	f := featureOf(echoing("poke", "poke <thing>"))
	f.Guess = func(_ *commands.Call, word, line string) (string, error) {
		if word == "fly" {
			return "", &commands.WordedRefusal{Text: markup.Plain("No wings.")}
		}
		return strings.Replace(line, "jab", "poke", 1), nil
	}
	r := newRig(t, f)
	r.expect("jab bag", "poke object=bag")
	r.expect("fly", "No wings.")
	r.expect("xyzzy", `"xyzzy" is not a command. HELP lists them.`)
}

func TestASlotCanBeWidened(t *testing.T) {
	wants := func(key string) func(*commands.Call, *world.Thing) commands.Fitness {
		return func(_ *commands.Call, t *world.Thing) commands.Fitness { return commands.AptIf(keyOf(t) == key) }
	}
	owner := featureOf(echoing("count", "count <treasure>"))
	owner.Slots = []commands.Slot{{Name: "treasure", Shown: "THING", Fit: wants("pearl"), Is: commands.Many}}
	other := commands.Feature{Name: "other", Slots: []commands.Slot{{Name: "treasure", Fit: wants("medal")}}}
	newRig(t, owner).expect("count all", "count object=pearl")
	newRig(t, other, owner).expect("count all", "count object=pearl | count object=medal")
}
