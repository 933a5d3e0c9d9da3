package script

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/dice"
	"github.com/oxidusd/oxidusd/internal/text/message"
)

// setIndex is what a runner derives from one set, at once or as scripts ask for it.
type setIndex struct {
	set   *content.Set
	rules *Program
	// audible holds the actions and events that anything listens to, and whether a template does.
	audible map[string]bool

	routines routineIndex

	props     map[any]*props // by template, by a section's name, or nil for the world's
	derived   map[*starlark.Function]starlark.Value
	sentences map[literalFor]message.Sentence
	dice      map[string]dice.Dice
	missing   map[string]bool     // see mentionMissing
	tagged    map[string][]string // see roomsTagged
}

// index returns that of the set in force.
func (r *Runner) index() *setIndex {
	if set := r.world.Set(); r.indexed.set != set {
		r.indexed = newSetIndex(set)
	}
	return &r.indexed
}

func newSetIndex(set *content.Set) setIndex {
	index := setIndex{
		set:       set,
		rules:     RulesOf(set),
		missing:   map[string]bool{},
		audible:   map[string]bool{},
		routines:  newRoutineIndex(),
		props:     map[any]*props{},
		dice:      map[string]dice.Dice{},
		derived:   map[*starlark.Function]starlark.Value{},
		sentences: map[literalFor]message.Sentence{},
	}
	index.add(index.rules, nil)
	for _, template := range set.Ordered {
		if program := ProgramOf(template); program != nil {
			index.add(program, template)
		}
	}
	index.routines.sortTemplates()
	return index
}

// add is given no template for the packs' program.
func (index *setIndex) add(program *Program, template *content.Template) {
	for name := range program.listeners {
		index.audible[name] = template != nil
	}
	for _, r := range program.routines {
		index.routines.add(r, template)
	}
}

// parseDice remembers what it has read, since that costs far more than a roll.
func (index *setIndex) parseDice(written string) (dice.Dice, error) {
	const mostKept, longestKept = 1000, 20 // a script can make dice up
	if known, ok := index.dice[written]; ok {
		return known, nil
	}
	parsed, err := dice.Parse(written)
	if err == nil && len(index.dice) < mostKept && len(written) <= longestKept {
		index.dice[strings.Clone(written)] = parsed
	}
	return parsed, err
}

// roomsTagged returns the ids of the rooms with a tag, or with "" of all.
func (index *setIndex) roomsTagged(tag string) []string {
	if index.tagged != nil {
		return index.tagged[tag]
	}
	index.tagged = map[string][]string{}
	for _, t := range index.set.Ordered {
		if t.Kind != content.Room {
			continue
		}
		for _, each := range slices.Concat([]string{""}, t.Tags) {
			index.tagged[each] = append(index.tagged[each], t.ID)
		}
	}
	return index.tagged[tag]
}
