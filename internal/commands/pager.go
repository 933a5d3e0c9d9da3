package commands

import (
	"strings"

	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/render"
)

// Page is Show for a reply that may be long. What does not fit on the screen
// waits for the player, unless their next command is waiting already.
func (c *Call) Page(b *markup.Builder) {
	p := c.Player
	if p == nil || p.pageRows() == 0 || p.Busy() {
		c.Show(b)
		return
	}
	text := b.Text()
	if render.Rows(text, p.Width()) <= p.pageRows() {
		c.tellText(text)
		return
	}
	p.showPage(render.Lines(text, p.Width()))
}

// showPage shows the first of some rows, and holds back the rest.
func (p *Player) showPage(rows []markup.Text) {
	n := min(p.pageRows(), len(rows))
	if n == 0 {
		n = len(rows) // the window's size is no longer known
	}
	c := p.game.Call(p.Body)
	b := c.Reply()
	for i, row := range rows[:n] {
		if i > 0 {
			b.Add("\n")
		}
		b.AddText(row)
	}
	p.edit().unread = rows[n:]
	c.Show(b)
}

// turnPage reports whether a line was meant for the pager. Any other ends the paging.
func (p *Player) turnPage(line string) bool {
	if len(p.unread) == 0 {
		return false
	}
	word := strings.ToLower(strings.TrimSpace(line))
	if word == "" || word == "more" {
		p.showPage(p.unread)
		return true
	}
	p.unread = nil
	return word == "q"
}

// pageRows returns how many rows fit above the prompt, or 0 for no paging. A
// screen reader has its own ways through long text, whatever its window.
func (p *Player) pageRows() int {
	settings := p.Settings()
	height := settings.Page
	if height == 0 && !settings.ScreenReader {
		height = p.client.Height
	}
	if height < MinPage {
		return 0
	}
	return height - 1
}
