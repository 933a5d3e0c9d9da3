package commands

import (
	"errors"

	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Call is one use of a verb, with its slots resolved.
type Call struct {
	Game   *Game
	World  *world.World
	Actor  *world.Thing
	Player *Player // nil for a creature

	// Object is the thing acted on, and Count how many of it.
	Object *world.Thing
	Count  int64
	// Objects is all that the command names, of which Object is one.
	Objects []narrate.Ref
	// Detail is set if a detail of Object was named, and holds its parents first.
	Detail detailPath
	// Other is the second thing: a container, a key, a recipient.
	Other *world.Thing
	// Exit has a Name if a way out was named.
	Exit world.Exit
	// Words holds the <word> slots, in lower case; Text is the <text> slot as typed.
	Words []string
	Text  string

	// oneOfMany makes the object "a coin" rather than "the coin".
	oneOfMany bool
	// handled says that the actor had the object before the verb moved it.
	handled bool
	// batch is set while a verb runs for each of several objects.
	batch *batch
}

func (g *Game) call(actor *world.Thing) *Call {
	return &Call{Game: g, World: g.World, Actor: actor, Player: g.players[actor]}
}

// Place returns the room or vessel that the actor is in.
func (c *Call) Place() *world.Thing { return c.Actor.Place() }

// Eye returns what the actor perceives just now.
func (c *Call) Eye() world.Eye { return c.World.Eye(c.Actor) }

func (c *Call) scene(words []string) *narrate.Scene {
	s := &narrate.Scene{Actor: c.Actor, Other: narrate.Whole(c.Other), Words: words, OneOfMany: c.oneOfMany, Handled: c.handled}
	if c.Object != nil {
		s.Objects = []narrate.Ref{{Thing: c.Object, Count: max(c.Count, 1)}}
	}
	return s
}

// Tell tells a sentence (see narrate.Scene) to the actor and to all who see it.
// A verb that darkens or leaves the place tells first, and acts afterwards.
func (c *Call) Tell(sentence string, words ...string) {
	if c.batch != nil && len(words) == 0 {
		c.batch.add(c, sentence)
		return
	}
	c.announce(c.scene(words), sentence)
}

func (c *Call) announce(scene *narrate.Scene, sentence string) {
	c.Game.narrator.Announce(c.Place(), scene, sentence, narrate.Audience{Senses: markup.Vision, Aboard: true})
}

// TellOthers is Tell without the actor.
func (c *Call) TellOthers(sentence string, words ...string) {
	c.tellPlace(c.Place(), markup.Vision, nil, sentence, words...)
}

// tellPlace tells those in a place, but for the actor, who have one of the senses
// and whom only, if set, allows.
func (c *Call) tellPlace(place *world.Thing, senses markup.Sense, only func(viewer *world.Thing) bool, sentence string, words ...string) {
	c.Game.narrator.Announce(place, c.scene(words), sentence, narrate.Audience{
		Senses: senses,
		Skip:   func(viewer *world.Thing) bool { return viewer == c.Actor || only != nil && !only(viewer) },
	})
}

// TellActor tells a sentence to the actor alone.
func (c *Call) TellActor(sentence string, words ...string) {
	c.Game.narrator.Tell(c.Actor, c.scene(words), sentence)
}

// Write returns an empty builder, whose text Show sends.
func (c *Call) Write() *markup.Builder { return c.Game.text.Reset() }

// WriteSentence appends a sentence as the actor would have it.
func (c *Call) WriteSentence(b *markup.Builder, sentence string, words ...string) {
	c.scene(words).Write(b, sentence, c.Game.narrator.View(c.Actor))
}

// Show sends the actor what was written, if anything was.
func (c *Call) Show(b *markup.Builder) {
	if b.Len() > 0 {
		c.World.Tell(c.Actor, wire.Output{Text: b.Text()})
	}
}

// Rebuff is a refusal that is already in words.
type Rebuff struct{ Text markup.Text }

func (r *Rebuff) Error() string { return r.Text.String() }

// Refuse returns a refusal, in a sentence for the actor.
func (c *Call) Refuse(sentence string, words ...string) error {
	return &Rebuff{c.Game.narrator.Render(c.scene(words), sentence, c.Game.narrator.View(c.Actor))}
}

// about returns a call like c whose sentences speak of other things.
func (c *Call) about(object, other *world.Thing) *Call {
	like := *c
	like.oneOfMany, like.handled = false, false
	like.Object, like.Count, like.Other, like.batch = object, narrate.Whole(object).Count, other, nil
	return &like
}

func isRefusal(err error) bool {
	_, rebuffed := errors.AsType[*Rebuff](err)
	return rebuffed || world.AsRefusal(err) != nil
}

// attempt runs an action wholly or not at all, and tells the actor why not.
func (c *Call) attempt(action func() error) bool {
	err := c.try(action)
	if err != nil {
		c.World.Tell(c.Actor, wire.Output{Text: c.explain(err)})
	}
	return err == nil
}

// try is World.Try that also undoes what the player is known to have been shown,
// and what a verb has asked to come next.
func (c *Call) try(action func() error) error {
	g, p, outer := c.Game, c.Player, c.Game.actor
	g.actor = c.Actor
	defer func() { g.actor = outer }()
	if p == nil {
		return c.World.Try(action)
	}
	arrival, band, unread := p.arrival, p.band, p.unread
	dialogue, leaving, afterwards := p.dialogue, p.leaving, p.afterwards
	err := c.World.Try(action)
	if err != nil {
		p.arrival, p.band, p.unread = arrival, band, unread
		p.dialogue, p.leaving, p.afterwards = dialogue, leaving, afterwards
	}
	return err
}

func capitalized(t markup.Text) string { return english.Capitalize(t.String()) }
