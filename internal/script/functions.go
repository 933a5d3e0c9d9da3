package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/world"
)

// function is one of the API's. The compiler checks calls against its parameters.
type function struct {
	name string
	// params ending in "?" are optional. Those after wordsParam are given by name.
	params []string
	when   phase
	run    func(*call) (starlark.Value, error)
}

// phase is when a function may be called.
type phase uint8

const (
	inHook phase = iota
	atLoad
	always
)

const (
	wordsParam = "*words"
	maxWords   = 4
)

// declaredFunction is a function with its row in the manual.
type declaredFunction struct {
	function
	Row
}

func declare(signature string, when phase, run func(*call) (starlark.Value, error), help string) declaredFunction {
	name, params := parseSignature(signature)
	return declaredFunction{function{name, params, when, run}, Row{Signature: signature, Help: help}}
}

func group(heading string, functions ...declaredFunction) []declaredFunction {
	for i := range functions {
		functions[i].Group = heading
	}
	return functions
}

func functions() []declaredFunction {
	return slices.Concat(
		group("Declaring",
			declare("verb(patterns, function, secret=False)", atLoad, declareVerb,
				"Adds a command"),
			declare("before(name, function)", atLoad, declareListener(Before),
				"Has `function(self, event)` asked before an action or event, which it may refuse or adjust"),
			declare("on(name, function)", atLoad, declareListener(On),
				"Has `function(self, event)` told after an action or event"),
		),
		group("Finding",
			declare("room(id)", inHook, findRoom,
				"That room"),
			declare("things(id)", inHook, findThings,
				"A list of the things, doors or windows of that template that are in play"),
			declare("actor()", inHook, findActor,
				"Whoever's command set this off, or `None` under a timer"),
			declare("mass(text)", always, parseMass,
				"`\"20 kg\"` or `\"heavy\"` in milligrams"),
			declare("mass_text(milligrams)", inHook, formatMass,
				"A mass as players read it"),
		),
		group("Changing",
			declare("move(thing, to, count=None, on_top=False)", inHook, move,
				"Moves a thing, a player or part of a stack, and returns it as it arrived. A mere surface takes it on top. "+
					"Lids and doors are no obstacle; mass, `fixed`, `accepts` and hooks are"),
			declare("spawn(id, to, count=1, on_top=False)", inHook, spawn,
				"Makes things, and returns the last"),
			declare("destroy(thing, count=None)", inHook, destroy,
				"Destroys a thing or part of a stack. A player is never destroyed"),
			declare("open(thing)", inHook, turn((*world.World).OpenUp),
				"Opens it. What is locked does not open"),
			declare("close(thing)", inHook, turn((*world.World).Close),
				"Closes it"),
			declare("lock(thing)", inHook, turn((*world.World).LockUp),
				"Locks it, without a key. Only what is closed locks"),
			declare("unlock(thing)", inHook, turn((*world.World).Unlock),
				"Unlocks it, without a key"),
			declare("set_mass(thing, milligrams)", inHook, setMass,
				"Gives it a mass of its own"),
			declare("act(creature, command)", inHook, act,
				"Has a creature run one command, as a player would type it: `act(self, \"say Halt!\")`. "+
					"Name a thing exactly with `\"#\" + thing.id`"),
			declare("reveal(who, place, exit)", inHook, reveal(true),
				"Lets a player know of a hidden exit for good"),
			declare("conceal(who, place, exit)", inHook, reveal(false),
				"Has a player forget a hidden exit"),
			declare("set_light(thing, light)", inHook, setLight,
				"Sets a room's light or a thing's glow: lux, a tag such as `\"lamp\"`, or `None` for the template's"),
			declare("switch(thing, on)", inHook, switchLight,
				"Lights or puts out a `switchable` thing"),
			declare(`overlay(thing, key, short, long="", keywords=[])`, inHook, addOverlay,
				"Changes how it appears, in plain text. The newest overlay shows"),
			declare("remove_overlay(thing, key)", inHook, removeOverlay,
				"Takes that overlay off"),
			declare(`after(thing, delay, name="")`, inHook, startTimer,
				"Has its `timer` hook called after some seconds, or `\"10m\"`, in place of any timer of that name"),
			declare(`cancel(thing, name="")`, inHook, cancelTimer,
				"Stops a timer"),
		),
		group("Chance",
			declare("chance(probability)", inHook, chance,
				"True that often, from 0 to 1"),
			declare("random(low, high)", inHook, random,
				"A whole number from `low` to `high`, both included"),
			declare("choice(options)", inHook, choice,
				"One of a list"),
		),
		group("Telling",
			declare("tell(who, text, *words, actor=None, object=None, other=None)", inHook, tell,
				"Tells one player"),
			declare("tell_room(where, text, *words, skip=None, sense=None, actor=None, object=None, other=None)", inHook, tellRoom,
				"Tells those in a place, where a thing is, or on both sides of a door; but not `skip`. "+
					"With `sense=\"vision\"` or another, only those who would perceive it"),
			declare("refuse(text, *words, actor=None, object=None, other=None)", inHook, refuse,
				"Stops the hook as if it had returned that string"),
			declare("print(*values)", inHook, printForStaff,
				"Shows builders in the same room a line, for debugging"),
		),
	)
}

// names returns the parameters that have one, without their marks.
func (f function) names() (names []string) {
	for _, param := range f.params {
		if param != wordsParam {
			names = append(names, strings.TrimSuffix(param, "?"))
		}
	}
	return names
}

