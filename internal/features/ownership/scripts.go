package ownership

import (
	"fmt"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/world"
)

var attributes = []world.Attribute{{
	Name: "owner",
	Help: "The character who owns it, in play or not, or `None`",
	Of:   func(w *world.World, t *world.Thing) any { return ownerOf(w, t) },
}}

const group = "Owning"

var functions = []commands.Function{
	{
		Group:     group,
		Signature: "set_owner(thing, who=None)",
		Help:      "Makes a thing a character's own, or with `None` nobody's. It is never tidied or reset, and goes when they are deleted",
		Run:       setOwnerForScript,
	},
	{
		Group:     group,
		Signature: "owned_by(who, id=None)",
		Help:      "A list of the things that a character owns, oldest first; with `id`, only those of that template",
		Run:       ownedByForScript,
	},
}

func setOwnerForScript(c *commands.Call, args script.Args) (any, error) {
	var t, who *world.Thing
	if err := args.Unpack(&t, &who); err != nil {
		return nil, err
	}
	switch {
	case t.Template().Kind != content.Thing || t.IsPlayer():
		return nil, fmt.Errorf("%s cannot be owned: a room, a door, a window or a character has no owner", t.Template().ID)
	case t.IsStack() && who != nil:
		return nil, fmt.Errorf("%s cannot be owned, since it stacks (put it in a container that is)", t.Template().ID)
	case who != nil && !who.IsPlayer():
		return nil, fmt.Errorf("only a player's character can own a thing, and %s is none", who.Template().ID)
	case !t.Exists():
		return nil, &world.Refusal{Reason: world.Destroyed, Thing: t}
	case who != nil && !who.Exists():
		return nil, &world.Refusal{Reason: world.Destroyed, Thing: who}
	}
	return true, setOwner(c, t, who)
}

func ownedByForScript(c *commands.Call, args script.Args) (any, error) {
	var who *world.Thing
	var id string
	if err := args.Unpack(&who, &id); err != nil {
		return nil, err
	}
	if id != "" {
		template, err := args.Template(id)
		if err != nil {
			return nil, err
		}
		id = template.ID
	}
	things := []any{}
	for _, t := range ownedBy(c.World, who) {
		if id == "" || t.Template().ID == id {
			things = append(things, t)
		}
	}
	return things, nil
}
