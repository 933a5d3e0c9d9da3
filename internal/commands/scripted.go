package commands

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/world"
)

// offer is a scripted verb, and a thing nearby that has it.
type offer struct {
	*script.Verb
	owner *world.Thing
}

func (o offer) startsWith(word string) bool {
	return slices.Contains(o.Pattern.Elements[0].Words, word)
}

func (o offer) namesOwner() bool { return slices.Contains(o.Slots, script.SelfSlot) }

// fewThings is how many things are quicker to locate than a place is to survey.
const fewThings = 64

// scriptedWord returns a line's first word, or what that is short for, if a
// script nearby may know it. Otherwise it returns "".
func (p *parser) scriptedWord(word string) string {
	if len(p.Game.repertoire().verbs) == 0 {
		return ""
	}
	if p.mayBeScripted(word) {
		return word
	}
	if direction, ok := content.DirectionNamed(word); ok {
		word = direction.Name
	} else if p.Game.lexicon.rules[word] == nil {
		word = p.Game.lexicon.expand(word)
	}
	if word != p.tokens[0].Word && p.mayBeScripted(word) {
		return word
	}
	return ""
}

// mayBeScripted rules out most words without a look around.
func (p *parser) mayBeScripted(word string) bool {
	located := 0
	for _, template := range p.Game.repertoire().verbs[word] {
		for t := range p.World.Clones(template) {
			if located++; located > fewThings || t.Root() == p.Actor.Root() || t.IsBoundary() && p.eye.Sees(t) > world.Black {
				// Staff need their verbs to mend a script.
				return !slices.ContainsFunc(p.rulesFor(word), func(r *rule) bool { return r.verb.Role > account.Player })
			}
		}
	}
	return false
}

// offers returns the verbs of all that the actor makes out, the most specific first.
func (p *parser) offers(wanted func(offer) bool) (offers []offer) {
	seen := map[*script.Verb]bool{}
	consider := func(t *world.Thing) {
		program := script.ProgramOf(t.Template())
		if program == nil {
			return
		}
		for _, verb := range program.Verbs {
			o := offer{verb, t}
			// Another player's body has the same script as the actor's, but for its own player.
			usable := o.namesOwner() || p.eye.Barrier(t) == nil && (!t.IsPlayer() || t == p.Actor)
			if !seen[verb] && usable && wanted(o) {
				seen[verb], offers = true, append(offers, o)
			}
		}
	}
	for _, c := range p.survey() {
		if c.band >= world.Dim {
			consider(c.thing)
		}
	}
	consider(p.eye.Place)
	consider(p.Actor)
	slices.SortStableFunc(offers, func(a, b offer) int { return cmp.Compare(b.Pattern.Literals, a.Pattern.Literals) })
	return offers
}

// scriptedWords returns the first words of the verbs nearby that may be suggested.
func (p *parser) scriptedWords() (words []string) {
	if len(p.Game.repertoire().verbs) > 0 {
		for _, o := range p.offers(func(o offer) bool { return !o.Secret }) {
			words = append(words, o.Pattern.Elements[0].Words...)
		}
	}
	return words
}

// scriptedUse is a line that a scripted verb fits.
type scriptedUse struct {
	offer
	arguments []script.Argument
	// several is the argument that takes each of objects in turn.
	several int
	objects []narrate.Ref

	// What the line would mean without scripts, for a verb that passes.
	usual     command
	usualCall Call
	usualErr  error
}

// parseScripted tries the scripted verbs nearby, and then the built-in ones.
func (p *parser) parseScripted(word string) (command, error) {
	blank, typed := *p.Call, p.tokens[0].Word
	p.tokens[0].Word = word
	offers := p.offers(func(o offer) bool { return o.startsWith(word) })
	use, miss := p.fit(offers)
	if _, asks := miss.(*question); asks {
		return command{}, miss
	}
	*p.Call, p.searches, p.tokens[0].Word = blank, 0, typed
	p.scripted = use != nil
	usual, err := p.parseBuiltIn(typed)
	if use == nil {
		if err != nil && (p.misfit || len(p.rulesFor(word)) == 0) {
			*p.Call = blank
			err = cmp.Or(miss, p.suggestUsage(offers), err)
		}
		return usual, err
	}
	use.usual, use.usualCall, use.usualErr = usual, *p.Call, err
	*p.Call = blank
	p.Object, p.Count = use.objects[0].Thing, use.objects[0].Count
	return command{&Verb{Name: word, Talk: slices.Contains(use.Slots, "text"), Run: use.run}, use.objects}, nil
}

// fit returns the first use that the line fits, or else the miss that says most.
func (p *parser) fit(offers []offer) (use *scriptedUse, miss error) {
	// "pull the lever" fits the pattern "pull lever".
	bare := slices.DeleteFunc(slices.Clone(p.tokens[1:]), func(t grammar.Token) bool { return t.Word == "the" || t.Word == "a" || t.Word == "an" })
	for _, o := range offers {
		try := func(fillers grammar.Fillers) bool {
			var err error
			use, err = p.fillScripted(o, &fillers)
			_, asks := err.(*question)
			if asks || miss == nil && err != errNoMatch && !o.Secret {
				miss = err
			}
			return err == nil || asks
		}
		if o.Pattern.Match(p.tokens[1:], try) || len(bare) < len(p.tokens)-1 && o.Pattern.Match(bare, try) {
			break
		}
	}
	return use, miss
}

