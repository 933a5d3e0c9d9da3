package script

import (
	"maps"
	"slices"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// props is data from the world's files, converted once.
type props struct {
	dict     starlark.Value
	literals map[string]markup.Text
}

func newProps(data any) *props {
	p := &props{literals: map[string]markup.Text{}}
	p.dict = p.convert(data)
	p.dict.Freeze()
	return p
}

// set returns the files that a hook or an audit runs on.
func (f *frame) set() *content.Set {
	if f.auditor != nil {
		return f.auditor.set
	}
	return f.world.Set()
}

// readProps also lets the running script use their strings as text.
func (f *frame) readProps(owner any, data func() any) starlark.Value {
	var known map[any]*props
	if f.auditor != nil {
		known = f.auditor.props
	} else {
		known = f.index().props
		f = f.current
	}
	if known[owner] == nil {
		known[owner] = newProps(data())
	}
	p := known[owner]
	if !slices.Contains(f.propsRead, p) {
		f.propsRead = append(f.propsRead, p)
	}
	return p.dict
}

func (t thing) props() starlark.Value {
	return t.runner.current.readProps(t.Template(), func() any { return t.Template().Props })
}

func findWorldProps(c *call) (starlark.Value, error) {
	return c.readProps(nil, func() any { return c.set().Props() }), c.unpack()
}

func findEntries(c *call) (starlark.Value, error) {
	var name string
	var fallback starlark.Value
	if err := c.unpack(&name, &fallback); err != nil {
		return nil, err
	}
	set := c.set()
	switch err := set.CheckDeclaredSection(name); {
	case err != nil && fallback != nil:
		return fallback, nil
	case err != nil:
		return nil, c.errorf("%v", err)
	}
	return c.readProps(name, func() any { return content.Ordered(set.DeclaredEntries(name)) }), nil
}

func (p *props) convert(data any) starlark.Value {
	switch data := data.(type) {
	case bool:
		return starlark.Bool(data)
	case int64:
		return starlark.MakeInt64(data)
	case float64:
		return starlark.Float(data)
	case string:
		p.literals[data], _ = markup.Parse(data) // most props are not text, and the parse is usable anyway
		return starlark.String(data)
	case []any:
		items := make([]starlark.Value, len(data))
		for i, item := range data {
			items[i] = p.convert(item)
		}
		return starlark.NewList(items)
	case content.Ordered:
		dict := starlark.NewDict(len(data))
		for _, entry := range data {
			_ = dict.SetKey(starlark.String(entry.Name), p.convert(entry.Value)) // a new dict takes any string
		}
		return dict
	case map[string]any:
		dict := starlark.NewDict(len(data))
		for _, key := range slices.Sorted(maps.Keys(data)) {
			_ = dict.SetKey(starlark.String(key), p.convert(data[key])) // a new dict takes any string
		}
		return dict
	}
	return starlark.None
}
