package commands

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
)

// action is a verb in one game, with those who listen to it.
type action struct {
	*Verb
	listeners *listeners
	rules     []*rule
	isAside   bool
	isOfWorld bool // and no feature's
}

// rule is one compiled pattern of an action.
type rule struct {
	*action
	source  string
	pattern grammar.Pattern
	slots   []*Slot
}

// lexicon is the features' verbs, slots and listeners, ready to be looked up.
type lexicon struct {
	chapters  []Chapter
	slots     map[string]*Slot
	actions   map[string]*action // by name; of a feature's and a world's, the feature's
	byVerb    map[*Verb]*action
	listeners map[string]*listeners // by the name of an action or an event
	rules     map[string][]*rule    // by first word: staff's first, then the most specific
	words     []string              // in the order of the verbs, which settles abbreviations
	marked    []*Verb
}

// newLexicon takes the verbs of the features, and those that a world adds.
func newLexicon(features []Feature, ofWorld []Chapter) (*lexicon, error) {
	var builtIn []Chapter
	l := &lexicon{
		byVerb:    map[*Verb]*action{},
		actions:   map[string]*action{},
		listeners: map[string]*listeners{},
		rules:     map[string][]*rule{},
	}
	var err error
	l.slots, err = slotsOf(features)
	if err != nil {
		return nil, err
	}
	for _, f := range features {
		builtIn = append(builtIn, f.Chapters...)
	}
	// A world's verbs come last, so that they take no abbreviation from the game's own.
	if err := cmp.Or(l.addVerbs(joined(builtIn), false), l.addVerbs(ofWorld, true)); err != nil {
		return nil, err
	}
	all := slices.Concat(builtIn, ofWorld)
	l.chapters = joined(all)
	for _, chapter := range all {
		for _, verb := range chapter.Verbs {
			l.byVerb[verb].isAside = chapter.Aside || verb.Aside || verb.Role > account.Player
		}
	}
	for _, rules := range l.rules {
		slices.SortStableFunc(rules, (*rule).compare)
	}
	return l, l.addListeners(features)
}

// compare orders the rules that start with one word. A world may take a wording from
// the game, but not from its staff.
func (r *rule) compare(other *rule) int {
	isStaffs := func(r *rule) bool { return r.Role > account.Player && !r.isOfWorld }
	return cmp.Or(
		TrueFirst(isStaffs(r), isStaffs(other)),
		cmp.Compare(other.Role, r.Role),
		cmp.Compare(other.pattern.Literals, r.pattern.Literals),
		TrueFirst(r.isOfWorld, other.isOfWorld),
	)
}

// joined joins the chapters that share a title, and orders them.
func joined(all []Chapter) (chapters []Chapter) {
	for _, chapter := range all {
		i := slices.IndexFunc(chapters, func(c Chapter) bool { return c.Title == chapter.Title })
		if i < 0 {
			chapters = append(chapters, chapter)
			continue
		}
		chapters[i].Rank = cmp.Or(chapters[i].Rank, chapter.Rank)
		chapters[i].Verbs = slices.Concat(chapters[i].Verbs, chapter.Verbs)
	}
	slices.SortStableFunc(chapters, func(a, b Chapter) int {
		return cmp.Compare(cmp.Or(a.Rank, math.MaxInt), cmp.Or(b.Rank, math.MaxInt))
	})
	return chapters
}

func (l *lexicon) addVerbs(chapters []Chapter, isOfWorld bool) error {
	for _, chapter := range chapters {
		for _, verb := range chapter.Verbs {
			if err := l.addVerb(verb, isOfWorld); err != nil {
				return fmt.Errorf("the verb %q: %w", verb.Name, err)
			}
		}
	}
	return nil
}

func (l *lexicon) addVerb(verb *Verb, isOfWorld bool) error {
	if verb.Run == nil {
		return errors.New("it has no Run")
	}
	// A world's verb may have any name, since only scripts listen to it.
	a := &action{Verb: verb, isOfWorld: isOfWorld, listeners: &listeners{name: verb.Name}}
	if !isOfWorld {
		if err := l.declare(verb.Name); err != nil {
			return err
		}
		a.listeners = l.listeners[verb.Name]
	}
	l.actions[verb.Name] = cmp.Or(l.actions[verb.Name], a)
	l.byVerb[verb] = a
	if verb.Marks != "" {
		l.marked = append(l.marked, verb)
	}
	for _, source := range verb.Grammar {
		r, err := l.compile(a, source)
		if err != nil {
			return fmt.Errorf("the pattern %q: %w", source, err)
		}
		a.rules = append(a.rules, r)
		for _, word := range r.firstWords() {
			if l.rules[word] == nil {
				l.words = append(l.words, word)
			}
			l.rules[word] = append(l.rules[word], r)
		}
	}
	return nil
}

