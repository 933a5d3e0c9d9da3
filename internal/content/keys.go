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
	keys  []key[draft]
}

func on(kinds ...Kind) func(...key[draft]) keyGroup {
	return func(keys ...key[draft]) keyGroup { return keyGroup{kinds, keys} }
}

// templateKeys declares every key of a template. The reader, `extends` and the
// JSON Schema all follow from it.
func templateKeys(details shape[[]*Detail], spawns shape[[]Spawn]) []keyGroup {
	return slices.Concat(commonKeys(details), thingKeys(), livingKeys(), holderKeys(spawns), placeKeys())
}

func commonKeys(details shape[[]*Detail]) []keyGroup {
	anything := on(Thing, Room, Door, Window)
	return []keyGroup{anything(namingKeys(func(d *draft) *Naming { return &d.naming })...), anything(
		field("plural", title(), func(d *draft) *markup.Text { return &d.naming.Plural },
			`What several are called, if the usual plural is wrong: "copper pence".`),
		field("derive_keywords", negated(), func(d *draft) *bool { return &d.naming.NoDerive },
			"Whether the words of name and short are keywords too. The default is true."),
		field("primary_keyword", word(), func(d *draft) *string { return &d.naming.Primary },
			"The keyword that links send. The default is the name's head noun."),
		field("details", details, func(d *draft) *[]*Detail { return &d.Details },
			"Parts of the description that players can examine, each under the word that names it."),
		field("read", text(), func(d *draft) *markup.Text { return &d.Writing },
			"The writing that the read verb shows."),
		field("material", idOf(aMaterial), func(d *draft) *string { return &d.Material },
			"The material that gives it a default feel, smell, taste and sound."),
		field("tags", commaList(word()), func(d *draft) *[]string { return &d.Tags },
			"Labels for accepts, shops and scripts. A thing tagged lockpick picks locks."),
		field("extends", parentID(), func(d *draft) *string { return &d.Extends },
			"A template of the same section whose keys this one inherits, apart from container and was."),
		field("was", listOf(scopedID()), func(d *draft) *[]string { return &d.was },
			"Its former ids, so that a rename loses nothing. Add it in the same save as the rename."),
		field("script", script(), func(d *draft) **Script { return &d.Script },
			`Starlark after "|", or the name of a .star file in the zone.`),
		field("props", props(), func(d *draft) *map[string]any { return &d.Props },
			"Any data, for scripts to read."),
		field("allow", warnings(), func(d *draft) *[]string { return &d.Allow },
			"The warnings that check should not give about it."),
	)}
}

func thingKeys() []keyGroup {
	return []keyGroup{on(Thing, Door, Window)(
		field("mass", weight(mass.Parse), func(d *draft) *mass.Mass { return &d.Mass },
			`Its own mass: "2 kg", "4 oz", a number in the world's unit, or feather, light, medium, heavy or enormous.`),
	), on(Thing, Room)(
		field("light", light(), func(d *draft) *Lux { return &d.Light },
			"The light in a room or a vessel, or that a thing gives: lux, or dark, glow, candle, lamp, room or daylight."),
	), on(Thing)(
		field("here", text(), func(d *draft) *markup.Text { return &d.Here },
			`Its own sentence in the room's text while it stands where it spawned. "" leaves it unlisted.`),
		field("fixed", boolean(), func(d *draft) *bool { return &d.Fixed },
			"Whether it cannot be moved."),
		field("container", idOf(anyHolder), func(d *draft) *string { return &d.holder },
			"Spawns one in that room, or in that holder, which must be placed exactly once."),
		field("returns", boolean(), func(d *draft) *bool { return &d.Returns },
			"Whether it goes back to where it spawned when its carrier leaves play, and at a reset."),
		field("switchable", boolean(), func(d *draft) *bool { return &d.Switchable },
			"Whether its light answers to the light and extinguish verbs."),
		field("lit", boolean(), func(d *draft) *bool { return &d.Lit },
			"Whether a switchable light starts lit."),
		field("opens", listOf(scopedID()), func(d *draft) *[]string { return &d.Opens },
			"The key_id of each lock that it opens."),
		field("wear", word(), func(d *draft) *string { return &d.Wear },
			"The slot that it is worn in, such as head or body. A slot holds one thing."),
		field("disguise", disguise(), func(d *draft) **Appearance { return &d.Disguise },
			"How its wearer appears to others: a short, or name, short, long, keywords and illustration."),
		field("price", whole(0), func(d *draft) *int64 { return &d.Price },
			"What it is worth in shops, in coin value."),
		field("board", boolean(), func(d *draft) *bool { return &d.Board },
			"Whether players can post notes on it."),
		field("stackable", boolean(), func(d *draft) *bool { return &d.Stackable },
			"Whether several merge into one thing with a count."),
		field("currency", word(), func(d *draft) *string { return &d.Currency },
			"Makes it a coin of that denomination, such as gold. Implies stackable."),
		field("value", whole(1), func(d *draft) *int64 { return &d.Value },
			"What one coin is worth. The default is 1."),
	)}
}

