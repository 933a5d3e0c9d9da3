package atlas

import "math"

// point is a place or a size, in cells or pixels. As on the page, y grows downwards.
type point struct{ x, y int }

func (p point) plus(q point) point  { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point { return point{p.x - q.x, p.y - q.y} }
func (p point) times(n int) point   { return point{p.x * n, p.y * n} }
func (p point) dot(q point) int     { return p.x*q.x + p.y*q.y }

// steps is how many moves a chess king needs to go that far.
func (p point) steps() int { return max(p.x, -p.x, p.y, -p.y) }

// pack sets boxes out in order, in rows that make the whole somewhat wider than
// it is tall. It returns each one's corner and the size of the whole.
func pack(sizes []point, gap int) (corners []point, whole point) {
	area, width := 0, 0
	for _, size := range sizes {
		area += (size.x + gap) * (size.y + gap)
		width = max(width, size.x)
	}
	width = max(width, int(1.4*math.Sqrt(float64(area))))
	var next point
	for _, size := range sizes {
		if next.x+size.x > width {
			next = point{0, whole.y + gap}
		}
		corners = append(corners, next)
		whole = point{max(whole.x, next.x+size.x), max(whole.y, next.y+size.y)}
		next.x += size.x + gap
	}
	return corners, whole
}
