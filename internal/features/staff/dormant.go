package staff

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
)

var (
	dormantRoom   = messages.Add("dormant.room", "{id} (things on its floor: {count})", "id", "count")
	noneDormant   = messages.Add("dormant.none", "No room is dormant.")
	goneTemplate  = messages.Add("dormant.template", "{id} (its template is gone; WHERE lists the {count} left)", "id", "count")
	noSuchDormant = messages.Add("dormant.no_such_room", `No dormant room has the id "{words}". DORMANT lists them.`, "words")
	salvaged      = messages.Add("dormant.emptied", "You bring here all that lay in {id}.", "id")
	salvageSeen   = messages.Add("dormant.seen", "{Actor} {bring} some things out of nowhere.")
)

var dormant = &commands.Verb{
	Name: "dormant",
	Grammar: []string{
		"dormant",
		"dormant empty <room>",
	},
	Help: `List the rooms and things whose templates are gone. "dormant empty ROOM" brings all that lies in one to you.`,
	Role: account.Builder,
	Run: func(c *commands.Call) error {
		if c.Text != "" {
			return emptyDormant(c)
		}
		b, rooms := c.Reply(), c.World.Dormant()
		for _, room := range rooms {
			c.WriteLine(b, dormantRoom, room.Template().ID, room.Inside().Len())
		}
		if len(rooms) == 0 {
			c.Write(b, noneDormant)
		}
		for _, template := range c.World.Missing() {
			if template.Kind == content.Thing {
				c.WriteLine(b, goneTemplate, template.ID, len(c.World.Instances(template.ID)))
			}
		}
		c.Show(b)
		return nil
	},
}

func emptyDormant(c *commands.Call) error {
	rooms := c.World.Dormant()
	templates := make([]*content.Template, len(rooms))
	for i, room := range rooms {
		templates[i] = room.Template()
	}
	template, err := oneTemplateOf(templates, c.Text)
	if err != nil {
		return err
	}
	if template == nil {
		return c.Refuse(noSuchDormant, commands.Clipped(c.Text))
	}
	c.World.Salvage(rooms[slices.Index(templates, template)], c.Place().Inside())
	c.TellOthers(salvageSeen)
	c.TellActor(salvaged, template.ID)
	return nil
}