func (p *parser) fillScripted(o offer, fillers *grammar.Fillers) (*scriptedUse, error) {
	use := &scriptedUse{offer: o, several: -1}
	for i, name := range o.Slots {
		var err error
		if name == script.SelfSlot {
			use.owner, err = p.resolveOwner(o, fillers[i])
		} else {
			err = p.fillArgument(use, slotNamed(name), fillers[i], i == len(o.Slots)-1 && o.Pattern.Elements[len(o.Pattern.Elements)-1].Slot != "")
		}
		if err != nil {
			return nil, err
		}
	}
	if use.objects == nil {
		use.objects = []narrate.Ref{narrate.Whole(use.owner)}
	}
	return use, nil
}

// resolveOwner finds the thing that <self> names, if that has the verb.
func (p *parser) resolveOwner(o offer, tokens []grammar.Token) (*world.Thing, error) {
	word := p.tokens[0].Word
	verbsOf := func(t *world.Thing) []*script.Verb {
		if program := script.ProgramOf(t.Template()); program != nil && p.eye.Sees(t) >= world.Dim {
			return program.Verbs
		}
		return nil
	}
	answers := func(t *world.Thing) bool {
		return slices.ContainsFunc(verbsOf(t), func(v *script.Verb) bool { return offer{Verb: v}.startsWith(word) })
	}
	// A script must not draw "get stone" away from a stone to its own stone table.
	builtIn := len(p.rulesFor(word)) > 0
	picks, err := p.resolve(tokens, &slot{fit: func(_ *Call, t *world.Thing) fitness { return aptIf(builtIn || answers(t)) }})
	if q, asks := err.(*question); asks && !slices.ContainsFunc(q.choices, answers) {
		return nil, errNoMatch
	} else if err != nil {
		return nil, err
	}
	switch t := picks[0].Thing; {
	case slices.Contains(verbsOf(t), o.Verb):
		return t, p.mustReach(t)
	case answers(t):
		return nil, errNoMatch
	default:
		return nil, p.about(t, nil).Refuse("You cannot {1} {object}.", word)
	}
}

func (p *parser) fillArgument(use *scriptedUse, s *slot, tokens []grammar.Token, endsLine bool) error {
	if s.takes != things {
		p.Text, p.Words, p.Exit = "", nil, world.Exit{}
		err := p.fillPlain(s, tokens, endsLine)
		use.arguments = append(use.arguments, script.Argument{Text: p.Text + strings.Join(p.Words, "") + p.Exit.Name})
		return err
	}
	s.details = false
	picks, err := p.resolve(tokens, s)
	if err != nil {
		return err
	}
	for _, pick := range picks {
		switch t := pick.Thing; {
		case s.own && t.Carrier() != p.Actor:
			return p.mustHave(t)
		case s.fit(p.Call, t) == absurd:
			return p.about(t, nil).Refuse("You cannot do that with {object}.")
		case s.name != "sight":
			if err := p.mustReach(t); err != nil {
				return err
			}
		}
	}
	if s.many {
		use.several, use.objects = len(use.arguments), picks
	}
	use.arguments = append(use.arguments, script.Argument{Ref: picks[0]})
	return nil
}

// suggestUsage shows how the verbs are said, or returns nil if they are secret.
func (p *parser) suggestUsage(offers []offer) error {
	var usages []string
	for _, o := range offers {
		usage := o.Pattern.String()
		for _, name := range o.Slots {
			shown := o.owner.Appearance(p.eye.Place).Primary
			if name != script.SelfSlot {
				shown = slotNamed(name).shown
			}
			usage = strings.Replace(usage, "<"+name+">", shown, 1)
		}
		if usage = `"` + usage + `"`; !o.Secret && !slices.Contains(usages, usage) {
			usages = append(usages, usage)
		}
	}
	if len(usages) == 0 {
		return nil
	}
	return p.Refuse("Try {1}.", english.List(usages, "or"))
}

func (u *scriptedUse) run(c *Call) error {
	// What the script did for an earlier object may have taken its thing away.
	if c.Eye().Sees(u.owner) < world.Dim {
		return &world.Refusal{Reason: world.Destroyed, Thing: u.owner}
	}
	if u.several >= 0 {
		u.arguments[u.several].Ref = narrate.Ref{Thing: c.Object, Count: c.Count}
	}
	if c.batch != nil {
		c.batch.flush(c) // what the script says comes after what was done before
	}
	if err := c.Game.scripts.RunVerb(u.Verb, u.owner, c.Actor, u.arguments); err != script.ErrPass {
		return err
	}
	return u.pass(c)
}

// pass does what the line would have done without scripts; of several objects, for the one at hand.
func (u *scriptedUse) pass(c *Call) error {
	if q, asks := errors.AsType[*question](u.usualErr); asks && c.Player != nil {
		c.Player.question, c.Player.waiting = q, nil
		return q.ask(c)
	} else if u.usualErr != nil {
		return u.usualErr
	}
	usual := u.usualCall
	usual.Objects = u.usual.objects
	switch {
	case len(u.objects) > 1:
		usual.Object, usual.Count, usual.batch = c.Object, c.Count, c.batch
		usual.Objects = []narrate.Ref{{Thing: c.Object, Count: c.Count}}
	case len(usual.Objects) > 1 && !u.usual.verb.Together:
		usual.runEach(u.usual.verb, usual.Objects)
		return nil
	}
	return usual.run(u.usual.verb)
}
