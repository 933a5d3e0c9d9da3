package circle

// These keep whatever is imported within the limits of templates.
const (
	maxNumber     = 1_000_000_000
	maxPounds     = 1_000_000
	maxMarkup     = 1000
	maxNameBytes  = 250
	maxDetails    = 500
	maxTextBytes  = 64 << 10
	maxNesting    = 6 // holders around an object, its room included
	maxInOnePlace = 5000
	maxPlaced     = 500_000
)
