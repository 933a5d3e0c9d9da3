package commands_test

import (
	"cmp"
	"io"
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/tests/testbed"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

var errNo = &commands.WordedRefusal{Text: markup.Plain("No.")}

func doing(name string, run func(c *commands.Call) error) *commands.Verb {
	return &commands.Verb{Name: name, Grammar: []string{name, name + " <things>"}, Run: run}
}

func TestNeedsHoldHoweverAnActionIsComeTo(t *testing.T) {
	rub, eat, banish := echoing("rub", "rub <thing>"), echoing("eat", "eat <thing>"), echoing("banish")
	rub.Needs = commands.ObjectInReach
	eat.Needs = commands.ObjectToHand
	banish.Role = account.Admin
	via := &commands.Verb{Name: "via", Grammar: []string{"via <word> <thing>"}, Run: func(c *commands.Call) error {
		return c.Do(c.Words[0])
	}}
	r := newRig(t, featureOf(rub, eat, banish, via))
	r.expect("rub pearl", "rub object=pearl")
	r.expect("rub medal", "The glass case is closed.")
	r.expect("via rub medal", "The glass case is closed.")
	r.expect("via eat bread", "You are not carrying the bread and butter.")
	r.expect("via banish meg", "You are not allowed to do that.")
}

func TestListenersHearAnActionByItsName(t *testing.T) {
	ears := commands.Feature{Name: "ears", Listeners: []commands.Listener{{
		To: "poke",
		Before: func(c *commands.Call) error {
			_ = say(c, "before")
			return map[string]error{"meg": errNo, "bag": commands.ErrDone}[keyOf(c.Object)]
		},
		On: func(c *commands.Call) error {
			_ = say(c, "on")
			return map[string]error{"blue": errNo}[keyOf(c.Object)]
		},
	}}}
	r := newRig(t, ears, featureOf(echoing("poke", "poke|prod <things>")))
	r.expect("prod red", "before | poke object=red | on")
	r.expect("poke meg", "No.")
	r.expect("poke bag", "before | on")
	r.expect("poke keys", "before | poke object=red | on | No.")
}

func TestWhatAnActionDoesToASessionIsUndoneWithIt(t *testing.T) {
	mood := commands.SessionPart[string]{Name: "mood"}
	followUps := 0
	change := func(c *commands.Call) error {
		mood.Set(c.Player, "glad")
		c.Player.Ask(commands.Dialogue{Answer: func(c *commands.Call, line string) error { return say(c, "answer: "+line) }})
		c.Game.Afterwards(func() { followUps++ })
		return nil
	}
	r := newRig(t, featureOf(
		doing("change", change),
		doing("fail", func(c *commands.Call) error { return cmp.Or(change(c), error(errNo)) }),
		doing("mood", func(c *commands.Call) error { return say(c, "mood: "+mood.Of(c.Player)) }),
	))
	r.expect("fail", "No.")
	r.expect("mood", "mood: ")
	r.expect("change", "")
	r.expect("mood", "answer: mood")
	r.expect("mood", "mood: glad")
	if followUps != 1 {
		t.Errorf("%d follow-ups ran", followUps)
	}
}

func TestAPanicAnywhereIsALoggedFault(t *testing.T) {
	const wentWrong = "Something went wrong, so nothing has changed."
	var fuses []int
	armed := false
	blow := func() {
		if armed {
			fuses[0]++
		}
	}
	take := func(c *commands.Call) error {
		_, err := c.World.Move(c.Object, c.Actor.Inside())
		return cmp.Or(err, say(c, "taken"))
	}
	for where, c := range map[string]struct {
		add        commands.Feature
		line, want string
	}{
		"a listener": {commands.Feature{Listeners: []commands.Listener{
			{To: "take", On: func(*commands.Call) error { blow(); return nil }},
		}}, "take bag", wentWrong},
		"a guess": {commands.Feature{
			Guess: func(*commands.Call, string, string) (string, error) { blow(); return "", nil },
		}, "xyzzy", wentWrong},
		"a follow-up": {commands.Feature{Listeners: []commands.Listener{
			{To: "take", On: func(c *commands.Call) error { c.Game.Afterwards(blow); return nil }},
		}}, "take bag", "taken"},
		"a GMCP view": {commands.Feature{Attributes: []world.Attribute{
			{Name: "fuse", ToClients: true, Of: func(*world.World, *world.Thing) any { blow(); return nil }},
		}}, "take bag", "taken"},
		"the describer of a place": {commands.Feature{Listeners: []commands.Listener{
			{To: commands.Arrived.Name, On: func(*commands.Call) error { blow(); return nil }},
		}}, "jump", "jumped"},
	} {
		r := newRig(t, c.add, featureOf(doing("take", take), doing("jump", func(c *commands.Call) error {
			c.World.Relocate(c.Actor, c.World.Room("z/shed"))
			return say(c, "jumped")
		})))
		r.ada.Input(wire.Input{Kind: wire.ClientChanged, Client: &wire.Client{GMCP: true}})
		armed = true
		r.expect(c.line, c.want)
		armed = false
		if logged := r.log.String(); strings.Count(logged, "level=ERROR") != 1 || !strings.Contains(logged, "index out of range") {
			t.Errorf("a panic in %s logged: %s", where, logged)
		}
		r.expect("jump", "jumped")
		testbed.Must(t, r.World.Verify())
	}
}

func TestAMistakeInAFeatureStopsTheStartAndIsNamed(t *testing.T) {
	poke := echoing("poke", "poke <thing>")
	for want, f := range map[string]commands.Feature{
		`the verb "poke": "poke" is the name of two actions or events`: featureOf(poke, poke),
		`there is no slot <thign> (did you mean "thing"?)`:             featureOf(echoing("poke", "poke <thign>")),
		`the verb "idle": it has no Run`:                               featureOf(&commands.Verb{Name: "idle"}),
		`the slot <held> is declared twice`:                            {Slots: []commands.Slot{{Name: "held", Shown: "X", Takes: commands.AWord}}},
		`the slot <wand> takes things, and so needs a Fit`:             {Slots: []commands.Slot{{Name: "wand", Shown: "X"}}},
		`the slot <wand> has no Shown`:                                 {Slots: []commands.Slot{{Name: "wand", Fit: commands.FitHeld}}},
		`the feature ears listens to "arived", which is no action or event (did you mean "arrived"?)`: {
			Name: "ears", Listeners: []commands.Listener{{To: "arived"}},
		},
	} {
		if _, err := start(t, io.Discard, f); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
