package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Callback is a call of a script's function that can be saved, and made when that script has changed.
type Callback struct {
	// Template is whose script asked for it, or "" for a pack. Function is defined in File.
	Template string     `json:"template,omitempty"`
	File     string     `json:"file"`
	Function string     `json:"function"`
	Values   world.List `json:"values,omitempty"`
	// GetsSelf puts the thing before all other arguments.
	GetsSelf bool `json:"gets_self,omitempty"`

	// The ids of what its sentences speak of.
	Self   string `json:"self,omitempty"`
	Actor  string `json:"actor,omitempty"`
	Object string `json:"object,omitempty"`
	Other  string `json:"other,omitempty"`
}

// maxCallbackBytes bounds the values that are kept for one.
const maxCallbackBytes = 4 << 10

func idOf(t *world.Thing) string {
	if t == nil {
		return ""
	}
	return t.ID()
}

// callback saves a function with the call's further values. leading names the arguments that will come before those.
func (c *call) callback(function *starlark.Function, leading ...string) (Callback, error) {
	home := c.module.at(function.Position())
	if home.globals[function.Name()] != starlark.Value(function) {
		return Callback{}, errors.New("the function must be one that a def at the top level names, since it is saved by that name")
	}
	saved, err := new(saver).convertItems(c.words, 0)
	if errors.Is(err, errVarsFull) || world.SizeOf(saved) > maxCallbackBytes {
		return Callback{}, fmt.Errorf("the values may have at most %d KiB", maxCallbackBytes>>10)
	} else if err != nil {
		return Callback{}, errors.New("the values are saved, so they must be such as a variable can hold")
	}
	c.charge(stepsPerChange + world.SizeOf(saved)/itemsPerStep)
	callback := Callback{
		Template: c.frame.template, File: home.start.File, Function: function.Name(), Values: saved,
		Self: idOf(c.self), Actor: idOf(c.actor), Object: idOf(c.object), Other: idOf(c.other),
	}
	params := slices.Clone(leading)
	for i := range saved {
		params = append(params, fmt.Sprint("value", i+1))
	}
	if c.expectsSelf(function, len(params)) {
		callback.GetsSelf = true
		params = slices.Insert(params, 0, "self")
	}
	if !takes(function, len(params)) {
		return Callback{}, wrongParams(function, params)
	}
	return callback, nil
}

// expectsSelf reports whether a function's first parameter is self, and the script has not passed that itself.
func (c *call) expectsSelf(function *starlark.Function, given int) bool {
	if c.frame.template == "" || function.NumParams() == 0 {
		return false
	}
	name, _ := function.Param(0)
	isPassed := len(c.words) == given && given > 0 && c.words[0] == c.value(c.self) && takes(function, given)
	return name == "self" && !isPassed
}

// find returns the function that a callback names in the set in force, and its template's id now.
func (r *Runner) find(callback Callback) (found procedure, template string) {
	set := r.world.Set()
	program := RulesOf(set)
	if callback.Template != "" {
		template = fullID(set, "", callback.Template)
		if self := r.world.Thing(callback.Self); self != nil {
			template = self.Template().ID
		}
		program = programAt(set, template)
	}
	if program == nil {
		return procedure{}, ""
	}
	// It may have moved to another file of the same script.
	for _, inItsFile := range [...]bool{true, false} {
		for _, m := range program.modules {
			home := m.inFile(callback.File)
			function, ok := home.globals[callback.Function].(*starlark.Function)
			if ok && (home.start.File == callback.File || !inItsFile) {
				return procedure{m, function}, template
			}
		}
	}
	return procedure{}, ""
}

func programAt(set *content.Set, id string) *Program {
	if template := set.Templates[id]; template != nil {
		return ProgramOf(template)
	}
	return nil
}

// CanCall reports whether the world's scripts have a callback's function just now.
func (r *Runner) CanCall(callback Callback) bool {
	found, _ := r.find(callback)
	return found.function != nil
}

// Call makes a call that CanCall allows, within the action in hand. The leading values are
// such as a Function returns. A thing that is gone has become None.
func (r *Runner) Call(callback Callback, leading ...any) error {
	found, template := r.find(callback)
	f := r.frame(found, r.world.Thing(callback.Self))
	f.template = template
	f.actor = cmp.Or(f.actor, r.world.Thing(callback.Actor))
	f.object = r.world.Thing(callback.Object)
	f.other = r.world.Thing(callback.Other)
	if callback.GetsSelf {
		leading = slices.Insert(leading, 0, any(f.self))
	}
	var args starlark.Tuple
	for _, each := range leading {
		value, err := r.valueOf(each)
		if err != nil {
			return err
		}
		args = append(args, value)
	}
	values, err := r.restoreItems(callback.Values)
	if err != nil {
		return f.faultHere(err.Error())
	}
	result, err := f.run(append(args, values...), nil)
	if err != nil {
		return err
	}
	return f.verdict(result)
}