func (l *lexicon) compile(a *action, source string) (*rule, error) {
	pattern, err := grammar.Compile(source)
	if err != nil {
		return nil, err
	}
	r := &rule{action: a, source: source, pattern: pattern}
	for _, element := range pattern.Elements {
		if element.Slot == "" {
			continue
		}
		slot := l.slots[element.Slot]
		if slot == nil {
			hint := english.DidYouMean(element.Slot, slices.Sorted(maps.Keys(l.slots)))
			return nil, fmt.Errorf("there is no slot <%s>%s", element.Slot, hint)
		}
		r.slots = append(r.slots, slot)
	}
	return r, nil
}

func (r *rule) firstWords() []string { return r.pattern.Elements[0].Words }

func (r *rule) hasSlot(wanted func(*Slot) bool) bool { return slices.ContainsFunc(r.slots, wanted) }

// usage returns a rule as help shows it: "put THING in CONTAINER".
func (r *rule) usage() string {
	usage := r.pattern.String()
	for _, slot := range r.slots {
		usage = strings.Replace(usage, "<"+slot.Name+">", slot.Shown, 1)
	}
	return usage
}

// wordsFor returns the first words that a role can use.
func (l *lexicon) wordsFor(role account.Role) []string {
	return slices.DeleteFunc(slices.Clone(l.words), func(word string) bool {
		return !slices.ContainsFunc(l.rules[word], func(r *rule) bool { return r.Role <= role })
	})
}

const minAbbreviation = 3

// expand returns the verb's word that an abbreviation starts, or "". A verb's own name comes
// before another's synonym, so "wea" is wear and not wealth, unless it is a verb that Yields.
func (l *lexicon) expand(abbreviation string) (expanded string) {
	if len(abbreviation) < minAbbreviation {
		return ""
	}
	for _, word := range l.words {
		if !strings.HasPrefix(word, abbreviation) {
			continue
		}
		if first := l.rules[word][0]; first.Exact || first.Role > account.Player {
			continue
		}
		if l.rules[word][0].isOfWorld && directionStartedBy(abbreviation) != "" {
			continue
		}
		if named := l.actions[word]; named != nil && !named.Yields {
			return word
		}
		expanded = cmp.Or(expanded, word)
	}
	return expanded
}

// HasVerb reports whether a folded word starts one of the game's own commands, or is short for one.
func (g *Game) HasVerb(word string) bool {
	return g.lexicon.rules[word] != nil || g.lexicon.expand(word) != ""
}

// spellOut replaces a mark at the start of a line with the verb that it stands for.
func (l *lexicon) spellOut(line string) string {
	if line == "" || line[0] >= 'a' && line[0] <= 'z' {
		return line
	}
	_, size := utf8.DecodeRuneInString(line)
	mark, rest := english.Fold(line[:size]), line[size:]
	for _, verb := range l.marked {
		if len(mark) != 1 || !strings.Contains(verb.Marks, mark) {
			continue
		}
		// People close what they have opened.
		if last, size := utf8.DecodeLastRuneInString(rest); mark == `"` && english.Fold(string(last)) == mark {
			rest = rest[:len(rest)-size]
		}
		return verb.Name + " " + rest
	}
	return line
}

// Chapters returns the verbs that a role can type, as help lists them.
func (g *Game) Chapters(role account.Role) (chapters []Chapter) {
	isUnlisted := func(v *Verb) bool { return v.Role > role || len(v.Grammar) == 0 }
	for _, chapter := range g.lexicon.chapters {
		chapter.Verbs = slices.DeleteFunc(slices.Clone(chapter.Verbs), isUnlisted)
		if len(chapter.Verbs) > 0 {
			chapters = append(chapters, chapter)
		}
	}
	return chapters
}

// Usage is one of a verb's patterns, as help shows it.
type Usage struct {
	// Text is like "put THING in CONTAINER", and starts with the first of FirstWords.
	Text       string
	FirstWords []string
}

// Usages returns the ways to say a verb.
func (g *Game) Usages(verb *Verb) (usages []Usage) {
	for _, r := range g.lexicon.byVerb[verb].rules {
		usages = append(usages, Usage{r.usage(), r.firstWords()})
	}
	return usages
}

// lexiconFor returns the lexicon of the features and a world.
func lexiconFor(features []Feature, set *content.Set) (*lexicon, error) {
	return newLexicon(features, worldChapters(features, set))
}

// isStale reports whether a set has verbs that the lexicon lacks, or lacks some that it has.
func (l *lexicon) isStale(features []Feature, set *content.Set) bool {
	wanted := worldVerbNames(features, set)
	var present []string
	for verb, a := range l.byVerb {
		if a.isOfWorld {
			present = append(present, verb.Name)
		}
	}
	slices.Sort(wanted)
	slices.Sort(present)
	return !slices.Equal(wanted, present)
}

func worldChapters(features []Feature, set *content.Set) []Chapter {
	chapters := packChapters(set)
	for _, f := range features {
		if f.WorldChapters != nil {
			chapters = append(chapters, f.WorldChapters(set)...)
		}
	}
	return chapters
}

func worldVerbNames(features []Feature, set *content.Set) (names []string) {
	for _, chapter := range worldChapters(features, set) {
		for _, verb := range chapter.Verbs {
			names = append(names, verb.Name)
		}
	}
	return names
}
