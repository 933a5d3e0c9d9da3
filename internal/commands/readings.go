package commands

import (
	"cmp"
	"errors"

	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
)

// doubt is how unlikely it is that a reading is the one meant. A reading without any is
// taken at once.
type doubt int

// The doubts. The first two add up, over the slots of a reading.
const (
	looseExit   doubt = 1 // only some words of an exit's name were typed
	absurdThing doubt = 2
	missed      doubt = 100 // the reading is a refusal
)

// reading is one way to understand a line: a rule, with its slots filled.
type reading struct {
	rule     *rule
	call     Call
	objects  []narrate.Ref
	leftOver int
	doubt    doubt
	// err is nil or a question, unless the doubt is missed.
	err error
	// progress is how far a miss got.
	progress int
}

// apply finds the likeliest reading of the line by a verb's rules, and fills the call from it.
func (p *parser) apply(rules []*rule) (command, error) {
	blank := *p.Call
	var best reading
	p.read(&best, rules, &blank)
	if p.joinNames() {
		var joined reading
		p.read(&joined, rules, &blank)
		if joined.doubt <= min(best.doubt, missed-1) || best.namesOneThingTwice() {
			best = joined
		}
	}
	if best.doubt == missed || best.doubt >= absurdThing && best.rule.pattern.Literals == 1 {
		var terse reading
		p.read(&terse, terseRules(rules), &blank)
		if terse.doubt == 0 || terse.doubt < missed && best.err == errNoMatch {
			best = terse
		}
	}
	if best.doubt == missed {
		*p.Call = blank
		if best.rule != nil { // a sleeper is told so, and not that the lamp is nowhere to be seen
			best.err = cmp.Or(p.requireUnhindered(best.rule.action), best.err)
		}
		return command{}, best.err
	}
	*p.Call = best.call
	p.Pattern = best.rule.source
	p.leftOver = best.leftOver
	return best.rule.command(best.objects), best.err
}

// read tries each rule, and each way to split the line by it, and leaves the likeliest in
// best. If none resolves, that is the miss that got furthest.
func (p *parser) read(best *reading, rules []*rule, blank *Call) {
	*best = reading{doubt: missed, err: errNoMatch, progress: -1}
	for _, r := range rules {
		// "drop coin in bag" must not come to mean "drop the coin that is in the bag".
		if best.doubt < missed && r.pattern.Literals < best.rule.pattern.Literals {
			return
		}
		isSettled := r.pattern.Match(p.tokens[1:], func(fillers grammar.Fillers) bool {
			*p.Call = *blank
			p.consider(best, r, &fillers)
			return best.doubt == 0
		})
		if isSettled {
			return
		}
	}
}

// consider makes one reading, and keeps it if it is better than the best.
func (p *parser) consider(best *reading, r *rule, fillers *grammar.Fillers) {
	if r.hasNeighbouringSlots() && isStrayWord(fillers[1]) {
		return
	}
	p.needs = r.Needs
	p.doubt = 0
	objects, filled, err := p.fill(r, fillers)
	_, asks := err.(*question)
	_, asksWay := err.(*whichWay)
	switch {
	case err == errNoMatch:
	case err == nil && r.hasNeighbouringSlots() && p.Other != nil && p.Other == p.Object:
		// "put red hat" lacks a container.
	case err != nil && !asks && !asksWay:
		p.considerMiss(best, r, filled, err)
	case best.doubt < missed && r.action == best.rule.action && r.takesOnlyWords() && !isQuestion(best.err):
		// Any words fit a text, so it is no better a reading. The verb is given both.
		best.call.Text = cmp.Or(best.call.Text, p.Text)
	case p.doubt < best.doubt:
		*best = reading{rule: r, call: *p.Call, objects: objects, leftOver: p.leftOver, doubt: p.doubt, err: err}
	}
}

func (p *parser) considerMiss(best *reading, r *rule, filled int, miss error) {
	progress := r.pattern.Literals * (grammar.MaxSlots + 2)
	if p.doubt < absurdThing {
		progress += 1 + filled
	}
	// Of "put red hat sock", it is the sock that is missing, and not a "hat sock".
	isShorter := progress == best.progress && r == best.rule && r.hasNeighbouringSlots() && r.slots[1].is(TheOther)
	if best.doubt == missed && (progress > best.progress || isShorter) {
		*best = reading{rule: r, doubt: missed, err: miss, progress: progress}
	}
}

func isQuestion(err error) bool {
	_, asks := errors.AsType[*question](err)
	return asks
}

func (r *reading) namesOneThingTwice() bool {
	return r.call.Other != nil && r.call.Other == r.call.Object
}

// hasNeighbouringSlots is true of "give <someone> <held>", where no word marks the split.
func (r *rule) hasNeighbouringSlots() bool {
	return len(r.slots) == 2 && r.pattern.Literals == 1 && r.slots[0].Takes == Things && r.slots[1].Takes == Things
}

// takesOnlyWords reports whether none of the rule's slots has to name anything.
func (r *rule) takesOnlyWords() bool {
	return len(r.slots) > 0 && !r.hasSlot(func(s *Slot) bool { return s.Takes == Things || s.Takes == AnExit })
}

// terseRules returns the rules for two things, without their prepositions: "unlock door key".
func terseRules(rules []*rule) (terse []*rule) {
	for _, r := range rules {
		pattern, ok := r.pattern.Terse()
		if ok && r.slots[0].Takes == Things && r.slots[1].Takes == Things {
			terse = append(terse, &rule{action: r.action, source: r.source, pattern: pattern, slots: r.slots})
		}
	}
	return terse
}
