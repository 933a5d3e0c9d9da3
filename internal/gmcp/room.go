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
		Num: place.Num(), Name: narrate.Title(place, eye.Band).String(), Environment: cmp.Or(template.Terrain, "indoors"),
		Light: eye.Band.String(), Exits: map[string]int32{}, Doors: map[string]Door{},
	}
	if zone := eye.World.ZoneOf(place); zone != nil {
		info.Area = zone.Name
	}
	if template.HasCoords {
		info.Coords = &template.Coords
	}
	if eye.Band >= world.Dim {
		info.Illustration = place.Appearance(nil).Illustration
	}
	if eye.Band == world.Black {
		return info
	}
	for exit := range eye.World.ExitsFor(eye.Viewer, place) {
		key := exit.Name
		if direction, ok := content.DirectionNamed(key); ok {
			key = direction.Short
		}
		if exit.To != nil {
			info.Exits[key] = exit.To.Num()
		}
		if door := exit.Door; door != nil {
			info.Doors[key] = Door{door.Appearance(place).Name.String(), door.Lock().String(), int(door.Lock())}
		}
	}
	return info
}
