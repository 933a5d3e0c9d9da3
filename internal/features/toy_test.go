package features_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/aymanbagabas/go-udiff"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/tools/lint"
	"github.com/oxidusd/oxidusd/internal/tools/transcript"
	"github.com/oxidusd/oxidusd/internal/world"
)

// This file is a whole feature: wands, which hold charges. Nothing else knows of it.

var messages message.Book

var wands = commands.Feature{
	Name:     "wands",
	Keys:     []content.AnyKey{chargesKey},
	Checks:   []content.Check{{Code: "fixed-wand", Help: "A wand cannot be picked up.", Find: findFixedWands}},
	Parts:    []world.AnyPart{chargesSpent, zapsMade},
	Messages: &messages,
	Chapters: []commands.Chapter{{Title: "Magic", Verbs: []*commands.Verb{zap, tally}}},
	Events:   []*commands.Event{drained},
	Describe: describeCharges,
	Attributes: []world.Attribute{
		{Name: "charges", Help: "How many it has left, or None.", Of: chargesAttribute, ToClients: true},
	},
}

var chargesKey = &content.Key[int64]{Name: "charges", Shape: content.Whole(1), Help: "How often it can be zapped."}

var (
	chargesSpent = world.NewShownPart[int64]("charges spent")
	zapsMade     = world.NewPart[int]("zaps made") // on a character
)

func chargesLeft(t *world.Thing) int64 { return chargesKey.Of(t.Template()) - chargesSpent.Of(t) }

func isWand(t *world.Thing) bool { return chargesKey.Of(t.Template()) > 0 }

func findFixedWands(s content.Survey) {
	for _, t := range s.Set.Ordered {
		if chargesKey.Of(t) > 0 && t.Fixed && s.Present[t.ID] {
			s.Warn(t, "%s is fixed, so nobody can zap it", t.ID)
		}
	}
}

var drained = &commands.Event{Name: "drained", Help: "A zap takes charges from the object.", Fields: []string{"amount"}}

var (
	zapped     = messages.Add("zap.done", "{Actor} {zap} {object}.")
	flat       = messages.Add("zap.flat", "{Object} {fizzle}.")
	hasCharges = messages.Add("zap.charges", "It has {count charge} left.", "count")
	zapsSoFar  = messages.Add("tally.done", "You have made {count zap}.", "count")
)

var zap = &commands.Verb{
	Name:    "zap",
	Grammar: []string{"zap|discharge <held>"},
	Help:    "Use up a charge of a wand.",
	Needs:   commands.APlayer | commands.ObjectToHand,
	Run: func(c *commands.Call) error {
		c.Tell(zapped)
		zapsMade.Set(c.World, c.Actor, zapsMade.Of(c.Actor)+1)
		fields := commands.Fields{"amount": int64(1)}
		if err := c.Emit(drained, fields); err != nil {
			return err
		}
		spent := chargesSpent.Of(c.Object) + fields["amount"].(int64)
		c.Object = chargesSpent.SetSome(c.World, c.Object, c.Count, spent)
		if chargesLeft(c.Object) < 0 {
			return c.Refuse(flat) // which undoes all of the above
		}
		return nil
	},
}

var tally = &commands.Verb{
	Name:    "tally",
	Grammar: []string{"tally"},
	Help:    "Count your zaps.",
	Run: func(c *commands.Call) error {
		c.TellActor(zapsSoFar, zapsMade.Of(c.Actor))
		return nil
	},
}

func describeCharges(c *commands.Call, b *markup.Builder) {
	if isWand(c.Object) {
		c.WriteLine(b, hasCharges, chargesLeft(c.Object))
	}
}

func chargesAttribute(_ *world.World, t *world.Thing) any {
	if !isWand(t) {
		return nil
	}
	return chargesLeft(t)
}

func TestAFeatureNeedsNoEditElsewhere(t *testing.T) {
	settings := transcript.Defaults()
	settings.Features = append(settings.Features, wands)
	played, err := transcript.PlayWith(settings, wandsInPlay, nil)
	if err != nil {
		t.Fatal(err)
	}
	if played != wandsInPlay {
		t.Error(udiff.Unified("written", "played", wandsInPlay, played))
	}
}

