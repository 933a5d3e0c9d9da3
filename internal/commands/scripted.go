package commands

import (
	"cmp"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/world"
)

var notForThatVerb = messages.Add("command.not_that_thing", "You cannot {verb} {object}.", "verb")

// scriptedUse is a line that a scripted verb fits.
type scriptedUse struct {
	offer
	arguments []script.Argument
	// several is the argument that takes each of objects in turn.
	several int
	objects []narrate.Ref

	// What the line would mean without scripts, for a verb that passes.
	usual fallback
}

// parseScripted tries the scripted verbs nearby, and then the built-in ones.
func (p *parser) parseScripted(word string) (command, error) {
	blank, typed := *p.Call, p.tokens[0].Word
	p.tokens[0].Word = word
	offers := p.offers(func(o offer) bool { return o.startsWith(word) })
	use, miss := p.fit(offers)
	if p.joinNames() {
		use, miss = p.fitJoined(offers, use, miss)
		p.unjoinNames()
	}
	if use == nil && !isQuestion(miss) {
		use = p.fitTersely(offers)
	}
	if isQuestion(miss) {
		return command{}, miss
	}
	*p.Call = blank
	p.searches = 0
	p.tokens[0].Word = typed
	p.scripted = use != nil
	usual, err := p.parseBuiltIn(typed)
	if use == nil {
		if err != nil && (p.misfit || len(p.rulesFor(word)) == 0) {
			*p.Call = blank
			err = cmp.Or(miss, p.suggestUsage(offers), err)
		}
		return usual, err
	}
	use.usual = fallback{usual, *p.Call, err}
	*p.Call = blank
	p.Object = use.objects[0].Thing
	p.Count = use.objects[0].Count
	return command{action: use.action(word), objects: use.objects}, nil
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
		pattern := cmp.Or(o.terse, &o.Pattern)
		if pattern.Match(p.tokens[1:], try) || len(bare) < len(p.tokens)-1 && pattern.Match(bare, try) {
			break
		}
	}
	return use, miss
}

// fitJoined fits the line again once names such as "a key to the shed" are kept whole. What it
// fitted before stands if nothing fits now, unless that took one thing for two.
func (p *parser) fitJoined(offers []offer, before *scriptedUse, missBefore error) (*scriptedUse, error) {
	use, miss := p.fit(offers)
	if use == nil && !isQuestion(miss) && (before == nil || !before.namesOneThingTwice()) {
		return before, missBefore
	}
	return use, miss
}

func (u *scriptedUse) namesOneThingTwice() bool {
	var things []*world.Thing
	if u.namesOwner() {
		things = append(things, u.owner)
	}
	for _, argument := range u.arguments {
		if argument.Thing != nil && slices.Contains(things, argument.Thing) {
			return true
		}
		things = append(things, argument.Thing)
	}
	return false
}

// fitTersely fits "tie rope ring" to "tie <held> to <self>", unless the words are one name.
func (p *parser) fitTersely(offers []offer) *scriptedUse {
	var terse []offer
	for _, o := range offers {
		pattern, ok := o.Pattern.Terse()
		takesWords := func(name string) bool { return name != script.SelfSlot && p.Game.lexicon.slots[name].Takes != Things }
		if ok && !slices.ContainsFunc(o.Slots, takesWords) {
			o.terse = &pattern
			terse = append(terse, o)
		}
	}
	if len(terse) == 0 || len(p.tokens) < 3 || p.thingNamed(p.tokens[1:], &Slot{Fit: FitAnything}) != nil {
		return nil
	}
	use, _ := p.fit(terse)
	return use
}

