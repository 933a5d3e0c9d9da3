package atlas

import (
	"fmt"
	"image"
	"math"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/content/layout"
)

// symbolScale is the size of a door on a line, against one in a note.
const symbolScale = 1.5

// textWidth is a generous estimate, since the viewer chooses the font.
func textWidth(s string, pixels int) int { return ansi.StringWidth(s) * pixels * 2 / 3 }

func writePage(c canvas, name string, sheets []figure) {
	const margin, gap = 24, 48
	world := packed(sheets, gap)
	key := legend()
	page := headed("title", name, 24, figure{
		image.Point{max(world.size.X, key.size.X), key.size.Y + margin + world.size.Y},
		func(c canvas) {
			key.draw(c)
			c.place(world, image.Point{0, key.size.Y + margin})
		},
	})
	size := page.size.Add(image.Point{2 * margin, 2 * margin})
	c.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d">`+"\n", size.X, size.Y)
	c.printf("<title>%s</title>\n%s", escape(name), definitions)
	c.rect("page", image.Point{}, size)
	c.place(page, image.Point{margin, margin})
	c.printf("</svg>\n")
}

func legend() figure {
	way := func(l look) func(canvas) {
		return func(c canvas) { c.straight(l, image.Point{}, image.Point{12, 0}, symbolScale) }
	}
	room := func(class string) func(canvas) {
		return func(c canvas) { c.rect("room "+class, image.Point{0, -8}, image.Point{36, 16}) }
	}
	entries := []struct {
		meaning string
		sample  func(canvas)
	}{
		{"exit", way(look{})},
		{"one-way exit", way(look{oneWay: true})},
		{"hidden exit", way(look{hidden: true})},
		{"exit named in the box", func(c canvas) { drawStub(c, image.Point{}, image.Point{2, 0}) }},
		{"door", way(look{barrier: door})},
		{"door with a lock", way(look{barrier: unlockedDoor})},
		{"locked door", way(look{barrier: lockedDoor})},
		{"window", way(look{barrier: window})},
		{"start", room("start")},
		{"dark room", room("dark")},
		{"clashing coordinates", room("clash")},
	}
	const columns, width, height = 4, 180, 24
	return figure{image.Point{columns * width, 3 * height}, func(c canvas) {
		for i, entry := range entries {
			at := image.Point{i % columns * width, i/columns*height + height/2}
			c.place(figure{draw: entry.sample}, at)
			c.text("meaning", at.Add(image.Point{44, 4}), entry.meaning)
		}
	}}
}

func sheetFigure(zone *content.Zone, levels [][]placedRoom, w ways) figure {
	var panels []figure
	for _, level := range levels {
		p := newPanel(level, w)
		panels = append(panels, figure{p.size, p.draw})
	}
	heading := zone.ID
	if zone.Name != "" && zone.Name != zone.ID {
		heading = zone.Name + " (" + zone.ID + ")"
	}
	if zone.Draft {
		heading += ", draft"
	}
	return headed("zone", heading, 17, packed(panels, 16))
}

func (p *panel) draw(c canvas) {
	c.rect("panel", image.Point{}, p.size)
	c.text("caption", image.Point{10, 18}, fmt.Sprint("Level ", p.boxes[0].cell.Level))
	for _, l := range p.lines {
		from, to := l.from.port(l.fromOffset), l.to.port(l.toOffset)
		span := to.Sub(from)
		reach := min(int(math.Sqrt(float64(layout.Dot(span, span))))/3, columnGap)
		c.curve(l.look, [4]image.Point{from, from.Add(l.fromOffset.Mul(reach)), to.Add(l.toOffset.Mul(reach)), to}, symbolScale)
	}
	for _, b := range p.boxes {
		b.draw(c, b.room.ID == p.ways.set.Start)
	}
}

func (b *box) draw(c canvas, isStart bool) {
	class := "room"
	if b.room.Light < content.OneLux && !b.room.Outdoors {
		class += " dark"
	}
	if isStart {
		class += " start"
	}
	if b.cell.Clashes {
		class += " clash"
	}
	tip := []string{titleOf(b.room), b.room.ID}
	for _, n := range b.notes {
		tip = append(tip, n.text)
	}
	c.printf("<g id=\"%s\"><title>%s</title>\n", escape(b.room.ID), escape(strings.Join(tip, "\n")))
	corner := b.port(image.Point{-1, -1})
	c.rect(class, corner, image.Point{boxWidth, b.height()})
	baseline := corner.Y + boxPadding + lineHeight - 3
	if len(b.name) == 1 {
		baseline += lineHeight / 2
	}
	for _, text := range b.name {
		c.text("name", image.Point{b.centre.X, baseline}, text)
		baseline += lineHeight
	}
	c.text("key", image.Point{b.centre.X, baseline - 1}, ansi.Truncate(strings.TrimPrefix(b.room.ID, b.room.Zone+"/"), noteCells, "…"))
	at := image.Point{corner.X + boxPadding, corner.Y + b.height() - boxPadding - lineHeight*len(b.notes) + lineHeight/2}
	for _, n := range b.notes {
		c.straight(n.look, at, image.Point{8, 0}, 1)
		c.printf("<a href=\"#%s\">", escape(n.to))
		c.text("note", at.Add(image.Point{28, 3}), ansi.Truncate(n.text, noteCells, "…"))
		c.printf("</a>\n")
		if n.offset != (image.Point{}) {
			drawStub(c, b.port(n.offset), n.offset)
		}
		at.Y += lineHeight
	}
	c.printf("</g>\n")
}

// drawStub marks the side by which a noted exit leaves its room.
func drawStub(c canvas, port, offset image.Point) {
	c.straight(look{}, port, offset.Mul(4), 1)
	c.symbol("onward", port.Add(offset.Mul(12)), 1)
}
