package world

// Record is the new value of one stored key. Value is immutable and encodes as
// JSON; nil deletes the key.
type Record struct {
	Table, Key string
	Value      any
}

// Source is what was stored: the last value of each Record, by table.
type Source interface {
	// Each visits a table in key order. decode is valid only during the visit.
	Each(table string, visit func(key string, decode func(into any) error) error) error
}
