package markup

// BarCells returns how many of a bar's cells a value fills. A bar looks empty only
// when it is, and full only when it is.
func BarCells(value, most float64, width int) int {
	if value > 0 && most > 0 {
		return max(int(min(value/most, 1)*float64(width)), 1)
	}
	return 0
}
