package narrate_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/store"
	"github.com/oxidusd/oxidusd/internal/tests/testbed"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

const inn = `
rooms:
  hall: {short: The Hall, contents: [meg, cup, boots, table, lamp, cart, {thing: coin, count: 5}]}
  cellar: {short: The Cellar, light: dark}
  crypt: {short: The Crypt, light: glow}
things:
  meg: {name: Old Meg, living: true, pronouns: she}
  cup: {short: a cup, mass: 250 g}
  boots: {short: some boots}
  table: {short: a table, fixed: true, surface: true}
  lamp: {short: a lamp}
  coin: {short: a coin, stackable: true}
  cart: {short: a cart, enterable: true, closeable: true, light: room}
`

// stage is a world with two players, Ada and Bo, in its hall.
type stage struct {
	*world.World
	*narrate.Narrator
	ada, bo *world.Thing
}

func newStage(t *testing.T, reworded string, messages ...*message.Message) stage {
	set, err := content.NewLoader(content.Extension{Messages: messages}).LoadSound(fstest.MapFS{
		"world.yaml": {Data: []byte("world: {start: z/hall}\n" + reworded)},
		"z/z.yaml":   {Data: []byte(inn)},
	})
	testbed.Must(t, err)
	ids := 0
	w, err := world.Load(world.NewPlan(set, nil), store.NewMemory(), time.Unix(1e9, 0), world.Options{
		NewID: func() string { ids++; return strconv.Itoa(ids) },
	})
	testbed.Must(t, err)
	s := stage{World: w, Narrator: narrate.New(w)}
	for name, body := range map[string]**world.Thing{"Ada": &s.ada, "Bo": &s.bo} {
		*body, err = w.NewBody(name)
		testbed.Must(t, err)
		w.Relocate(*body, w.Start())
	}
	return s
}

func (s stage) thing(key string) *world.Thing { return s.Instances("z/" + key)[0] }

func (s stage) refs(keys ...string) (refs []narrate.Ref) {
	for _, key := range keys {
		refs = append(refs, narrate.Whole(s.thing(key)))
	}
	return refs
}

// told returns what Ada and Bo have been told since it was last called.
func (s stage) told() string {
	lines := map[*world.Thing]string{}
	for _, told := range s.Told() {
		lines[told.To] += told.Output.Text.String()
	}
	s.Finish()
	return lines[s.ada] + " | " + lines[s.bo]
}

func sentence(text string, words ...string) *message.Message {
	return new(message.Book).Add("test.sentence", text, words...)
}

var bySight = narrate.Audience{Senses: markup.Vision}

