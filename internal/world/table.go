package world

import (
	"fmt"
	"iter"
	"maps"
	"slices"
)

// Table is a map that is stored and undone with the rest of the world. It
// carries whatever is not a thing: accounts, bans, mail, timers.
//
// Values are shared with the store's goroutine, so a slice or map in one must be
// replaced, never changed.
type Table[V any] struct {
	world *World
	name  string
	rows  map[string]V
}

// recorded is a table of any type.
type recorded interface {
	Keys() []string
	record(key string) Record
}

// row names one key of one table.
type row struct {
	table interface{ record(key string) Record }
	key   string
}

// edit is a change to anything but a thing.
type edit struct {
	row         // to be saved, unless its table is nil
	changes int // how many of the pending changes came before it
	undo    func()
}

// OpenTable loads the table of a name. Each name is opened once.
func OpenTable[V any](w *World, saved Source, name string) (*Table[V], error) {
	t := &Table[V]{world: w, name: name, rows: map[string]V{}}
	w.tables = append(w.tables, t)
	err := saved.Each(name, func(key string, decode func(any) error) error {
		var value V
		if err := decode(&value); err != nil {
			return fmt.Errorf("%s %q: %w", name, key, err)
		}
		t.rows[key] = value
		return nil
	})
	return t, err
}

// Get returns the value under a key.
func (t *Table[V]) Get(key string) (V, bool) {
	value, ok := t.rows[key]
	return value, ok
}

// Len returns the number of keys.
func (t *Table[V]) Len() int { return len(t.rows) }

// Keys returns the keys in order.
func (t *Table[V]) Keys() []string { return slices.Sorted(maps.Keys(t.rows)) }

// All yields the keys and values, in no set order.
func (t *Table[V]) All() iter.Seq2[string, V] { return maps.All(t.rows) }

// Put sets the value under a key.
func (t *Table[V]) Put(key string, value V) {
	t.note(key)
	t.rows[key] = value
}

// Delete removes a key, if it is there.
func (t *Table[V]) Delete(key string) {
	if _, ok := t.rows[key]; ok {
		t.note(key)
		delete(t.rows, key)
	}
}

// DeleteFunc removes the keys that match.
func (t *Table[V]) DeleteFunc(matches func(key string) bool) {
	var keys []string
	for key := range t.rows {
		if matches(key) {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	for _, key := range keys {
		t.Delete(key)
	}
}

func (t *Table[V]) note(key string) {
	before, existed := t.rows[key]
	t.world.noteEdit(row{t, key}, func() {
		if existed {
			t.rows[key] = before
		} else {
			delete(t.rows, key)
		}
	})
}

func (t *Table[V]) record(key string) Record {
	if value, ok := t.rows[key]; ok {
		return Record{t.name, key, value}
	}
	return Record{t.name, key, nil}
}

// Store saves a record with the action in hand, in a table that is not held in memory.
func (w *World) Store(r Record) { w.noteEdit(row{&unheld{r}, r.Key}, func() {}) }

// unheld is a table of one record, which lasts until it is saved.
type unheld struct{ Record }

func (u *unheld) record(string) Record { return u.Record }
