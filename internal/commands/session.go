package commands

import (
	"fmt"
	"slices"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

var (
	welcome    = messages.Add("session.welcome", "Welcome to {world}, {name}. Type <link>HELP</link> at any time.", "world", "name")
	appears    = messages.Add("session.appear", "{Actor} {appear}.")
	backAgain  = messages.Add("session.back", "You are back, where you left off.")
	stirs      = messages.Add("session.stir", "{Actor} {stir} again.")
	growsStill = messages.Add("session.link_lost", "{Actor} {grow} still, as if far away.")
	fades      = messages.Add("session.fade", "{Actor} {fade} from the world.")
	takenOver  = messages.Add("session.taken_over", "Your character has logged in from somewhere else.")

	wentHome = messages.Add("session.went_home",
		"{Belonging} could not leave with you, and went back to where it belongs.", "belonging")
	goesHome = messages.Add("session.goes_home",
		"{Belonging} cannot leave with you, and will go back to where it belongs.", "belonging")
	packedAway = messages.Add("session.packed_away", "something packed away")
)

// Player returns the character of a name if they are in play, else nil.
func (g *Game) Player(name string) *Player { return g.players[g.Body(name)] }

// PlayerOf returns the player of a body that is in play, else nil.
func (g *Game) PlayerOf(body *world.Thing) *Player { return g.players[body] }

// Players returns who is in play, link-dead or not, in order of arrival. It must not be
// changed, and is valid until someone joins or leaves.
func (g *Game) Players() []*Player { return g.roster }

// Join gives a link a character's body. If another link has it, that one is closed.
func (g *Game) Join(name string, client wire.Client, link Link) (*Player, error) {
	p, previous, err := g.attach(name, client, link)
	if err != nil {
		return nil, err
	}
	if client.ScreenReader {
		p.adoptScreenReader()
	}
	p.adoptCharset()
	p.configure()
	c := g.Call(p.Body)
	isNew := p.Account().LastSeen.IsZero()
	if previous == nil {
		g.mustChange(c.enterPlay)
		g.scripts.Wake(p.Body)
	} else {
		c.TellActor(backAgain)
		if !previous.lostAt.IsZero() && !previous.lingering {
			c.TellOthers(stirs)
		}
	}
	p.noticeSurroundings()
	c.reportCreation(isNew)
	c.Report(LoggedIn, nil)
	c.introduceEditor()
	g.finishAction()
	p.setClient(client)
	p.prompt()
	return p, nil
}

// attach makes a Player for a body, in the place of any that it had.
func (g *Game) attach(name string, client wire.Client, link Link) (p, previous *Player, err error) {
	body := g.Body(name)
	if body == nil {
		return nil, nil, ErrNoAccount
	}
	p = &Player{game: g, Body: body, link: link, client: client, activeAt: g.World.Now()}
	p.display = p.Settings().Display
	previous = g.players[body]
	if previous == nil {
		g.roster = append(g.roster, p)
	} else {
		previous.hangUp(p.render(takenOver).String())
		p.parts = previous.parts
		g.roster[slices.Index(g.roster, previous)] = p
	}
	g.players[body] = p
	return p, previous, nil
}

func (c *Call) enterPlay() error {
	g, w := c.Game, c.World
	switch place := w.LastPlace(c.Actor); {
	case place == nil:
		w.Relocate(c.Actor, w.Start())
	case g.admits(place, c.Actor):
		w.Relocate(c.Actor, place)
	default:
		w.Displace(c.Actor, w.Start(), place)
	}
	if a := c.Player.Account(); a.LastSeen.IsZero() {
		b := c.Reply()
		c.Write(b, welcome, w.Set().Name, a.Name)
		if b.Len() > 0 {
			c.Show(b.AddLine().Add(" ")) // a blank line sets it off from the first room
		}
	}
	c.Player.markSeen()
	c.TellOthers(appears)
	Arrive(c)
	c.tellWhatWentHome(wentHome)
	return nil
}

// creationOwed marks a character of whose creation scripts have yet to hear, since one of them failed.
var creationOwed = world.NewPart[bool]("creation owed")

// reportCreation tells features once, and scripts at each login until they have all heard.
func (c *Call) reportCreation(isNew bool) {
	if !isNew && !creationOwed.Of(c.Actor) {
		return
	}
	c.Game.mustChange(func() error {
		if c.Game.scriptsAreOff {
			creationOwed.Set(c.World, c.Actor, true)
		} else {
			creationOwed.Clear(c.World, c.Actor)
		}
		if isNew {
			return c.Emit(Created, nil)
		}
		if err := c.tellScripts(Created.Name, script.Before); err != nil {
			return err
		}
		return c.tellScripts(Created.Name, script.On)
	})
}

func (c *Call) tellWhatWentHome(m *message.Message) {
	for _, returned := range c.World.TakeWentHome(c.Actor) {
		if returned.Name == "" {
			c.TellActor(m, packedAway.With())
		} else {
			c.TellActor(m, returned.Name)
		}
	}
}

// TellBuilders sends text, as it is laid out, to the staff in play but for one.
func (g *Game) TellBuilders(text, but string) {
	styled := markup.Text{{Text: text, Color: markup.Magenta, Style: markup.Pre}}
	for _, p := range g.roster {
		if p.Name() != but && p.Account().Role >= account.Builder {
			p.Notify(styled)
		}
	}
}

func (g *Game) logOutAllBut(lingering []string) error {
	w := g.World
	for _, name := range lingering {
		body := g.Body(name)
		if body == nil || body.Holder() == nil || g.players[body] != nil {
			continue
		}
		p, _, _ := g.attach(name, wire.Client{}, nil) // it fails only without a body
		p.lostAt = w.Now()
		p.lingering = true
		g.Rescue(p)
	}
	for _, name := range g.Accounts.Names() {
		switch body := g.Body(name); {
		case body == nil || !body.IsPlayer():
			return fmt.Errorf("the account %q has no body", name)
		case body.Holder() != nil && g.players[body] == nil:
			g.mustChange(func() error {
				w.LeavePlay(body)
				return nil
			})
		}
	}
	g.finishAction()
	return nil
}
