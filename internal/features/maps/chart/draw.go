package chart

import (
	"bytes"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/world"
)

// The most rooms that are drawn on each side of the player, and the cells from
// one room to the next.
const (
	reachAcross, reachDown = 6, 4
	pitchAcross, pitchDown = 4, 2
)

// point is a place on the grid of rooms, with y growing southwards.
type point struct{ x, y int }

// sheet is a map being drawn.
type sheet struct {
	Memory
	reach  point
	rows   [][]byte
	rooms  map[point]*world.Thing
	placed map[*world.Thing]bool
	queue  []point
}

// Draw returns the level around a room as lines of at most width cells, and a key
// to the marks in them. Rooms lie where their exits put them, the nearest first.
func (m Memory) Draw(centre *world.Thing, width int) (picture, key string) {
	s := sheet{Memory: m, rooms: map[point]*world.Thing{}, placed: map[*world.Thing]bool{}}
	s.reach = point{min(reachAcross, max(1, (width-5)/(2*pitchAcross))), reachDown}
	for range 2*s.reach.y*pitchDown + 3 {
		s.rows = append(s.rows, bytes.Repeat([]byte{' '}, 2*s.reach.x*pitchAcross+5))
	}
	s.place(point{}, centre)
	for i := 0; i < len(s.queue); i++ {
		s.drawRoom(s.queue[i])
	}
	*s.cell(point{}, 0, 0) = '@'
	picture = s.trimmed()
	return picture, keyTo(picture) + m.undrawn(centre)
}

// undrawn names the ways from the player's room that the picture cannot show.
func (m Memory) undrawn(centre *world.Thing) string {
	var names []string
	for _, w := range m.waysFrom(centre) {
		if direction, isCompass := content.DirectionNamed(w.name); !isCompass || direction.Step[2] != 0 {
			names = append(names, w.name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return " Also from here: " + strings.Join(names, ", ") + "."
}

// cell returns the character at an offset from the middle of a room.
func (s *sheet) cell(at point, dx, dy int) *byte {
	return &s.rows[(at.y+s.reach.y)*pitchDown+1+dy][(at.x+s.reach.x)*pitchAcross+2+dx]
}

func (s *sheet) place(at point, room *world.Thing) {
	s.rooms[at], s.placed[room], s.queue = room, true, append(s.queue, at)
}

func (s *sheet) drawRoom(at point) {
	var up, down bool
	for _, w := range s.waysFrom(s.rooms[at]) {
		switch direction, isCompass := content.DirectionNamed(w.name); {
		case !isCompass:
		case direction.Step[2] == 0:
			s.drawWay(at, point{direction.Step[0], -direction.Step[1]}, w)
		default:
			up, down = up || direction.Step[2] > 0, down || direction.Step[2] < 0
		}
	}
	mark := byte(' ')
	switch {
	case up && down:
		mark = '%'
	case up:
		mark = '^'
	case down:
		mark = 'v'
	}
	*s.cell(at, -1, 0), *s.cell(at, 0, 0), *s.cell(at, 1, 0) = '[', mark, ']'
}

func (s *sheet) drawWay(from, step point, w way) {
	next := point{from.x + step.x, from.y + step.y}
	inside := max(next.x, -next.x) <= s.reach.x && max(next.y, -next.y) <= s.reach.y
	if inside && w.to != nil && s.rooms[next] == nil && !s.placed[w.to] {
		s.place(next, w.to)
	}
	line := lineFor(step)
	switch mark := s.cell(from, step.x*pitchAcross/2, step.y*pitchDown/2); {
	case inside && s.rooms[next] != w.to:
		*mark = '*'
	case *mark == '*' || *mark == '+' || *mark == 'X':
	case w.door:
		*mark = '+'
	case *mark != ' ' && *mark != line:
		*mark = 'X'
	default:
		*mark = line
	}
	if inside && w.to == nil && s.rooms[next] == nil {
		*s.cell(next, 0, 0) = '?'
	}
}

func lineFor(step point) byte {
	switch {
	case step.x == 0:
		return '|'
	case step.y == 0:
		return '-'
	case step.x == step.y:
		return '\\'
	}
	return '/'
}

// trimmed returns the rows without the blank margins.
func (s *sheet) trimmed() string {
	rows := slices.DeleteFunc(s.rows, func(row []byte) bool { return len(bytes.TrimSpace(row)) == 0 })
	margin := len(rows[0])
	for _, row := range rows {
		margin = min(margin, len(row)-len(bytes.TrimLeft(row, " ")))
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = strings.TrimRight(string(row[margin:]), " ")
	}
	return strings.Join(lines, "\n")
}

func keyTo(picture string) string {
	meanings := []string{"@ you", "? unexplored", "+ door", "^ way up", "v way down", "% up and down", "* leads elsewhere"}
	used := slices.DeleteFunc(meanings, func(m string) bool { return !strings.Contains(picture, m[:1]) })
	return "Key: " + strings.Join(used, ", ") + "."
}
