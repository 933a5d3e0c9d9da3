package content

import "time"

// Limits on a world's files.
const (
	maxFileBytes   = 32 << 20
	maxScriptBytes = 1 << 20
)

// Limits on values. A count times a value fits an int64.
const (
	maxNumber     = 1_000_000_000
	maxCoordinate = 1_000_000
	maxLux        = 1_000_000
	maxDuration   = 3650 * 24 * time.Hour
	maxNameBytes  = 1000
	maxAncestors  = 100
	maxExits      = 200
	maxDetails    = 500 // side by side
)

// Limits on what a world spawns. A stack is one thing.
const (
	maxSpawned        = 1_000_000
	maxSpawnedInPlace = 10_000
	maxSpawnDepth     = 100
)
