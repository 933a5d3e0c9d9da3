package travel

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/world"
)

var recallKey = &content.WorldKey[string]{
	Name:  "recall",
	Shape: content.IDOf(content.Room),
	Help:  "The room that recall leads to, as zone/key. The default is the start.",
	Link: func(l *content.Linker, room string) {
		l.AddEntrance(room)
		if zone := l.Set().Zones[content.ZoneOf(room)]; zone != nil && zone.Draft {
			l.Errorf(content.CodeContradiction, "recall cannot lead to %q, since its zone is a draft (players could not enter)", room)
		}
	},
}

func recallRoom(w *world.World) *world.Thing {
	if id := recallKey.Of(w.Set()); id != "" {
		return w.Room(id)
	}
	return w.Start()
}

var (
	recalled        = messages.Add("recall.done", "{Actor} {think} hard of the way back, and {are} gone.")
	recallArrives   = messages.Add("recall.arrive", "{A actor} {appear}.")
	alreadyAtStart  = messages.Add("recall.already", "You are already where you began.")
	alreadyRecalled = messages.Add("recall.already_there", "You are already where that would take you.")
)

var recall = &commands.Verb{
	Name:      "recall",
	Grammar:   []string{"recall"},
	Help:      "Return to where you began, or to a safe place that the world has chosen, from anywhere, even from behind a locked door.",
	Exact:     true,
	Essential: true,
	Menu:      commands.Menu{ForPlace: func(c *commands.Call) bool { return c.Place() != recallRoom(c.World) }},
	Run: func(c *commands.Call) error {
		from := c.Place()
		switch to := recallRoom(c.World); {
		case from == to && to == c.World.Start():
			return c.Refuse(alreadyAtStart)
		case from == to:
			return c.Refuse(alreadyRecalled)
		}
		// This lets the hooks have their say before the result is judged.
		err := c.World.Try(func() error {
			if err := setOff(c); err != nil {
				return err
			}
			c.Tell(recalled)
			c.World.Relocate(c.Actor, recallRoom(c.World))
			c.TellOthers(recallArrives)
			commands.Arrive(c)
			return nil
		})
		if err == nil && c.Place() == from {
			return &world.Refusal{Reason: world.Vetoed} // a hook has fetched them back
		}
		return err
	},
}
