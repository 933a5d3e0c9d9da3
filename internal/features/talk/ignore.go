package talk

import (
	"fmt"
	"slices"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/english"
)

const maxIgnored = 100

var (
	nowIgnoring     = messages.Add("ignore.done", "You are now ignoring {name}.", "name")
	ignoringThese   = messages.Add("ignore.list", "You are ignoring {names}.", "names")
	ignoringNobody  = messages.Add("ignore.nobody", "You are ignoring nobody.")
	ignoreSelf      = messages.Add("ignore.self", "You cannot ignore yourself.")
	alreadyIgnoring = messages.Add("ignore.already", "You are already ignoring {name}. UNIGNORE ends that.", "name")
	ignoringMost    = messages.Add("ignore.too_many", "You are ignoring {count player}, which is the most.", "count")
	noLongerIgnored = messages.Add("unignore.done", "You are no longer ignoring {name}.", "name")
	notIgnoring     = messages.Add("unignore.already", "You are not ignoring {name}.", "name")
)

var ignore = &commands.Verb{
	Name:  "ignore",
	Aside: true,
	Grammar: []string{
		"ignore",
		"ignore <name>",
	},
	Help: fmt.Sprintf(`Get nothing more from a player: no speech, emotes, tells, channel lines, mail, notes, gifts or things shown, and no following. `+
		`You can ignore %d. "ignore" alone lists them.`, maxIgnored),
	Needs: commands.APlayer,
	Run: func(c *commands.Call) error {
		// The ids of deleted characters go here, and not by a search of everyone's lists.
		ignored := ignoredExcept(c, func(id string) bool { return c.World.Thing(id) == nil })
		if len(c.Words) == 0 {
			listIgnored(c, ignored)
			return nil
		}
		body, err := c.Game.BodyNamed(c.Words[0])
		switch {
		case err != nil:
			return err
		case body == c.Actor:
			return c.Refuse(ignoreSelf)
		case commands.Ignores(c.Actor, body):
			return c.Refuse(alreadyIgnoring, body.Character().Name)
		case len(ignored) >= maxIgnored:
			return c.Refuse(ignoringMost, len(ignored))
		}
		commands.Ignored.Set(c.World, c.Actor, append(ignored, body.ID()))
		c.TellActor(nowIgnoring, body.Character().Name)
		return nil
	},
}

// ignoredExcept returns a copy of the actor's list.
func ignoredExcept(c *commands.Call, leftOut func(id string) bool) []string {
	return slices.DeleteFunc(slices.Clone(commands.Ignored.Of(c.Actor)), leftOut)
}

func listIgnored(c *commands.Call, ids []string) {
	var names []string
	for _, id := range ids {
		names = append(names, c.World.Thing(id).Character().Name)
	}
	if len(names) == 0 {
		c.TellActor(ignoringNobody)
	} else {
		c.TellActor(ignoringThese, english.List(names, "and"))
	}
}

var unignore = &commands.Verb{
	Name:    "unignore",
	Aside:   true,
	Grammar: []string{"unignore <name>"},
	Help:    "Hear from a player again.",
	Needs:   commands.APlayer,
	Run: func(c *commands.Call) error {
		body, err := c.Game.BodyNamed(c.Words[0])
		if err != nil {
			return err
		}
		if !commands.Ignores(c.Actor, body) {
			return c.Refuse(notIgnoring, body.Character().Name)
		}
		commands.Ignored.Set(c.World, c.Actor, ignoredExcept(c, func(id string) bool { return id == body.ID() }))
		c.TellActor(noLongerIgnored, body.Character().Name)
		return nil
	},
}
