package talk

import (
	"slices"
	"strings"
	"time"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

var (
	tellSent     = messages.Add("tell.done", `<color fg="bright-magenta">You tell {name}, "{words}"</color>`, "name", "words")
	tellHeard    = messages.Add("tell.heard", `<color fg="bright-magenta">{name} tells you, "{words}"</color>`, "name", "words")
	tellNobody   = messages.Add("tell.nobody", `No player is called "{name}". <link>WHO</link> lists those in play, and SAY TO speaks to anyone here.`, "name")
	tellCreature = messages.Add("tell.creature", "TELL is for players. You could ASK {other} ABOUT something, or SAY it.")
	tellSelf     = messages.Add("tell.self", "You know that already.")
	tellIgnored  = messages.Add("tell.ignored", "{name} is not listening to you.", "name")
	tellIgnoring = messages.Add("tell.ignoring", "You are ignoring {name}, who could not answer.", "name")
	tellAbsent   = messages.Add("tell.absent", "{name} is not connected. MAIL will keep until they are.", "name")
	replyNobody  = messages.Add("reply.nobody", "There is nobody to reply to.")
)

// lastTeller holds the id of the body whom reply answers.
var lastTeller = world.NewPart[string]("teller")

var tell = &commands.Verb{
	Name:    "tell",
	Aside:   true,
	Grammar: []string{"tell <name> <speech>"},
	Help:    "Say something in private to a player, wherever they are. It goes under your own name, even in disguise.",
	Needs:   commands.APlayer | commands.AVoice,
	Menu:    commands.Menu{Entries: tellEntries},
	Run: func(c *commands.Call) error {
		body := c.Game.Body(c.Words[0])
		if body == nil {
			return refuseName(c, c.Words[0])
		}
		return tellPlayer(c, body, commands.AfterName(c.Text))
	},
}

// refuseName is for a name that no player has, though a creature here may.
func refuseName(c *commands.Call, name string) error {
	eye, words := c.Eye(), grammar.Tokenize(nil, name)
	for _, t := range eye.Place.Occupants() {
		likeness, _ := commands.Match(t.Appearance(nil), words)
		if likeness.Whole && t.IsLiving() && !t.IsPlayer() && eye.Sees(t) >= world.Dim {
			return c.About(nil, t).Refuse(tellCreature)
		}
	}
	return c.Refuse(tellNobody, commands.Clipped(name))
}

var tellInMenu = messages.Add("tell.menu", "Tell…")

// tellEntries has none for a player in disguise, whom the name would give away.
func tellEntries(c *commands.Call) []commands.Entry {
	if t := c.Object; t == nil || t == c.Actor || !t.IsPlayer() || t.Disguised() {
		return nil
	}
	return []commands.Entry{{Label: c.Render(tellInMenu), Command: "tell " + c.Object.Character().Name + " "}}
}

var reply = &commands.Verb{
	Name:    "reply",
	Aside:   true,
	Grammar: []string{"reply|r <speech>"},
	Help:    "Answer the last player who sent you a tell.",
	Needs:   commands.APlayer | commands.AVoice,
	Run: func(c *commands.Call) error {
		body := c.World.Thing(lastTeller.Of(c.Actor))
		if body == nil {
			return c.Refuse(replyNobody)
		}
		telling := c.About(nil, nil)
		telling.Words = []string{body.Character().Name}
		return telling.Do("tell")
	},
}

func tellPlayer(c *commands.Call, body *world.Thing, text string) error {
	to, name := c.Game.PlayerOf(body), body.Character().Name
	switch {
	case to == c.Player:
		return c.Refuse(tellSelf)
	case commands.Ignores(body, c.Actor):
		return c.Refuse(tellIgnored, name)
	case commands.Ignores(c.Actor, body):
		return c.Refuse(tellIgnoring, name)
	case to == nil || to.Link() == nil:
		return c.Refuse(tellAbsent, name)
	}
	voice, talker := commands.Voice{Channel: "tell"}, c.Player.Name()
	voice.FromAfar(c, talker, tellSent, name, text).Deliver(c.Player)
	voice.FromAfar(c, talker, tellHeard, talker, text).Deliver(to)
	if lastTeller.Of(body) != c.Actor.ID() {
		lastTeller.Set(c.World, body, c.Actor.ID())
	}
	return nil
}

// idleShownAfter is when who starts to mention that a player has not typed.
const idleShownAfter = 5 * time.Minute

var (
	playingNow   = messages.Add("who.list", "Playing now: {players}.", "players")
	notConnected = messages.Add("who.link_dead", "not connected")
	idleFor      = messages.Add("who.idle", "idle for {time}", "time")
)

var who = &commands.Verb{
	Name:    "who",
	Aside:   true,
	Grammar: []string{"who|users"},
	Help:    "List who is playing, and who of them is staff or idle.",
	Needs:   commands.APlayer,
	Run: func(c *commands.Call) error {
		var entries []string
		for _, p := range c.Game.Players() {
			entries = append(entries, whoEntry(c, p))
		}
		slices.Sort(entries)
		b := c.Reply()
		c.Write(b, playingNow, narrate.Phrase(func(b *markup.Builder) bool {
			b.Add(english.List(entries, "and"))
			return len(entries) > 1
		}))
		c.Page(b)
		return nil
	},
}

func whoEntry(c *commands.Call, p *commands.Player) string {
	var notes []string
	if role := p.Account().Role; role > account.Player {
		notes = append(notes, role.String())
	}
	if p.Link() == nil {
		notes = append(notes, c.Render(notConnected).String())
	} else if p.Idle() >= idleShownAfter {
		notes = append(notes, c.Render(idleFor, english.Duration(p.Idle())).String())
	}
	if len(notes) == 0 {
		return p.Name()
	}
	return p.Name() + " (" + strings.Join(notes, ", ") + ")"
}
