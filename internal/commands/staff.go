package commands

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

// TellBuilders sends text, as it is laid out, to the staff in play but for one.
func (g *Game) TellBuilders(text, but string) {
	output := wire.Output{Text: markup.Text{{Text: text, Color: markup.Magenta, Style: markup.Pre}}}
	for _, p := range g.roster {
		if p.Name() != but && p.Account().Role >= account.Builder {
			p.send(output)
		}
	}
}

// thingWithID returns the thing, anywhere, that "#ID" names; else nil.
func (c *Call) thingWithID(typed string) *world.Thing {
	if id, ok := strings.CutPrefix(typed, "#"); ok {
		return c.World.Thing(strings.ToLower(id))
	}
	return nil
}

// templateSought returns the template, even one that is gone, of a text that is no thing's #ID.
func (c *Call) templateSought() (*content.Template, error) {
	if strings.HasPrefix(c.Text, "#") {
		return nil, c.Refuse("Nothing has the id {1}.", clipped(c.Text))
	}
	return c.templateNamed(c.Text, c.World.Missing()...)
}

var gotoVerb = Verb{
	Name:    "goto",
	Grammar: []string{"goto <target>"},
	Help:    `Go straight to a room, a player or a thing: "goto manor/hall", "goto The Kitchen", "goto Ada", "goto #ID".`,
	Role:    account.Builder,
	Run: func(c *Call) error {
		target := c.thingWithID(c.Text)
		if p := c.Game.Player(c.Text); p != nil {
			target = p.Body
		}
		if target == nil {
			template, err := c.templateSought()
			if err != nil {
				return err
			}
			if instances := slices.DeleteFunc(c.World.Instances(template.ID), outOfPlay); len(instances) > 0 {
				target = instances[0]
			}
		}
		if target != nil && target.Holder() == nil && target.IsBoundary() {
			target = c.World.Sides(target)[0]
		}
		switch {
		case target == nil || outOfPlay(target):
			return c.Refuse("That is not anywhere in play.")
		case target.Root() == c.Place():
			return c.Refuse("You are there already.")
		}
		c.TellOthers("{Actor} {vanish}.")
		c.teleport(target.Root())
		return nil
	},
}

func outOfPlay(t *world.Thing) bool { return !t.InPlay() }

// maxWhereRows keeps a list of every coin in the world off a builder's screen.
const maxWhereRows = 50

var where = Verb{
	Name:    "where",
	Grammar: []string{"where <target>", "where"},
	Help:    "List where the things of a template are, or a character, or #ID. Alone, it lists the players.",
	Role:    account.Builder,
	Run: func(c *Call) error {
		var things []*world.Thing
		switch one := cmp.Or(c.thingWithID(c.Text), c.Game.Body(c.Text)); {
		case c.Text == "":
			for _, p := range c.Game.roster {
				things = append(things, p.Body)
			}
		case one != nil:
			things = append(things, one)
		default:
			template, err := c.templateSought()
			if err != nil {
				return err
			}
			things = c.World.Instances(template.ID)
			slices.SortFunc(things, func(a, b *world.Thing) int { return cmp.Compare(a.Arrival(), b.Arrival()) })
		}
		b := c.Write()
		for _, t := range things[:min(len(things), maxWhereRows)] {
			b.AddLine().Add(identify(t)).Add(": ").Add(c.locate(t))
		}
		if len(things) == 0 {
			b.Add("There are none.")
		} else if len(things) > maxWhereRows {
			b.AddLine().Add("And ").AddCount(int64(len(things) - maxWhereRows)).Add(" more.")
		}
		c.Show(b)
		return nil
	},
}

// identify names a thing for staff, whatever it appears as.
func identify(t *world.Thing) string {
	switch template := t.Template(); {
	case t.IsPlayer():
		return t.Character().Name
	case t.IsRoom():
		return template.ID
	case t.Count() > 1:
		return strconv.FormatInt(t.Count(), 10) + " " + template.Plural.String() + " #" + t.ID()
	default:
		return template.Name.String() + " #" + t.ID()
	}
}

// locate says where a thing is, holder by holder.
func (c *Call) locate(t *world.Thing) string {
	var steps []string
	for ; t.Holder() != nil; t = t.Holder() {
		preposition := "in "
		if t.Holder().IsLiving() {
			preposition = "with "
		} else if t.Spot().Slot != world.In {
			preposition = "on "
		}
		steps = append(steps, preposition+identify(t.Holder()))
	}
	switch sides := c.World.Sides(t); {
	case t.IsPlayer():
		steps = append(steps, "logged out")
	case t.IsRoom() && t.Orphaned():
		steps = append(steps, "dormant")
	case sides[0] != nil && sides[1] != nil:
		steps = append(steps, "between "+identify(sides[0])+" and "+identify(sides[1]))
	case t.IsRoom() && len(steps) == 0:
		steps = append(steps, "in play")
	case len(steps) == 0:
		steps = append(steps, "nowhere")
	}
	return strings.Join(steps, ", ")
}

