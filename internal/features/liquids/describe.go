package liquids

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

// showsContents reports whether one who sees a thing sees its liquid too.
func showsContents(t *world.Thing) bool {
	return isReceptacle(t) && (!isClosed(t) || t.Gate().Template().Transparent)
}

var (
	someOf      = messages.Add("liquid.amount", "{amount} of {liquid}", "amount", "liquid")
	noneOf      = messages.Add("liquid.amount_none", "empty")
	holdsPlenty = messages.Add("liquid.look_endless", "There is plenty of {liquid} in {object}.", "liquid")
	holdsAll    = messages.Add("liquid.look_full", "{Object} {are} full, with {contents}.", "contents")
	holdsSome   = messages.Add("liquid.look_some", "{Object} {hold} {contents}, and {have} room for {room} more.", "contents", "room")
	holdsNone   = messages.Add("liquid.look_empty", "{Object} {have} no liquid in {it}, and can hold {room}.", "room")
)

func (held contents) inWords(set *content.Set) message.Filled {
	return someOf.With(formatVolume(held.Amount), nameOf(set, held.Liquid))
}

// describeContents speaks of one of a stack, since all of it is alike.
func describeContents(c *commands.Call, b *markup.Builder) {
	t := c.Object
	if !showsContents(t) {
		return
	}
	set, held := c.World.Set(), contentsOf(t)
	room := sizeOf(t) - held.Amount
	c = aboutOne(c, t)
	switch {
	case isEndless(t):
		c.WriteLine(b, holdsPlenty, nameOf(set, held.Liquid))
	case held.Amount == 0:
		c.WriteLine(b, holdsNone, formatVolume(room))
	case room <= 0:
		c.WriteLine(b, holdsAll, held.inWords(set))
	default:
		c.WriteLine(b, holdsSome, held.inWords(set), formatVolume(room))
	}
}

// lookInReceptacle answers "look in" for a thing that holds nothing but liquid.
func lookInReceptacle(c *commands.Call) error {
	if !isLookIntoLiquid(c) || c.Object.IsContainer() {
		return nil
	}
	if !showsContents(c.Object) {
		return requireOpen(c.Object)
	}
	showContents(c)
	return commands.ErrDone
}

// lookInContainer adds the liquid to the list of things.
func lookInContainer(c *commands.Call) error {
	if isLookIntoLiquid(c) && c.Object.IsContainer() && c.Object != c.Place() {
		showContents(c)
	}
	return nil
}

func isLookIntoLiquid(c *commands.Call) bool {
	return isReceptacle(c.Object) && len(c.Detail) == 0 && c.Eye().Sees(c.Object) >= world.Dim
}

func showContents(c *commands.Call) {
	b := c.Reply()
	describeContents(c, b)
	c.Show(b)
}

// levelOf is what clients are told of a thing's liquid.
func levelOf(w *world.World, t *world.Thing) any {
	if !showsContents(t) {
		return nil
	}
	held := contentsOf(t)
	level := map[string]any{"text": levelInWords(w, t)}
	if held.Liquid != "" {
		level["liquid"] = held.Liquid
	}
	if !isEndless(t) {
		level["amount"] = held.Amount
		level["holds"] = sizeOf(t)
	}
	return level
}

// noteOf is silent about an empty container, which may well hold things.
func noteOf(w *world.World, t *world.Thing) string {
	if !showsContents(t) || t.IsContainer() && availableIn(t) == 0 {
		return ""
	}
	return levelInWords(w, t)
}

var endlessOf = messages.Add("liquid.amount_endless", "plenty of {liquid}", "liquid")

func levelInWords(w *world.World, t *world.Thing) string {
	held := contentsOf(t)
	words := held.inWords(w.Set())
	switch {
	case isEndless(t):
		words = endlessOf.With(nameOf(w.Set(), held.Liquid))
	case held.Amount == 0:
		words = noneOf.With()
	}
	return narrate.New(w).PlainText(words)
}
