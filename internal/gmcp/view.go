package gmcp

import (
	"maps"
	"reflect"

	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

// View is what one client has been sent.
type View struct {
	world *world.World
	body  *world.Thing
	send  func(wire.Output)

	arrival uint64 // the body's, so that an exit back to the same room is a move too
	band    world.Band
	name    string
	status  Status
	room    *RoomInfo
	players roster
	// lists holds the inventory, the room, and then what the client has asked for.
	lists  []*list
	bySpot listsBySpot
}

// NewView sends a client all that it gets at login.
func NewView(w *world.World, body *world.Thing, send func(wire.Output)) *View {
	v := &View{world: w, body: body, send: send, bySpot: listsBySpot{}}
	v.watch("inv", body.Inside())
	v.watch("room", body.Place().Inside())
	vars := map[string]string{"name": "Name", "wealth": "Wealth"}
	if w.UsesMass() {
		vars["fill"], vars["capacity"] = "Fill", "Capacity"
	}
	send(message("Char.StatusVars", vars))
	v.Refresh()
	return v
}

// Refresh sends everything again, as after a reload.
func (v *View) Refresh() {
	eye := v.world.Eye(v.body)
	v.status = Status{}
	v.updateStatus(true)
	v.showPlace(eye, rosterOf(eye.Place), true)
	v.sendList(eye, v.lists[invList])
	v.reviewLists(eye, true)
}

// Update sends what an action has changed for this viewer.
func (v *View) Update(d *Digest) {
	eye := v.world.Eye(v.body)
	if d.touches(v.body) {
		v.updateStatus(d.money)
	}
	roomBefore := v.room
	moved := v.arrival != v.body.Arrival()
	if moved || v.band != eye.Band || d.restyles(eye.Place) {
		v.showPlace(eye, d.turnoverIn(eye.Place).now, moved)
	} else {
		if d.layout {
			v.updateRoomInfo(eye, false)
		}
		if d.travel {
			v.updatePlayers(eye, d.turnoverIn(eye.Place))
		}
	}
	v.updateMap(d.finds[v.body], roomBefore)
	v.reviewLists(eye, false)
	v.updateItems(eye, d)
	if d.light {
		v.reviewVessels(eye)
	}
	for _, l := range v.lists {
		if l.unsettled {
			v.refill(eye, l)
		}
	}
}

func (v *View) showPlace(eye world.Eye, players roster, always bool) {
	v.arrival, v.band = v.body.Arrival(), eye.Band
	v.updateRoomInfo(eye, always)
	room := v.lists[roomList]
	v.bySpot.set(room.spot, nil)
	if entered := v.bySpot.get(eye.Place.Inside()); entered != nil {
		v.drop(entered)
	}
	room.spot = eye.Place.Inside()
	v.bySpot.set(room.spot, room)
	v.sendList(eye, room)
	v.sendPlayers(eye, players)
}

func (v *View) updateRoomInfo(eye world.Eye, always bool) {
	if info := roomInfo(eye); always || !reflect.DeepEqual(info, v.room) {
		v.room = info
		v.send(message("Room.Info", info))
	}
}

// updateMap has the client ask for its map again, unless Room.Info has brought all the exits
// that were found or forgotten. That has none of another room's, and none that are unseen.
func (v *View) updateMap(finds int, before *RoomInfo) {
	if finds == 0 {
		return
	}
	isSameRoom := before.Mapped && v.room.Mapped && before.Num == v.room.Num
	if finds > 1 || !isSameRoom || maps.Equal(before.Exits, v.room.Exits) {
		v.send(MapChanged())
	}
}

func (v *View) updateStatus(recount bool) {
	inside := v.body.Inside()
	status := Status{
		Name: v.body.Character().Name, Wealth: v.status.Wealth,
		Fill: figure(v.world, inside.Fill()), Capacity: figure(v.world, inside.Capacity()),
	}
	if v.world.UsesMass() {
		status.Unit = v.world.Set().MassUnit.String()
	}
	if recount {
		status.Wealth = map[string]int64{}
		for _, coin := range v.world.Set().Currencies {
			status.Wealth[coin.Currency] = 0
		}
		maps.Copy(status.Wealth, v.body.Wealth())
	}
	if status.Name != v.name {
		v.name = status.Name
		v.send(message("Char.Name", map[string]string{"name": v.name, "fullname": v.name}))
	}
	sameFigures := status.Fill == v.status.Fill && status.Capacity == v.status.Capacity
	if status.Name != v.status.Name || !sameFigures || recount && !maps.Equal(status.Wealth, v.status.Wealth) {
		status.Load = loadOf(v.world, inside)
		v.status = status
		v.send(message("Char.Status", status))
	}
}
