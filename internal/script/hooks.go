package script

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/world"
)

// hook is a function that a script may define.
type hook struct {
	name string
	kind world.HookKind
	// params come after self. One that ends in "?" may be left out.
	params []string
}

type boundHook struct {
	hook
	function *starlark.Function
}

func hooks() []hook {
	return []hook{
		{"can_move", world.CanMove, []string{"destination?"}},
		{"can_release", world.CanRelease, []string{"thing"}},
		{"can_receive", world.CanReceive, []string{"thing"}},
		{"can_destroy", world.CanDestroy, nil},
		{"released", world.Released, []string{"thing", "destination?"}},
		{"emptied", world.Emptied, nil},
		{"received", world.Received, []string{"thing", "source?"}},
		{"moved", world.Moved, []string{"source?"}},
		{"destroyed", world.Destroying, nil},
		{"weighed", world.Weighed, nil},
		{"entered", world.Entered, []string{"who", "source?"}},
		{"left", world.Left, []string{"who", "destination?"}},
		{"opened", world.Opened, []string{"who?"}},
		{"closed", world.Closed, []string{"who?"}},
		{"locked", world.Locked, []string{"who?"}},
		{"unlocked", world.Unlocked, []string{"who?"}},
		{"heard", world.Heard, []string{"who", "text"}},
		{"started", world.Started, nil},
		{"timer", world.TimerDue, []string{"name?"}},
	}
}

func isRequired(param string) bool { return !strings.HasSuffix(param, "?") && param != wordsParam }

func (h hook) required() int {
	return len(slices.DeleteFunc(slices.Clone(h.params), func(p string) bool { return !isRequired(p) }))
}

func (h hook) signature() string {
	return h.name + "(" + strings.ReplaceAll(strings.Join(append([]string{"self"}, h.params...), ", "), "?", "") + ")"
}

// Handle implements world.HookRunner for all but the events of creatures' habits.
func (r *Runner) Handle(e world.Hook) error {
	if e.Kind == world.Started || e.Kind == world.TimerDue {
		r.due = e
	}
	program := ProgramOf(e.Self.Template())
	if !program.Hears(e.Kind) {
		return nil
	}
	h := program.hooks[e.Kind]
	f := r.frame(program, e.Self)
	switch e.Kind {
	case world.CanRelease, world.CanReceive, world.Released, world.Received:
		f.object = e.Thing
	case world.Heard, world.Entered, world.Left, world.Opened, world.Closed, world.Locked, world.Unlocked:
		f.typed = e.Text
		if e.Thing != nil {
			f.actor = e.Thing
		}
	}
	args := starlark.Tuple{r.value(e.Self)}
	for _, param := range h.params {
		switch strings.TrimSuffix(param, "?") {
		case "thing", "who":
			args = append(args, r.value(e.Thing))
		case "source", "destination":
			args = append(args, r.value(e.Other))
		default:
			args = append(args, starlark.String(e.Text))
		}
	}
	result, err := f.run(h.function, args, nil)
	if err != nil {
		return err
	}
	if refused, ok := result.(refusal); ok {
		// Its reason concerns another change than the one that is being refused.
		return f.veto(refused.Message)
	}
	return f.verdict(h.function, result)
}
