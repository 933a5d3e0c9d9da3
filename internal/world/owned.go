package world

import (
	"encoding/json"
	"fmt"
	"strings"
)

// ownedTable is a table whose records belong to things. A record's key is its owner's
// id, a space and its name, and its value is in one of the owner's trees.
type ownedTable struct {
	world *World
	name  string
	tree  func(*state) **tree
}

func ownedKey(owner *Thing, name string) string { return owner.id + " " + name }

func (o *ownedTable) record(key string) Record {
	id, name, _ := strings.Cut(key, " ")
	owner := o.world.things[id]
	if owner == nil {
		return Record{o.name, key, nil}
	}
	return Record{o.name, key, (*o.tree(&owner.state)).get(name)}
}

// load gives things their values, before the things are indexed. A record without
// an owner is deleted.
func (o *ownedTable) load(saved Source, read func(name string, decode func(any) error) (any, error)) error {
	return saved.Each(o.name, func(key string, decode func(any) error) error {
		id, name, _ := strings.Cut(key, " ")
		owner := o.world.things[id]
		if owner == nil {
			o.world.unsaved.addRow(row{o, key})
			return nil
		}
		value, err := read(name, decode)
		if err != nil {
			return fmt.Errorf("thing %s (%s): %w", id, owner.kind.ID, err)
		}
		values := o.tree(&owner.state)
		*values = (*values).with(name, value)
		return nil
	})
}

// markUnsaved has one of a thing's records saved.
func (o *ownedTable) markUnsaved(owner *Thing, name string) {
	o.world.unsaved.addRow(row{o, ownedKey(owner, name)})
}

// markAllUnsaved has all of a thing's records saved, or deleted if it is gone.
func (o *ownedTable) markAllUnsaved(owner *Thing) {
	for name := range (*o.tree(&owner.state)).all() {
		o.markUnsaved(owner, name)
	}
}

func (o *ownedTable) appendRecords(records []Record, owner *Thing) []Record {
	for name, value := range (*o.tree(&owner.state)).all() {
		records = append(records, Record{o.name, ownedKey(owner, name), value})
	}
	return records
}

// verify checks that each of a thing's values can be stored.
func (o *ownedTable) verify(owner *Thing) error {
	for name, value := range (*o.tree(&owner.state)).all() {
		if _, err := json.Marshal(value); err != nil {
			return owner.fault(fmt.Sprintf("has %q among its %s, which cannot be stored: %v", name, o.name, err))
		}
	}
	return nil
}
