package commands

import (
	"errors"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/account"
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

	guessed  bool // the line is a feature's guess at what was typed
	scripted bool // the line fits a scripted verb
	misfit   bool // the line fits none of its built-in verb's patterns
}

// exitAction is what an exit's name, typed alone, is a command for.
const exitAction = "go"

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
	_, isDirection := content.DirectionNamed(word)
	if len(rules) == 0 || rules[0].Yields || len(p.tokens) > 1 || isDirection || word == world.Out {
		if exit, ok := p.exitNamed(p.tokens); ok {
			p.Exit = exit
			return command{action: p.Game.lexicon.actions[exitAction]}, nil
		}
	}
	if len(rules) == 0 {
		rules = p.rulesFor(p.Game.lexicon.expand(word))
	}
	if len(rules) == 0 {
		return p.guess(func() error { return p.unknownVerb(word) })
	}
	cmd, err := p.apply(rules)
	if err != errNoMatch {
		return cmd, err
	}
	p.misfit = true
	return p.guess(func() error { return p.incomplete(rules) })
}

// guess asks the features what a line that fits no verb may mean. If none knows, it
// refuses with miss.
func (p *parser) guess(miss func() error) (command, error) {
	if p.guessed || p.scripted {
		return command{}, miss()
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
	return command{}, miss()
}

// conjoined splits "open it and take the sack" where the second command starts.
func (p *parser) conjoined() (first, rest string) {
	for i := 1; i < len(p.tokens)-1; i++ {
		joiner, next := p.tokens[i], p.tokens[i+1]
		if (joiner.Word == "and" || joiner.Word == "then") && len(next.Word) > 1 && len(p.rulesFor(next.Word)) > 0 {
			first = strings.TrimRight(p.line[:joiner.Start], ", ")
			return strings.TrimSuffix(first, " and"), p.line[next.Start:]
		}
	}
	return "", ""
}

// rulesFor returns the rules that start with a word, of those that the actor may use.
func (p *parser) rulesFor(word string) []*rule {
	rules := p.Game.lexicon.rules[word]
	if !hasStaffRule(rules) {
		return rules
	}
	role := p.Game.RoleOf(p.Actor)
	return slices.DeleteFunc(slices.Clone(rules), func(r *rule) bool { return r.Role > role })
}

// hasStaffRule takes rules in the lexicon's order.
func hasStaffRule(rules []*rule) bool { return len(rules) > 0 && rules[0].Role > account.Player }

// errNoMatch says that a rule is not the one meant, and has nothing to tell the player.
var errNoMatch = errors.New("the words do not fit")

// apply tries each rule, and each way to split the line by it. If none resolves,
// the miss that got furthest is the one reported.
func (p *parser) apply(rules []*rule) (command, error) {
	blank := *p.Call
	var objects []narrate.Ref
	err, furthest := errNoMatch, -1
	for _, r := range rules {
		matched := r.pattern.Match(p.tokens[1:], func(fillers grammar.Fillers) bool {
			*p.Call = blank
			picks, filled, miss := p.fill(r, &fillers)
			if _, asks := miss.(*question); miss == nil || asks {
				objects, err = picks, miss
				return true
			}
			progress := r.pattern.Literals*(grammar.MaxSlots+1) + filled
			if miss != errNoMatch && progress > furthest {
				furthest, err = progress, miss
			}
			return false
		})
		if matched {
			p.Pattern = r.source
			return r.command(objects), err
		}
	}
	*p.Call = blank
	return command{}, err
}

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
				err = p.fillPlain(slot, fillers[i], i == len(r.slots)-1)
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
	picks, err := p.resolve(tokens, slot)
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
	case slot.Takes >= Text && last:
		p.Text = p.line[tokens[0].Start:]
	case slot.Takes >= Text:
		p.Text = grammar.Join(tokens)
	case slot.Takes == AWord && len(tokens) == 1, slot.Takes == ANumber && isNumber(tokens):
		p.Words = append(p.Words, tokens[0].Word)
	case slot.Takes == AnExit:
		exit, ok := p.exitNamed(tokens)
		if !ok {
			return errNoMatch
		}
		p.Exit = exit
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
	case length > 0:
		p.Text = p.line[typed[length].Start:]
	}
}

// maxExitWords is the longest name of an exit that is looked for.
const maxExitWords = 5

// exitNamed finds an exit that the actor knows, of their place or of the one
// around their vessel. A compass name always counts; if it leads nowhere, the
// exit has only its Name.
func (p *parser) exitNamed(tokens []grammar.Token) (world.Exit, bool) {
	if len(tokens) > maxExitWords {
		return world.Exit{}, false
	}
	name := tokens[0].Word
	if len(tokens) > 1 {
		if !p.startsAnExit(grammar.TrimArticle(tokens)[0].Word) {
			return world.Exit{}, false
		}
		name = grammar.Join(tokens)
	}
	direction, isCompass := content.DirectionNamed(name)
	if isCompass {
		name = direction.Name
	}
	for _, place := range [...]*world.Thing{p.eye.Place, p.eye.Place.Place()} {
		if place == nil {
			break
		}
		if exit, ok := p.World.Exit(place, name); ok && p.World.Knows(p.Actor, exit) {
			return exit, true
		}
	}
	return world.Exit{Name: name}, isCompass
}

// startsAnExit spares most lines the joining of their words.
func (p *parser) startsAnExit(word string) bool {
	if _, isCompass := content.DirectionNamed(word); isCompass {
		return true
	}
	return slices.ContainsFunc(p.Actor.Root().Template().Exits, func(e content.Exit) bool {
		return strings.HasPrefix(e.Name, word)
	})
}
