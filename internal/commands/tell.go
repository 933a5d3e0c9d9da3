package commands

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/gmcp"
	"github.com/oxidusd/oxidusd/internal/prefs"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

const tellColor = markup.BrightMagenta

var tellVerb = Verb{
	Name:    "tell",
	Grammar: []string{"tell <name> <text>"},
	Help:    "Say something in private to a player, wherever they are. It goes under your own name, even in disguise.",
	Talk:    true,
	Run: func(c *Call) error {
		body, err := c.characterNamed(c.Words[0])
		if err != nil {
			return c.Refuse(`No player is called "{1}". WHO lists those in play, and SAY TO speaks to anyone here.`, clipped(c.Words[0]))
		}
		return c.tellPlayer(body, afterName(c.Text))
	},
}

var reply = Verb{
	Name:    "reply",
	Grammar: []string{"reply|r <text>"},
	Help:    "Answer the last player who sent you a tell.",
	Talk:    true,
	Run: func(c *Call) error {
		body := c.World.Thing(c.Player.lastTeller)
		if body == nil {
			return c.Refuse("There is nobody to reply to.")
		}
		return c.tellPlayer(body, c.Text)
	},
}

func (c *Call) tellPlayer(body *world.Thing, text string) error {
	switch to, name := c.Game.players[body], body.Character().Name; {
	case to == c.Player:
		return c.Refuse("You know that already.")
	case c.Game.ignores(body, c.Actor):
		return c.Refuse("{1} is not listening to you.", name)
	case c.Player.ignores(body.ID()):
		return c.Refuse("You are ignoring {1}, who could not answer.", name)
	case to == nil || to.link == nil:
		return c.Refuse("{1} is not connected. MAIL will keep until they are.", name)
	default:
		c.lineFromAfar("tell", tellColor, `You tell `+name+`, "`+text+`"`).deliver(c.Player)
		c.lineFromAfar("tell", tellColor, c.Player.Name()+` tells you, "`+text+`"`).deliver(to)
		before := to.lastTeller
		c.World.OnUndo(func() { to.lastTeller = before })
		to.lastTeller = c.Actor.ID()
		return nil
	}
}

// farLine is talk that reads the same to all who get it, so it is made only once.
type farLine struct{ speech, message wire.Output }

func (c *Call) lineFromAfar(channel string, color markup.Color, text string) *farLine {
	return &farLine{wire.Output{Kind: wire.Speech, Text: markup.Text{{Text: text, Color: color}}}, gmcp.Talk(channel, c.Player.Name(), text)}
}

func (l *farLine) deliver(to *Player) {
	if to.game.World.Tell(to.Body, l.speech); to.view != nil {
		to.game.World.Tell(to.Body, l.message)
	}
}

var ignore = Verb{
	Name:    "ignore",
	Grammar: []string{"ignore", "ignore <name>"},
	Help: fmt.Sprintf(`Get nothing more from a player: no speech, emotes, tells, channel lines, mail, notes or gifts, and no following. `+
		`You can ignore %d. "ignore" alone lists them.`, prefs.MaxIgnored),
	Run: func(c *Call) error {
		// The ids of deleted characters go here, and not by a search of everyone's lists.
		ignored := slices.DeleteFunc(slices.Clone(ignoredPart.Of(c.Actor)), func(id string) bool { return c.World.Thing(id) == nil })
		if len(c.Words) == 0 {
			return c.listIgnored(ignored)
		}
		body, err := c.characterNamed(c.Words[0])
		switch {
		case err != nil:
			return err
		case body == c.Actor:
			return c.Refuse("You cannot ignore yourself.")
		case ignored.Has(body.ID()):
			return c.Refuse("You are already ignoring {1}. UNIGNORE ends that.", body.Character().Name)
		case len(ignored) >= prefs.MaxIgnored:
			return c.Refuse("You are ignoring {1}, which is the most.", countOf(len(ignored), "player"))
		}
		ignoredPart.Set(c.World, c.Actor, ignored.With(body.ID(), true))
		c.TellActor("You are now ignoring {1}.", body.Character().Name)
		if c.Game.parties.leaders[body].leader == c.Actor {
			c.dismiss(body)
		}
		return nil
	},
}

func (c *Call) listIgnored(ids prefs.Set) error {
	names := []string{"nobody"}
	for i, id := range ids {
		names = append(names[:i], c.World.Thing(id).Character().Name)
	}
	c.TellActor("You are ignoring {1}.", english.List(names, "and"))
	return nil
}

var unignore = Verb{
	Name:    "unignore",
	Grammar: []string{"unignore <name>"},
	Help:    "Hear from a player again.",
	Run: func(c *Call) error {
		body, err := c.characterNamed(c.Words[0])
		if err != nil {
			return err
		}
		if !c.Player.ignores(body.ID()) {
			return c.Refuse("You are not ignoring {1}.", body.Character().Name)
		}
		ignoredPart.Set(c.World, c.Actor, ignoredPart.Of(c.Actor).With(body.ID(), false))
		c.TellActor("You are no longer ignoring {1}.", body.Character().Name)
		return nil
	},
}

func (p *Player) ignores(bodyID string) bool { return ignoredPart.Of(p.Body).Has(bodyID) }

// ignores is Player.ignores for a body that may be out of play, or a creature.
func (g *Game) ignores(body, other *world.Thing) bool {
	return ignoredPart.Of(body).Has(other.ID())
}

// idleShownAfter is when who starts to mention that a player has not typed.
const idleShownAfter = 5 * time.Minute

var who = Verb{
	Name:    "who",
	Grammar: []string{"who|users"},
	Help:    "List who is playing, and who of them is staff or idle.",
	Run: func(c *Call) error {
		entries := make([]string, len(c.Game.roster))
		for i, p := range c.Game.roster {
			entries[i] = p.whoEntry()
		}
		slices.Sort(entries)
		c.page(c.Write().Add("Playing now: ").Add(english.List(entries, "and")).Add("."))
		return nil
	},
}

func (p *Player) whoEntry() string {
	var notes []string
	if role := p.Account().Role; role > account.Player {
		notes = append(notes, role.String())
	}
	if p.link == nil {
		notes = append(notes, "not connected")
	} else if p.Idle() >= idleShownAfter {
		notes = append(notes, "idle for "+english.Duration(p.Idle()))
	}
	if len(notes) == 0 {
		return p.Name()
	}
	return p.Name() + " (" + strings.Join(notes, ", ") + ")"
}
