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

// nameOfPlayer returns "" for anything but another player whom the viewer sees here.
func nameOfPlayer(eye world.Eye, t *world.Thing) string {
	switch {
	case !t.IsPlayer() || t == eye.Viewer || t.Holder() != eye.Place || eye.Band == world.Black:
		return ""
	case eye.Band < world.Dim:
		return narrate.Shape(t)
	}
	return t.Appearance(nil).Name.String()
}

func (v *View) sendPlayers(eye world.Eye) {
	v.players, v.masks = map[*world.Thing]string{}, false
	players := []Player{}
	for _, t := range eye.Place.Occupants() {
		if name := nameOfPlayer(eye, t); name != "" {
			v.notePlayer(t, name)
			players = append(players, Player{name})
		}
	}
	v.send(message("Room.Players", players))
}

func (v *View) updatePlayers(eye world.Eye, d *Digest) {
	for i := range d.touched {
		t := d.touched[i].thing
		if !d.touched[i].moved || !t.IsPlayer() {
			continue
		}
		was, name := v.players[t], nameOfPlayer(eye, t)
		switch {
		case was == "" && name == "":
		case was == "":
			v.notePlayer(t, name)
			v.send(message("Room.AddPlayer", Player{name}))
		case name == "" && (!v.masks || v.namesakes(was) == 1):
			delete(v.players, t)
			v.send(message("Room.RemovePlayer", was))
		default:
			// A client could not tell which namesake left, or where one who came back now stands.
			v.sendPlayers(eye)
			return
		}
	}
}

func (v *View) notePlayer(t *world.Thing, name string) {
	v.players[t], v.masks = name, v.masks || name != t.Character().Name
}

func (v *View) namesakes(name string) (count int) {
	for _, other := range v.players {
		if other == name {
			count++
		}
	}
	return count
}
