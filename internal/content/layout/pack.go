package layout

import (
	"image"
	"math"
)

// Dot is positive if two offsets point the same way, and zero if they are at right angles.
func Dot(p, q image.Point) int { return p.X*q.X + p.Y*q.Y }

// Steps is how many moves a chess king needs to cover an offset.
func Steps(p image.Point) int { return max(p.X, -p.X, p.Y, -p.Y) }

// Pack sets boxes out in order, in rows that make the whole somewhat wider than
// it is tall. It returns each one's corner and the size of the whole.
func Pack(sizes []image.Point, gap int) (corners []image.Point, whole image.Point) {
	area, width := 0, 0
	for _, size := range sizes {
		area += (size.X + gap) * (size.Y + gap)
		width = max(width, size.X)
	}
	width = max(width, int(1.4*math.Sqrt(float64(area))))
	var next image.Point
	for _, size := range sizes {
		if next.X+size.X > width {
			next = image.Point{0, whole.Y + gap}
		}
		corners = append(corners, next)
		whole = image.Point{max(whole.X, next.X+size.X), max(whole.Y, next.Y+size.Y)}
		next.X += size.X + gap
	}
	return corners, whole
}
