package gmcp

import (
	"encoding/json"
	"strconv"

	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/world"
)

func figure(w *world.World, m mass.Mass) Figure {
	if !w.UsesMass() || m == mass.Unlimited {
		return noFigure
	}
	return Figure(m.In(w.Set().MassUnit))
}

func itemOf(eye world.Eye, t *world.Thing, s world.Sight) Item {
	item := Item{ID: t.ID(), Count: 1, Mass: noFigure, Fill: noFigure, Capacity: noFigure}
	if s.Band < world.Dim {
		item.Name = narrate.Shape(t)
		item.Keyword = item.Name
		return item
	}
	look := t.Appearance(eye.Place)
	item.Name, item.Keyword, item.Illustration = look.Name.String(), look.Primary, look.Illustration
	item.Attrib, item.Count, item.Mass = attribOf(t), t.Count(), figure(eye.World, t.Mass())
	item.Attributes = attributesOf(eye.World, t)
	if item.Count > 1 {
		item.Name = strconv.FormatInt(item.Count, 10) + " " + look.Plural.String()
	}
	if t.IsContainer() {
		item.describeContainer(eye, t, s)
	}
	if item.Mass > 0 {
		item.Weight = Weight{t.Mass(), eye.World.Set().MassUnit}
	}
	return item
}

func (item *Item) describeContainer(eye world.Eye, t *world.Thing, s world.Sight) {
	item.Capacity = figure(eye.World, t.Inside().Capacity())
	item.State = t.Gate().Lock().String()
	switch {
	case s.Carried || eye.Deeper(s, t.Inside()).Band >= world.Dim:
		item.Fill = figure(eye.World, t.Inside().Fill())
		item.Load = loadOf(eye.World, t.Inside())
	case !s.Reached:
		item.Mass = noFigure // it would tell what is inside
	}
}

// loadOf returns "18 g of 10 kg", or "18 g" where there is no limit.
func loadOf(w *world.World, spot world.Spot) string {
	if !w.UsesMass() {
		return ""
	}
	var buffer [64]byte
	unit := w.Set().MassUnit
	load := spot.Fill().AppendFormat(buffer[:0], unit)
	if spot.Capacity() != mass.Unlimited {
		load = spot.Capacity().AppendFormat(append(load, " of "...), unit)
	}
	return string(load)
}

func attributesOf(w *world.World, t *world.Thing) Attributes {
	var object []byte
	for _, a := range w.ClientAttributes() {
		value := a.Of(w, t)
		if value == nil {
			continue
		}
		encoded, err := json.Marshal(value)
		if err != nil { // JSON has no infinity and no NaN
			continue
		}
		object = append(object, ',')
		object = strconv.AppendQuote(object, a.Name)
		object = append(object, ':')
		object = append(object, encoded...)
	}
	if object == nil {
		return ""
	}
	object[0] = '{'
	return Attributes(append(object, '}'))
}

func attribOf(t *world.Thing) string {
	template := t.Template()
	letters := make([]byte, 0, 12)
	for _, a := range [...]struct {
		letter byte
		holds  bool
	}{
		{'c', t.IsContainer()},
		{'t', t.IsPortable()},
		{'g', t.IsStack()},
		{'w', t.Use() == world.Worn},
		{'W', template.Wear != "" && t.Use() != world.Worn},
		{'l', t.Use() == world.Wielded},
		{'m', t.IsLiving()},
		{'s', t.IsSurface()},
		{'e', t.IsVessel()},
		{'L', template.Switchable},
		{'b', t.IsLit()},
	} {
		if a.holds {
			letters = append(letters, a.letter)
		}
	}
	return string(letters)
}
