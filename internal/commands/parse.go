package commands

import (
	"errors"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands/shorthand"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/world"
)

// parser finds the verb and the things that a line means. Its slices are used
// again for the next line, so nothing may keep them.
type parser struct {
	*Call
	line    string
	tokens  []grammar.Token
	answers answers // to earlier questions about this line

	eye      world.Eye
	scope    []candidate // all that the actor makes out, once surveyed
	surveyed bool
	matches  []candidate
	searches int
	effort   int // see maxEffort
	leftOver int // the things that the line names beyond maxObjects

	// Of the reading in hand.
	needs  Needs
	doubt  doubt
	absurd bool // the thing last chosen makes no sense in its slot

	joiners []*content.Appearance // the names with a joiner in them that the line's words have matched

	guessed    bool // the line is a feature's guess at what was typed
	scripted   bool // the line fits a scripted verb
	skipsWorld bool // a verb of the world's has passed the line on
	misfit     bool // the line fits none of its built-in verb's patterns
}

// parse fills the call's slots from a line. An empty line has no action.
func (c *Call) parse(line string, given answers) (command, error) {
	p := &c.Game.parser
	p.start(c, line, given)
	return p.parseLine()
}

func (p *parser) start(c *Call, line string, given answers) {
	line = c.Game.lexicon.spellOut(strings.TrimSpace(line))
	*p = parser{
		Call:    c,
		line:    line,
		tokens:  grammar.Tokenize(p.tokens[:0], line),
		answers: given,
		eye:     c.Eye(),
		scope:   p.scope[:0],
		matches: p.matches[:0],
	}
}

func (p *parser) parseLine() (command, error) {
	if len(p.tokens) == 0 {
		return command{}, nil
	}
	word := p.tokens[0].Word
	if scripted := p.scriptedWord(word); scripted != "" {
		return p.parseScripted(scripted)
	}
	return p.parseBuiltIn(word)
}

func (p *parser) parseBuiltIn(word string) (command, error) {
	rules := p.rulesFor(word)
	// An exit's name is a command, and comes before all but a built-in word alone.
	if exit, ok := p.exitNamed(p.tokens); ok && (len(p.tokens) > 1 || !hidesExit(word, rules)) {
		return p.goBy(exit), nil
	}
	if len(rules) == 0 {
		word = p.Game.lexicon.expand(word)
		rules = p.rulesFor(word)
	}
	if len(rules) == 0 {
		return p.guess(p.exitOrUnknown)
	}
	cmd, err := p.apply(rules)
	if err == nil && p.textRunsOn(cmd) {
		return command{}, errTwoCommands
	}
	if err != errNoMatch {
		return cmd, err
	}
	p.misfit = true
	return p.guess(func() (command, error) { return command{}, p.incomplete(word, rules) })
}

// guess asks the features what a line that fits no verb may mean. If none knows, it
// leaves the line to otherwise.
func (p *parser) guess(otherwise func() (command, error)) (command, error) {
	if p.guessed || p.scripted || p.skipsWorld {
		return otherwise()
	}
	for i := range p.Game.Features {
		guess := p.Game.Features[i].Guess
		if guess == nil {
			continue
		}
		meant, refusal := guess(p.Call, p.tokens[0].Word, p.line)
		if refusal != nil {
			return command{}, refusal
		}
		if meant != "" {
			p.start(p.Call, meant, p.answers)
			p.guessed = true
			return p.parseLine()
		}
	}
	return otherwise()
}

// rulesFor returns the rules that start with a word, of those that the actor may use.
func (p *parser) rulesFor(word string) []*rule {
	rules := p.Game.lexicon.rules[word]
	if !hasStaffRule(rules) && !p.skipsWorld {
		return rules
	}
	role := p.Game.RoleOf(p.Actor)
	return slices.DeleteFunc(slices.Clone(rules), func(r *rule) bool { return r.Role > role || r.isOfWorld && p.skipsWorld })
}

