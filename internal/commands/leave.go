package commands

import (
	"slices"
	"time"

	"github.com/oxidusd/oxidusd/internal/gmcp"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

const (
	// LinkDeadGrace is how long a body stays in play after its link is lost.
	LinkDeadGrace = time.Minute
	// longestHold is how long a rule pack can keep it there.
	longestHold = 5 * time.Minute
)

// LinkLost starts the grace period. It does nothing once the player was taken
// over or has left.
func (p *Player) LinkLost() {
	if p.link == nil {
		return
	}
	p.dropLink()
	p.lostAt = p.game.World.Now()
	c := p.game.Call(p.Body)
	c.TellOthers(growsStill)
	c.Report(LinkLost, nil)
	p.game.finishAction()
}

var staysBehind = messages.Add("session.stays_behind", "Your character stays in the world for now, and for at most {time}.", "time")

// Quit is Leave for a player who has asked to. If a rule pack holds the body, only the link is closed.
func (p *Player) Quit(farewell string) {
	g := p.game
	hold := p.hold()
	if hold == nil || p.link == nil {
		p.Leave(farewell)
		return
	}
	c := g.Call(p.Body)
	c.tellText(hold.Message)
	c.TellOthers(growsStill)
	p.finishOwnAction()
	p.hangUp(p.render(staysBehind, english.Duration(longestHold)).String())
	p.lostAt = g.World.Now()
	p.hasQuit = true
}

// hold returns the refusal of a rule pack that would not let the player quit just now, or nil.
func (p *Player) hold() *world.Refusal {
	const quitAction = "quit"
	g := p.game
	if !g.scripts.Listens(quitAction) {
		return nil
	}
	event := g.Call(p.Body).scriptEvent(quitAction)
	err := g.World.DryRun(func() error { return g.scripts.HearInPacks(script.Before, event) })
	if err != nil && err != script.ErrDone && !IsRefusal(err) {
		g.ReportFault(err)
	}
	return world.AsRefusal(err)
}

// isDueToLeave is for a player without a link.
func (p *Player) isDueToLeave() bool {
	away := p.game.World.Now().Sub(p.lostAt)
	if away < LinkDeadGrace && !p.hasQuit {
		return false
	}
	return away >= longestHold || p.hold() == nil
}

// finishOwnAction leaves for later what else is to follow, which must find the player gone.
func (p *Player) finishOwnAction() {
	g := p.game
	followUps := g.followUps
	g.followUps = nil
	g.finishAction()
	g.followUps = followUps
}

// Leave takes the body out of play, and closes the link after a last message. It is a
// change of its own: within an action, call it from Game.Afterwards.
func (p *Player) Leave(farewell string) {
	g := p.game
	if g.players[p.Body] != p {
		return
	}
	p.view = nil
	c := g.Call(p.Body)
	c.Report(LoggedOut, nil)
	g.mustChange(func() error {
		c.TellOthers(fades)
		g.World.LeavePlay(p.Body)
		if p.link != nil {
			c.tellWhatWentHome(goesHome)
		}
		p.markSeen()
		return nil
	})
	p.finishOwnAction()
	p.hangUp(farewell)
	delete(g.players, p.Body)
	g.roster = slices.DeleteFunc(g.roster, func(other *Player) bool { return other == p })
}

func (p *Player) markSeen() {
	a := p.Account()
	a.LastSeen = p.game.World.Now()
	p.game.Accounts.Put(a)
}

func (p *Player) hangUp(farewell string) {
	if p.link == nil {
		return
	}
	if farewell != "" {
		p.Notify(markup.Plain(farewell))
	}
	p.link.Send(gmcp.Goodbye(farewell))
	p.link.Close()
	p.dropLink()
}

func (p *Player) dropLink() {
	p.link = nil
	p.view = nil
	p.Abandon()
}

// Stop tells everyone and closes their links. The next start logs them out.
func (g *Game) Stop(farewell string) {
	for _, p := range g.roster {
		p.hangUp(farewell)
	}
}
