package commands

import (
	"strconv"
	"strings"
	"time"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands/shorthand"
	"github.com/oxidusd/oxidusd/internal/features/maps/chart"
	"github.com/oxidusd/oxidusd/internal/gmcp"
	"github.com/oxidusd/oxidusd/internal/prefs"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Link is the way to a player's client. Neither method blocks.
type Link interface {
	Send(wire.Output)
	// Close ends the connection after what was sent.
	Close()
}

// Player is one login's hold on a body. Nothing in it is saved.
type Player struct {
	Body *world.Thing

	game     *Game
	link     Link // nil once lost or closed
	client   wire.Client
	view     *gmcp.View
	supports gmcp.Supports

	activeAt  time.Time
	lostAt    time.Time
	lingering bool // link-dead only because of a restart

	// What the player was last shown, so that they can be told what differs.
	arrival uint64
	band    world.Band

	// While the client is behind, what it is not sent is only noted.
	behind      bool
	missedLines int
	staleView   bool

	// Copies of the player's rows.
	settings prefs.Settings
	explored chart.Seen

	shownPrompt string        // the player's own, while it waits for their line
	unread      []markup.Text // the rows that the pager holds back
	lastTeller  string        // a body's id

	waiting, last []shorthand.Command
	it            []*world.Thing // what "it" and "them" may mean
	question      *question
	dialogue      *Dialogue
	leaving       bool
	// afterwards is a change of its own that a verb has asked for, such as a kick.
	afterwards func()
}

// Dialogue takes a player's next line in place of the parser.
type Dialogue struct {
	Prompt markup.Text
	Secret bool
	// Answer runs like a verb. It may start another Dialogue.
	Answer func(c *Call, line string) error
}

// Name returns the character's own name, whatever their disguise.
func (p *Player) Name() string { return p.Body.Character().Name }

// Account returns the player's account.
func (p *Player) Account() account.Account {
	a, _ := p.game.Accounts.Get(p.Name())
	return a
}

// Link returns the player's link, which is nil while they are link-dead.
func (p *Player) Link() Link { return p.link }

// Idle returns how long ago the player last typed.
func (p *Player) Idle() time.Duration { return p.game.World.Now().Sub(p.activeAt) }

// Input deals with one thing that the client sent.
func (p *Player) Input(in wire.Input) {
	if p.link == nil {
		return
	}
	switch in.Kind {
	case wire.Line:
		p.activeAt, p.shownPrompt = p.game.World.Now(), ""
		line := in.Text
		if p.dialogue != nil && p.dialogue.Secret {
			line = in.Secret()
		}
		p.read(line)
	case wire.LongLine:
		p.send(wire.Output{Text: markup.Plain("That line is over " + strconv.Itoa(wire.MaxLineBytes) + " bytes, so none of it was run.")})
		p.prompt()
	case wire.Request:
		p.request(in.Text, in.Data)
	case wire.ClientChanged:
		if in.Client.ScreenReader && !p.client.ScreenReader {
			p.adoptScreenReader(*in.Client)
			p.configure()
			p.game.settle()
		}
		p.setClient(*in.Client)
	}
}

// Busy reports whether commands of an earlier line are waiting for Step.
func (p *Player) Busy() bool { return len(p.waiting) > 0 }

// Step runs the next waiting command.
func (p *Player) Step() {
	next := p.waiting[0]
	p.waiting = p.waiting[1:]
	p.obey(p.game.call(p.Body), next)
	p.finishCommand()
}

func (p *Player) read(line string) {
	c := p.game.call(p.Body)
	if d := p.dialogue; d != nil {
		p.dialogue = nil
		c.attempt(func() error { return d.Answer(c, line) })
	} else {
		p.begin(c, line)
	}
	p.finishCommand()
}

func (p *Player) finishCommand() {
	p.game.settle()
	if next := p.afterwards; next != nil {
		p.afterwards = nil
		next()
	}
	if p.leaving {
		p.Leave("Goodbye. Your belongings will be waiting for you.")
	} else if !p.Busy() {
		p.prompt()
	}
}

// send goes straight to the link. What an action may still undo goes through World.Tell.
func (p *Player) send(output wire.Output) {
	if p.settings.ScreenReader {
		output.Text = aloud(output.Text)
	}
	if p.link != nil && (output.Kind != wire.Message || p.client.GMCP && p.supports.Wants(output.Name)) {
		p.link.Send(output)
	}
}

func (p *Player) setClient(client wire.Client) {
	p.client = client
	switch {
	case !client.GMCP:
		p.view = nil
	case p.view == nil:
		p.view = gmcp.NewView(p.game.World, p.Body, p.send)
	}
}

func (p *Player) request(name string, data []byte) {
	switch {
	case name == "core.ping":
		p.send(gmcp.Pong())
	case strings.HasPrefix(name, "core.supports."):
		if p.supports.Read(name, data) && p.view != nil {
			p.view.Refresh()
		}
	case p.view != nil:
		p.view.Answer(name, data)
	}
}

func (p *Player) remember(eye world.Eye) { p.arrival, p.band = p.Body.Arrival(), eye.Band }

// noticeSurroundings shows the player a place that something else has moved
// them to, or tells them how the light has changed.
func (p *Player) noticeSurroundings() {
	if p.Body.Holder() == nil {
		return
	}
	eye, before := p.game.World.Eye(p.Body), p.band
	p.explore(eye)
	switch {
	case p.arrival != p.Body.Arrival():
		p.game.call(p.Body).arrive()
	case before != eye.Band:
		p.remember(eye)
		p.game.call(p.Body).noticeLight(before, eye.Band)
	}
}
