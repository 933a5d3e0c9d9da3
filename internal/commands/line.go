package commands

import (
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/commands/shorthand"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
)

// begin runs the first of the commands that a line stands for. The rest wait for Step.
func (p *Player) begin(line string) {
	if p.turnPage(line) {
		return
	}
	if p.question != nil && len(p.question.chosenBy(p.game.Call(p.Body), line)) > 0 {
		p.game.Call(p.Body).perform(line) // an answer is no shorthand, and is not what "again" means
		return
	}
	if p.obeyClaim(line) {
		return
	}
	commands, err := p.Expander().Expand(p.game.expanded, line)
	if len(commands) == 0 {
		p.question = nil
		_ = p.game.Call(p.Body).explained(err)
		return
	}
	p.game.expanded = commands
	p.last = append(p.last[:0], commands...)
	p.waiting = append([]shorthand.Command(nil), commands[1:]...)
	p.obey(commands[0])
}

// obeyClaim reports whether a feature has claimed the line.
func (p *Player) obeyClaim(line string) bool {
	for _, claim := range p.game.hooks.claims {
		verb, text := claim(p, line)
		if verb == nil {
			continue
		}
		p.question = nil
		c := p.Call()
		c.Text = text
		_ = c.dispatch(command{action: p.game.lexicon.byVerb[verb]}) // the player has been told
		return true
	}
	return false
}

// obey runs one command of a line, and drops the rest if they no longer make sense.
func (p *Player) obey(command shorthand.Command) {
	done := p.game.Call(p.Body).perform(command.Line)
	if !done && command.Stride || p.dialogue != nil {
		p.Abandon()
	}
}

// Expander returns what writes out the player's aliases and other shorthand.
func (p *Player) Expander() shorthand.Expander {
	return shorthand.Expander{Vocabulary: vocabulary{p}, Aliases: p.Settings().Aliases, Last: p.last}
}

// vocabulary implements shorthand.Vocabulary for one player.
type vocabulary struct{ *Player }

func (v vocabulary) parser() *parser {
	c := v.game.Call(v.Body)
	return &parser{Call: c, eye: c.Eye()}
}

func (v vocabulary) IsExit(line string) bool {
	exit, ok := v.parser().exitNamed(grammar.Tokenize(nil, line))
	return ok && exit.From != nil
}

// TakesText goes by the first word, unless more words pick out a verb without
// text, as in "mail read 1".
func (v vocabulary) TakesText(command string) bool {
	p := v.parser()
	tokens := grammar.Tokenize(nil, v.game.lexicon.spellOut(command))
	word, rest := tokens[0].Word, tokens[1:]
	scripted := func(o offer) bool { return o.startsWith(word) && slices.Contains(o.Slots, "text") }
	if len(v.game.scriptIndex().verbs[word]) > 0 && len(p.offers(scripted)) > 0 {
		return true
	}
	rules := p.rulesFor(word)
	if len(rules) == 0 {
		rules = p.rulesFor(v.game.lexicon.expand(word))
	}
	// A word is added for the text that the semicolon may begin.
	continued := append(slices.Clip(rest), grammar.Token{Word: ";"})
	anyhow := func(grammar.Fillers) bool { return true }
	for _, r := range rules {
		takesLine := r.hasSlot(func(s *Slot) bool { return s.Takes >= Line })
		if takesLine && (r.pattern.Literals == 1 || r.pattern.Match(continued, anyhow)) {
			return true
		}
		if r.pattern.Literals > 1 && r.pattern.Match(rest, r.numbersFit) {
			return false
		}
	}
	return false
}

func (r *rule) numbersFit(fillers grammar.Fillers) bool {
	for i, slot := range r.slots {
		if slot.Takes == ANumber && !isNumber(fillers[i]) {
			return false
		}
	}
	return true
}

func isNumber(tokens []grammar.Token) bool {
	return len(tokens) == 1 && strings.Trim(tokens[0].Word, "0123456789") == ""
}
