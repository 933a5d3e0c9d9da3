package commands

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/gmcp"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

// LinkDeadGrace is how long a body stays in play after its link is lost.
const LinkDeadGrace = time.Minute

// ErrNoAccount says that nobody has a name.
var ErrNoAccount = errors.New("there is no such character")

// Create claims a name and makes its body.
func (g *Game) Create(name, passwordHash string) error {
	name, err := account.CleanName(name)
	if err != nil {
		return err
	}
	if _, taken := g.Accounts.Get(name); taken {
		return account.ErrNameTaken
	}
	return g.Act(func() error {
		body, err := g.World.NewBody(name)
		if err == nil {
			g.Accounts.Put(account.Account{Name: name, Body: body.ID(), Password: passwordHash, Created: g.World.Now()})
		}
		return err
	})
}

// Body returns the body of a character, in play or not, or nil.
func (g *Game) Body(name string) *world.Thing {
	a, _ := g.Accounts.Get(name)
	return g.World.Thing(a.Body)
}

// Player returns the character of a name if they are in play, else nil.
func (g *Game) Player(name string) *Player { return g.players[g.Body(name)] }

// Players returns who is in play, link-dead or not, in order of arrival.
func (g *Game) Players() []*Player { return slices.Clone(g.roster) }

// Join gives a link a character's body. If another link has it, that one is closed.
func (g *Game) Join(name string, client wire.Client, link Link) (*Player, error) {
	p, previous, err := g.attach(name, client, link)
	if err != nil {
		return nil, err
	}
	p.adoptScreenReader(client)
	p.configure()
	c := g.call(p.Body)
	switch {
	case previous == nil:
		g.insist(func() error { return c.enterPlay() })
	default:
		c.TellActor("You are back, where you left off.")
		if previous.lost() && !previous.lingering {
			c.TellOthers("{Actor} {stir} again.")
		}
	}
	p.noticeSurroundings()
	c.remindAtLogin()
	g.settle()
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
	p.loadSettings()
	if previous = g.players[body]; previous == nil {
		g.roster = append(g.roster, p)
	} else {
		previous.hangUp("Your character has logged in from somewhere else.")
		g.roster[slices.Index(g.roster, previous)] = p
	}
	g.players[body] = p
	return p, previous, nil
}

// insist makes a change that no script may stop. If a hook fails, it is made
// again with the hooks unheard.
func (g *Game) insist(change func() error) {
	err := g.World.Try(change)
	if err == nil {
		return
	}
	if !isRefusal(err) {
		g.reportFault(err)
	}
	g.World.SetHooks(nil)
	defer g.World.SetHooks(hooks{g})
	if err := g.World.Try(change); err != nil {
		g.reportFault(err)
	}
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
		c.TellActor("Welcome to {1}, {2}. Type HELP at any time.\n ", w.Set().Name, a.Name)
	}
	c.Player.markSeen()
	c.TellOthers("{Actor} {appear}.")
	c.arrive()
	c.tellWhatWentHome("{1} could not leave with you, and went back to where it belongs.")
	return nil
}

func (c *Call) tellWhatWentHome(sentence string) {
	for _, returned := range c.World.TakeWentHome(c.Actor) {
		c.TellActor(sentence, english.Capitalize(cmp.Or(returned.Name, "something packed away")))
	}
}

// admits reports whether a player can be in a place.
func (g *Game) admits(place, body *world.Thing) bool {
	return place.IsHabitable() && !g.closedTo(body, place)
}

// closedTo reports whether a place is in a draft zone and the mover is not staff.
func (g *Game) closedTo(mover, place *world.Thing) bool {
	zone := g.World.ZoneOf(place)
	return zone != nil && zone.Draft && g.roleOf(mover) < account.Builder && g.World.ZoneOf(g.World.Start()) != zone &&
		(mover.IsPlayer() || g.World.ZoneOf(mover) != zone)
}

func (g *Game) roleOf(t *world.Thing) account.Role {
	a, _ := g.Accounts.Get(t.Character().Name)
	return a.Role
}

