package atlas

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content/layout"
)

// definitions holds the page's styles and symbols. Each symbol is drawn around its origin.
const definitions = `<style>
text { font: 11px "DejaVu Sans", Verdana, sans-serif; fill: #222 }
.title { font-size: 24px; font-weight: bold }
.zone { font-size: 17px; font-weight: bold }
.caption { fill: #665; font-weight: bold }
.name { text-anchor: middle }
.key { text-anchor: middle; font-size: 9px; fill: #666 }
.note { font-size: 9px; fill: #1c4f8c }
.page { fill: #fff }
.panel { fill: #f7f5ee; stroke: #d8d4c4 }
.room { fill: #fff; stroke: #555 }
.dark { fill: #d3d6de }
.start { fill: #d5f0cf; stroke: #24751b; stroke-width: 3 }
.clash { stroke: #d96a00; stroke-width: 2; stroke-dasharray: 6 3 }
.way { fill: none; stroke: #555; stroke-width: 1.6 }
.hidden { stroke: #8a3ab9; stroke-dasharray: 3 2 }
.one-way { marker-end: url(#arrow) }
</style>
<defs>
<marker id="arrow" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="5" markerHeight="5" orient="auto"><path d="M0 0L8 4L0 8z" fill="#333"/></marker>
<g id="window" fill="#cfe9ff" stroke="#2878b8"><rect x="-4.5" y="-4.5" width="9" height="9"/><path d="M0 -4.5v9M-4.5 0h9"/></g>
<g id="door"><rect x="-3.5" y="-5.5" width="7" height="11" fill="#d9a45b" stroke="#6d4510"/><circle cx="1.3" r="0.9" fill="#6d4510"/></g>
<g id="unlocked" stroke="#6d4510"><path d="M1 -1v-2a2.5 2.5 0 0 1 5 0v1" fill="none" stroke-width="1.4"/><rect x="-4.5" y="-1" width="8" height="6.5" fill="#d9a45b"/></g>
<g id="locked" stroke="#8f1212"><path d="M-2.5 -1v-2a2.5 2.5 0 0 1 5 0v2" fill="none" stroke-width="1.4"/><rect x="-4" y="-1" width="8" height="6.5" fill="#e03a3a"/></g>
<circle id="onward" r="2.5" fill="#fff" stroke="#1c4f8c" stroke-width="1.4"/>
</defs>
`

// canvas writes SVG elements.
type canvas struct{ out *bytes.Buffer }

func (c canvas) printf(format string, args ...any) { fmt.Fprintf(c.out, format, args...) }

func escape(s string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(s)) // a Builder never fails
	return b.String()
}

func (c canvas) text(class string, at image.Point, s string) {
	c.printf("<text class=%q x=\"%d\" y=\"%d\">%s</text>\n", class, at.X, at.Y, escape(s))
}

func (c canvas) rect(class string, corner, size image.Point) {
	c.printf("<rect class=%q x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"5\"/>\n", class, corner.X, corner.Y, size.X, size.Y)
}

func (c canvas) symbol(id string, at image.Point, scale float64) {
	c.printf("<use href=\"#%s\" transform=\"translate(%d %d) scale(%g)\"/>\n", id, at.X, at.Y, scale)
}

// curve draws a way as a cubic Bézier curve, with its barrier halfway along.
func (c canvas) curve(l look, p [4]image.Point, scale float64) {
	class := "way"
	if l.hidden {
		class += " hidden"
	}
	if l.oneWay {
		class += " one-way"
	}
	c.printf("<path class=%q d=\"M%d %dC%d %d %d %d %d %d\"/>\n", class, p[0].X, p[0].Y, p[1].X, p[1].Y, p[2].X, p[2].Y, p[3].X, p[3].Y)
	if l.barrier != noBarrier {
		sum := p[0].Add(p[3]).Add(p[1].Add(p[2]).Mul(3))
		id := [...]string{window: "window", door: "door", unlockedDoor: "unlocked", lockedDoor: "locked"}[l.barrier]
		c.symbol(id, image.Point{sum.X / 8, sum.Y / 8}, scale)
	}
}

// straight draws a way that runs from start for three times third.
func (c canvas) straight(l look, start, third image.Point, scale float64) {
	c.curve(l, [4]image.Point{start, start.Add(third), start.Add(third.Mul(2)), start.Add(third.Mul(3))}, scale)
}

// figure is something of a known size that draws itself from the origin.
type figure struct {
	size image.Point
	draw func(canvas)
}

func (c canvas) place(f figure, corner image.Point) {
	c.printf("<g transform=\"translate(%d %d)\">\n", corner.X, corner.Y)
	f.draw(c)
	c.printf("</g>\n")
}

// packed joins figures into one.
func packed(figures []figure, gap int) figure {
	var sizes []image.Point
	for _, f := range figures {
		sizes = append(sizes, f.size)
	}
	corners, size := layout.Pack(sizes, gap)
	return figure{size, func(c canvas) {
		for i, f := range figures {
			c.place(f, corners[i])
		}
	}}
}

// headed puts a heading above a figure. pixels is the size of the class's font.
func headed(class, heading string, pixels int, body figure) figure {
	top := pixels * 5 / 3
	return figure{image.Point{max(body.size.X, textWidth(heading, pixels)), top + body.size.Y}, func(c canvas) {
		c.text(class, image.Point{0, pixels}, heading)
		c.place(body, image.Point{0, top})
	}}
}
