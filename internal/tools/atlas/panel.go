package atlas

import (
	"cmp"
	"image"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/content/layout"
)

// Sizes are in pixels, or in cells of text where they say so.
const (
	boxWidth      = 144
	boxPadding    = 5
	lineHeight    = 14
	columnGap     = 48
	rowGap        = 40
	panelMargin   = 28
	nameCells     = 19
	noteCells     = 21
	maxNameLines  = 3
	maxCurveCells = 3 // a longer bent exit would cross too many rooms to be followed
)

// box is a room as it is drawn.
type box struct {
	placedRoom
	name   []string // in lines
	notes  []note
	centre image.Point
}

// note stands in a room's box for a way that no line on the panel can show.
type note struct {
	look
	text, to string
	offset   image.Point // where it leaves the box, if it has a direction on the page
}

// line joins two rooms of a panel. The offsets are the sides that it leaves them by.
type line struct {
	look
	from, to             *box
	fromOffset, toOffset image.Point
}

func (b *box) height() int {
	return 2*boxPadding + lineHeight*(1+max(len(b.name), 2)+len(b.notes))
}

// port returns the point of the box's edge that lies in a direction.
func (b *box) port(offset image.Point) image.Point {
	return b.centre.Add(image.Point{offset.X * boxWidth / 2, offset.Y * b.height() / 2})
}

// panel is one level of a zone.
type panel struct {
	ways  ways
	boxes []*box
	byID  map[string]*box
	cells map[image.Point]bool
	lines []line
	size  image.Point
}

func newPanel(level []placedRoom, w ways) *panel {
	p := &panel{ways: w, byID: map[string]*box{}, cells: map[image.Point]bool{}}
	for _, placed := range level {
		b := &box{placedRoom: placed, name: wrapName(titleOf(placed.room))}
		p.boxes = append(p.boxes, b)
		p.byID[b.room.ID] = b
		p.cells[b.cell.Point] = true
	}
	for _, b := range p.boxes {
		for i := range b.room.Exits {
			if exit := &b.room.Exits[i]; exit.To != "" && !p.addLine(b, exit) {
				b.addNote(exit.Name, exit.To, w.lookOf(b.room.ID, exit), flatOffset(exit))
			}
		}
		for _, to := range w.windows[b.room.ID] {
			b.addNote("window", to, look{barrier: window}, image.Point{})
		}
	}
	p.measure()
	return p
}

func titleOf(room *content.Template) string {
	return cmp.Or(room.Short.String(), room.Name.String())
}

func wrapName(name string) []string {
	lines := strings.SplitN(ansi.Wrap(name, nameCells, ""), "\n", maxNameLines)
	last := &lines[len(lines)-1]
	*last = ansi.Truncate(strings.ReplaceAll(*last, "\n", " "), nameCells, "…")
	return lines
}

func (b *box) addNote(label, to string, l look, offset image.Point) {
	if direction, _ := content.DirectionNamed(label); offset != (image.Point{}) {
		label = strings.ToUpper(direction.Short)
	}
	b.notes = append(b.notes, note{l, label + ": " + strings.TrimPrefix(to, b.room.Zone+"/"), to, offset})
}

// addLine reports whether a line can show the exit. A line that shows both an
// exit and its way back is added for only one of the two.
func (p *panel) addLine(from *box, exit *content.Exit) bool {
	to := p.byID[exit.To]
	l := line{p.ways.lookOf(from.room.ID, exit), from, to, flatOffset(exit), flatOffset(exit).Mul(-1)}
	if to == nil || to == from || l.fromOffset == (image.Point{}) {
		return false
	}
	back := p.ways.back(from.room.ID, exit)
	if back != nil {
		l.toOffset = flatOffset(back)
		if l.toOffset == (image.Point{}) || p.ways.back(to.room.ID, back) != exit {
			return false
		}
		other := p.ways.lookOf(to.room.ID, back)
		l.barrier = max(l.barrier, other.barrier)
		l.hidden = l.hidden || other.hidden
	}
	if !p.isLegible(l) {
		return false
	}
	if back == nil || from.room.ID < to.room.ID {
		p.lines = append(p.lines, l)
	}
	return true
}

// isLegible reports whether a line would run straight and clear of other rooms,
// or else make a short curve that does not double back.
func (p *panel) isLegible(l line) bool {
	span := l.to.cell.Sub(l.from.cell.Point)
	length := layout.Steps(span)
	if span != l.fromOffset.Mul(length) || l.toOffset != l.fromOffset.Mul(-1) {
		leaving, arriving := layout.Dot(span, l.fromOffset), -layout.Dot(span, l.toOffset)
		return length <= maxCurveCells && leaving >= 0 && arriving >= 0 && leaving+arriving > 0
	}
	for i := 1; i < length; i++ {
		if p.cells[l.from.cell.Add(l.fromOffset.Mul(i))] {
			return false
		}
	}
	return true
}

// measure makes each row as tall as its tallest box, and places the boxes.
func (p *panel) measure() {
	heights := make([]int, len(p.boxes)) // no row is empty
	for _, b := range p.boxes {
		heights[b.cell.Y] = max(heights[b.cell.Y], b.height())
	}
	middles := make([]int, len(heights))
	top := panelMargin + lineHeight // below the caption
	for row, height := range heights {
		middles[row] = top + height/2
		top += height + rowGap
	}
	for _, b := range p.boxes {
		b.centre = image.Point{panelMargin + boxWidth/2 + b.cell.X*(boxWidth+columnGap), middles[b.cell.Y]}
		corner := b.port(image.Point{1, 1})
		p.size = image.Point{max(p.size.X, corner.X+panelMargin), max(p.size.Y, corner.Y+panelMargin)}
	}
}
