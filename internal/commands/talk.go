package commands

import (
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/gmcp"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

var say = Verb{
	Name:    "say",
	Grammar: []string{"say|speak <text>"},
	Help:    `Say something to those around you, or to one of them: "say hello", "say to bo hello". A quote mark is short for it: 'hello.`,
	Talk:    true,
	Run: func(c *Call) error {
		sentence := `{Actor} {say}, "{1}"`
		if c.Other, c.Text = c.namedAfter("to ", c.Text, (*world.Thing).IsLiving); c.Other != nil {
			sentence = `{Actor} {say} to {other}, "{1}"`
		}
		if inner := strings.TrimSuffix(strings.TrimPrefix(c.Text, `"`), `"`); len(inner) == len(c.Text)-2 && inner != "" && !strings.Contains(inner, `"`) {
			c.Text = inner // it gets quote marks anyway
		}
		c.speakUp("say", sentence)
		return nil
	},
}

var whisper = Verb{
	Name:    "whisper",
	Grammar: []string{"whisper <someone> <text>", "whisper to <someone> <text>"},
	Help:    "Say something that only one person here can hear. Others see that you whisper.",
	Talk:    true,
	Run: func(c *Call) error {
		// The parser stops at the first word that finds someone, which may be half of a name.
		parsed := &c.Game.parser
		typed := parsed.tokens[1:]
		if typed[0].Word == "to" {
			typed = typed[1:]
		}
		typed = grammar.TrimArticle(typed)
		if _, length := c.leadingName(typed, func(t *world.Thing) bool { return t == c.Other }); length == len(typed) {
			return c.Refuse("Say what to whisper to {other}.")
		} else if length > 0 {
			c.Text = parsed.line[typed[length].Start:]
		}
		switch {
		case c.Other == c.Actor || !c.Other.IsLiving():
			return c.Refuse("A whisper needs someone else to hear it.")
		case c.Other.Place() != c.Place():
			return c.Refuse("{Other} {are} not close enough for a whisper.")
		case !c.Other.Has(markup.Hearing):
			return c.Refuse("{Other} cannot hear you.")
		case c.Game.ignores(c.Other, c.Actor):
			return c.Refuse("{Other} {are} not listening to you.")
		}
		for _, party := range [...]*world.Thing{c.Actor, c.Other} {
			v := c.Game.narrator.View(party)
			c.deliverTalk(v, "whisper", c.Game.narrator.Render(c.scene([]string{afterName(c.Text)}), `{Actor} {whisper} to {other}, "{1}"`, v))
		}
		onlooks := func(viewer *world.Thing) bool { return viewer != c.Other && !c.Game.ignores(viewer, c.Actor) }
		c.tellPlace(c.Place(), markup.Vision, onlooks, "{Actor} {whisper} something to {other}.")
		return nil
	},
}

var shout = Verb{
	Name:    "shout",
	Grammar: []string{"shout|yell <text>"},
	Help:    "Shout, so that those in the next rooms hear too, even through a door.",
	Talk:    true,
	Run: func(c *Call) error {
		c.speakUp("shout", `{Actor} {shout}, "{1}"`)
		reached := append(earshot(c.Place()), c.Place())
		var openings []world.Opening
		for _, place := range reached {
			openings = slices.AppendSeq(openings, c.World.Openings(place))
		}
		slices.SortStableFunc(openings, func(a, b world.Opening) int { return before(!a.Muffles(), !b.Muffles()) })
		for _, o := range openings {
			if !slices.Contains(reached, o.Far) {
				beyond := append(earshot(o.Far), o.Far)
				c.shoutThrough(o, beyond)
				reached = append(reached, beyond...)
			}
		}
		return nil
	},
}

// shoutThrough tells those in the places beyond an opening.
func (c *Call) shoutThrough(o world.Opening, beyond []*world.Thing) {
	sentence := `Someone shouts {2}, "{1}"`
	if o.Muffles() {
		sentence = `A muffled shout comes {2}: "{1}"`
	}
	for _, place := range beyond {
		for _, hearer := range c.hearersIn(place) {
			v := narrate.View{Viewer: hearer, Place: place}
			c.deliverTalk(v, "shout", c.Game.narrator.Render(c.scene([]string{c.Text, c.whence(hearer, o)}), sentence, v))
		}
	}
}

// whence says where a sound of the actor's comes from, by what its hearer knows.
func (c *Call) whence(hearer *world.Thing, o world.Opening) string {
	eye := c.World.Eye(hearer)
	for vessel := c.Place(); vessel.IsVessel(); vessel = vessel.Place() {
		if vessel.Place() == eye.Place {
			return "from inside " + definiteName(eye, vessel)
		}
	}
	if eye.Place.IsVessel() {
		return "from outside"
	}
	if o.Boundary != nil && o.Boundary.Template().Kind == content.Window {
		return "from beyond " + definiteName(eye, o.Boundary)
	}
	for exit := range c.World.ExitsFor(hearer, eye.Place) {
		if exit.To == c.Actor.Root() && exit.Door == o.Boundary {
			return from(exit.Name)
		}
	}
	return "from close by"
}

func definiteName(eye world.Eye, t *world.Thing) string {
	if eye.Sees(t) < world.Dim {
		return narrate.Shape(t)
	}
	return t.Appearance(eye.Place).The.String()
}

// speakUp says the call's text to all in earshot.
func (c *Call) speakUp(channel, sentence string) {
	here := c.Place()
	c.speak(here, channel, markup.Hearing, sentence, c.Text)
	for _, place := range earshot(here) {
		for _, hearer := range c.hearersIn(place) {
			v := narrate.View{Viewer: hearer, Place: place, Band: c.World.Eye(hearer).Sees(c.Actor)}
			if place.Place() == here {
				v.Band = c.World.Band(hearer, here)
			}
			words := []string{c.Text, english.Capitalize(c.whence(hearer, world.Opening{}))}
			c.deliverTalk(v, channel, c.Game.narrator.Render(c.scene(words), "{2}, "+strings.ToLower(sentence), v))
		}
	}
	c.World.RaiseAround(here, world.Hook{Kind: world.Heard, Thing: c.Actor, Text: c.Text})
}

// earshot returns the other places that a voice fills: those that only open
// vessels' sides part from a place.
func earshot(place *world.Thing) []*world.Thing {
	outermost := place
	for outermost.IsVessel() && outermost.Gate().Lock() == world.Open && outermost.Place() != nil {
		outermost = outermost.Place()
	}
	return appendOpenPlaces(nil, outermost, place)
}

func appendOpenPlaces(places []*world.Thing, place, except *world.Thing) []*world.Thing {
	if place != except {
		places = append(places, place)
	}
	for _, t := range place.Occupants() {
		if t.IsVessel() && t.Place() == place && t.Gate().Lock() == world.Open {
			places = appendOpenPlaces(places, t, except)
		}
	}
	return places
}

func (c *Call) hearersIn(place *world.Thing) []*world.Thing {
	return slices.DeleteFunc(slices.Clone(place.Occupants()), func(t *world.Thing) bool { return !t.IsPlayer() || !t.Has(markup.Hearing) })
}

// speak tells a line of talk to those in a place who have one of the senses.
func (c *Call) speak(place *world.Thing, channel string, senses markup.Sense, sentence string, words ...string) {
	c.Game.narrator.Announce(place, c.scene(words), sentence, narrate.Audience{
		Senses: senses,
		Send: func(v narrate.View, text markup.Text) {
			// Being spoken to is not felt, as being handed something is.
			if v.Viewer == c.Actor || v.Perceives(senses) {
				c.deliverTalk(v, channel, text)
			}
		},
	})
}

// deliverTalk gives one viewer a line of the actor's. The view's band is how well
// they see the actor.
func (c *Call) deliverTalk(v narrate.View, channel string, text markup.Text) {
	p := c.Game.players[v.Viewer]
	if p == nil || p.ignores(c.Actor.ID()) {
		return
	}
	c.World.Tell(v.Viewer, wire.Output{Kind: wire.Speech, Text: text})
	if p.view == nil {
		return
	}
	talker := "someone"
	if v.Viewer == c.Actor || v.Band >= world.Dim {
		talker = c.Actor.Appearance(nil).Name.String()
	}
	c.World.Tell(v.Viewer, gmcp.Talk(channel, talker, text.String()))
}

// maxNameWords is the longest name that is looked for at the start of a text.
const maxNameWords = 6

// namedAfter reads text as a preposition, the name of something wanted that is in
// sight, and then the rest. If it is not that, all of it comes back.
func (c *Call) namedAfter(preposition, text string, wanted func(*world.Thing) bool) (named *world.Thing, rest string) {
	if len(text) <= len(preposition) || !strings.EqualFold(text[:len(preposition)], preposition) {
		return nil, text
	}
	after := text[len(preposition):]
	tokens := grammar.TrimArticle(grammar.Tokenize(nil, after))
	named, length := c.leadingName(tokens[:max(len(tokens)-1, 0)], wanted)
	if named == nil {
		return nil, text
	}
	return named, afterName(after[tokens[length].Start:])
}

// leadingName returns the wanted thing in sight that the most leading tokens name,
// and how many those are. Only whole words count, ending in one that names the
// thing by itself: "to be honest" is not meant for Bea, nor "to old friends" for Old Meg.
func (c *Call) leadingName(tokens []grammar.Token, wanted func(*world.Thing) bool) (named *world.Thing, longest int) {
	c.Eye().Survey(func(t *world.Thing, band world.Band) {
		if band < world.Dim || !wanted(t) {
			return
		}
		for i := range min(len(tokens), maxNameWords) {
			var l likeness
			word := tokens[i].Word
			repeated := slices.ContainsFunc(tokens[:i], func(earlier grammar.Token) bool { return earlier.Word == word })
			if (repeated || !l.matchWord(t.Appearance(nil), word)) && !english.IsStopWord(word) {
				break
			}
			if i >= longest && (l.head || l.authored > 0) {
				named, longest = t, i+1
			}
		}
	})
	return named, longest
}

// afterName drops the comma of "tell bo, hello".
func afterName(text string) string {
	if rest := strings.TrimLeft(text, ", "); rest != "" {
		return rest
	}
	return text
}
