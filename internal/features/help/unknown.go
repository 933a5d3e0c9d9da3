package help

import (
	"strings"

	"github.com/oxidusd/oxidusd/internal/commands"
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
