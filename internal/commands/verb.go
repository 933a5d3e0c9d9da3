package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
)

// Verb is one thing that can be done, with all the ways to say it.
type Verb struct {
	Name string
	// Grammar holds patterns of words and <slots>; slots.go lists the slots.
	Grammar []string
	Help    string
	Role    account.Role
	// Exact verbs must be typed in full, because a slip would cost something.
	Exact bool
	// The <text> of a Verbatim verb, or a Talk verb, is the rest of the line, semicolons and all.
	Verbatim bool
	// Unlogged keeps a staff verb that is private talk out of the log.
	Unlogged bool
	// A verb that Yields gives its word up to an exit of that name.
	Yields bool
	// Talk verbs carry a player's own words to others, and so are refused to the muted.
	Talk bool
	// Together verbs run once, for all of Call.Objects.
	Together bool
	// Escapes marks a way out that no script may bar.
	Escapes bool
	// Run acts on one object. An error undoes all that it did and said.
	Run func(c *Call) error
}

// chapter is a group of verbs, as help lists them.
type chapter struct {
	title string
	verbs []*Verb
}

// rule is one compiled pattern of a verb.
type rule struct {
	verb    *Verb
	pattern grammar.Pattern
	slots   []*slot
}

// lexicon finds the rules that start with a word.
type lexicon struct {
	chapters []chapter
	rules    map[string][]*rule // staff's first, then the most specific
	words    []string           // in the order of the verbs, which settles abbreviations
}

func newLexicon(chapters []chapter) (*lexicon, error) {
	l := &lexicon{chapters: chapters, rules: map[string][]*rule{}}
	for _, ch := range chapters {
		for _, verb := range ch.verbs {
			if err := l.add(verb); err != nil {
				return nil, fmt.Errorf("the verb %q: %w", verb.Name, err)
			}
		}
	}
	for _, rules := range l.rules {
		sortRules(rules)
	}
	return l, nil
}

func sortRules(rules []*rule) {
	slices.SortStableFunc(rules, func(a, b *rule) int {
		return cmp.Or(cmp.Compare(b.verb.Role, a.verb.Role), cmp.Compare(b.pattern.Literals, a.pattern.Literals))
	})
}

func (l *lexicon) add(verb *Verb) error {
	for _, source := range verb.Grammar {
		r, err := compileRule(verb, source)
		if err != nil {
			return err
		}
		for _, word := range r.pattern.Elements[0].Words {
			if l.rules[word] == nil {
				l.words = append(l.words, word)
			}
			l.rules[word] = append(l.rules[word], r)
		}
	}
	return nil
}

func compileRule(verb *Verb, source string) (*rule, error) {
	pattern, err := grammar.Compile(source)
	if err != nil {
		return nil, err
	}
	r := &rule{verb: verb, pattern: pattern}
	for _, e := range pattern.Elements {
		if e.Slot == "" {
			continue
		}
		s := slotNamed(e.Slot)
		if s == nil {
			return nil, fmt.Errorf("there is no slot <%s>", e.Slot)
		}
		r.slots = append(r.slots, s)
	}
	return r, nil
}

// usage returns a rule as help shows it: "put THING in CONTAINER".
func (r *rule) usage() string {
	usage := r.pattern.String()
	for _, s := range r.slots {
		usage = strings.Replace(usage, "<"+s.name+">", s.shown, 1)
	}
	return usage
}

// usage returns the plainest way to say a verb, which is the first.
func (v *Verb) usage() string {
	first, _ := compileRule(v, v.Grammar[0]) // it compiled before the verb could be found
	return first.usage()
}

// wordsFor returns the first words that a role can use.
func (l *lexicon) wordsFor(role account.Role) []string {
	return slices.DeleteFunc(slices.Clone(l.words), func(word string) bool {
		return !slices.ContainsFunc(l.rules[word], func(r *rule) bool { return r.verb.Role <= role })
	})
}

const minAbbreviation = 3

// expand returns the first verb's word that an abbreviation starts, or "".
func (l *lexicon) expand(abbreviation string) string {
	if len(abbreviation) < minAbbreviation {
		return ""
	}
	for _, word := range l.words {
		if verb := l.rules[word][0].verb; strings.HasPrefix(word, abbreviation) && !verb.Exact && verb.Role == account.Player {
			return word
		}
	}
	return ""
}