func TestAFeaturesKeysAndMessagesAreCheckedLikeAnyOther(t *testing.T) {
	extension := commands.Extension(append(features.All(), wands))
	_, found := content.Load(fstest.MapFS{
		"world.yaml": {Data: []byte("world: {start: z/a}\nmessages: {zap.flat: 'Only {cuont}.'}")},
		"z/z.yaml":   {Data: []byte("rooms: {a: {}}\nthings: {wand: {chargs: 3}}")},
	}, extension)
	for _, want := range []string{`zap.flat has no field {cuont}`, `unknown key "chargs" (did you mean "charges"?)`} {
		if !strings.Contains(found.String(), want) {
			t.Errorf("no %q in:\n%s", want, found)
		}
	}
	schema, _, err := content.NewLoader(extension).Schema(fstest.MapFS{})
	if err != nil || !strings.Contains(string(schema), chargesKey.Help) || !strings.Contains(string(schema), zapped.ID) {
		t.Errorf("the schema lacks the key or the message (%v)", err)
	}
}

func TestANewVerbTakesItsWordFromTheStockHints(t *testing.T) {
	shake := &commands.Verb{Name: "shake", Grammar: []string{"shake <held>"}, Run: zap.Run}
	settings := transcript.Defaults()
	settings.Features = append(settings.Features, commands.Feature{
		Name: "shaking", Chapters: []commands.Chapter{{Title: "Magic", Verbs: []*commands.Verb{shake}}},
	})
	const world = "-- world.yaml --\nworld: {start: z/a}\n-- z/z.yaml --\nrooms: {a: {}}\n"
	played, err := transcript.PlayWith(settings, "@players Ada\nAda> shake\n"+world, nil)
	if err != nil || !strings.Contains(played, "shake THING") {
		t.Errorf("the usage is not in:\n%s%v", played, err)
	}
}

func TestAFeaturesCheckWarns(t *testing.T) {
	set, _ := content.Load(fstest.MapFS{
		"world.yaml": {Data: []byte("world: {start: z/a}")},
		"z/z.yaml":   {Data: []byte("rooms: {a: {contents: [rod]}}\nthings: {rod: {short: a rod, charges: 3, fixed: true}}")},
	}, commands.Extension(append(features.All(), wands)))
	if found := lint.Check(set).String(); !strings.Contains(found, "z/rod is fixed, so nobody can zap it") {
		t.Errorf("no warning in:\n%s", found)
	}
}

const wandsInPlay = `@players Ada Bo
Ada>> get wand
# The key is inherited, and its state is shown by look and to scripts.
Ada> look wand
Ada: A wand.
Ada: It has 4 charges left.
Ada> gauge wand
Ada: The needle shows 4.
# The verb is in help, and the world has reworded its message.
Ada> help zap
Ada: zap: Use up a charge of a wand.
Ada: Usage: zap THING
Ada: Other words for it: discharge
Ada> discharge wand
Ada: You flourish the wand.
Bo: Ada flourishes a wand.
# State reaches clients unasked. The ring's script makes the event cost more.
@subscribe Ada
Ada>> get ring
Ada>> wear ring
Ada> zap wand
Ada: You flourish the wand.
Ada: [Char.Items.Update] {"location":"inv","item":{"id":"id2","name":"a wand","keyword":"wand","attrib":"t","count":1,"mass":0,"attributes":{"charges":1}}}
Bo: Ada flourishes a wand.
# A refusal undoes both parts.
Ada> zap wand
Ada: The wand fizzles.
Ada> tally
Ada: You have made 2 zaps.
# All of it is saved, and each character has a record of their own.
@restart
Ada> look wand
Ada: A wand.
Ada: It has 1 charge left.
Ada> tally
Ada: You have made 2 zaps.
Bo> tally
Bo: You have made 0 zaps.
# Part of a stack takes its state along, and merges only with its like.
Bo>> get 2 sparks
Bo>> zap sparks
Bo> drop spark
Ada: Bo drops a spark.
Ada: [Char.Items.Add] {"location":"room","item":{"id":"id8","name":"a spark","keyword":"spark","attrib":"tg","count":1,"mass":0,"attributes":{"charges":1}}}
Bo: You drop a spark.
Bo> look 2nd spark
Bo: 3 sparks.
Bo: It has 2 charges left.
Bo> look 3rd spark
Bo: A spark.
Bo: It has 1 charge left.
-- world.yaml --
world: {name: Test, start: z/hall}
messages:
  zap.done: "{Actor} {flourish} {object}."
-- z/z.yaml --
rooms:
  hall:
    short: The Hall
    contents: [wand, ring, {thing: spark, count: 5}]
    script: |
      def gauge(self, who, thing):
          tell(who, "The needle shows {1}.", thing.charges)

      verb("gauge <thing>", gauge)
things:
  stick: {short: a stick, charges: 4}
  wand: {extends: stick, short: a wand}
  spark: {short: a spark, stackable: true, charges: 2}
  ring:
    short: a ring
    wear: finger
    script: |
      def leak(self, event):
          if self.is_worn:
              event.amount += 1

      before("drained", leak)
`
