package content

import (
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v4"

	"github.com/oxidusd/oxidusd/internal/content/yamlfile"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

func namingKeys[T any](of func(*T) *Naming) []key[T] {
	return []key[T]{
		field("name", title(), func(t *T) *markup.Text { return &of(t).Name },
			`What it is called in sentences, if not its short: "Old Meg".`),
		field("short", title(), func(t *T) *markup.Text { return &of(t).Short },
			`A thing's name with its article, "an iron chest", or a room's title.`),
		field("long", text(), func(t *T) *markup.Text { return &of(t).Long },
			"The description that look shows."),
		field("keywords", commaList(word()), func(t *T) *[]string { return &of(t).Keywords },
			"Words that name it, which outrank those of its name and short."),
		field("illustration", illustration(), func(t *T) *string { return &of(t).Illustration },
			"An image file in the world's folder, for clients that show pictures."),
	}
}

func parentID() shape[string] {
	return converted(scopedID(), func(r *reader, n *yaml.Node, id string) string { return r.refer(n, id, r.kind) })
}

func pronouns() shape[string] {
	names := []string{"he", "she", "they", "it"}
	return scalar("he, she, they or it", schema{"type": "string", "examples": names}, func(s string) (string, bool) {
		subject, _, _ := strings.Cut(strings.ToLower(s), "/") // she/her
		return subject, slices.Contains(names, subject)
	})
}

func disguise() shape[*Appearance] {
	naming := shorthand(title(), func(short markup.Text) Naming { return Naming{Short: short} },
		record(Naming{}, namingKeys(func(n *Naming) *Naming { return n })...))
	return converted(naming, func(r *reader, n *yaml.Node, naming Naming) *Appearance {
		if len(naming.Name)+len(naming.Short) == 0 {
			r.errorf(n, codeMissingKey, `a disguise needs a short, such as "a hooded figure"`)
		}
		return new(NewAppearance(naming))
	})
}

func detailMap(detail shape[Detail]) shape[[]*Detail] {
	return atMost(maxDetails, mapOf(detail, func(_ *reader, p yamlfile.Pair, d Detail) *Detail {
		d.Names = append(splitAtCommas(lowerWords(markup.Clean(p.Name))), d.Names...)
		if len(d.Names) == 0 {
			d.Names = []string{p.Name}
		}
		return &d
	}))
}

func detail(details shape[[]*Detail]) shape[Detail] {
	keys := append(senseKeys(func(d *Detail) *markup.Text { return &d.Text }),
		field("aliases", commaList(word()), func(d *Detail) *[]string { return &d.Names },
			"Other words that name it."),
		field("material", idOf(aMaterial), func(d *Detail) *string { return &d.Material },
			"Its material, if not that of what it is part of."),
		field("details", details, func(d *Detail) *[]*Detail { return &d.Details },
			"Its own parts."),
	)
	brief := func(t markup.Text) Detail { return Detail{Text: t.Tagged(markup.Vision)} }
	return shorthand(filledText(), brief, record(Detail{}, keys...))
}

// furnishings is what a template or a spawn entry puts in and on its thing.
type furnishings struct {
	contents, onTop   []Spawn
	wearing, wielding []string
}

func (f *furnishings) spawns() []Spawn {
	all := slices.Clip(f.contents)
	for _, s := range f.onTop {
		s.Placement = OnTop
		all = append(all, s)
	}
	for _, id := range f.wearing {
		all = append(all, Spawn{Thing: id, Placement: Worn, Count: 1})
	}
	for _, id := range f.wielding {
		all = append(all, Spawn{Thing: id, Placement: Wielded, Count: 1})
	}
	return all
}

func gearKeys[T any](of func(*T) *furnishings) []key[T] {
	one := converted(listOf(idOf(Thing)), func(r *reader, n *yaml.Node, ids []string) []string {
		if len(ids) > 1 {
			r.Expected(n, "one thing (put the others under contents)")
		}
		return ids
	})
	return []key[T]{
		field("wearing", listOf(idOf(Thing)), func(t *T) *[]string { return &of(t).wearing },
			"The things that it spawns wearing. One whose slot is taken is carried."),
		field("wielding", one, func(t *T) *[]string { return &of(t).wielding },
			"The thing that it spawns wielding."),
	}
}

func spawn(spawns shape[[]Spawn]) shape[Spawn] {
	type entry struct {
		Spawn
		furnishings
	}
	full := record(entry{Spawn: Spawn{Count: 1}}, append([]key[entry]{
		required(field("thing", idOf(Thing), func(e *entry) *string { return &e.Thing },
			"The thing to spawn.")),
		field("count", whole(1), func(e *entry) *int64 { return &e.Count },
			"How many. The default is 1."),
		field("respawn", duration(), func(e *entry) *time.Duration { return &e.Respawn },
			"Tops the place up to its count this long after it fell short."),
		field("max", whole(1), func(e *entry) *int64 { return &e.Max },
			"Holds a respawn back while this many are in play."),
		field("contents", spawns, func(e *entry) *[]Spawn { return &e.contents },
			"What spawns inside each, besides its template's contents."),
		field("on_top", spawns, func(e *entry) *[]Spawn { return &e.onTop },
			"What spawns on top of each."),
	}, gearKeys(func(e *entry) *furnishings { return &e.furnishings })...)...)
	joined := converted(full, func(_ *reader, _ *yaml.Node, e entry) Spawn {
		e.Spawns = e.spawns()
		return e.Spawn
	})
	return shorthand(idOf(Thing), func(id string) Spawn { return Spawn{Thing: id, Count: 1} }, joined)
}

type writtenExit struct {
	Exit
	pos               Pos
	oneWay, isDoorway bool
}

func exit() shape[writtenExit] {
	full := record(writtenExit{},
		field("to", idOf(Room), func(e *writtenExit) *string { return &e.To },
			"The room that it leads to. Without one, it is only a view."),
		field("long", text(), func(e *writtenExit) *markup.Text { return &e.Long },
			"What looking that way shows first."),
		field("door", idOf(Door), func(e *writtenExit) *string { return &e.Door },
			"The door that hangs in it. The way back shares it."),
		field("doorway", boolean(), func(e *writtenExit) *bool { return &e.isDoorway },
			"Whether a removable door can be hung here."),
		field("one_way", boolean(), func(e *writtenExit) *bool { return &e.oneWay },
			"Whether the far room gets no way back."),
		field("hidden", hiding(), func(e *writtenExit) *Hiding { return &e.Hidden },
			"true hides it until a player searches; script, until a script reveals it."),
	)
	checked := converted(full, func(r *reader, n *yaml.Node, e writtenExit) writtenExit {
		if e.To == "" && (len(e.Long) == 0 || e.Door != "" || e.isDoorway || e.oneWay) {
			r.errorf(n, codeMissingKey, `the exit %s needs the key "to" (or only "long", to be a view)`, quoted(r.Key))
			return writtenExit{}
		}
		return e
	})
	return shorthand(idOf(Room), func(id string) writtenExit { return writtenExit{Exit: Exit{To: id}} }, checked)
}

func exits() shape[[]writtenExit] {
	list := atMost(maxExits, mapOf(exit(), func(r *reader, p yamlfile.Pair, e writtenExit) writtenExit {
		e.Name, e.pos = lowerWords(markup.Clean(p.Name)), r.pos(p.Key)
		if direction, ok := DirectionNamed(e.Name); ok {
			e.Name = direction.Name
		}
		return e
	}))
	compass := schema{}
	for _, direction := range Directions {
		compass[direction.Name] = schema{"$ref": "#/definitions/exit"}
	}
	list.schema["properties"], list.schema["additionalProperties"] = compass, compass["north"]
	return shape[[]writtenExit]{list.schema, func(r *reader, n *yaml.Node) []writtenExit {
		all := list.read(r, n)
		for i, e := range all {
			if slices.ContainsFunc(all[:i], func(earlier writtenExit) bool { return earlier.Name == e.Name }) {
				r.problems.errorf(e.pos, codeDuplicate, "repeated exit %s (it is written in two spellings)", quoted(e.Name))
			}
		}
		return all
	}}
}

type writtenSide struct {
	room   string
	pos    Pos
	naming Naming
	bolt   bool
}

func sides() shape[[]writtenSide] {
	keys := append(namingKeys(func(s *writtenSide) *Naming { return &s.naming }),
		field("bolt", boolean(), func(s *writtenSide) *bool { return &s.bolt },
			"Whether it locks and unlocks from this side without a key."))
	return mapOf(record(writtenSide{}, keys...), func(r *reader, p yamlfile.Pair, s writtenSide) writtenSide {
		s.room, s.pos = r.refer(p.Key, p.Name, anyHolder), r.pos(p.Key)
		return s
	})
}

func roomPair() shape[[2]string] {
	list := listOf(idOf(Room))
	list.schema = schema{"type": "array", "items": anyScalar(), "minItems": 2, "maxItems": 2}
	return converted(list, func(r *reader, n *yaml.Node, rooms []string) [2]string {
		if len(rooms) != 2 || rooms[0] == rooms[1] {
			r.errorf(n, codeValue, `"between" takes two different rooms, as in [hall, garden]`)
			return [2]string{}
		}
		return [2]string(rooms)
	})
}

func topics() shape[[]Topic] {
	return mapOf(filledText(), func(r *reader, p yamlfile.Pair, answer markup.Text) Topic {
		names := splitAtCommas(lowerWords(markup.Clean(p.Name)))
		if len(names) == 0 {
			r.errorf(p.Key, codeValue, "a topic needs a name")
		}
		return Topic{Names: names, Answer: answer}
	})
}

func trade() shape[Trade] {
	return record(Trade{ForCount: 1, Count: 1},
		required(field("for", idOf(Thing), func(t *Trade) *string { return &t.For },
			"The thing that it wants.")),
		field("for_count", whole(1), func(t *Trade) *int64 { return &t.ForCount },
			"How many it wants. The default is 1."),
		required(field("thing", idOf(Thing), func(t *Trade) *string { return &t.Thing },
			"The thing that it hands over.")),
		field("count", whole(1), func(t *Trade) *int64 { return &t.Count },
			"How many it hands over. The default is 1."),
		field("says", text(), func(t *Trade) *markup.Text { return &t.Says },
			"What it says as it does."),
	)
}

func shop() shape[*Shop] {
	full := record(Shop{Markup: 1000, Pays: 500},
		field("sells", listOf(idOf(Thing)), func(s *Shop) *[]string { return &s.Sells },
			"The things that it sells, in endless supply. Each needs a price."),
		field("buys", commaList(phrase()), func(s *Shop) *[]string { return &s.Buys },
			`The tags and things that it buys, or "all" for anything with a price.`),
		field("markup", ratio[int64](maxPriceRatio), func(s *Shop) *int64 { return &s.Markup },
			"What it asks, as a multiple of a thing's price. The default is 1."),
		field("pays", ratio[int64](maxPriceRatio), func(s *Shop) *int64 { return &s.Pays },
			"What it pays, as a multiple of a thing's price. The default is 0.5."),
	)
	return converted(full, func(_ *reader, n *yaml.Node, s Shop) *Shop {
		if isNull(n) {
			return nil
		}
		return &s
	})
}