func (p *parser) fillScripted(o offer, fillers *grammar.Fillers) (*scriptedUse, error) {
	use := &scriptedUse{offer: o, several: -1}
	for i, name := range o.Slots {
		var err error
		if name == script.SelfSlot {
			use.owner, err = p.resolveOwner(o, fillers[i])
		} else {
			endsLine := i == len(o.Slots)-1 && o.Pattern.EndsInSlot()
			err = p.fillArgument(use, *p.Game.lexicon.slots[name], fillers[i], endsLine)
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
	picks, err := p.resolve(tokens, &Slot{Fit: func(_ *Call, t *world.Thing) Fitness { return AptIf(builtIn || answers(t)) }})
	if q, asks := err.(*question); asks && !slices.ContainsFunc(q.choices, answers) {
		return nil, errNoMatch
	} else if err != nil {
		return nil, err
	}
	switch t := picks[0].Thing; {
	case slices.Contains(verbsOf(t), o.Verb):
		return t, p.requireReach(t)
	case answers(t):
		return nil, errNoMatch
	default:
		return nil, p.About(t, nil).Refuse(notForThatVerb, word)
	}
}

func (p *parser) fillArgument(use *scriptedUse, slot Slot, tokens []grammar.Token, endsLine bool) error {
	if slot.Takes != Things {
		return p.fillPlainArgument(use, &slot, tokens, endsLine)
	}
	slot.Is &^= Detailed // a script is handed only things
	picks, err := p.resolve(tokens, &slot)
	if err != nil {
		return err
	}
	for _, pick := range picks {
		if err := p.checkArgument(&slot, pick.Thing); err != nil {
			return err
		}
	}
	argument := script.Argument{Ref: picks[0]}
	if slot.is(Together) {
		argument.Lot = picks
	} else if slot.is(Many) {
		use.several = len(use.arguments)
		use.objects = picks
	}
	use.arguments = append(use.arguments, argument)
	return p.requireAudience(use, picks...)
}

func (p *parser) fillPlainArgument(use *scriptedUse, slot *Slot, tokens []grammar.Token, endsLine bool) error {
	p.Text = ""
	p.Words = nil
	p.Exit = world.Exit{}
	if err := p.fillPlain(slot, tokens, endsLine); err != nil {
		return err
	}
	argument, err := p.wordArgument(slot, p.Text+strings.Join(p.Words, "")+p.Exit.Name)
	use.arguments = append(use.arguments, argument)
	return cmp.Or(err, p.requireAudience(use, argument.Ref))
}

// requireAudience keeps a verb from carrying words to those who ignore the actor.
func (p *parser) requireAudience(use *scriptedUse, named ...narrate.Ref) error {
	if !slices.Contains(use.Slots, "text") {
		return nil
	}
	for _, each := range named {
		if err := p.requireListening(each.Thing); err != nil {
			return err
		}
	}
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
				shown = p.Game.lexicon.slots[name].Shown
			}
			usage = strings.Replace(usage, "<"+name+">", shown, 1)
		}
		usage = `"` + usage + `"`
		if !o.Secret && !slices.Contains(usages, usage) {
			usages = append(usages, usage)
		}
	}
	if len(usages) == 0 {
		return nil
	}
	return p.Refuse(tryUsages, english.List(usages, "or"))
}

// action returns the use as dispatch takes it. Listeners hear only what it passes on to.
func (u *scriptedUse) action(word string) *action {
	verb := &Verb{Name: word, Run: u.run}
	if slices.Contains(u.Slots, "text") {
		verb.Needs = AVoice
	}
	return &action{Verb: verb, listeners: &listeners{}}
}

func (u *scriptedUse) run(c *Call) error {
	// What the script did for an earlier object may have taken its thing away.
	if c.Eye().Sees(u.owner) < world.Dim {
		return &world.Refusal{Reason: world.Destroyed, Thing: u.owner}
	}
	if u.several >= 0 {
		u.arguments[u.several].Ref = narrate.Ref{Thing: c.Object, Count: c.Count}
	}
	c.tellGathered() // what the script says comes after what was done before
	if err := c.Game.scripts.RunVerb(u.Verb, u.owner, c.Actor, u.arguments); err != script.ErrPass {
		return err
	}
	return u.usual.run(c, len(u.objects) > 1)
}
