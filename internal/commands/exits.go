package commands

import (
	"iter"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/world"
)

// exitAction is what an exit's name, typed alone, is a command for.
const exitAction = "go"

func (p *parser) goBy(exit world.Exit) command {
	p.Exit = exit
	return command{action: p.Game.lexicon.actions[exitAction]}
}

// hidesExit reports whether a word, typed alone, means one of its rules even where an exit has that name.
func hidesExit(word string, rules []*rule) bool {
	isWhole := func(r *rule) bool { return len(r.pattern.Elements) == 1 && !r.Yields }
	return !isWayWord(word) && slices.ContainsFunc(rules, isWhole)
}

// CommandForExit returns what to type to leave by an exit: its name, unless that is a verb.
func (g *Game) CommandForExit(name string) string {
	if hidesExit(name, g.lexicon.rules[name]) {
		return exitAction + " " + name
	}
	return name
}

func isWayWord(word string) bool {
	_, isDirection := content.DirectionNamed(word)
	return isDirection || isOneOf(word, world.Out, "outside", "in", "inside")
}

// exitNamed finds an exit that the actor knows, of their place or of the one
// around their vessel. A compass name always counts; if it leads nowhere, the
// exit has only its Name.
func (p *parser) exitNamed(tokens []grammar.Token) (world.Exit, bool) {
	tokens = grammar.TrimArticle(tokens)
	direction, isCompass := content.DirectionNamed(tokens[0].Word)
	if isCompass && len(tokens) > 1 {
		direction, isCompass = content.DirectionNamed(grammar.Join(tokens)) // "north east"
	}
	if isCompass {
		exit, _ := p.knownExit(direction.Name)
		return exit, true
	}
	if len(tokens) == 1 && tokens[0].Word == world.Out {
		return p.knownExit(world.Out)
	}
	var named world.Exit
	for exit := range p.labelledExits(func(label string) bool { return isPhrase(label, tokens) }) {
		if named.Name == "" || exit.Name == grammar.Spell(tokens) && exit.From == named.From {
			named = exit
		}
	}
	return named, named.Name != ""
}

// isPhrase spares most lines the joining of their words.
func isPhrase(label string, tokens []grammar.Token) bool {
	return strings.HasPrefix(label, tokens[0].Word) && label == grammar.Join(tokens)
}

func (p *parser) knownExit(name string) (world.Exit, bool) {
	for _, place := range [...]*world.Thing{p.eye.Place, p.eye.Place.Place()} {
		if place == nil {
			break
		}
		if exit, ok := p.World.Exit(place, name); ok && p.World.Knows(p.Actor, exit) {
			return exit, true
		}
	}
	return world.Exit{Name: name}, false
}

// labelledExits yields the known exits whose labels are wanted.
func (p *parser) labelledExits(wanted func(label string) bool) iter.Seq[world.Exit] {
	return func(yield func(world.Exit) bool) {
		written := p.Actor.Root().Template().Exits
		for i := range written {
			if written[i].Label == "" || !wanted(written[i].Label) {
				continue
			}
			if exit, ok := p.knownExit(written[i].Name); ok && !yield(exit) {
				return
			}
		}
	}
}

// labelHas reports whether a word is one of a label's.
func labelHas(label, word string) bool {
	if !strings.Contains(label, word) {
		return false
	}
	parts := strings.FieldsFunc(label, func(r rune) bool { return r == ' ' || r == '-' || r == '_' })
	return slices.Contains(parts, word) || slices.Contains(strings.Fields(label), word)
}

// exitsWith returns the known exits whose labels have all of the words: "ladder" for "rope ladder".
func (p *parser) exitsWith(tokens []grammar.Token) []world.Exit {
	tokens = grammar.TrimArticle(tokens)
	if last := tokens[len(tokens)-1].Word; len(tokens) > MaxNounWords || english.IsStopWord(last) || english.IsJoiner(last) {
		return nil
	}
	return slices.Collect(p.labelledExits(func(label string) bool {
		return !slices.ContainsFunc(tokens, func(t grammar.Token) bool { return !english.IsStopWord(t.Word) && !labelHas(label, t.Word) })
	}))
}

// ExitCalled returns the one exit, known to the actor, that some words name in whole or in part.
func (c *Call) ExitCalled(words []grammar.Token) (world.Exit, bool) {
	p := &parser{Call: c.About(nil, nil), eye: c.Eye()}
	err := p.fillExit(words, true)
	return p.Exit, err == nil && p.Exit.From != nil
}

var sayWhichWay = messages.Add("choose.which_way", "Say which way: {exits}.", "exits")

// whichWay refuses words that fit several exits, unless they make more sense in another reading.
type whichWay struct{ error }

func (w *whichWay) Unwrap() error { return w.error }

// fillExit takes part of a name only for a line's last slot, where no more of it can follow.
func (p *parser) fillExit(tokens []grammar.Token, last bool) error {
	if exit, ok := p.exitNamed(tokens); ok {
		p.Exit = exit
		return nil
	}
	if !last {
		return errNoMatch
	}
	exits := p.exitsWith(tokens)
	if len(exits) == 0 {
		return errNoMatch
	}
	p.doubt += looseExit
	if len(exits) == 1 {
		p.Exit = exits[0]
		return nil
	}
	var names []string
	for _, exit := range exits[:min(len(exits), MaxChoicesShown)] {
		names = append(names, exit.Name)
	}
	return &whichWay{p.Refuse(sayWhichWay, english.List(names, "or"))}
}

// exitOrUnknown takes a line that has no verb for the start of a direction, or the end of an
// exit's name, if it is that.
func (p *parser) exitOrUnknown() (command, error) {
	if name := directionStartedBy(p.tokens[0].Word); name != "" && len(p.tokens) == 1 && !p.scripted {
		exit, _ := p.knownExit(name)
		return p.goBy(exit), nil
	}
	last := " " + p.tokens[len(p.tokens)-1].Word
	endsName := func(exit world.Exit) bool { return strings.HasSuffix(grammar.Folded(exit.Name), last) }
	if p.scripted || !slices.ContainsFunc(p.exitsWith(p.tokens), endsName) {
		return command{}, p.unknownVerb(p.tokens[0])
	}
	if err := p.fillExit(p.tokens, true); err != nil {
		return command{}, err
	}
	return p.goBy(p.Exit), nil
}

// directionStartedBy returns what an abbreviation such as "sou" stands for, or "".
func directionStartedBy(word string) string {
	for _, name := range [...]string{"north", "south", "east", "west", "down"} {
		if len(word) >= minAbbreviation && strings.HasPrefix(name, word) {
			return name
		}
	}
	return ""
}

// hiddenExitCheck warns of exits whose names, typed alone, do something else.
func hiddenExitCheck(features []Feature) content.Check {
	find := func(s content.Survey) {
		words, err := lexiconFor(features, s.Set)
		if err != nil {
			return // which stops the game from starting, and is reported then
		}
		for _, room := range s.Set.Ordered {
			for _, exit := range room.Exits {
				rules := slices.DeleteFunc(slices.Clone(words.rules[exit.Label]), func(r *rule) bool { return r.Role > account.Player })
				if s.Present[room.ID] && exit.To != "" && hidesExit(exit.Label, rules) {
					s.Warn(room, `%q has the exit %q, but that word is a command, so players must type "go %s" (give it another name, or a second word)`,
						room.ID, exit.Name, exit.Name)
				}
			}
		}
	}
	return content.Check{Code: content.WarnExitLabel, Help: "Or it is a command, such as `list`.", Find: find}
}
