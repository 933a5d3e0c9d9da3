package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/world"
)

// SelfSlot is the slot for the thing whose script it is.
const SelfSlot = "self"

// LotSlot is the slot for several belongings, which its function gets all at once.
const LotSlot = "lot"

// Slots returns the names of the slots that a script's patterns may have.
func Slots() []string {
	return []string{
		SelfSlot, "thing", "things", "held", LotSlot, "container", "surface", "someone", "sight",
		"player", "exit", "number", "word", "words", "text",
	}
}

// Verb is one pattern that a script adds to its thing, or a pack to the world.
type Verb struct {
	Pattern grammar.Pattern
	// Slots names the pattern's slots, in order.
	Slots  []string
	Secret bool

	procedure
	takesCount bool
}

// IsOnMenus reports whether the verb is the first for its function that is no secret.
func (v *Verb) IsOnMenus() bool {
	all := v.module.verbs
	first := slices.IndexFunc(all, func(other *Verb) bool { return other.function == v.function && !other.Secret })
	return first >= 0 && all[first] == v
}

// ErrPass says that a verb leaves its line to the built-in commands.
var ErrPass = errors.New("the script passed the command on")

const passName = "PASS"

// pass is the value of PASS.
type pass struct{}

func (pass) String() string        { return passName }
func (pass) Type() string          { return passName }
func (pass) Freeze()               {}
func (pass) Truth() starlark.Bool  { return true }
func (pass) Hash() (uint32, error) { return 0, nil }

func declareVerb(c *call) (starlark.Value, error) {
	var patterns starlark.Value
	var function *starlark.Function
	var secret bool
	if err := c.unpack(&patterns, &function, &secret); err != nil {
		return nil, err
	}
	const advice = "verb works only in a template's script (a rule pack adds to the whole world with command)"
	pos := c.declaring()
	c.declared.asPacks = append(c.declared.asPacks, problemAt(pos, advice))
	return starlark.None, c.eachPattern(patterns, function, func(v *Verb, source string) error {
		v.Secret = secret
		c.declared.verbs = append(c.declared.verbs, v)
		if err := v.checkArity("self", "who"); err != nil {
			c.declared.asTemplates = append(c.declared.asTemplates, problemAt(pos, "the pattern %q: %v", source, err))
		}
		return nil
	})
}

// eachPattern compiles the patterns of a declaration, and hands each on with its source.
func (c *call) eachPattern(patterns starlark.Value, function *starlark.Function, add func(v *Verb, source string) error) error {
	sources, ok := stringsOf(patterns)
	if !ok || len(sources) == 0 {
		return c.errorf("the patterns are a string, or a list of strings")
	}
	for _, source := range sources {
		verb := &Verb{procedure: c.declareProcedure(function)}
		err := verb.compile(source)
		if err == nil {
			err = add(verb, source)
		}
		if err != nil {
			return fmt.Errorf("the pattern %q: %w", source, err)
		}
	}
	return nil
}

// stringsOf reads a list of strings, for which one string may stand.
func stringsOf(v starlark.Value) (found []string, ok bool) {
	if s, ok := v.(starlark.String); ok {
		return []string{string(s)}, true
	}
	list, ok := v.(starlark.Iterable)
	if !ok {
		return nil, false
	}
	for item := range starlark.Elements(list) {
		s, ok := item.(starlark.String)
		if !ok {
			return nil, false
		}
		found = append(found, string(s))
	}
	return found, true
}

func (v *Verb) compile(source string) (err error) {
	v.Pattern, err = grammar.Compile(source)
	if err != nil {
		return err
	}
	for _, word := range v.Pattern.Elements[0].Words {
		if slices.Contains([]string{"recall", "quit", "logout", "help", "password"}, word) {
			return fmt.Errorf("no script can take over %q", word)
		}
	}
	selves, plurals := 0, 0
	for _, e := range v.Pattern.Elements {
		for _, word := range e.Words {
			if typed := grammar.Tokenize(nil, word); len(typed) != 1 || typed[0].Word != word {
				return fmt.Errorf("%q is not a word that a player can type", word)
			}
		}
		switch {
		case e.Slot == "":
			continue
		case !slices.Contains(Slots(), e.Slot):
			hint := cmp.Or(english.DidYouMean(e.Slot, Slots()), " (the slots are "+english.List(Slots(), "and")+")")
			return fmt.Errorf("there is no slot <%s>%s", e.Slot, hint)
		case e.Slot == SelfSlot:
			selves++
		case e.Slot == "things" || e.Slot == "held" || e.Slot == LotSlot:
			plurals++
		}
		v.Slots = append(v.Slots, e.Slot)
	}
	if selves > 1 || plurals > 1 {
		return errors.New("a pattern has at most one <self>, and one of <things>, <held> and <lot>")
	}
	return nil
}

// checkArity is given the parameters that come before those of the slots.
func (v *Verb) checkArity(params ...string) error {
	for _, slot := range v.Slots {
		if slot != SelfSlot {
			params = append(params, slot)
		}
	}
	least, most := arity(v.function)
	if n := v.function.NumParams(); n > len(params) && !v.function.HasVarargs() {
		if name, _ := v.function.Param(n - 1); name == "count" {
			v.takesCount = true
			least = min(least, n-1)
		}
	}
	if len(params) < least || len(params) > most {
		return wrongParams(v.function, params)
	}
	return nil
}

// Argument is what filled a slot: some of a thing, or a number, or else text.
type Argument struct {
	narrate.Ref
	// Lot is all that fills a LotSlot, of which Ref is the first.
	Lot      []narrate.Ref
	Text     string
	Number   int64
	IsNumber bool
}

// RunVerb calls a verb with an argument for each of its slots but <self>. For a pack's
// command, self is nil. Besides a refusal or a fault, it may return ErrPass.
func (r *Runner) RunVerb(v *Verb, self, who *world.Thing, arguments []Argument) error {
	f := r.frame(v.procedure, self)
	f.actor = who
	args := f.withSelf(r.value(who))
	for _, a := range arguments {
		args = append(args, f.takeArgument(a))
	}
	var named []starlark.Tuple
	if v.takesCount {
		named = []starlark.Tuple{{starlark.String("count"), starlark.MakeInt64(max(f.count, 1))}}
	}
	result, err := f.run(args, named)
	if err != nil {
		return err
	}
	if result == (pass{}) {
		return ErrPass
	}
	return f.verdict(result)
}

// takeArgument converts an argument, and gives it its part in the frame's sentences.
func (f *frame) takeArgument(a Argument) starlark.Value {
	switch {
	case a.IsNumber:
		return starlark.MakeInt64(a.Number)
	case a.Thing == nil:
		f.typed = a.Text
		return starlark.String(a.Text)
	case f.object == nil:
		f.object = a.Thing
		f.count = a.Count
	default:
		f.other = a.Thing
	}
	if a.Lot != nil {
		return f.lotOf(a.Lot)
	}
	return f.value(a.Thing)
}
