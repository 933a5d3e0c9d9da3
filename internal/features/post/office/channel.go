package office

import (
	"strconv"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Limits on a channel. A line is short because everyone in play is sent it.
const (
	MaxHistory      = 50
	MaxChannelRunes = 500
)

// Channels is the last lines of each channel. They are kept in a ring of rows, so
// that a new line writes only itself.
type Channels struct {
	lines  *world.Table[Post]
	counts *world.Table[int]
}

func ringKey(channel string, number int) string {
	return channel + "/" + strconv.Itoa(number%MaxHistory)
}

// Add keeps a line, in place of the oldest.
func (c *Channels) Add(channel string, line Post) error {
	if err := commands.CheckLength(line.Text, MaxChannelRunes); err != nil {
		return err
	}
	line.Number, _ = c.counts.Get(channel)
	c.lines.Put(ringKey(channel, line.Number), line)
	c.counts.Put(channel, line.Number+1)
	return nil
}

// History returns a channel's lines, oldest first.
func (c *Channels) History(channel string) []Post {
	var history []Post
	said, _ := c.counts.Get(channel)
	for number := max(0, said-MaxHistory); number < said; number++ {
		line, _ := c.lines.Get(ringKey(channel, number))
		history = append(history, line)
	}
	return history
}
