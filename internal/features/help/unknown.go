package help

import (
	"strings"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/world"
)

var notUnderstood = &commands.Event{
	Name: "not_understood",
	Help: "The actor has typed a line that fits no command, and starts with that word. A `before` listener may set meant " +
		"to a line to read in its place, or refuse with a hint. Whatever else it does is undone.",
	Fields: []string{"word", "line", "meant"},
}

// askScripts lets a game have words for commands that it keeps as data, such as the names of its spells.
func askScripts(c *commands.Call, word, line string) (meant string, refusal error) {
	if !c.Game.Scripts().Listens(notUnderstood.Name) {
		return "", nil
	}
	fields := commands.Fields{"word": word, "line": line, "meant": ""}
	err := c.World.DryRun(func() error { return c.Game.Call(c.Actor).Emit(notUnderstood, fields) })
	return strings.TrimSpace(fields["meant"].(string)), err
}

var helpWanted = &commands.Event{
	Name: "help_wanted",
	Help: "The actor has asked for help on a topic that has no page. A `before` listener may answer, by returning a text. " +
		"Whatever else it does is undone.",
	Fields: []string{"topic"},
}

// writeScriptsAnswer returns only a fault, since the answer comes as a refusal.
func (m *manual) writeScriptsAnswer(topic string) error {
	c := m.call
	err := c.World.DryRun(func() error { return c.Game.Call(c.Actor).Emit(helpWanted, commands.Fields{"topic": topic}) })
	if answer := world.AsRefusal(err); answer != nil {
		m.b.AddText(answer.Message)
		return nil
	}
	return err
}
