package script

import (
	"cmp"
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/world"
)

// attribute is something that a script can read of a thing, or call on it.
type attribute struct {
	Row
	name string
	read func(thing) (starlark.Value, error)
}

// builtInAttributes are those that every thing has, whatever features there are.
var builtInAttributes = []attribute{
	textAttribute("id", "Its own id", thing.ID),
	textAttribute("template", "Its template's id, as `zone/key`",
		func(t thing) string { return t.Template().ID }),
	textAttribute("name", "What it is called just now: `an iron chest`, or a player's name or disguise", thing.name),
	textAttribute("true_name", "A character's own name, or a template's, under any disguise or overlay",
		func(t thing) string { return cmp.Or(t.Character().Name, t.Template().Name.String()) }),
	boolAttribute("exists", "False once it is destroyed or has merged into a stack. Such a thing is false in an `if`, too", thing.Exists),
	intAttribute("count", "How many it is: 1 for anything but a stack", thing.Count),
	valueAttribute("tags", "Its template's `tags`",
		func(t thing) starlark.Value { return listOfStrings(t.Template().Tags) }),
	textAttribute("zone", "Its template's zone",
		func(t thing) string { return t.Template().Zone }),
	valueAttribute("keywords", "A list of the words that name it just now", thing.keywords),
	valueAttribute("material", "The id of its material, as `zone/key`, or `None`",
		func(t thing) starlark.Value { return textOrNone(t.Template().Material) }),
	valueAttribute("key_id", "The id of its lock, as `zone/id`, or `None`",
		func(t thing) starlark.Value { return textOrNone(t.Template().KeyID) }),
	valueAttribute("opens", "A list of the ids of the locks that it opens",
		func(t thing) starlark.Value { return listOfStrings(t.Template().Opens) }),
	valueAttribute("role", "A player's role: `player`, `builder` or `admin`. Otherwise `None`", thing.role),
	valueAttribute("senses", "A list of those that a living has just now, such as `\"vision\"`", thing.senses),
	valueAttribute("props", "Its template's `props` and the keys that packs declare, as a frozen dict", thing.props),
	valueAttribute("vars", "Its variables",
		func(t thing) starlark.Value { return vars{t} }),

	valueAttribute("holder", "What it is directly in or on, or `None`",
		func(t thing) starlark.Value { return t.runner.value(t.Holder()) }),
	valueAttribute("place", "The room or vessel that it is in, or `None`",
		func(t thing) starlark.Value { return t.runner.value(t.Place()) }),
	valueAttribute("contents", "A list of what is directly in it",
		func(t thing) starlark.Value { return t.runner.list(t.Inside().Things()) }),
	valueAttribute("on_top", "A list of what is directly on it",
		func(t thing) starlark.Value { return t.runner.list(t.Top().Things()) }),
	valueAttribute("creatures", "A list of the livings directly in it that are no players",
		func(t thing) starlark.Value { return t.livings(false) }),
	valueAttribute("players", "A list of the players directly in it",
		func(t thing) starlark.Value { return t.livings(true) }),
	valueAttribute("equipment", "A list of what it wears and wields",
		func(t thing) starlark.Value { return t.runner.list(slices.Values(t.Equipment())) }),
	intAttribute("mass", "What it weighs, in milligrams: compare with `mass(\"20 kg\")`",
		func(t thing) int64 { return int64(t.Mass()) }),
	intAttribute("fill", "The mass of what is in it, in milligrams",
		func(t thing) int64 { return int64(t.Inside().Fill()) }),
	intAttribute("top_fill", "The mass of what is on it, in milligrams",
		func(t thing) int64 { return int64(t.Top().Fill()) }),
	valueAttribute("capacity", "The most mass that can be in it, with all modifiers; `None` if there is no limit",
		func(t thing) starlark.Value { return capacityOf(t.Inside(), hasInside(t)) }),
	valueAttribute("top_capacity", "The same for what can be on it",
		func(t thing) starlark.Value { return capacityOf(t.Top(), t.IsSurface()) }),
	valueAttribute("wealth", "The value of the coins that it can reach", thing.wealth),
	intAttribute("value", "What one of it is worth if it is a coin, or else 0", thing.coinValue),
	valueAttribute("light", "In lux: the light in a room or vessel, or that a thing gives", thing.light),
	newAttribute("exits", "A dict from each exit's name to the room beyond, hidden ones too", thing.exits),
	valueAttribute("rooms", "A list of the two places that a door or window stands between", thing.rooms),
	valueAttribute("overlays", "The keys of its overlays", thing.overlayKeys),
	valueAttribute("timers", "The names of its running timers",
		func(t thing) starlark.Value { return listOfStrings(t.runner.world.Timers(t.Thing)) }),

	boolAttribute("in_play", "False for a character who is logged out, and for all that they carry", thing.InPlay),
	boolAttribute("is_player", "Whether it is a player's character", thing.IsPlayer),
	boolAttribute("is_connected", "Whether its player is there to be told anything. A body may stay in play without one",
		func(t thing) bool { return t.runner.host.HasLink(t.Thing) }),
	boolAttribute("uses_screenreader", "Whether its player has said so",
		func(t thing) bool { return t.runner.host.ReadsAloud(t.Thing) }),
	boolAttribute("is_living", "Whether it is a creature or a character", thing.IsLiving),
	boolAttribute("is_room", "Whether it is a room", thing.IsRoom),
	boolAttribute("is_open", "Whether it is open",
		func(t thing) bool { return t.Gate().Lock() == world.Open }),
	boolAttribute("is_locked", "Whether it is locked",
		func(t thing) bool { return t.Gate().Lock() == world.Fastened }),
	boolAttribute("is_fixed", "Whether its template is `fixed`",
		func(t thing) bool { return t.Template().Fixed }),
	boolAttribute("returns", "Whether it will go back where it came from: it `returns` and has no owner, or is a loose door", thing.Returns),
	boolAttribute("is_lit", "Whether it is lit", thing.IsLit),
	boolAttribute("is_worn", "Whether it is being worn",
		func(t thing) bool { return t.Use() == world.Worn }),
	boolAttribute("is_wielded", "Whether it is being wielded",
		func(t thing) bool { return t.Use() == world.Wielded }),

	method("is_a(kind)", "Whether it has that template or tag", thing.isA),
	method("find(kind)", "The first thing in or on it, at any depth, with that template or tag, or `None`", thing.find),
	method("find_all(kind)", "A list of all such things", thing.findAll),
	method("within(holder)", "Whether it is in or on `holder`, at any depth", thing.within),
	method("door(exit)", "The door in one of its exits, or `None`", thing.door),
	method("sees(thing)", "Whether a living can make out the thing", thing.sees),
	method("knows(place, exit)", "Whether a living knows of the exit", thing.knows),
}