// positional returns how many parameters come before the words.
func (f function) positional() int {
	if i := slices.Index(f.params, wordsParam); i >= 0 {
		return i
	}
	return len(f.params)
}

// words returns how many further arguments it takes.
func (f function) words() int {
	switch f.positional() {
	case len(f.params):
		return 0
	case 0:
		return 1 << 16 // without a text, there are no fields to run out of
	}
	return maxWords
}

func (f function) signature() string {
	return f.name + "(" + strings.ReplaceAll(strings.Join(f.params, ", "), "?", "=...") + ")"
}

// call is one use of a function.
type call struct {
	*frame
	function    function
	args, words starlark.Tuple
	named       []starlark.Tuple
}

func (f function) builtin() *starlark.Builtin {
	return starlark.NewBuiltin(f.name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
		c := &call{frame: frameOf(thread), function: f, args: args, named: named}
		if n := f.positional(); len(args) > n && len(args) <= n+f.words() {
			c.args = args[:n]
			c.words = args[n:]
		}
		if err := c.afford(stepsPerCall + printCost(c.words)); err != nil {
			return nil, err
		}
		switch loading := c.Runner == nil; {
		case loading && f.when == inHook:
			return nil, fmt.Errorf("%s works only in a hook or a verb: the top level runs at load, before there is a world", f.name)
		case loading:
			return f.run(c)
		case f.when == atLoad:
			return nil, fmt.Errorf("%s works only at the top level of a script", f.name)
		}
		changes := len(c.world.Changes())
		defer func() { c.charge(stepsPerChange * max(len(c.world.Changes())-changes, 0)) }()
		return f.run(c)
	})
}

// unpack reads the arguments into one variable for each named parameter.
func (c *call) unpack(into ...any) error {
	pairs := make([]any, 0, 2*len(into))
	for _, param := range c.function.params {
		if param == wordsParam {
			continue
		}
		if !isRequired(param) {
			param += "?" // None is as good as leaving it out
		}
		pairs = append(pairs, param, into[len(pairs)/2])
	}
	return starlark.UnpackArgs(c.function.name, c.args, c.named, pairs...)
}

func (c *call) errorf(format string, args ...any) error {
	return errors.New(c.function.name + ": " + fmt.Sprintf(format, args...))
}

func findActor(c *call) (starlark.Value, error) { return c.value(c.host.Actor()), c.unpack() }

func findRoom(c *call) (starlark.Value, error) {
	var id string
	if err := c.unpack(&id); err != nil {
		return nil, err
	}
	template, err := c.program.template(c.world.Set(), id, c.function.name)
	if err != nil {
		return nil, err
	}
	return c.value(c.world.Room(template.ID)), nil
}

func findThings(c *call) (starlark.Value, error) {
	var id string
	if err := c.unpack(&id); err != nil {
		return nil, err
	}
	template, err := c.program.template(c.world.Set(), id, c.function.name)
	if err != nil {
		return nil, err
	}
	all := c.world.Instances(template.ID)
	c.charge(len(all))
	all = slices.DeleteFunc(all, func(t *world.Thing) bool { return !t.InPlay() || t.Template().Kind != template.Kind })
	// The world's own order differs after an undo or a restart.
	slices.SortFunc(all, func(a, b *world.Thing) int { return strings.Compare(a.ID(), b.ID()) })
	return c.list(slices.Values(all)), nil
}

func parseMass(c *call) (starlark.Value, error) {
	var text string
	if err := c.unpack(&text); err != nil {
		return nil, err
	}
	m, err := mass.Parse(text, mass.Kilograms)
	if err != nil {
		return nil, c.errorf("%v", err)
	}
	// The top level runs before the world's unit is known.
	if inPounds, _ := mass.Parse(text, mass.Pounds); inPounds != m {
		return nil, c.errorf(`%q needs a unit, as in "20 kg"`, text)
	}
	return starlark.MakeInt64(int64(m)), nil
}

func formatMass(c *call) (starlark.Value, error) {
	var milligrams int64
	if err := c.unpack(&milligrams); err != nil {
		return nil, err
	}
	if milligrams < 0 {
		return nil, c.errorf("no mass is below 0")
	}
	return starlark.String(mass.Mass(milligrams).Format(c.world.Set().MassUnit)), nil
}

func chance(c *call) (starlark.Value, error) {
	var given starlark.Value
	if err := c.unpack(&given); err != nil {
		return nil, err
	}
	if probability, ok := starlark.AsFloat(given); ok && 0 <= probability && probability <= 1 {
		return starlark.Bool(c.chance.Float64() < probability), nil
	}
	return nil, c.errorf("a probability is a number from 0 to 1, such as 0.25")
}

func random(c *call) (starlark.Value, error) {
	var low, high int32
	if err := c.unpack(&low, &high); err != nil {
		return nil, err
	}
	if low > high {
		return nil, c.errorf("low is above high")
	}
	return starlark.MakeInt64(int64(low) + c.chance.Int64N(int64(high)-int64(low)+1)), nil
}

func choice(c *call) (starlark.Value, error) {
	var options starlark.Indexable
	if err := c.unpack(&options); err != nil {
		return nil, err
	}
	if options.Len() == 0 {
		return nil, c.errorf("there is nothing to choose from")
	}
	return options.Index(c.chance.IntN(options.Len())), nil
}
