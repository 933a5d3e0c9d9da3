package content

import "go.yaml.in/yaml/v4"

// WorldKey is a key of the section `world` that a feature declares. It is to the world what a Key is to a template.
type WorldKey[V any] struct {
	Name  string
	Shape Shape[V]
	Help  string
	// Link checks a value that is written against the rest of the world.
	Link func(*Linker, V)
}

// Of returns what a set writes for the key, or else the zero value.
func (k *WorldKey[V]) Of(set *Set) V {
	value, _ := set.worldValues[k.Name].(V)
	return value
}

// AnyWorldKey is a *WorldKey of any type.
type AnyWorldKey interface {
	key() RecordKey[writtenWorld]
	link(*Linker, *writtenWorld)
}

func (k *WorldKey[V]) key() RecordKey[writtenWorld] {
	read := func(r *reader, n *yaml.Node, w *writtenWorld) bool {
		if isNull(n) {
			return false
		}
		if w.values == nil {
			w.values = map[string]any{}
			w.keyPositions = map[string]Pos{}
		}
		before := len(r.problems)
		if value := k.Shape.read(r, n); len(r.problems) == before {
			w.values[k.Name] = value
			w.keyPositions[k.Name] = r.pos(n)
		}
		return true
	}
	return RecordKey[writtenWorld]{name: k.Name, help: k.Help, schema: k.Shape.schema, read: read}
}

func (k *WorldKey[V]) link(l *Linker, w *writtenWorld) {
	if value, written := w.values[k.Name].(V); written && k.Link != nil {
		l.pos = w.keyPositions[k.Name]
		k.Link(l, value)
	}
}
