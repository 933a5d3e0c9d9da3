package simulation

import (
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// oracle works out light and sight from the rules alone, with no kept totals.
type oracle struct {
	world  *world.World
	places []*world.Thing
	// passes[to][from] is the thousandths of light that the best opening lets through.
	passes map[*world.Thing]map[*world.Thing]content.Lux
	own    map[*world.Thing]content.Lux
	light  map[*world.Thing]content.Lux
}

func newOracle(w *world.World, all []*world.Thing) *oracle {
	o := &oracle{world: w, passes: map[*world.Thing]map[*world.Thing]content.Lux{}, own: map[*world.Thing]content.Lux{}}
	for _, t := range all {
		if t.IsPlace() && t.InPlay() {
			o.places = append(o.places, t)
			o.passes[t], o.own[t] = map[*world.Thing]content.Lux{}, t.Glow()+shineIn(t.Inside())
		}
	}
	open := func(to, from *world.Thing, thousandths int) {
		o.passes[to][from] = max(o.passes[to][from], content.Lux(thousandths))
	}
	for _, place := range o.places {
		for exit := range w.Exits(place) {
			if exit.To != nil && (exit.Door == nil || seeThrough(exit.Door)) {
				open(place, exit.To, 1000)
				// Only a vessel that stands on a floor sheds light.
				if place.IsRoom() || place.Spot() == exit.To.Inside() {
					open(exit.To, place, 1000)
				}
			}
		}
	}
	for _, t := range all {
		if template := t.Template(); template.Kind == content.Window && t.Lock() == world.Open {
			first, second := w.Room(template.Between[0]), w.Room(template.Between[1])
			open(second, first, template.Transmits[0])
			open(first, second, template.Transmits[1])
		}
	}
	o.light = map[*world.Thing]content.Lux{}
	for _, place := range o.places {
		o.light[place] = o.sumLight(place)
	}
	return o
}

func seeThrough(t *world.Thing) bool {
	return t.Gate().Lock() == world.Open || t.Gate().Template().Transparent
}

func shineIn(spot world.Spot) (sum content.Lux) {
	for t := range spot.Things() {
		sum += shineIn(t.Top())
		if !t.IsPlace() {
			sum += t.Glow() * content.Lux(t.Count())
			if seeThrough(t) {
				sum += shineIn(t.Inside())
			}
		}
	}
	return sum
}

func (o *oracle) sumLight(place *world.Thing) content.Lux {
	total := o.own[place]
	sky := o.world.Sky().Light
	if isUnderSky(place) {
		total += sky
		sky = 0 // there is only one
	}
	for _, source := range o.places {
		if source == place {
			continue
		}
		given := o.own[source]
		if source.Template().Outdoors {
			given += sky
		}
		best := given * o.passes[place][source] / 10_000
		for between, thousandths := range o.passes[place] {
			best = max(best, given*o.passes[between][source]/10_000*thousandths/10_000)
		}
		total += best
	}
	return total
}

func isUnderSky(place *world.Thing) bool {
	if place.IsVessel() {
		return !place.Gate().Template().Closeable && isUnderSky(place.Place())
	}
	return place.Template().Outdoors
}

// band returns how well a viewer sees its place, in the words of Room.Info.
func (o *oracle) band(viewer *world.Thing) string {
	switch light := o.light[viewer.Place()]; {
	case !viewer.Has(markup.Vision) || light < content.OneLux:
		return "black"
	case light < 5*content.OneLux:
		return "shapes"
	case light < 20*content.OneLux:
		return "dim"
	}
	return "lit"
}

func (o *oracle) namesShow(place *world.Thing) bool { return o.light[place] >= 5*content.OneLux }

// perceived adds all that a viewer may be told the name of.
func (o *oracle) perceived(viewer *world.Thing, add func(*world.Thing)) {
	place := viewer.Place()
	sees := viewer.Has(markup.Vision)
	lit := sees && o.namesShow(place)
	add(viewer)
	o.contents(viewer.Inside(), lit, add)
	if lit || place.IsVessel() {
		add(place)
	}
	if lit {
		o.contents(place.Inside(), true, add)
	}
	withDoors := []*world.Thing{place}
	if place.Template().Drivable {
		withDoors = append(withDoors, place.Place())
	}
	for _, p := range withDoors {
		for exit := range o.world.ExitsFor(viewer, p) {
			if exit.Door != nil {
				add(exit.Door)
			}
		}
	}
	for window := range o.world.Windows(place) {
		add(window)
	}
	for far, thousandths := range o.passes[place] {
		if sees && thousandths > 0 && o.namesShow(far) {
			add(far)
			o.contents(far.Inside(), true, add)
		}
	}
}

func (o *oracle) contents(spot world.Spot, lit bool, add func(*world.Thing)) {
	for t := range spot.Things() {
		add(t)
		add(t.Gate())
		if t.IsLiving() {
			for _, shown := range t.Equipment() {
				add(shown)
			}
			continue
		}
		o.contents(t.Top(), lit, add)
		if t.IsVessel() && seeThrough(t) && o.namesShow(t) || !t.IsVessel() && (t.Lock() == world.Open || lit && seeThrough(t)) {
			o.contents(t.Inside(), lit, add)
		}
	}
}
