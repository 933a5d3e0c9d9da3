package gmcp

import (
	"cmp"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/world"
)

func roomInfo(eye world.Eye) *RoomInfo {
	place, template := eye.Place, eye.Place.Template()
	info := &RoomInfo{
		Num:         place.Num(),
		Name:        narrate.Title(place, eye.Band).String(),
		Area:        areaOf(eye.World, place),
		Environment: environmentOf(place),
		Coords:      coordsOf(place),
		Coord:       Coord{ID: -1, X: -1, Y: -1, Z: -1},
		Light:       eye.Band.String(),
		Exits:       map[string]int32{},
		Doors:       map[string]Door{},
	}
	if at := template.Coords; template.HasCoords {
		info.Coord = Coord{X: at[0], Y: at[1], Z: at[2]}
	}
	if eye.Band >= world.Dim {
		info.Mapped = eye.World.IsMappable(place)
		info.Illustration = place.Appearance(nil).Illustration
		for window := range eye.World.Windows(place) {
			info.Windows = append(info.Windows, windowItem(eye, window))
		}
	}
	if eye.Band == world.Black {
		return info
	}
	for exit := range eye.World.ExitsFor(eye.Viewer, place) {
		key := ExitKey(exit.Name)
		if exit.To != nil {
			info.Exits[key] = exit.To.Num()
		}
		if exit.Door != nil {
			info.Doors[key] = doorOf(eye, exit.Door)
		}
	}
	return info
}

// ExitKey returns what messages call an exit: its short compass name, or its label.
func ExitKey(name string) string {
	if direction, ok := content.DirectionNamed(name); ok {
		return direction.Short
	}
	return name
}

func areaOf(w *world.World, place *world.Thing) string {
	if zone := w.ZoneOf(place); zone != nil {
		return zone.Name
	}
	return ""
}

func environmentOf(place *world.Thing) string {
	template := place.Template()
	if template.Outdoors {
		return cmp.Or(template.Terrain, "outdoors")
	}
	return cmp.Or(template.Terrain, "indoors")
}

func coordsOf(place *world.Thing) *[3]int {
	if template := place.Template(); template.HasCoords {
		return &template.Coords
	}
	return nil
}

func doorOf(eye world.Eye, t *world.Thing) Door {
	look := t.Appearance(eye.Place)
	door := Door{ID: t.ID(), Name: look.Name.String(), State: t.Lock().String(), Status: int(t.Lock())}
	if eye.Band >= world.Dim {
		door.Illustration = look.Illustration
	}
	return door
}

func windowItem(eye world.Eye, t *world.Thing) Item {
	item := itemOf(eye, t, world.Sight{Band: eye.Band, Reached: true})
	item.Mass = noFigure
	item.Weight = Weight{}
	if t.Template().Closeable {
		item.State = t.Lock().String()
	}
	return item
}
