package carry

import (
	"errors"
	"slices"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/world"
)

var pickNamed = commands.Function{
	Group:     "Finding",
	Signature: "pick_named(words, choices)",
	Help: "What words such as `\"bow and 3 arrows\"`, `\"2.key\"` or `\"all\"` mean among a list of things or of templates' ids, " +
		"in reach or not: a list of pairs of a choice and a count, which is empty unless every name fits. " +
		"A template's count is `None` for `all` or a plural",
	Run: runPickNamed,
}

// endless is the count of a template, of which any number can be asked for.
const endless = -1

// choice is a thing, or else a template.
type choice struct {
	thing    *world.Thing
	template *content.Template
	likeness commands.Likeness
}

func (ch *choice) count() int64 {
	if ch.thing == nil {
		return endless
	}
	return ch.thing.Count()
}

// pick is so many of a choice.
type pick struct {
	*choice
	wanted int64
}

func (p pick) forScript() any {
	switch {
	case p.thing != nil:
		return []any{p.thing, p.wanted}
	case p.wanted == endless:
		return []any{p.template.ID, nil}
	}
	return []any{p.template.ID, p.wanted}
}

func runPickNamed(c *commands.Call, args script.Args) (any, error) {
	var words string
	var given script.Given
	if err := args.Unpack(&words, &given); err != nil {
		return nil, err
	}
	choices, err := readChoices(c, args, given)
	if err != nil {
		return nil, err
	}
	pairs := []any{}
	for _, p := range pickAll(grammar.Tokenize(nil, words), choices) {
		pairs = append(pairs, p.forScript())
	}
	return pairs, nil
}

var errNotChoices = errors.New("the choices are a list of things or of templates' ids")

func readChoices(c *commands.Call, args script.Args, given script.Given) (choices []*choice, err error) {
	data, err := given.Data()
	items, isList := data.(world.List)
	if err != nil || !isList {
		return nil, errNotChoices
	}
	for _, item := range items {
		switch item := item.(type) {
		case world.ThingID:
			if t := c.World.Thing(string(item)); t.Exists() {
				choices = append(choices, &choice{thing: t, template: t.Template()})
			}
		case string:
			template, err := args.Template(item)
			if err != nil {
				return nil, err
			}
			choices = append(choices, &choice{template: template})
		default:
			return nil, errNotChoices
		}
	}
	return choices, nil
}

// pickAll reads the words as one name, which may well hold "and", and failing that as a list.
func pickAll(tokens []grammar.Token, choices []*choice) (picks []pick) {
	if len(tokens) == 0 || len(tokens) > commands.MaxNounWords {
		return nil
	}
	if whole := pickOne(tokens, choices); whole != nil {
		return whole
	}
	position := map[*choice]int{}
	for _, part := range grammar.SplitList(tokens) {
		more := pickOne(part, choices)
		if more == nil {
			return nil
		}
		for _, p := range more {
			if at, seen := position[p.choice]; seen {
				picks[at].add(p.wanted)
			} else {
				position[p.choice] = len(picks)
				picks = append(picks, p)
			}
		}
	}
	return picks
}

func (p *pick) add(more int64) {
	switch {
	case p.thing != nil:
		p.wanted = min(p.wanted+more, p.count())
	case p.wanted == endless || more == endless || p.wanted+more < 0:
		p.wanted = endless
	default:
		p.wanted += more
	}
}

func pickOne(tokens []grammar.Token, choices []*choice) []pick {
	// "a second hand" and "a 2 pound weight" are names.
	noun := grammar.Noun{Words: grammar.TrimArticle(tokens)}
	matches := matching(noun.Words, choices)
	if len(matches) == 0 || !matches[0].likeness.Whole {
		noun = grammar.ParseNoun(tokens)
		matches = matching(noun.Words, choices)
	}
	if len(matches) == 0 || len(noun.Words) == 0 && !noun.All || noun.Counted && noun.Count < 1 || noun.Ordinal > len(matches) {
		return nil
	}
	best := matches[0].likeness
	switch {
	case noun.Ordinal == grammar.Last:
		matches = matches[len(matches)-1:]
	case noun.Ordinal > 0:
		matches = matches[noun.Ordinal-1:][:1]
	case !noun.All:
		matches = slices.DeleteFunc(matches, func(ch *choice) bool { return ch.likeness.Compare(best) != 0 })
	}
	switch {
	case noun.Counted:
		return firstOf(matches, noun.Count)
	case noun.All || best.Plural:
		return allOf(matches)
	}
	return firstOf(matches, 1)
}

// matching returns the choices that answer to the words, the likeliest first.
func matching(words []grammar.Token, choices []*choice) (matches []*choice) {
	for _, ch := range choices {
		look := &ch.template.Appearance
		if ch.thing != nil {
			look = ch.thing.Appearance(nil)
		}
		if likeness, ok := commands.MatchWithCoinWords(ch.template, look, words); ok {
			ch.likeness = likeness
			matches = append(matches, ch)
		}
	}
	slices.SortStableFunc(matches, func(a, b *choice) int { return a.likeness.Compare(b.likeness) })
	return matches
}

func allOf(choices []*choice) (picks []pick) {
	for _, ch := range choices {
		picks = append(picks, pick{ch, ch.count()})
	}
	return picks
}

func firstOf(choices []*choice, count int64) (picks []pick) {
	for _, ch := range choices {
		p := pick{ch, count}
		if ch.thing != nil {
			p.wanted = min(count, ch.count())
		}
		picks = append(picks, p)
		count -= p.wanted
		if count == 0 {
			break
		}
	}
	return picks
}
