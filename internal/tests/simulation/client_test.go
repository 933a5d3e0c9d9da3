package simulation

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/gmcp"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

// client is a player's connection. It applies GMCP as a real client would.
type client struct {
	name   string
	player *commands.Player
	mirror
	panels panels
	now    *time.Time
	// heard holds the text, and the names in GMCP, of the step in hand.
	heard []string
	// atlas is its map, which is nil until it has been asked for.
	atlas map[int32]string
	// onSend, if set, is called as each output comes.
	onSend func()
}

type mirror struct {
	lists   map[string][]gmcp.Item
	status  gmcp.Status
	room    *gmcp.RoomInfo
	players []gmcp.Player
	faults  []string
}

func (c *client) Close() { c.player = nil }

func (c *client) Send(o wire.Output) {
	if c.onSend != nil {
		c.onSend()
	}
	if o.Kind != wire.Message {
		// What went home was the player's own when they left.
		if text := o.Text.String(); !strings.Contains(text, "could not leave with you") {
			c.heard = append(c.heard, text)
		}
		return
	}
	c.apply(o)
	c.panels.apply(o, *c.now)
	c.hearAnswer(o)
	switch data := o.Data.(type) {
	case *gmcp.ItemList:
		for _, item := range data.Items {
			c.heard = append(c.heard, item.Name, item.Keyword)
		}
	case *gmcp.ItemChange:
		c.heard = append(c.heard, data.Item.Name, data.Item.Keyword)
	case *gmcp.RoomInfo:
		c.heard = append(c.heard, data.Name)
		for _, window := range data.Windows {
			c.heard = append(c.heard, window.Name)
		}
		for _, door := range data.Doors {
			c.heard = append(c.heard, door.Name)
		}
	case []gmcp.Player:
		for _, p := range data {
			c.heard = append(c.heard, p.Name)
		}
	case gmcp.Player:
		c.heard = append(c.heard, data.Name)
	case *gmcp.ChannelText:
		c.heard = append(c.heard, data.Talker, data.Text)
	}
}

func (m *mirror) apply(o wire.Output) {
	switch data := o.Data.(type) {
	case gmcp.Status:
		m.status = data
	case *gmcp.RoomInfo:
		m.room = data
	case []gmcp.Player:
		m.players = slices.Clone(data)
	case gmcp.Player:
		m.players = append(m.players, data)
	case string:
		if i := slices.Index(m.players, gmcp.Player{Name: data}); i >= 0 && o.Name == "Room.RemovePlayer" {
			m.players = slices.Delete(m.players, i, i+1)
		}
	case *gmcp.ItemList:
		m.lists[data.Location] = slices.Clone(data.Items)
	case *gmcp.ItemChange:
		list, held := m.lists[data.Location]
		i := slices.IndexFunc(list, func(item gmcp.Item) bool { return item.ID == data.Item.ID })
		switch {
		case !held || (i < 0) != (o.Name == "Char.Items.Add"):
			m.faults = append(m.faults, fmt.Sprintf("%s %+v makes no sense for %+v", o.Name, data, list))
		case i < 0:
			m.lists[data.Location] = append(list, data.Item)
		case o.Name == "Char.Items.Remove":
			m.lists[data.Location] = slices.Delete(list, i, i+1)
		default:
			list[i] = data.Item
		}
	}
}

// compare checks the mirror against the lists that a new client would be sent.
func (c *client) compare(w *world.World) error {
	if len(c.faults) > 0 {
		return fmt.Errorf("%s: %s", c.name, strings.Join(c.faults, "\n"))
	}
	fresh := mirror{lists: map[string][]gmcp.Item{}}
	view := gmcp.NewView(w, c.player.Body, fresh.apply)
	watched := c.player.Suspend().Watched
	for location, items := range c.lists {
		switch id := location[len("rep"):]; {
		case location == "inv" || location == "room":
		case len(items) > 0 || slices.Contains(watched, id):
			view.Watch(id)
		default:
			// Its holder went out of sight, so the empty list stands until it is asked for again.
			delete(c.lists, location)
		}
	}
	for location, items := range c.lists {
		if !slices.Equal(items, fresh.lists[location]) {
			return fmt.Errorf("%s holds %s as\n%+v\nbut afresh it is\n%+v", c.name, location, items, fresh.lists[location])
		}
	}
	if !reflect.DeepEqual(c.status, fresh.status) || !reflect.DeepEqual(c.room, fresh.room) || !slices.Equal(c.players, fresh.players) {
		return fmt.Errorf("%s holds\n%+v %+v %+v\nbut afresh it is\n%+v %+v %+v", c.name, c.status, c.room, c.players, fresh.status, fresh.room, fresh.players)
	}
	return c.compareMap()
}