// hasStaffRule takes rules in the lexicon's order.
func hasStaffRule(rules []*rule) bool { return len(rules) > 0 && rules[0].Role > account.Player }

// errNoMatch says that a rule is not the one meant, and has nothing to tell the player.
var errNoMatch = errors.New("the words do not fit")

func (r *rule) command(objects []narrate.Ref) command {
	cmd := command{action: r.action, objects: objects}
	for _, slot := range r.slots {
		cmd.together = cmd.together || slot.is(Together)
		cmd.private = cmd.private || slot.Takes == Speech
	}
	return cmd
}

// fill resolves a rule's slots, and says how many it managed.
func (p *parser) fill(r *rule, fillers *grammar.Fillers) (objects []narrate.Ref, filled int, err error) {
	for _, theOther := range [...]bool{true, false} {
		for i, slot := range r.slots {
			if slot.is(TheOther) != theOther {
				continue
			}
			if slot.Takes == Things {
				objects, err = p.fillThings(slot, fillers[i], objects)
			} else {
				err = p.fillPlain(slot, fillers[i], i == len(r.slots)-1 && r.pattern.EndsInSlot())
			}
			if err != nil {
				return nil, filled, err
			}
			filled++
		}
	}
	if r.speaksAfterName() {
		p.finishName(fillers[len(r.slots)-2])
	}
	return objects, filled, nil
}

// fillThings returns the call's objects, which are those that it was given unless it fills them.
func (p *parser) fillThings(slot *Slot, tokens []grammar.Token, objects []narrate.Ref) ([]narrate.Ref, error) {
	p.absurd = false
	picks, err := p.resolve(tokens, slot)
	if p.absurd {
		p.doubt += absurdThing
	}
	if err != nil {
		return nil, err
	}
	if slot.is(TheOther) || objects != nil {
		p.Other = picks[0].Thing
		return objects, nil
	}
	p.Object = picks[0].Thing
	p.Count = picks[0].Count
	return picks, nil
}

func (p *parser) fillPlain(slot *Slot, tokens []grammar.Token, last bool) error {
	switch {
	case slot.Accepts != nil && !slot.Accepts(p.Call, tokens):
		return errNoMatch
	case slot.Takes == Text && last && slot.Name != "text":
		p.Text = shorthand.TrimFullStop(p.line[tokens[0].Start:]) // it is a name or a choice, and no prose
	case slot.Takes >= Text && last:
		p.Text = p.line[tokens[0].Start:]
	case slot.Takes >= Text:
		p.Text = grammar.Spell(tokens)
	case slot.Name == "name" && len(tokens) == 1:
		p.Words = append(p.Words, tokens[0].Word) // no player's name has an accent, but a phone may add one
	case slot.Takes == AWord && len(tokens) == 1, slot.Takes == ANumber && isNumber(tokens):
		p.Words = append(p.Words, tokens[0].Spelling())
	case slot.Takes == AnExit:
		return p.fillExit(tokens, last)
	default:
		return errNoMatch
	}
	return nil
}

// speaksAfterName reports whether the rule ends like "whisper <someone> <speech>".
func (r *rule) speaksAfterName() bool {
	n, elements := len(r.slots), r.pattern.Elements
	return n >= 2 && r.slots[n-1].Takes == Speech && r.slots[n-2].is(TheOther) && elements[len(elements)-2].Slot != ""
}

// finishName takes the rest of the other's name off the front of the text, which may
// leave none. A slot stops at the first word that finds someone, such as "old" of "old meg".
func (p *parser) finishName(name []grammar.Token) {
	typed := grammar.TrimArticle(p.tokens[slices.Index(p.tokens, name[0]):])
	_, length := leadingName(p.eye, typed, func(t *world.Thing) bool { return t == p.Other })
	switch {
	case length == len(typed):
		p.Text = ""
	case length > len(grammar.TrimArticle(name)):
		p.Text = p.line[typed[length].Start:]
	}
}
