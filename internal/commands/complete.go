package commands

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/gmcp"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

// maxCompletions leaves room for every verb, for a client that must ask before Tab is pressed.
const maxCompletions = 1000

// completer gathers the words that start with a prefix.
type completer struct {
	*menuMaker
	prefix string
	words  map[string]string // as each is written, by how it is compared
}

// answerComplete answers Char.Complete.
func answerComplete(c *Call, data []byte) wire.Output {
	var asked struct{ Line string }
	answer := &gmcp.Completions{Words: []string{}}
	if json.Unmarshal(data, &asked) != nil || len(asked.Line) > wire.MaxLineBytes {
		return answer.Message()
	}
	answer.Line = asked.Line
	if c.Player.dialogue != nil {
		return answer.Message()
	}
	command := asked.Line[strings.LastIndexByte(asked.Line, ';')+1:]
	// The full stop is for "2.key".
	start := strings.LastIndexAny(command, " ,.") + 1
	answer.Prefix = command[start:]
	m := &menuMaker{parser: &parser{Call: c, eye: c.Eye()}, sent: map[string]bool{}}
	k := &completer{menuMaker: m, prefix: english.Fold(answer.Prefix), words: map[string]string{}}
	k.addExits()
	if before := grammar.Tokenize(nil, c.Game.lexicon.spellOut(command[:start])); len(before) == 0 {
		k.addFirstWords()
	} else {
		k.addLaterWords(before[0].Word)
	}
	for _, key := range slices.Sorted(maps.Keys(k.words)) {
		if len(answer.Words) < maxCompletions {
			answer.Words = append(answer.Words, k.words[key])
		}
	}
	return answer.Message()
}

func (k *completer) addWords(words ...string) {
	for _, word := range words {
		if key := english.Fold(word); strings.HasPrefix(key, k.prefix) && k.words[key] == "" {
			k.words[key] = word
		}
	}
}

// addWordsOf adds the words of a name that tell it from another.
func (k *completer) addWordsOf(name string) {
	for _, token := range grammar.Tokenize(nil, name) {
		if len(token.Word) > 1 && !english.IsStopWord(token.Word) && !isNumber([]grammar.Token{token}) {
			k.addWords(token.Spelling())
		}
	}
}

func (k *completer) addExits() {
	for _, exit := range k.visibleExits() {
		k.addWordsOf(exit.Name)
	}
}

func (k *completer) addFirstWords() {
	k.addWords(k.Game.lexicon.wordsFor(k.Game.RoleOf(k.Actor))...)
	k.addWords(k.scriptedWords()...)
	k.addWords(slices.Collect(maps.Keys(k.Player.Settings().Aliases))...)
}

func (k *completer) addLaterWords(verb string) {
	for _, p := range k.Game.roster {
		k.addWords(p.Name())
	}
	k.addThings()
	rules := k.rulesFor(verb)
	if len(rules) == 0 {
		rules = k.rulesFor(k.Game.lexicon.expand(verb))
	}
	asked := map[*action]bool{}
	for _, r := range rules {
		if !asked[r.action] {
			asked[r.action] = true
			k.addWords(strings.Fields(r.Name)[1:]...) // as of "mail read"
			k.addOwnEntries(r.action)
		}
	}
}

// addThings adds only the words that the player has been shown, since a keyword or
// a detail that no text mentions may be a secret.
func (k *completer) addThings() {
	added := map[*content.Appearance]bool{}
	add := func(t *world.Thing) {
		look := t.Appearance(k.eye.Place)
		if added[look] {
			return
		}
		added[look] = true
		if !t.IsRoom() {
			k.addWordsOf(look.Name.String())
		}
		k.addDetails(look.Long, DetailsOf(t))
	}
	if k.eye.Band >= world.Dim {
		add(k.eye.Place)
	}
	for _, c := range k.survey() {
		if c.band >= world.Dim {
			add(c.thing)
		}
	}
}

func (k *completer) addDetails(text markup.Text, details []*content.Detail) {
	if len(details) == 0 {
		return
	}
	perceived := english.Fold(k.World.Current(text).For(k.Actor.Senses()).String())
	for _, detail := range details {
		for _, name := range detail.Names {
			if strings.Contains(perceived, english.Fold(name)) {
				k.addWordsOf(name)
				k.addDetails(detail.Text, detail.Details)
			}
		}
	}
}

// addOwnEntries adds the words of what a verb's menus name: wares, topics, places.
func (k *completer) addOwnEntries(a *action) {
	k.actions = nil
	k.addEntries(a, nil)
	for _, c := range k.survey() {
		if c.band >= world.Dim && c.thing.IsLiving() && !c.thing.IsPlayer() && len(k.actions) < maxEntries {
			k.addEntries(a, c.thing)
		}
	}
	for _, action := range k.actions {
		_, rest, _ := strings.Cut(action.Echo, " ")
		k.addWordsOf(rest)
	}
}