var clone = Verb{
	Name:    "clone",
	Grammar: []string{"clone <template>"},
	Help:    `Make a thing from a template, here: "clone manor/key", "clone 30 penny". It also remakes a door or window that was destroyed.`,
	Role:    account.Builder,
	Run: func(c *Call) error {
		id, count := c.Text, int64(1)
		if first, rest, _ := strings.Cut(id, " "); rest != "" {
			if n, ok := english.Number(first); ok {
				id, count = strings.TrimSpace(rest), n
			} else if n, ok := english.Number(id[strings.LastIndex(id, " ")+1:]); ok {
				id, count = strings.TrimSpace(id[:strings.LastIndex(id, " ")]), n
			}
		}
		template, err := c.templateNamed(id)
		switch {
		case err != nil:
			return err
		case template.Kind == content.Room:
			return c.Refuse("A room exists once. You can GOTO it.")
		case template.Kind != content.Thing:
			if c.Object, err = c.World.Rebuild(template); err != nil {
				return c.Refuse("A door or window exists once, and only where it is written and has room.")
			}
			c.TellActor("You remake {object}.")
			return nil
		case count < 1 || count > maxClones && !template.Stackable:
			return c.Refuse("The number must be from 1 to {1}.", strconv.Itoa(maxClones))
		}
		if c.Object, err = c.World.Create(template, count, c.Place().Inside()); err != nil {
			return err
		}
		c.Count = count
		c.Tell("{Actor} {conjure} {a object}.")
		return nil
	},
}

// maxClones bounds how long one command can hold the loop.
const maxClones = 5000

var destroy = Verb{
	Name:    "destroy",
	Grammar: []string{"destroy <clutter>", "destroy <word>"},
	Help:    "Destroy something in sight, or #ID anywhere. What it holds spills out. DESTROY ALL clears the floor of what did not spawn there.",
	Role:    account.Builder,
	Run: func(c *Call) error {
		if c.Object == nil {
			if c.Object = c.thingWithID(c.Words[0]); c.Object == nil {
				return c.Refuse(`There is nothing here that "{1}" would destroy.`, clipped(c.Words[0]))
			}
			c.Count = c.Object.Count()
		}
		switch t := c.Object; {
		case t.IsPlayer():
			return c.Refuse("A player cannot be destroyed.")
		case c.Eye().Sees(t) == world.Black:
			c.TellActor("You destroy {1}.", identify(t))
		default:
			c.Tell("{Actor} {destroy} {object}.")
		}
		return c.World.DestroyPart(c.Object, c.Count)
	},
}

var reset = Verb{
	Name:    "reset",
	Grammar: []string{"reset", "reset <zone>"},
	Help:    "Reset this zone, or one that you name: locks go back to how they are written, and things that return go home. It passes over what is beside a player other than you.",
	Role:    account.Builder,
	Run: func(c *Call) error {
		id, err := c.zoneNamed(cmp.Or(c.Text, c.Actor.Root().Template().Zone))
		if err != nil {
			return err
		}
		c.TellActor("You reset {1}.", id)
		if err := c.World.Reset(id, c.Actor); err != nil {
			c.Game.reportFault(err) // the rest of the zone is reset all the same
		}
		return nil
	},
}

// zoneNamed returns the id of the zone with that id, or else with that id or name in any case.
func (c *Call) zoneNamed(typed string) (string, error) {
	zones := c.World.Set().Zones
	if zones[typed] != nil {
		return typed, nil
	}
	ids := slices.DeleteFunc(slices.Sorted(maps.Keys(zones)), func(id string) bool {
		return !strings.EqualFold(id, typed) && withoutArticle(zones[id].Name) != withoutArticle(typed)
	})
	switch len(ids) {
	case 0:
		return "", c.Refuse(`There is no zone "{1}".`, clipped(typed))
	case 1:
		return ids[0], nil
	}
	return "", c.Refuse("Say which: {1}.", english.List(ids[:min(len(ids), maxChoicesShown)], "or"))
}

var dormant = Verb{
	Name:    "dormant",
	Grammar: []string{"dormant", "dormant empty <room>"},
	Help:    `List the rooms and things whose templates are gone. "dormant empty ROOM" brings all that lies in one to you.`,
	Role:    account.Builder,
	Run: func(c *Call) error {
		if c.Text != "" {
			return c.emptyDormant()
		}
		b := c.Write()
		for _, room := range c.World.Dormant() {
			b.AddLine().Add(room.Template().ID).Add(" (things on its floor: ").Add(strconv.Itoa(room.Inside().Len())).Add(")")
		}
		if b.Len() == 0 {
			b.Add("No room is dormant.")
		}
		for _, t := range c.World.Missing() {
			if t.Kind == content.Thing {
				b.AddLine().Add(t.ID).Add(" (its template is gone; WHERE lists the ").Add(strconv.Itoa(len(c.World.Instances(t.ID)))).Add(" left)")
			}
		}
		c.Show(b)
		return nil
	},
}

func (c *Call) emptyDormant() error {
	rooms := c.World.Dormant()
	templates := make([]*content.Template, len(rooms))
	for i, room := range rooms {
		templates[i] = room.Template()
	}
	template, err := c.oneTemplateOf(templates, c.Text)
	if err != nil {
		return err
	} else if template == nil {
		return c.Refuse(`No dormant room has the id "{1}". DORMANT lists them.`, clipped(c.Text))
	}
	c.World.Salvage(rooms[slices.Index(templates, template)], c.Place().Inside())
	c.TellOthers("{Actor} {bring} some things out of nowhere.")
	c.TellActor("You bring here all that lay in {1}.", template.ID)
	return nil
}
