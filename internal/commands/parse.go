package commands

import (
	"errors"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands/shorthand"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features/creatures"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

// parser finds the verb and the things that a line means. Its slices are used
// again for the next line, so nothing may keep them.
type parser struct {
	*Call
	line    string
	tokens  []grammar.Token
	answers map[string][]*world.Thing // to earlier questions about this line, by phrase

	eye      world.Eye
	scope    []candidate // all that the actor makes out, once surveyed
	surveyed bool
	matches  []candidate
	searches int
	effort   int  // see maxEffort
	leftOver int  // the things that the line names beyond maxObjects
	scripted bool // the line fits a scripted verb
	misfit   bool // the line fits none of its built-in verb's patterns
}

// command is a line understood.
type command struct {
	verb    *Verb
	objects []narrate.Ref
}

// perform runs one command, tells the actor if it fails, and reports whether it ran.
func (c *Call) perform(line string) bool {
	var answers map[string][]*world.Thing
	if p := c.Player; p != nil && p.question != nil {
		line, answers = p.question.take(c, line)
	}
	var cmd command
	err := c.World.Try(func() (err error) {
		cmd, err = c.parse(line, answers)
		return err
	})
	if q, ok := errors.AsType[*question](err); ok && c.Player != nil {
		c.Player.question, c.Player.waiting = q, nil
		err = q.ask(c)
	} else if err != nil && c.Player != nil {
		if first, rest := c.Game.parser.conjoined(); rest != "" {
			c.Player.waiting = slices.Insert(c.Player.waiting, 0, shorthand.Command{Line: rest})
			return c.Game.call(c.Actor).perform(first)
		}
	}
	if err != nil {
		c.World.Tell(c.Actor, wire.Output{Text: c.explain(err)})
		return false
	}
	if cmd.verb == nil {
		return true
	}
	c.rememberIt(cmd.objects)
	if len(cmd.objects) == maxObjects {
		defer c.mentionLeftOver(c.Game.parser.leftOver)
	}
	c.Objects = cmd.objects
	switch {
	case len(cmd.objects) > 1 && !cmd.verb.Together:
		return c.runEach(cmd.verb, cmd.objects)
	case cmd.verb.Escapes:
		return c.escape(cmd.verb)
	}
	return c.attempt(func() error { return c.run(cmd.verb) })
}

// run runs a verb on the call's object.
func (c *Call) run(verb *Verb) error {
	if verb.Role > account.Player && !verb.Unlogged {
		c.Game.logStaffUse(c, verb)
	}
	if verb.Talk {
		if err := c.refuseIfMuted(); err != nil {
			return err
		}
	}
	return verb.Run(c)
}

func (g *Game) logStaffUse(c *Call, verb *Verb) {
	g.log.Info("staff command", "by", c.Actor.Character().Name, "verb", verb.Name, "line", g.parser.line)
}

func (c *Call) rememberIt(objects []narrate.Ref) {
	if p := c.Player; p != nil && (len(objects) > 0 || c.Other != nil) && len(c.Detail) == 0 {
		p.it = p.it[:0]
		for _, object := range objects {
			p.it = append(p.it, object.Thing)
		}
		if c.Other != nil && len(objects) <= 1 {
			p.it = append(p.it, c.Other)
		}
	}
}

// parse fills the call's slots from a line. An empty line has no verb.
func (c *Call) parse(line string, answers map[string][]*world.Thing) (command, error) {
	p := &c.Game.parser
	line = spellOut(strings.TrimSpace(line))
	*p = parser{
		Call: c, line: line, tokens: grammar.Tokenize(p.tokens[:0], line), answers: answers,
		eye: c.Eye(), scope: p.scope[:0], matches: p.matches[:0],
	}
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
	c, rules := p.Call, p.rulesFor(word)
	// An exit's name is a command, and comes before all but a built-in word alone.
	if _, isDirection := content.DirectionNamed(word); len(rules) == 0 || rules[0].verb.Yields || len(p.tokens) > 1 || isDirection || word == world.Out {
		if exit, ok := p.exitNamed(p.tokens); ok {
			c.Exit = exit
			return command{verb: &goVerb}, nil
		}
	}
	if len(rules) == 0 {
		rules = p.rulesFor(c.Game.lexicon.expand(word))
	}
	if len(rules) == 0 && p.addressesCreature() {
		return c.parse("ask "+word+" about "+p.line[p.tokens[2].Start:], p.answers)
	}
	if len(rules) == 0 {
		return command{}, p.unknownVerb(word)
	}
	return p.apply(rules)
}

// conjoined splits "open it and take the sack" where the second command starts.
func (p *parser) conjoined() (first, rest string) {
	for i := 1; i < len(p.tokens)-1; i++ {
		next := p.tokens[i+1]
		if word := p.tokens[i].Word; (word == "and" || word == "then") && len(next.Word) > 1 && len(p.rulesFor(next.Word)) > 0 {
			return strings.TrimSuffix(strings.TrimRight(p.line[:p.tokens[i].Start], ", "), " and"), p.line[next.Start:]
		}
	}
	return "", ""
}

// addressesCreature reports whether the line is like "Ansa, where is the key?".
func (p *parser) addressesCreature() bool {
	return len(p.tokens) > 2 && p.tokens[1].Word == "," && slices.ContainsFunc(p.eye.Place.Occupants(), func(t *world.Thing) bool {
		return len(creatures.TopicsKey.Of(t.Template())) > 0 && p.eye.Band >= world.Dim && new(likeness).matchWord(t.Appearance(nil), p.tokens[0].Word)
	})
}

// spellOut expands the marks that stand for a verb.
func spellOut(line string) string {
	for _, short := range [...]struct{ mark, verb string }{{"'", "say "}, {`"`, "say "}, {":", "emote "}, {"?", "help "}} {
		if rest, ok := strings.CutPrefix(line, short.mark); ok {
			if short.mark == `"` {
				rest = strings.TrimSuffix(rest, `"`)
			}
			return short.verb + rest
		}
	}
	return line
}

func (p *parser) rulesFor(word string) []*rule {
	rules := p.Game.lexicon.rules[word]
	if slices.ContainsFunc(rules, func(r *rule) bool { return r.verb.Role > account.Player }) {
		role := p.Game.roleOf(p.Actor)
		return slices.DeleteFunc(slices.Clone(rules), func(r *rule) bool { return r.verb.Role > role })
	}
	return rules
}

// errNoMatch says that a rule is not the one meant, and has nothing to tell the player.
var errNoMatch = errors.New("the words do not fit")

// apply tries each rule, and each way to split the line by it. If none resolves,
// the miss that got furthest is the one reported.
func (p *parser) apply(rules []*rule) (cmd command, err error) {
	blank, furthest := *p.Call, -1
	for _, r := range rules {
		matched := r.pattern.Match(p.tokens[1:], func(fillers grammar.Fillers) bool {
			*p.Call = blank
			objects, filled, miss := p.fill(r, &fillers)
			if _, asks := miss.(*question); miss == nil || asks {
				cmd, err = command{r.verb, objects}, miss
				return true
			}
			if progress := r.pattern.Literals*(grammar.MaxSlots+1) + filled; miss != errNoMatch && progress > furthest {
				furthest, err = progress, miss
			}
			return false
		})
		if matched {
			return cmd, err
		}
	}
	if err == nil {
		*p.Call = blank
		err, p.misfit = p.incomplete(rules), true
	}
	return command{}, err
}

// fill resolves a rule's slots, and says how many it managed.
func (p *parser) fill(r *rule, fillers *grammar.Fillers) (objects []narrate.Ref, filled int, err error) {
	for _, early := range [...]bool{true, false} {
		for i, s := range r.slots {
			if s.early != early {
				continue
			}
			if s.takes != things {
				err = p.fillPlain(s, fillers[i], i == len(r.slots)-1)
			} else if picks, miss := p.resolve(fillers[i], s); miss != nil {
				err = miss
			} else if s.other || objects != nil {
				p.Other = picks[0].Thing
			} else {
				objects, p.Object, p.Count = picks, picks[0].Thing, picks[0].Count
			}
			if err != nil {
				return nil, filled, err
			}
			filled++
		}
	}
	return objects, filled, nil
}

func (p *parser) fillPlain(s *slot, tokens []grammar.Token, last bool) error {
	switch {
	case s.takes == anyText && last:
		p.Text = p.line[tokens[0].Start:]
	case s.takes == anyText:
		p.Text = grammar.Join(tokens)
	case s.takes == aWord && len(tokens) == 1, s.takes == aNumber && isNumber(tokens):
		p.Words = append(p.Words, tokens[0].Word)
	case s.takes == anExit:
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
	_, isCompass := content.DirectionNamed(word)
	return isCompass || slices.ContainsFunc(p.Actor.Root().Template().Exits, func(e content.Exit) bool {
		return strings.HasPrefix(e.Name, word)
	})
}

func (p *parser) unknownVerb(word string) error {
	if p.scripted {
		return p.Refuse("Nothing happens.") // should the script pass
	}
	if direction, ok := content.DirectionNamed(word); ok {
		return p.Refuse(`To go {1}, type just "{2}".`, direction.Name, word)
	}
	if hint := hintFor(word); hint != "" {
		return p.Refuse(hint)
	}
	known := append(p.scriptedWords(), p.Game.lexicon.wordsFor(p.Game.roleOf(p.Actor))...)
	for _, direction := range content.Directions {
		known = append(known, direction.Name)
	}
	if p.eye.Band > world.Black {
		for exit := range p.World.ExitsFor(p.Actor, p.eye.Place) {
			known = append(known, exit.Name)
		}
	}
	if closest, ok := english.Closest(word, known); ok {
		return p.Refuse(`"{1}" is not a command. Did you mean "{2}"?`, clipped(word), closest)
	}
	return p.Refuse(`"{1}" is not a command. HELP lists them.`, clipped(word))
}

// maxEchoedRunes keeps a reply from repeating a long run of nonsense.
const maxEchoedRunes = 60

func clipped(typed string) string {
	if runes := []rune(typed); len(runes) > maxEchoedRunes {
		return string(runes[:maxEchoedRunes]) + "..."
	}
	return typed
}

// incomplete shows how a verb is said, for a line that fits none of its patterns.
// Where several verbs share the word, it shows those that are named for it.
func (p *parser) incomplete(rules []*rule) error {
	word := p.tokens[0].Word
	if hint := hintFor(word); hint != "" {
		return p.Refuse(hint)
	}
	named := slices.ContainsFunc(rules, func(r *rule) bool { return strings.HasPrefix(r.verb.Name, word) })
	var usages []string
	for _, r := range rules {
		usage := `"` + r.verb.usage() + `"`
		if (!named || strings.HasPrefix(r.verb.Name, word)) && !slices.Contains(usages, usage) {
			usages = append(usages, usage)
		}
	}
	slices.Sort(usages)
	return p.Refuse("Try {1}.", english.List(usages, "or"))
}
