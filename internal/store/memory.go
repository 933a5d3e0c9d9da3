package store

import (
	"maps"
	"slices"
	"sync"

	"github.com/oxidusd/oxidusd/internal/world"
)

// Memory is a store without a file. It encodes records as a Store does, so a
// world that is loaded from it has made the same round trip.
type Memory struct {
	mu      sync.Mutex
	encoder encoder
	tables  map[string]map[string][]byte
}

// NewMemory returns an empty store.
func NewMemory() *Memory { return &Memory{tables: map[string]map[string][]byte{}} }

// Commit stores all of the records, or none.
func (m *Memory) Commit(records []world.Record) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	batch, err := m.encoder.encode(records)
	if err != nil {
		return err
	}
	changes := latestValues{}
	if err := changes.apply(batch); err != nil {
		return err
	}
	for n, value := range changes {
		if m.tables[n.table] == nil {
			m.tables[n.table] = map[string][]byte{}
		}
		if len(value) == 0 {
			delete(m.tables[n.table], n.key)
		} else {
			m.tables[n.table][n.key] = slices.Clone(value)
		}
	}
	return nil
}

// Each implements world.Source.
func (m *Memory) Each(table string, visit func(key string, decode func(into any) error) error) error {
	m.mu.Lock()
	values := maps.Clone(m.tables[table])
	m.mu.Unlock()
	visitValue := decoding(table, visit)
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if err := visitValue(key, values[key]); err != nil {
			return err
		}
	}
	return nil
}
