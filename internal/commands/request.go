package commands

import (
	"strings"

	"github.com/oxidusd/oxidusd/internal/gmcp"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Request answers a client's GMCP message, whose body is given. It must change nothing.
type Request func(c *Call, data []byte) wire.Output

// requestsOf returns the requests that the game and its features answer, by name in lower case.
func requestsOf(features []Feature) map[string]Request {
	requests := map[string]Request{
		"char.actions":  answerActions,
		"char.complete": answerComplete,
	}
	for _, f := range features {
		for name, request := range f.Requests {
			requests[strings.ToLower(name)] = request
		}
	}
	return requests
}

func (p *Player) request(name string, data []byte) {
	switch answer := p.game.requests[name]; {
	case answer != nil:
		// Whoever asks is answered, such as a terminal that wants no other GMCP.
		p.link.Send(answer(p.game.Call(p.Body), data))
	case name == "core.ping":
		p.send(gmcp.Pong())
	case strings.HasPrefix(name, "char.editor."):
		p.editorRequest(name, data)
	case strings.HasPrefix(name, "core.supports."):
		p.readSupports(name, data)
	case p.game.hasPanel(name):
		p.sendPanels(true)
	case p.view != nil:
		p.view.Answer(name, data)
	}
}

func (p *Player) readSupports(name string, data []byte) {
	if gmcp.Lists(data, "Char.Editor") {
		p.hasTextBox = name != "core.supports.remove"
	}
	restored := p.supports.Read(name, data)
	if restored && p.view != nil {
		p.refreshView()
	}
}

// Illustrate sends the actor's client the picture of a thing, if it has one.
func Illustrate(c *Call, t *world.Thing) {
	if look := t.Appearance(c.Place()); look.Illustration != "" {
		c.World.Tell(c.Actor, gmcp.Illustration(look.Name.String(), look.Illustration))
	}
}