func livingKeys() []keyGroup {
	return []keyGroup{on(Thing)(
		field("living", boolean(), func(d *draft) *bool { return &d.Living },
			"Whether it is a creature or a character."),
		field("senses", senses(), func(d *draft) *markup.Sense { return &d.Senses },
			"Which it has of vision, hearing, smell, touch and taste. The default is all five."),
		field("pronouns", pronouns(), func(d *draft) *string { return &d.Pronouns },
			"he, she, they or it. The default is they."),
		field("wanders", wandering(), func(d *draft) *time.Duration { return &d.Wanders },
			"Makes it walk about: the mean pause between steps, or true for 1m."),
		field("topics", topics(), func(d *draft) *[]Topic { return &d.Topics },
			`Its answers to ask, each under its names, with commas between. "default" answers the rest.`),
		field("gives", listOf(trade()), func(d *draft) *[]Trade { return &d.Gives },
			"What it hands over when it is given something."),
		field("shop", shop(), func(d *draft) **Shop { return &d.Shop },
			"Makes it a shopkeeper."),
	), on(Thing)(gearKeys(func(d *draft) *furnishings { return &d.furnishings })...)}
}

func holderKeys(spawns shape[[]Spawn]) []keyGroup {
	return []keyGroup{on(Thing, Room)(
		field("capacity", weight(mass.ParseCapacity), func(d *draft) *mass.Mass { return &d.capacity },
			"The mass that fits inside. It makes a thing a container."),
		field("ignore_capacity", boolean(), func(d *draft) *bool { return &d.ignoreCapacity },
			"Makes it a container without a limit."),
		field("accepts", commaList(word()), func(d *draft) *[]string { return &d.Accepts },
			"Limits what it holds to things with one of these tags."),
		field("contents", spawns, func(d *draft) *[]Spawn { return &d.contents },
			"What spawns inside it."),
	), on(Thing)(
		field("ignore_mass", boolean(), func(d *draft) *bool { return &d.IgnoreMass },
			"Whether what it holds adds nothing to its mass."),
	), on(Thing, Door)(
		field("opaque", negated(), func(d *draft) *bool { return &d.Transparent },
			"Whether it stops sight and light while closed. The default is true."),
	), on(Thing)(
		field("surface", boolean(), func(d *draft) *bool { return &d.Surface },
			"Whether things can be put on top of it."),
		field("surface_capacity", weight(mass.ParseCapacity), func(d *draft) *mass.Mass { return &d.SurfaceCapacity },
			"The mass that it bears on top. Implies surface. The default is no limit."),
		field("on_top", spawns, func(d *draft) *[]Spawn { return &d.onTop },
			"What spawns on top of it."),
		field("enterable", boolean(), func(d *draft) *bool { return &d.Enterable },
			"Makes it a vessel: a container that players can enter."),
		field("door", idOf(Door), func(d *draft) *string { return &d.VesselDoor },
			"The door of a vessel. Each clone gets its own copy."),
		field("drivable", boolean(), func(d *draft) *bool { return &d.Drivable },
			"Whether a vessel can be driven from inside."),
		field("roams", boolean(), func(d *draft) *bool { return &d.Roams },
			"Whether a vessel or a wandering creature may leave its zone."),
	), on(Thing, Door, Window)(lockKeys()...)}
}

func lockKeys() []key[draft] {
	return []key[draft]{
		field("closeable", boolean(), func(d *draft) *bool { return &d.Closeable },
			"Whether it opens and closes. A door always does."),
		field("closed", boolean(), func(d *draft) *bool { return &d.Closed },
			"Whether it starts closed, as a door does by default. Implies closeable."),
		field("lockable", boolean(), func(d *draft) *bool { return &d.Lockable },
			"Whether it has a lock. Implies closeable."),
		field("locked", boolean(), func(d *draft) *bool { return &d.Locked },
			"Whether it starts locked. Implies closed and lockable."),
		field("key_id", scopedID(), func(d *draft) *string { return &d.KeyID },
			"The name of its lock, which a key lists under opens. Implies lockable."),
		field("pickable", boolean(), func(d *draft) *bool { return &d.Pickable },
			"Whether a thing tagged lockpick can unlock it. Implies lockable."),
		field("reset", negated(), func(d *draft) *bool { return &d.NoReset },
			"Whether a reset of its zone restores how it starts. The default is true."),
	}
}

func placeKeys() []keyGroup {
	return []keyGroup{on(Room)(
		field("exits", exits(), func(d *draft) *[]writtenExit { return &d.exits },
			"The ways out, each under a compass direction or any label."),
		field("at", coordinates(), func(d *draft) *[]float64 { return &d.at },
			"Its place on maps: [x, y, z], or [rho, theta, phi] with angles in degrees in a spherical zone."),
		field("terrain", word(), func(d *draft) *string { return &d.Terrain },
			"A word by which mappers colour it, such as forest or road."),
	), on(Door, Window)(
		field("removable", boolean(), func(d *draft) *bool { return &d.Removable },
			"Whether a door can be taken off its hinges and carried."),
		field("sides", sides(), func(d *draft) *[]writtenSide { return &d.sides },
			"How it differs in one of its rooms, under that room's id."),
	), on(Window)(
		field("between", roomPair(), func(d *draft) *[2]string { return &d.Between },
			"The two rooms that it joins."),
		field("transmits", ratio[int](1), func(d *draft) *int { return &d.Transmits[0] },
			"The share of light that passes from the first room to the second, 0 to 1. The default is 1."),
		field("transmits_back", ratio[int](1), func(d *draft) *int { return &d.Transmits[1] },
			"The share that passes the other way. The default is transmits."),
	)}
}
