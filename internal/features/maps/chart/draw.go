package chart

import (
	"bytes"
	"image"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content/layout"
	"github.com/oxidusd/oxidusd/internal/world"
)

// The most cells that are drawn on each side of the player, and the characters
// from one cell to the next.
const (
	reachAcross, reachDown = 6, 4
	pitchAcross, pitchDown = 4, 2
)

// sheet is a map being drawn.
type sheet struct {
	*neighbourhood
	lines [][]byte
	// drawn holds the room in each cell of the window. Of rooms that clash, it has one.
	drawn map[image.Point]*neighbour
}

// Draw returns the level around a room as lines of at most width characters, and
// the exits from it that they cannot show. Rooms lie where their coordinates put them.
func (m Memory) Draw(centre *world.Thing, width int) (picture string, undrawn []string) {
	return m.drawSheet(centre, width).trimmed(), m.undrawn(centre)
}

// undrawn names the ways from the player's room that the picture cannot show.
func (m Memory) undrawn(centre *world.Thing) (names []string) {
	for _, w := range m.waysFrom(centre) {
		if !w.isLevel() {
			names = append(names, w.name)
		}
	}
	return names
}

func (m Memory) drawSheet(centre *world.Thing, width int) *sheet {
	const outermost = len("-[@]-") // the characters of a window that is one cell wide
	across := min(reachAcross, max(1, (width-outermost)/(2*pitchAcross)))
	window := image.Rect(-across, -reachDown, across+1, reachDown+1)
	s := &sheet{neighbourhood: m.neighbourhoodOf(centre, window), drawn: map[image.Point]*neighbour{}}
	for range window.Dy()*pitchDown + 1 {
		s.lines = append(s.lines, bytes.Repeat([]byte{' '}, window.Dx()*pitchAcross+1))
	}
	var shown []*neighbour
	for _, n := range s.rooms {
		if cell := s.cellOf(n); cell.In(window) && s.drawn[cell] == nil {
			s.drawn[cell] = n
			shown = append(shown, n)
		}
	}
	for _, n := range shown {
		s.drawRoom(n)
	}
	// These come last, since they must know where the long lines run.
	for _, n := range shown {
		for _, w := range n.ways {
			if w.isLevel() && w.to == nil {
				s.drawUnexplored(s.cellOf(n), w)
			}
		}
	}
	*s.char(middleOf(image.Point{})) = '@'
	return s
}

// middleOf returns the character in the middle of a cell, counted from the player's.
func middleOf(cell image.Point) image.Point { return image.Pt(cell.X*pitchAcross, cell.Y*pitchDown) }

// between returns the character halfway between two cells.
func between(a, b image.Point) image.Point { return middleOf(a.Add(b)).Div(2) }

// char returns a character of the sheet, or nil if it lies beyond the edge.
func (s *sheet) char(at image.Point) *byte {
	at = at.Sub(middleOf(s.window.Min)).Add(image.Pt(pitchAcross/2, pitchDown/2))
	if !at.In(image.Rect(0, 0, len(s.lines[0]), len(s.lines))) {
		return nil
	}
	return &s.lines[at.Y][at.X]
}

func (s *sheet) drawRoom(n *neighbour) {
	cell := s.cellOf(n)
	var up, down bool
	for _, w := range n.ways {
		up = up || w.step()[2] > 0
		down = down || w.step()[2] < 0
		if w.isLevel() && w.to != nil {
			s.drawExplored(cell, w)
		}
	}
	box := "[ ]"
	switch {
	case up && down:
		box = "[%]"
	case up:
		box = "[^]"
	case down:
		box = "[v]"
	}
	for i := range len(box) {
		*s.char(middleOf(cell).Add(image.Pt(i-1, 0))) = box[i]
	}
}

func (s *sheet) drawExplored(from image.Point, w way) {
	step := w.offset()
	beside := between(from, from.Add(step))
	to, isStraight := s.straightEnd(from, w)
	if !isStraight {
		s.mark(beside, '*')
		return
	}
	// A slanting or upright line has a character in each row, and a flat one in each column.
	stride := between(image.Point{}, step)
	if step.Y == 0 {
		stride = step
	}
	for at := beside; s.char(at) != nil; at = at.Add(stride) {
		s.mark(at, lineFor(step))
		if at == between(to, to.Sub(step)) {
			break
		}
	}
	switch {
	case w.door && to.In(s.window):
		s.mark(between(from, to), '+')
	case w.door:
		s.mark(beside, '+')
	}
}

// straightEnd returns the cell that a way leads to, and whether a straight line
// in the way's direction gets there without meeting another room.
func (s *sheet) straightEnd(from image.Point, w way) (to image.Point, isStraight bool) {
	far := s.byRoom[w.to]
	if far == nil {
		return to, false
	}
	to = s.cellOf(far)
	step := w.offset()
	length := layout.Steps(to.Sub(from))
	if length == 0 || to != from.Add(step.Mul(length)) {
		return to, false
	}
	for cell := from.Add(step); cell.In(s.window); cell = cell.Add(step) {
		if met := s.drawn[cell]; met != nil {
			return to, met == far
		}
	}
	return to, true
}

// drawUnexplored always draws one step, since where the far room lies is not the player's to know.
func (s *sheet) drawUnexplored(from image.Point, w way) {
	next := from.Add(w.offset())
	beside := between(from, next)
	if next.In(s.window) {
		beyond := s.char(middleOf(next))
		if s.drawn[next] != nil || *beyond != ' ' && *beyond != '?' {
			s.mark(beside, '*')
			return
		}
		*beyond = '?'
	}
	s.mark(beside, lineFor(w.offset()))
	if w.door {
		s.mark(beside, '+')
	}
}

// overLines holds the marks that hide a line, each of which hides those before it.
const overLines = "X+*"

// mark draws a character of a way. Two different lines make a crossing.
func (s *sheet) mark(at image.Point, mark byte) {
	old := s.char(at)
	oldRank, newRank := strings.IndexByte(overLines, *old), strings.IndexByte(overLines, mark)
	switch {
	case *old == ' ' || newRank > oldRank:
		*old = mark
	case oldRank < 0 && mark != *old:
		*old = 'X'
	}
}

func lineFor(step image.Point) byte {
	switch {
	case step.X == 0:
		return '|'
	case step.Y == 0:
		return '-'
	case step.X == step.Y:
		return '\\'
	}
	return '/'
}

// trimmed returns the picture without its blank margins.
func (s *sheet) trimmed() string {
	margin := len(s.lines[0])
	for _, line := range s.lines {
		margin = min(margin, len(line)-len(bytes.TrimLeft(line, " ")))
	}
	lines := make([]string, len(s.lines))
	for i, line := range s.lines {
		lines[i] = strings.TrimRight(string(line[margin:]), " ")
	}
	return strings.Trim(strings.Join(lines, "\n"), "\n")
}
