package content

import (
	"slices"
	"time"

	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// keyGroup is some keys of templates, and the kinds that take them.
type keyGroup struct {
	kinds []Kind
	keys  []RecordKey[draft]
}

func on(kinds ...Kind) func(...RecordKey[draft]) keyGroup {
	return func(keys ...RecordKey[draft]) keyGroup { return keyGroup{kinds, keys} }
}

// templateKeys declares every key of a template that is not an Extension's. The reader, `extends` and the
// JSON Schema all follow from it.
func templateKeys(details Shape[[]*Detail], spawns Shape[[]Spawn], allow Shape[[]string]) []keyGroup {
	return slices.Concat(commonKeys(details, allow), thingKeys(), livingKeys(), holderKeys(spawns), placeKeys())
}

func commonKeys(details Shape[[]*Detail], allow Shape[[]string]) []keyGroup {
	anything := on(Thing, Room, Door, Window)
	return []keyGroup{anything(namingKeys(func(d *draft) *Naming { return &d.naming })...), anything(
		Field("plural", title(), func(d *draft) *markup.Text { return &d.naming.Plural },
			`What several are called, if the usual plural is wrong: "copper pence".`),
		Field("derive_keywords", negated(), func(d *draft) *bool { return &d.naming.NoDerive },
			"Whether the words of name and short are keywords too. The default is true."),
		Field("primary_keyword", Word(), func(d *draft) *string { return &d.naming.Primary },
			"The keyword that links send. The default is the name's head noun."),
		Field("details", details, func(d *draft) *[]*Detail { return &d.Details },
			"Parts of the description that players can examine, each under the word that names it."),
		Field("read", Text(), func(d *draft) *markup.Text { return &d.Writing },
			"The writing that the read verb shows."),
		Field("material", IDOf(aMaterial), func(d *draft) *string { return &d.Material },
			"The material that gives it a default feel, smell, taste and sound."),
		Field("tags", CommaList(Word()), func(d *draft) *[]string { return &d.Tags },
			"Labels for accepts, shops and scripts. A thing tagged lockpick picks locks."),
		Field("extends", parentID(), func(d *draft) *string { return &d.Extends },
			"A template of the same section whose keys this one inherits, apart from container and was."),
		Field("was", ListOf(scopedID()), func(d *draft) *[]string { return &d.was },
			"Its former ids, so that a rename loses nothing. Add it in the same save as the rename."),
		Field("script", script(), func(d *draft) **Script { return &d.Script },
			`Starlark after "|", or the name of a .star file in the zone, or a list of those.`),
		Field("props", props(), func(d *draft) *map[string]any { return &d.Props },
			"Any data, for scripts to read."),
		Field("allow", allow, func(d *draft) *[]string { return &d.Allow },
			"The warnings that check should not give about it."),
	)}
}

func thingKeys() []keyGroup {
	return []keyGroup{on(Thing, Door, Window)(
		Field("mass", weight(mass.Parse), func(d *draft) *mass.Mass { return &d.Mass },
			`Its own mass: "2 kg", "4 oz", a number in the world's unit, or feather, light, medium, heavy or enormous.`),
	), on(Thing, Room)(
		Field("light", light(), func(d *draft) *Lux { return &d.Light },
			"The light in a room or a vessel, or that a thing gives: lux, or dark, glow, candle, lamp, room or daylight."),
	), on(Thing)(
		Field("here", Text(), func(d *draft) *markup.Text { return &d.Here },
			`Its own sentence in the room's text while it stands where it spawned. "" leaves it unlisted.`),
		Field("fixed", Boolean(), func(d *draft) *bool { return &d.Fixed },
			"Whether it cannot be moved."),
		Field("container", IDOf(anyHolder), func(d *draft) *string { return &d.holder },
			"Spawns one in that room, or in that holder, which must be placed exactly once."),
		Field("returns", Boolean(), func(d *draft) *bool { return &d.Returns },
			"Whether it goes back to where it spawned when its carrier leaves play, and at a reset."),
		Field("switchable", Boolean(), func(d *draft) *bool { return &d.Switchable },
			"Whether its light answers to the light and extinguish verbs."),
		Field("lit", Boolean(), func(d *draft) *bool { return &d.Lit },
			"Whether a switchable light starts lit."),
		Field("opens", ListOf(scopedID()), func(d *draft) *[]string { return &d.Opens },
			"The key_id of each lock that it opens."),
		Field("wear", Word(), func(d *draft) *string { return &d.Wear },
			"The slot that it is worn in, such as head or body. A slot holds one thing, unless the section slots says more."),
		Field("disguise", disguise(), func(d *draft) **Appearance { return &d.Disguise },
			"How its wearer appears to others: a short, or name, short, long, keywords and illustration."),
		Field("stackable", Boolean(), func(d *draft) *bool { return &d.Stackable },
			"Whether several merge into one thing with a count."),
		Field("currency", Word(), func(d *draft) *string { return &d.Currency },
			"Makes it a coin of that denomination, such as gold. Implies stackable."),
		Field("value", Whole(1), func(d *draft) *int64 { return &d.Value },
			"What one coin is worth. The default is 1."),
	)}
}

func livingKeys() []keyGroup {
	return []keyGroup{on(Thing)(
		Field("living", Boolean(), func(d *draft) *bool { return &d.Living },
			"Whether it is a creature or a character."),
		Field("senses", senses(), func(d *draft) *markup.Sense { return &d.Senses },
			"Which it has of vision, hearing, smell, touch and taste. The default is all five."),
		Field("pronouns", pronouns(), func(d *draft) *string { return &d.Pronouns },
			"he, she, they or it. The default is they."),
		Field("wanders", wandering(), func(d *draft) *time.Duration { return &d.Wanders },
			"Makes it walk about: the mean pause between steps, or true for 1m."),
	), on(Thing)(gearKeys(func(d *draft) *writtenSpawns { return &d.writtenSpawns })...)}
}

func holderKeys(spawns Shape[[]Spawn]) []keyGroup {
	return []keyGroup{on(Thing, Room)(
		Field("capacity", weight(mass.ParseCapacity), func(d *draft) *mass.Mass { return &d.capacity },
			"The mass that fits inside. It makes a thing a container."),
		Field("ignore_capacity", Boolean(), func(d *draft) *bool { return &d.ignoreCapacity },
			"Makes it a container without a limit."),
		Field("accepts", CommaList(Word()), func(d *draft) *[]string { return &d.Accepts },
			"Limits what it holds to things with one of these tags."),
		Field("contents", spawns, func(d *draft) *[]Spawn { return &d.contents },
			"What spawns inside it."),
	), on(Thing)(
		Field("ignore_mass", Boolean(), func(d *draft) *bool { return &d.IgnoreMass },
			"Whether what it holds adds nothing to its mass."),
	), on(Thing, Door)(
		Field("opaque", negated(), func(d *draft) *bool { return &d.Transparent },
			"Whether it stops sight and light while closed. The default is true."),
	), on(Thing)(
		Field("surface", Boolean(), func(d *draft) *bool { return &d.Surface },
			"Whether things can be put on top of it."),
		Field("surface_capacity", weight(mass.ParseCapacity), func(d *draft) *mass.Mass { return &d.SurfaceCapacity },
			"The mass that it bears on top. Implies surface. The default is no limit."),
		Field("on_top", spawns, func(d *draft) *[]Spawn { return &d.onTop },
			"What spawns on top of it."),
		Field("enterable", Boolean(), func(d *draft) *bool { return &d.Enterable },
			"Makes it a vessel: a container that players can enter."),
		Field("door", IDOf(Door), func(d *draft) *string { return &d.VesselDoor },
			"The door of a vessel. Each clone gets its own copy."),
		Field("drivable", Boolean(), func(d *draft) *bool { return &d.Drivable },
			"Whether a vessel can be driven from inside."),
		Field("roams", Boolean(), func(d *draft) *bool { return &d.Roams },
			"Whether a vessel or a wandering creature may leave its zone."),
	), on(Thing, Door, Window)(lockKeys()...)}
}

func lockKeys() []RecordKey[draft] {
	return []RecordKey[draft]{
		Field("closeable", Boolean(), func(d *draft) *bool { return &d.Closeable },
			"Whether it opens and closes. A door always does."),
		Field("closed", Boolean(), func(d *draft) *bool { return &d.Closed },
			"Whether it starts closed, as a door does by default. Implies closeable."),
		Field("lockable", Boolean(), func(d *draft) *bool { return &d.Lockable },
			"Whether it has a lock. Implies closeable."),
		Field("locked", Boolean(), func(d *draft) *bool { return &d.Locked },
			"Whether it starts locked. Implies closed and lockable."),
		Field("key_id", scopedID(), func(d *draft) *string { return &d.KeyID },
			"The name of its lock, which a key lists under opens. Implies lockable."),
		Field("pickable", Boolean(), func(d *draft) *bool { return &d.Pickable },
			"Whether a thing tagged lockpick can unlock it. Implies lockable."),
		Field("reset", negated(), func(d *draft) *bool { return &d.NoReset },
			"Whether a reset of its zone restores how it starts. The default is true."),
	}
}

func placeKeys() []keyGroup {
	return []keyGroup{on(Room)(
		Field("exits", exits(), func(d *draft) *[]writtenExit { return &d.exits },
			"The ways out, each under a compass direction or any label."),
		Field("at", coordinates(), func(d *draft) *[]float64 { return &d.at },
			"Its place on maps: [x, y, z], or [rho, theta, phi] with angles in degrees in a spherical zone."),
		Field("terrain", Word(), func(d *draft) *string { return &d.Terrain },
			"A word by which mappers colour it, such as forest or road."),
		Field("outdoors", Boolean(), func(d *draft) *bool { return &d.Outdoors },
			"Whether the sky lights it. Its own light is then dark, unless that is written."),
	), on(Door, Window)(
		Field("removable", Boolean(), func(d *draft) *bool { return &d.Removable },
			"Whether a door can be taken off its hinges and carried."),
		Field("sides", sides(), func(d *draft) *[]writtenSide { return &d.sides },
			"How it differs in one of its rooms, under that room's id."),
	), on(Window)(
		Field("between", roomPair(), func(d *draft) *[2]string { return &d.Between },
			"The two rooms that it joins."),
		Field("transmits", Ratio[int](1), func(d *draft) *int { return &d.Transmits[0] },
			"The share of light that passes from the first room to the second, 0 to 1. The default is 1."),
		Field("transmits_back", Ratio[int](1), func(d *draft) *int { return &d.Transmits[1] },
			"The share that passes the other way. The default is transmits."),
	)}
}
