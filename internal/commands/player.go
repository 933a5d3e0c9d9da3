package commands

import (
	"net/netip"
	"time"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands/shorthand"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/gmcp"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Link is the way to a player's client. Neither method blocks.
type Link interface {
	Send(wire.Output)
	// Close ends the connection after what was sent.
	Close()
}

// Remote is a Link that comes over a network.
type Remote interface {
	Addr() netip.Addr
}

// Player is one login's hold on a body. Nothing in it is saved.
type Player struct {
	Body *world.Thing

	game     *Game
	link     Link // nil once lost or closed
	client   wire.Client
	display  wire.Display // as the link was last configured
	view     *gmcp.View
	supports gmcp.Supports
	// panels holds the bodies that the client was last sent, as of a set and a revision of the player's body.
	panels        []any
	panelSet      *content.Set
	panelRevision uint16
	// hasTextBox is set for a client that edits a draft by itself, and not line by line.
	hasTextBox bool

	activeAt  time.Time
	lostAt    time.Time
	hasQuit   bool // and a rule pack holds the body
	lingering bool // link-dead only because of a restart

	// While the client is behind, what it is not sent is only noted.
	behind      bool
	missedLines int
	staleView   bool

	shownPrompt   string // the player's own, while it waits for their line
	waiting, last []shorthand.Command

	undoable
}

// undoable is what an action can change of a session. Within one it is written only through edit.
type undoable struct {
	// What the player was last shown, so that they can be told what differs.
	arrival uint64
	band    world.Band

	errand   string         // see Player.Continue
	it       []*world.Thing // what "it" and "them" may mean
	question *question
	dialogue *Dialogue
	unread   []markup.Text  // the rows that the pager holds back
	parts    map[string]any // see SessionPart
}

// edit returns the session's state, whose changes are undone with the action in hand.
func (p *Player) edit() *undoable {
	before := p.undoable
	p.game.World.OnUndo(func() { p.undoable = before })
	return &p.undoable
}

// Name returns the character's own name, whatever their disguise.
func (p *Player) Name() string { return p.Body.Character().Name }

// Account returns the player's account.
func (p *Player) Account() account.Account {
	a, _ := p.game.Accounts.Get(p.Name())
	return a
}

// Call returns an empty call whose actor is the player.
func (p *Player) Call() *Call { return p.game.Call(p.Body) }

// Link returns the player's link, which is nil while they are link-dead.
func (p *Player) Link() Link { return p.link }

// Client returns what the player's client has said of itself.
func (p *Player) Client() wire.Client { return p.client }

// Address is not valid for a player who is link-dead or not on a network.
func (p *Player) Address() netip.Addr {
	if remote, ok := p.link.(Remote); ok {
		return remote.Addr()
	}
	return netip.Addr{}
}

// Idle returns how long ago the player last typed.
func (p *Player) Idle() time.Duration { return p.game.World.Now().Sub(p.activeAt) }

var lineTooLong = messages.Add("line.too_long", "That line is over {most} bytes, so none of it was run.", "most")

// Input deals with one thing that the client sent.
func (p *Player) Input(in wire.Input) {
	if p.link == nil {
		return
	}
	switch in.Kind {
	case wire.Line:
		p.activeAt = p.game.World.Now()
		p.shownPrompt = ""
		p.game.guard(func() { p.read(in) })
		p.finishCommand()
	case wire.LongLine:
		p.Notify(p.render(lineTooLong, wire.MaxLineBytes))
		p.prompt()
	case wire.Request:
		p.game.guard(func() { p.request(in.Text, in.Data) })
		p.game.finishAction() // a menu may have run scripts
	case wire.ClientChanged:
		if in.Client.ScreenReader && !p.client.ScreenReader {
			p.adoptScreenReader()
			p.configure()
			p.game.finishAction()
		}
		p.setClient(*in.Client)
	}
}

// Busy reports whether commands of an earlier line are waiting for Step.
func (p *Player) Busy() bool { return p.errand != "" || len(p.waiting) > 0 }

// Step runs the next waiting command.
func (p *Player) Step() {
	next := shorthand.Command{Line: p.errand, Stride: true}
	p.errand = ""
	if next.Line == "" {
		next = p.waiting[0]
		p.waiting = p.waiting[1:]
	}
	p.game.guard(func() { p.obey(next) })
	p.finishCommand()
}

func (p *Player) read(in wire.Input) {
	switch {
	case p.dialogue == nil:
		p.begin(in.Text)
	case p.dialogue.Secret:
		p.answer(in.Secret())
	default:
		p.answer(in.Text)
	}
}

func (p *Player) finishCommand() {
	p.game.finishAction()
	if p.link != nil && !p.Busy() {
		p.prompt()
	}
}

// Notify sends text straight to the link. It is for what comes outside any action, as a
// Host's answer does. What an action may still undo goes through its Call.
func (p *Player) Notify(text markup.Text) {
	if len(text) > 0 {
		p.send(wire.Output{Text: text})
	}
}

func (p *Player) render(m *message.Message, words ...any) markup.Text {
	return p.game.Call(p.Body).Render(m, words...)
}

func (p *Player) send(output wire.Output) {
	if p.link == nil {
		return
	}
	if p.display.ScreenReader {
		output.Text = aloud(output.Text)
	}
	if output.Kind != wire.Message || p.client.GMCP && p.supports.Wants(output.Name) {
		p.link.Send(output)
	}
}

func (p *Player) setClient(client wire.Client) {
	p.client = client
	switch {
	case !client.GMCP:
		p.view = nil
	case p.view == nil:
		p.game.guard(func() { p.view = gmcp.NewView(p.game.World, p.Body, p.send) })
		p.sendPanels(true)
	}
}
