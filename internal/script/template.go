package script

import (
	"maps"
	"slices"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/content"
)

// templateView is a template as scripts see it. Its attributes are named as a thing's are.
type templateView struct {
	opaque
	template *content.Template
	reader   *frame
}

func (v templateView) String() string { return v.template.ID }
func (templateView) Type() string     { return "template" }

var templateAttributes = map[string]func(templateView) starlark.Value{
	"id":           func(v templateView) starlark.Value { return starlark.String(v.template.ID) },
	"name":         func(v templateView) starlark.Value { return starlark.String(v.template.Name.String()) },
	"tags":         func(v templateView) starlark.Value { return listOfStrings(v.template.Tags) },
	"material":     func(v templateView) starlark.Value { return textOrNone(v.template.Material) },
	"mass":         func(v templateView) starlark.Value { return starlark.MakeInt64(int64(v.template.Mass)) },
	"is_living":    func(v templateView) starlark.Value { return starlark.Bool(v.template.Living) },
	"is_room":      func(v templateView) starlark.Value { return starlark.Bool(v.template.Kind == content.Room) },
	"is_fixed":     func(v templateView) starlark.Value { return starlark.Bool(v.template.Fixed) },
	"is_stackable": func(v templateView) starlark.Value { return starlark.Bool(v.template.Stackable) },
	"is_wearable":  func(v templateView) starlark.Value { return starlark.Bool(v.template.Wear != "") },
	"returns":      func(v templateView) starlark.Value { return starlark.Bool(v.template.Returns) },
	"extras":       func(v templateView) starlark.Value { return listOfStrings(v.template.FeatureKeys()) },
	"props": func(v templateView) starlark.Value {
		return v.reader.readProps(v.template, func() any { return v.template.Props })
	},
}

// AttrNames implements starlark.HasAttrs.
func (templateView) AttrNames() []string { return slices.Sorted(maps.Keys(templateAttributes)) }

// Attr implements starlark.HasAttrs.
func (v templateView) Attr(name string) (starlark.Value, error) {
	if read := templateAttributes[name]; read != nil {
		return read(v), nil
	}
	return nil, nil
}

func findTemplateView(c *call) (starlark.Value, error) {
	var id string
	if err := c.unpack(&id); err != nil {
		return nil, err
	}
	set := c.set()
	template := set.Templates[fullID(set, c.zoneFor(id), id)]
	if template == nil {
		return starlark.None, nil
	}
	return templateView{template: template, reader: c.frame}, nil
}

func findCoinIDs(c *call) (starlark.Value, error) {
	var ids []string
	for _, coin := range c.set().Currencies {
		ids = append(ids, coin.ID)
	}
	c.charge(len(ids))
	return listOfStrings(ids), c.unpack()
}
