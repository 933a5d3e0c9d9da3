package simulation

import (
	"fmt"
	"maps"
	"strings"

	"github.com/oxidusd/oxidusd/internal/gmcp"
	"github.com/oxidusd/oxidusd/internal/wire"
)

// What a thin client asks the server for: menus, completions, and the map with its walks.

func (c *client) ask(name, body string) {
	c.player.Input(wire.Input{Kind: wire.Request, Text: name, Data: []byte(body)})
}

// askForMenus asks about things out of sight too, whose names must not come back.
func (s *harness) askForMenus(c *client) {
	c.ask("char.actions", "{}")
	c.ask("char.complete", `{"line":"get "}`)
	for _, t := range s.before.all {
		if s.IntN(8) == 0 {
			c.ask("char.actions", `{"id":"`+t.ID()+`"}`)
		}
	}
}

// hearAnswer notes the words of a menu or a completion, and keeps the map as a client would.
func (c *client) hearAnswer(o wire.Output) {
	switch data := o.Data.(type) {
	case *gmcp.Menu:
		c.heard = append(c.heard, data.Name)
		for _, action := range data.Actions {
			if action.Verb != "buy" { // wares and coins are named though none is in sight
				c.heard = append(c.heard, action.Label, action.Echo)
			}
		}
	case *gmcp.Completions:
		for _, word := range data.Words {
			if word == strings.ToLower(word) { // who is in play is no secret
				c.heard = append(c.heard, word)
			}
		}
	case *gmcp.MapPage:
		c.atlas = map[int32]string{}
		for _, room := range data.Rooms {
			c.atlas[room.Num] = fmt.Sprint(room.Name, room.Area, room.Coords, room.Exits)
		}
	case *gmcp.RoomInfo:
		if data.Mapped && c.atlas != nil {
			c.atlas[data.Num] = fmt.Sprint(data.Name, data.Area, data.Coords, data.Exits)
		}
	}
	if o.Name == "Char.Map.Changed" || o.Name == "Char.StatusVars" {
		c.atlas = nil
	}
}

// compareMap checks the map that the client has kept up against a fresh one.
func (c *client) compareMap() error {
	kept := c.atlas
	c.ask("char.map", "{}")
	if kept != nil && !maps.Equal(kept, c.atlas) {
		return fmt.Errorf("%s holds the map\n%v\nbut afresh it is\n%v", c.name, kept, c.atlas)
	}
	return nil
}

func (s *run) walk(c *client) {
	rooms := s.game.World.RoomsFrom(0)
	goal := rooms[s.IntN(len(rooms))]
	line := fmt.Sprint("walk ", goal.Num())
	if perceived := s.before.perceived[c]; perceived != nil && c.atlas[goal.Num()] != "" {
		perceived[wordFor(goal)] = true // a refusal may name what is on the walker's own map
	}
	defer s.watchPerception()()
	arrival := c.player.Body.Arrival()
	s.allowKeyInUse(c)
	c.player.Input(wire.Input{Text: line})
	for c.player.Busy() {
		s.allowKeyInUse(c)
		c.player.Step()
	}
	if c.player.Body.Arrival() != arrival {
		s.note("walked", c.name+"> "+line)
	}
}

// allowKeyInUse lets whoever is in the light beside a walker hear of the key that
// the next step may turn, as they do when the walker types "unlock".
func (s *run) allowKeyInUse(walker *client) {
	if s.before.oracle == nil {
		return
	}
	now := s.survey(true)
	place := now.places[walker]
	if !now.perceived[walker]["latchkey"] || !now.oracle.namesShow(place) {
		return
	}
	for c, perceived := range s.before.perceived {
		if own := now.places[c]; own == place || own != nil && own.Within(place) && now.perceived[c][wordFor(place)] {
			perceived["latchkey"] = true
		}
	}
}