// rescue moves a player whose place a reload has taken away or closed, and moves
// them back if it returns before they have gone anywhere.
func (g *Game) rescue(p *Player) {
	w, body := g.World, p.Body
	belongs := cmp.Or(w.LastPlace(body), w.Successor(body.Holder()))
	move := func() { w.Relocate(body, belongs) }
	switch {
	case belongs == body.Holder() && g.admits(belongs, body):
		return
	case g.admits(belongs, body):
	case g.admits(body.Holder(), body):
		return
	case g.admits(w.Refuge(body), body):
		move = func() { w.Displace(body, w.Refuge(body), belongs) }
	default:
		move = func() { w.Displace(body, w.Start(), belongs) }
	}
	g.insist(func() error {
		c := g.call(body)
		c.TellActor("The world shifts around you.")
		if g.admits(body.Holder(), body) {
			c.TellOthers("{Actor} {vanish}.")
		}
		move()
		c.TellOthers("{Actor} {appear}.")
		return nil
	})
}

// stopWaitingForPlace leaves a displaced player where they are if play, and not an
// edit, has opened their place again, as by putting down the boat that they were in.
func (g *Game) stopWaitingForPlace(p *Player) {
	if place := g.World.LastPlace(p.Body); place != nil && g.admits(place, p.Body) {
		g.World.ForgetDisplacement(p.Body)
	}
}

// LinkLost starts the grace period. It does nothing once the player was taken
// over or has left.
func (p *Player) LinkLost() {
	if p.link == nil {
		return
	}
	p.link, p.view, p.waiting, p.lostAt = nil, nil, nil, p.game.World.Now()
	p.game.call(p.Body).TellOthers("{Actor} {grow} still, as if far away.")
	p.game.settle()
}

func (p *Player) lost() bool { return !p.lostAt.IsZero() }

// Leave takes the body out of play, and closes the link after a last message.
func (p *Player) Leave(message string) {
	g := p.game
	if g.players[p.Body] != p {
		return
	}
	p.view = nil
	g.insist(func() error {
		c := g.call(p.Body)
		c.TellOthers("{Actor} {fade} from the world.")
		g.World.LeavePlay(p.Body)
		if p.link != nil {
			c.tellWhatWentHome("{1} cannot leave with you, and will go back to where it belongs.")
		}
		p.markSeen()
		g.disband(p.Body)
		return nil
	})
	g.settle()
	p.hangUp(message)
	delete(g.players, p.Body)
	g.roster = slices.DeleteFunc(g.roster, func(other *Player) bool { return other == p })
}

func (p *Player) markSeen() {
	a := p.Account()
	a.LastSeen = p.game.World.Now()
	p.game.Accounts.Put(a)
}

func (p *Player) hangUp(message string) {
	if p.link == nil {
		return
	}
	p.send(wire.Output{Text: markup.Plain(message)})
	p.link.Send(gmcp.Goodbye(message))
	p.link.Close()
	p.link, p.view, p.waiting = nil, nil, nil
}

// Stop tells everyone and closes their links. The next start logs them out.
func (g *Game) Stop(message string) {
	for _, p := range g.roster {
		p.hangUp(message)
	}
}

func (g *Game) logOutAllBut(lingering []string) error {
	w := g.World
	for _, name := range lingering {
		if body := g.Body(name); body != nil && body.Holder() != nil && g.players[body] == nil {
			p, _, _ := g.attach(name, wire.Client{}, nil)
			p.lostAt, p.lingering = w.Now(), true
			g.rescue(p)
		}
	}
	for _, name := range g.Accounts.Names() {
		switch body := g.Body(name); {
		case body == nil || !body.IsPlayer():
			return fmt.Errorf("the account %q has no body", name)
		case body.Holder() != nil && g.players[body] == nil:
			g.insist(func() error { w.LeavePlay(body); return nil })
		}
	}
	g.settle()
	return nil
}
