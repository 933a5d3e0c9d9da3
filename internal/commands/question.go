package commands

import (
	"maps"
	"slices"

	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// answers holds what a player has chosen, by the phrase that they were asked about.
type answers map[string][]*world.Thing

// question asks which of several different things a phrase of a line meant.
type question struct {
	line    string
	phrase  string
	choices []*world.Thing
	answers answers
}

func (*question) Error() string { return "the words fit several things" }

// MaxChoicesShown keeps a question readable. Words still pick from the rest.
const MaxChoicesShown = 10

// label is how a choice is told from the others.
type label struct{ name, exit string }

func (p *parser) labelOf(c *candidate) label {
	if c.band < world.Dim {
		return label{name: narrate.Shape(c.thing)}
	}
	l := label{name: c.thing.Appearance(p.eye.Place).Name.String()}
	if c.thing.IsBoundary() {
		exit, _ := p.eye.ExitThrough(c.thing)
		l.exit = exit.Name
	}
	return l
}

// disambiguate returns the tied candidates if they are alike, and otherwise a question.
func (p *parser) disambiguate(tied []candidate, tokens []grammar.Token) ([]candidate, error) {
	if len(tied) == 1 {
		return tied, nil
	}
	phrase := grammar.Join(tokens)
	if chosen, answered := p.answers[phrase]; answered {
		labels := map[label]bool{}
		for i := range tied {
			if slices.Contains(chosen, tied[i].thing) {
				labels[p.labelOf(&tied[i])] = true
			}
		}
		tied = slices.DeleteFunc(tied, func(c candidate) bool { return !labels[p.labelOf(&c)] })
		if len(tied) == 0 {
			return nil, p.Refuse(choiceGone)
		}
	}
	var different narrate.Groups[label]
	for i := range tied {
		different.Add(p.labelOf(&tied[i]), narrate.Whole(tied[i].thing))
	}
	if len(different.Refs) == 1 {
		return tied, nil
	}
	q := &question{line: p.line, phrase: phrase, answers: p.answers}
	for _, r := range different.Refs {
		q.choices = append(q.choices, r.Thing)
	}
	return nil, q
}

var (
	whichOne    = messages.Add("choose.which", "Which do you mean: {choices}?", "choices")
	whichOfMany = messages.Add("choose.which_of_many", "Which do you mean: {choices} or another?", "choices")
	choiceGone  = messages.Add("choose.gone", "That is no longer there.")
)

func (q *question) ask(c *Call) error {
	eye := c.Eye()
	shown := q.choices[:min(len(q.choices), MaxChoicesShown)]
	choices := narrate.Phrase(func(b *markup.Builder) bool {
		for i, t := range shown {
			narrate.Separate(b, i, len(q.choices), "or")
			b.Add("(").AddCount(int64(i + 1)).Add(") ")
			narrate.Name(b, narrate.Whole(t), eye.Place, eye.Sees(t), narrate.Definite)
			if exit, ok := eye.ExitThrough(t); ok && exit.Name != world.Out {
				way := Towards(exit.Name)
				c.Write(b.Add(" "), way.Message, way.Words...)
			}
		}
		return false
	})
	if len(shown) < len(q.choices) {
		return c.Refuse(whichOfMany, choices)
	}
	return c.Refuse(whichOne, choices)
}

// take ends the question. If line answers it, take returns the line that raised
// it and the answers so far; any other line comes back as it is.
func (q *question) take(c *Call, line string) (string, answers) {
	c.Player.question = nil
	chosen := q.chosenBy(c, line)
	if len(chosen) == 0 {
		return line, nil
	}
	given := answers{}
	maps.Copy(given, q.answers)
	given[q.phrase] = chosen
	return q.line, given
}

func (q *question) chosenBy(c *Call, line string) []*world.Thing {
	tokens := grammar.TrimArticle(grammar.Tokenize(nil, line))
	if n := len(tokens); n > 1 && tokens[n-1].Word == "one" {
		tokens = tokens[:n-1]
	}
	if len(tokens) == 0 || len(tokens) > MaxNounWords {
		return nil
	}
	word := tokens[0].Word
	number, _ := english.Number(word)
	if ordinal, ok := english.Ordinal(word); ok {
		number = int64(ordinal)
	} else if word == "last" {
		number = int64(len(q.choices))
	}
	if len(tokens) == 1 && 1 <= number && number <= int64(len(q.choices)) {
		return q.choices[number-1 : number]
	}
	p := &parser{Call: c, eye: c.Eye()}
	// "l" is look and "n" is north, even beside a lantern and a nail.
	_, isExit := p.exitNamed(tokens)
	isCommand := isExit || len(p.rulesFor(word)) > 0
	var whole, partial []*world.Thing
	for _, t := range q.choices {
		switch choice := (candidate{thing: t, band: p.eye.Sees(t)}); {
		case choice.band == world.Black || !p.answersTo(&choice, tokens):
		case choice.Whole:
			whole = append(whole, t)
		case !isCommand:
			partial = append(partial, t)
		}
	}
	if len(whole) > 0 {
		return whole
	}
	return partial
}
