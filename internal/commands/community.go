package commands

import (
	"strconv"
	"time"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands/shorthand"
	"github.com/oxidusd/oxidusd/internal/features/help/topics"
	"github.com/oxidusd/oxidusd/internal/features/maps/chart"
	post "github.com/oxidusd/oxidusd/internal/features/post/office"
	"github.com/oxidusd/oxidusd/internal/prefs"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/world"
)

var (
	settingsPart     = world.NewPart[prefs.Settings]("settings")
	channelsLeftPart = world.NewPart[prefs.Set]("channels left")
	ignoredPart      = world.NewPart[prefs.Set]("ignored")
	exploredPart     = world.NewPart[chart.Seen]("explored")
)

// community is the part of a Game that is about players rather than their bodies.
// Its tables are keyed by the ids of bodies, which outlast a rename.
type community struct {
	office  *post.Office
	topics  []topics.Topic
	parties parties

	// reconfigured holds the players whose settings the action in hand has written.
	reconfigured []*Player
	expanded     []shorthand.Command // scratch space
}

func openCommunity(w *world.World, saved world.Source) (c community, err error) {
	c.topics, c.parties = topics.All(), newParties()
	c.office, err = post.Open(w, saved)
	return c, err
}

// forget removes the rows of a character who is being deleted.
func (c *community) forget(body *world.Thing) {
	c.office.Forget(body.ID())
}

// followUp does what must wait until an action can no longer be undone.
func (g *Game) followUp() {
	g.followTrails()
	for _, p := range g.reconfigured {
		p.applySettings()
	}
	g.reconfigured = nil
}

// remindAtLogin tells a player of what waits for them.
func (c *Call) remindAtLogin() {
	if n := c.Game.office.Mail.Unread(c.Actor.ID()); n > 0 {
		c.TellActor("You have {1}. MAIL READ shows the first.", countOf(n, "unread letter"))
	}
	if n := c.Game.office.Reports.Len(); n > 0 && c.Game.roleOf(c.Actor) >= reportsVerb.Role {
		c.TellActor("REPORTS has {1} from players.", countOf(n, "report"))
	}
	if c.Game.Held != "" && c.Game.roleOf(c.Actor) >= account.Builder {
		c.TellActor("The world's files have errors, so {1}. RELOAD shows them.", c.Game.Held)
	}
}

// written returns the call's text as a message from the actor.
func (c *Call) written() post.Message {
	return post.Message{Author: c.Actor.ID(), Signed: c.Player.Name(), At: c.World.Now(), Text: c.Text}
}

// posted is written for a letter, a note or a report, which count against the
// writer's address too. The staff's do not, nor those of a player who has none.
func (c *Call) posted() (post.Message, post.Standing) {
	message, writer := c.written(), c.Player.Account()
	if writer.Role >= account.Builder {
		return message, post.Regular
	}
	standing := post.Newcomer
	if message.At.Sub(writer.Created) >= post.RegularAfter {
		standing = post.Regular
	}
	if addr := c.Player.address(); addr.IsValid() {
		message.Origin = c.Game.office.Origins.Of(addr, standing, c.Game.chance)
	}
	return message, standing
}

// byline returns "Ada, 3 hours ago". It follows a rename, and a new character
// who takes a deleted one's name does not get the credit.
func (c *Call) byline(m post.Message) string {
	name := m.Signed + " (deleted)"
	if author := c.World.Thing(m.Author); author != nil {
		name = author.Character().Name
	}
	if age := c.World.Now().Sub(m.At); age >= time.Minute {
		return name + ", " + english.Duration(age) + " ago"
	}
	return name + ", just now"
}

// limited makes a refusal of a limit that was reached. Other errors, and nil, pass.
func (c *Call) limited(err error) error {
	switch err.(type) {
	case post.Limit, shorthand.Error:
		return c.Refuse("{1}", err.Error())
	}
	return err
}

// countOf returns "1 letter" or "2 letters", for a noun that takes an s.
func countOf(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// characterNamed returns the body of a character, in play or not.
func (c *Call) characterNamed(name string) (*world.Thing, error) {
	if body := c.Game.Body(name); body != nil {
		return body, nil
	}
	return nil, c.Refuse(`No player is called "{1}".`, clipped(name))
}

// forPlayers wraps verbs that need an account, so that a creature which a script
// or a builder sets to run one is refused.
func forPlayers(verbs ...*Verb) []*Verb {
	for i, verb := range verbs {
		guarded := *verb
		guarded.Run = func(c *Call) error {
			if c.Player == nil {
				return c.Refuse("Only a player can do that.")
			}
			return verb.Run(c)
		}
		verbs[i] = &guarded
	}
	return verbs
}
