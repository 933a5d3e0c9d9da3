package commands

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/gmcp"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Voice is a way of talking. What goes by one is sent as speech, comes with a GMCP
// message, and does not reach those who ignore the talker.
type Voice struct {
	// Channel names it to clients.
	Channel string
	// Senses holds those by which it is noticed in a place.
	Senses markup.Sense
	// Aimed says that the call's Other is what a gesture is aimed at (see narrate.Scene),
	// and Felt that they notice it without any of the senses.
	Aimed, Felt bool
	// NotToActor leaves the actor out, for a verb that has other words for them.
	NotToActor bool
}

// Tell gives a message to those in the actor's place.
func (voice Voice) Tell(c *Call, m *message.Message, words ...any) {
	audience := narrate.Audience{Senses: voice.Senses, Aboard: voice.Aimed}
	if voice.NotToActor {
		audience.Except = c.Actor
	}
	audience.Send = func(v narrate.View, text markup.Text) {
		// Being spoken to is not felt, as being handed something is.
		if v.Viewer == c.Actor || voice.Felt || v.Perceives(voice.Senses) {
			voice.Deliver(c, v, text)
		}
	}
	c.tellGathered()
	scene := c.scene()
	scene.Aimed = voice.Aimed
	c.Game.Narrator.Announce(c.Place(), &scene, audience, m, words)
}

// TellViewer gives a message to one viewer. The view's band is how well they see the actor.
func (voice Voice) TellViewer(c *Call, v narrate.View, m *message.Message, words ...any) {
	scene := c.scene()
	voice.Deliver(c, v, c.Game.Narrator.Render(&scene, v, m, words))
}

// Deliver is TellViewer for a text that is already in words.
func (voice Voice) Deliver(c *Call, v narrate.View, text markup.Text) {
	p := c.Game.players[v.Viewer]
	if p == nil || len(text) == 0 || Ignores(v.Viewer, c.Actor) {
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
	c.World.Tell(v.Viewer, gmcp.Talk(voice.Channel, talker, text.String()))
}

// FarLine is talk that reads the same to all who get it, so it is made only once.
type FarLine struct{ speech, message wire.Output }

// FromAfar makes a line that goes under a talker's own name, to players anywhere.
func (voice Voice) FromAfar(c *Call, talker string, m *message.Message, words ...any) *FarLine {
	scene := c.scene()
	text := c.Game.Narrator.Render(&scene, narrate.View{Band: world.Lit}, m, words)
	return &FarLine{wire.Output{Kind: wire.Speech, Text: text}, gmcp.Talk(voice.Channel, talker, text.String())}
}

// Deliver gives the line to a player, whomever they ignore.
func (l *FarLine) Deliver(to *Player) {
	if len(l.speech.Text) == 0 {
		return
	}
	to.game.World.Tell(to.Body, l.speech)
	if to.view != nil {
		to.game.World.Tell(to.Body, l.message)
	}
}

// Ignored holds the ids of the bodies from whom a character will have nothing.
var Ignored = world.NewPart[[]string]("ignored")

// Ignores reports whether one body, in play or not, ignores another.
func Ignores(body, other *world.Thing) bool { return slices.Contains(Ignored.Of(body), other.ID()) }