func TestOneSentenceSuitsEachViewer(t *testing.T) {
	s := newStage(t, "")
	meg := s.thing("meg")
	for _, c := range []struct {
		text  string
		scene narrate.Scene
		want  string
	}{
		{"{Actor} {take} {object}.", narrate.Scene{Objects: s.refs("cup")}, "You take the cup. | Ada takes a cup."},
		{"{Actor} {take} {object}.", narrate.Scene{Objects: s.refs("cup"), OneOfMany: true}, "You take a cup. | Ada takes a cup."},
		{"{Actor} {push} {object}.", narrate.Scene{Objects: s.refs("table")}, "You push the table. | Ada pushes the table."},
		{"{A object}, {the object}.", narrate.Scene{Objects: s.refs("cup")}, "A cup, the cup. | A cup, the cup."},
		{"{Object} {are} in {its} place.", narrate.Scene{Objects: s.refs("boots")}, "The boots are in their place. | Some boots are in their place."},
		{"{Object} {fall}.", narrate.Scene{Objects: s.refs("cup", "coin", "lamp")}, "The cup, 5 coins and the lamp fall. | A cup, 5 coins and a lamp fall."},
		{"{Actor} {eye} {object} and {grin}.", narrate.Scene{Objects: s.refs("cup")}, "You eye the cup and grin. | Ada eyes a cup and grins."},
		{"{Actor} {tap} {object}, which {ring}.", narrate.Scene{Objects: s.refs("cup")}, "You tap the cup, which rings. | Ada taps a cup, which rings."},
		{"{Actor} {trip}, and {object} {fall}.", narrate.Scene{Objects: s.refs("cup")}, "You trip, and the cup falls. | Ada trips, and a cup falls."},
		{"{Actor} {hug} {other}.", narrate.Scene{Other: narrate.Whole(s.bo)}, "You hug Bo. | Ada hugs you."},
		{"{Other} {pride} {itself}.", narrate.Scene{Other: narrate.Whole(meg)}, "Old Meg prides herself. | Old Meg prides herself."},
		{"{Actor} {hug} {other}.", narrate.Scene{Other: narrate.Whole(s.ada), Aimed: true}, "You hug yourself. | Ada hugs themselves."},
		{"{Actor} {bandage} {other}.", narrate.Scene{Other: narrate.Whole(s.ada)}, "You bandage yourself. | Ada bandages themselves."},
		{"{Actor} {cough}. Fog hides {other}.", narrate.Scene{Other: narrate.Whole(s.ada)}, "You cough. Fog hides you. | Ada coughs. Fog hides Ada."},
		{"You cannot lift {object}.", narrate.Scene{Objects: []narrate.Ref{narrate.Whole(s.ada)}}, "You cannot lift yourself. | You cannot lift Ada."},
		{"{Actor} {ruffle} {other}'s hair.", narrate.Scene{Other: narrate.Whole(s.bo)}, "You ruffle Bo's hair. | Ada ruffles your hair."},
		{"{Actor}’s hat falls.", narrate.Scene{}, "Your hat falls. | Ada’s hat falls."},
		{"{The object}'s laces snap.", narrate.Scene{Objects: s.refs("boots")}, "The boots' laces snap. | The boots' laces snap."},
		{"{Actor} {put} {object} in {its actor} pocket.", narrate.Scene{Objects: s.refs("cup")}, "You put the cup in your pocket. | Ada puts a cup in their pocket."},
		{"{Actor} {grin} as {it} slowly {take} {an object}.", narrate.Scene{Objects: s.refs("cup")}, "You grin as you slowly take a cup. | Ada grins as they slowly take a cup."},
		{"{Other} {eye} {object}. {They other} {frown}.", narrate.Scene{Objects: s.refs("boots"), Other: narrate.Whole(meg)}, "Old Meg eyes the boots. She frowns. | Old Meg eyes some boots. She frowns."},
		{"{Actor} and {other} {hug}, and {grin}.", narrate.Scene{Other: narrate.Whole(meg)}, "You and Old Meg hug, and grin. | Ada and Old Meg hug, and grin."},
		{"{Actor} {pick up} {object}; {grin}.", narrate.Scene{Objects: s.refs("cup")}, "You pick up the cup; grin. | Ada picks up a cup; grins."},
		{"{Actor} {don't} and {couldn't}.", narrate.Scene{}, "You don't and couldn't. | Ada doesn't and couldn't."},
		{"{Other} {creak} {", narrate.Scene{}, "Something creaks { | Something creaks {"},
	} {
		c.scene.Actor = s.ada
		s.Announce(s.Start(), &c.scene, bySight, sentence(c.text), nil)
		if got := s.told(); got != c.want {
			t.Errorf("%s\n got %s\nwant %s", c.text, got, c.want)
		}
	}
}

func TestWordsAreNeverParsed(t *testing.T) {
	s := newStage(t, "")
	two := narrate.Phrase(func(b *markup.Builder) bool { b.Add("rats and mice"); return true })
	smells, _ := markup.Parse(`Hm<sense channel="smell">, fish</sense>.`)
	for _, c := range []struct {
		text string
		word any
		want string
	}{
		{"{Word}!", "{actor} <b>", "{actor} <b>!"},
		{"{word old letter}, or {word}.", 1, "1 old letter, or 1."},
		{"{word old letter}", int64(0), "0 old letters"},
		{"{Word}", 1500 * mass.Gram, "1.5 kg"},
		{"{Word} {are} here.", two, "Rats and mice are here."},
		{"{Word} {are} here.", "one", "One is here."},
		{"[{word}]", sentence("{actor} and {inner}", "inner").With("{x}"), "[you and {x}]"},
		{"{word}", narrate.Sensed(smells), "Hm, fish."},
	} {
		got := s.Render(&narrate.Scene{Actor: s.ada}, s.View(s.ada), sentence(c.text, "word"), narrate.Words{c.word})
		if got.String() != c.want {
			t.Errorf("%s gives %q, want %q", c.text, got, c.want)
		}
	}
}

