package commands

import (
	"cmp"
	"strings"

	"github.com/oxidusd/oxidusd/internal/prefs"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/render"
)

// page is Show for a reply that may be long. What does not fit on the screen
// waits for the player, unless their next command is waiting already.
func (c *Call) page(b *markup.Builder) {
	p := c.Player
	if p == nil || p.pageRows() == 0 || p.Busy() {
		c.Show(b)
		return
	}
	text := b.Text()
	if render.Rows(text, p.width()) <= p.pageRows() {
		c.Show(b.AddText(text))
		return
	}
	p.unread = render.Lines(text, p.width())
	c.showPage()
}

func (c *Call) showPage() {
	p, b := c.Player, c.Write()
	n := min(p.pageRows(), len(p.unread))
	if n == 0 {
		n = len(p.unread) // the window's size is no longer known
	}
	for _, row := range p.unread[:n] {
		b.AddText(row).Add("\n")
	}
	text := b.Text()
	last := &text[len(text)-1]
	last.Text = strings.TrimSuffix(last.Text, "\n")
	p.unread = p.unread[n:]
	c.Show(b.AddText(text))
}

// turnPage reports whether a line was meant for the pager. Any other ends the paging.
func (p *Player) turnPage(c *Call, line string) bool {
	if len(p.unread) == 0 {
		return false
	}
	word := strings.ToLower(strings.TrimSpace(line))
	if word == "" || word == "more" {
		c.showPage()
		return true
	}
	p.unread = nil
	return word == "q"
}

func (p *Player) width() int { return cmp.Or(p.settings.Width, p.client.Width, render.DefaultWidth) }

// pageRows returns how many rows fit above the prompt, or 0 for no paging. A
// screen reader has its own ways through long text, whatever its window.
func (p *Player) pageRows() int {
	height := p.settings.Page
	if height == 0 && !p.settings.ScreenReader {
		height = p.client.Height
	}
	if height < prefs.MinPage {
		return 0
	}
	return height - 1
}