func newAttribute(name, help string, read func(thing) (starlark.Value, error)) attribute {
	return attribute{Row{Signature: "." + name, Help: help}, name, read}
}

func valueAttribute(name, help string, read func(thing) starlark.Value) attribute {
	return newAttribute(name, help, func(t thing) (starlark.Value, error) { return read(t), nil })
}

func textAttribute(name, help string, read func(thing) string) attribute {
	return valueAttribute(name, help, func(t thing) starlark.Value { return starlark.String(read(t)) })
}

func boolAttribute(name, help string, read func(thing) bool) attribute {
	return valueAttribute(name, help, func(t thing) starlark.Value { return starlark.Bool(read(t)) })
}

func intAttribute(name, help string, read func(thing) int64) attribute {
	return valueAttribute(name, help, func(t thing) starlark.Value { return starlark.MakeInt64(read(t)) })
}

func method(signature, help string, run func(thing, *call) (starlark.Value, error)) attribute {
	unbound := newMethod(signature, run)
	a := valueAttribute(unbound.Name(), help, func(t thing) starlark.Value { return unbound.BindReceiver(t) })
	a.Signature = "." + signature
	return a
}

// attributeTable is all the attributes of things: the built-in ones, then those of features.
type attributeTable struct {
	all    []attribute
	byName map[string]*attribute
}

// newAttributeTable panics if a name is taken, which is a bug in a feature.
func newAttributeTable(added []world.Attribute) attributeTable {
	table := attributeTable{byName: map[string]*attribute{}}
	table.all = append(table.all, builtInAttributes...)
	for _, a := range added {
		read := func(t thing) (starlark.Value, error) { return t.runner.valueOf(a.Of(t.runner.world, t.Thing)) }
		table.all = append(table.all, newAttribute(a.Name, a.Help, read))
	}
	for i, a := range table.all {
		if table.byName[a.name] != nil {
			panic(fmt.Sprintf("things have the attribute %q already", a.name))
		}
		table.byName[a.name] = &table.all[i]
	}
	return table
}

func (table attributeTable) names() []string {
	names := make([]string, len(table.all))
	for i, a := range table.all {
		names[i] = a.name
	}
	return names
}