func TestDarknessHidesNamesButNotWhatIsFelt(t *testing.T) {
	for room, want := range map[string][3]string{
		"z/crypt":  {"You drop the cup. | Someone drops something.", "You poke someone. | Someone pokes you.", "You hum. | Someone hums."},
		"z/cellar": {"You drop the cup. | ", "You poke someone. | Someone pokes you.", "You hum. | Someone hums."},
	} {
		s := newStage(t, "")
		cup := s.refs("cup")
		_, err := s.Move(cup[0].Thing, s.ada.Inside())
		testbed.Must(t, err)
		s.Relocate(s.ada, s.Room(room))
		s.Relocate(s.bo, s.Room(room))
		var got [3]string
		s.Announce(s.Room(room), &narrate.Scene{Actor: s.ada, Objects: cup}, bySight, sentence("{Actor} {drop} {object}."), nil)
		got[0] = s.told()
		s.Announce(s.Room(room), &narrate.Scene{Actor: s.ada, Other: narrate.Whole(s.bo)}, bySight, sentence("{Actor} {poke} {other}."), nil)
		got[1] = s.told()
		s.Announce(s.Room(room), &narrate.Scene{Actor: s.ada}, narrate.Audience{Senses: markup.Hearing}, sentence("{Actor} {hum}."), nil)
		got[2] = s.told()
		if got != want {
			t.Errorf("in %s:\n got %q\nwant %q", room, got, want)
		}
	}
}

func TestAnAudienceLeavesOutAndTakesIn(t *testing.T) {
	s := newStage(t, "")
	loads := sentence("{Actor} {load} {other}.")
	scene := &narrate.Scene{Actor: s.ada, Other: narrate.Whole(s.thing("cart"))}
	expect := func(audience narrate.Audience, want string) {
		t.Helper()
		audience.Senses = markup.Vision
		s.Announce(s.Start(), scene, audience, loads, nil)
		if got := s.told(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	expect(narrate.Audience{Except: s.ada}, " | Ada loads the cart.")
	expect(narrate.Audience{Only: func(viewer *world.Thing) bool { return viewer == s.ada }}, "You load the cart. | ")
	s.Relocate(s.bo, s.thing("cart"))
	expect(narrate.Audience{}, "You load the cart. | ")
	expect(narrate.Audience{Aboard: true}, "You load the cart. | Ada loads the cart.")
	testbed.Must(t, s.Close(s.thing("cart"), nil))
	expect(narrate.Audience{Aboard: true}, "You load the cart. | ")
}

func TestALongListIsCounted(t *testing.T) {
	s := newStage(t, "")
	cups := slices.Repeat(s.refs("cup"), 15)
	got := s.Render(&narrate.Scene{Actor: s.ada, Objects: cups}, s.View(s.bo), sentence("{object} {fall}"), nil)
	if want := strings.Repeat("a cup, ", 11) + "a cup and 3 other things fall"; got.String() != want {
		t.Errorf("got %q", got)
	}
}

func TestAWorldsWordingTakesThePlaceOfOurs(t *testing.T) {
	var book message.Book
	waves, nods := book.Add("wave.done", "{Actor} {wave} {way}.", "way"), book.Add("nod.done", "{Actor} {nod}.")
	s := newStage(t, `messages: {wave.done: '{Actor} {point} <color fg="red">{way}</color>!', nod.done: ""}`, waves, nods)
	got := s.Render(&narrate.Scene{Actor: s.ada}, s.View(s.bo), waves, narrate.Words{"north"})
	if want := (markup.Text{{Text: "Ada points "}, {Text: "north", Color: markup.Red}, {Text: "!"}}); !slices.Equal(got, want) {
		t.Errorf("got %#v", got)
	}
	s.Announce(s.Start(), &narrate.Scene{Actor: s.ada}, bySight, nods, nil)
	if len(s.Told()) > 0 || !s.IsSilenced(nods) || s.IsSilenced(waves) {
		t.Errorf("a silenced message told %v", s.Told())
	}
}
