package script

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/world"
)

// valueOf converts what a feature hands to scripts.
func (r *Runner) valueOf(value any) (starlark.Value, error) {
	switch value := value.(type) {
	case nil:
		return starlark.None, nil
	case bool:
		return starlark.Bool(value), nil
	case int64:
		return starlark.MakeInt64(value), nil
	case float64:
		return starlark.Float(value), nil
	case string:
		return starlark.String(value), nil
	case *world.Thing:
		return r.value(value), nil
	case starlark.Value:
		return value, nil
	case Lookup:
		return lookup{value, r}, nil
	case []any:
		return r.listOf(value)
	case map[string]any:
		return r.dictOf(value)
	}
	return nil, fmt.Errorf("the server has a bug: it gave a script a value of type %T", value)
}

func (r *Runner) listOf(values []any) (starlark.Value, error) {
	r.current.charge(len(values))
	items := make([]starlark.Value, len(values))
	for i, value := range values {
		item, err := r.valueOf(value)
		if err != nil {
			return nil, err
		}
		items[i] = item
	}
	return starlark.NewList(items), nil
}

func (r *Runner) dictOf(values map[string]any) (starlark.Value, error) {
	r.current.charge(len(values))
	dict := starlark.NewDict(len(values))
	for _, key := range slices.Sorted(maps.Keys(values)) {
		item, err := r.valueOf(values[key])
		if err != nil {
			return nil, err
		}
		_ = dict.SetKey(starlark.String(key), item) // a new dict takes any string
	}
	return dict, nil
}

// lookup is a Lookup as scripts see it: like a dict that cannot be changed.
type lookup struct {
	of     Lookup
	runner *Runner
}

func (l lookup) String() string             { return l.dict().String() }
func (lookup) Type() string                 { return "mapping" }
func (lookup) Freeze()                      {}
func (l lookup) Truth() starlark.Bool       { return l.Len() > 0 }
func (lookup) Hash() (uint32, error)        { return 0, errors.New("a mapping cannot be a key") }
func (l lookup) Len() int                   { return len(l.of.Keys()) }
func (l lookup) Iterate() starlark.Iterator { return l.dict().Iterate() }
func (l lookup) Items() []starlark.Tuple    { return l.dict().Items() }
func (lookup) AttrNames() []string          { return []string{"get", "items", "keys", "values"} }

// Get implements starlark.Mapping.
func (l lookup) Get(key starlark.Value) (starlark.Value, bool, error) {
	name, _ := starlark.AsString(key)
	found := l.of.Get(name)
	if found == nil {
		return nil, false, fmt.Errorf("key %.60s not in mapping%s", key, english.DidYouMean(name, l.of.Keys()))
	}
	value, err := l.runner.valueOf(found)
	return value, err == nil, err
}

// Has implements starlark.Container.
func (l lookup) Has(key starlark.Value) (bool, error) {
	name, _ := starlark.AsString(key)
	return l.of.Get(name) != nil, nil
}

// Attr implements starlark.HasAttrs.
func (l lookup) Attr(name string) (starlark.Value, error) {
	if !slices.Contains(l.AttrNames(), name) {
		return nil, nil
	}
	return l.dict().Attr(name)
}

func (l lookup) dict() *starlark.Dict {
	keys := l.of.Keys()
	l.runner.current.charge(len(keys))
	dict := starlark.NewDict(len(keys))
	for _, key := range keys {
		if value, err := l.runner.valueOf(l.of.Get(key)); err == nil {
			_ = dict.SetKey(starlark.String(key), value) // a new dict takes any string
		}
	}
	return dict
}
