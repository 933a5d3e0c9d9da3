package script

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/world"
)

// hook is a function that a script may define.
type hook struct {
	Row
	name string
	kind world.HookKind
	// params come after self. One that ends in "?" may be left out.
	params []string
}

type boundHook struct {
	hook
	procedure
}

// The groups of hooks.
const (
	asked = "Asked beforehand"
	told  = "Told"
)

var hooks = []hook{
	newHook(asked, world.CanMove, "can_move(self, [destination])",
		"It is about to move"),
	newHook(asked, world.CanRelease, "can_release(self, thing)",
		"Something is about to leave it. For a room, that includes whoever walks out"),
	newHook(asked, world.CanReceive, "can_receive(self, thing)",
		"Something is about to come into it or onto it. For a room, that includes whoever walks in"),
	newHook(asked, world.CanDestroy, "can_destroy(self)",
		"It is about to be destroyed"),

	newHook(told, world.Released, "released(self, thing, [destination])",
		"Something left it. `destination` is `None` if that was destroyed or left play"),
	newHook(told, world.Emptied, "emptied(self)",
		"The last thing left its inside, or its top"),
	newHook(told, world.Received, "received(self, thing, [source])",
		"Something came into it or onto it. `source` is `None` if that is new"),
	newHook(told, world.Moved, "moved(self, [source])",
		"It moved"),
	newHook(told, world.Destroying, "destroyed(self)",
		"It is being destroyed, and is still whole. Then what it holds spills into its holder"),
	newHook(told, world.Weighed, "weighed(self)",
		"The mass in or on it changed, at any depth"),
	newHook(told, world.Entered, "entered(self, who, [source])",
		"A living came into this room, or into the place where this stands"),
	newHook(told, world.Left, "left(self, who, [destination])",
		"A living went out of this room, or out of the place where this stands"),
	newHook(told, world.Opened, "opened(self, [who])",
		"It was opened. `who` is `None` if a script did it"),
	newHook(told, world.Closed, "closed(self, [who])",
		"It was closed"),
	newHook(told, world.Locked, "locked(self, [who])",
		"It was locked"),
	newHook(told, world.Unlocked, "unlocked(self, [who])",
		"It was unlocked"),
	newHook(told, world.Heard, "heard(self, who, text)",
		"Someone spoke or shouted in this room, or in the place where this stands"),
	newHook(told, world.Started, "started(self)",
		"It was made (or split off a stack), or its script changed. This is an action of its own, "+
			"at the next tick (0.1 s) in which its zone is not idle, so other hooks may run first"),
	newHook(told, world.TimerDue, "timer(self, [name])",
		"A timer set with `after` is due"),
}

func newHook(group string, kind world.HookKind, signature, help string) hook {
	name, params := parseSignature(signature)
	return hook{Row{group, signature, help}, name, kind, params[1:]}
}

func isRequired(param string) bool { return !strings.HasSuffix(param, "?") && !isVariadic(param) }

func (h hook) required() int {
	return len(slices.DeleteFunc(slices.Clone(h.params), func(p string) bool { return !isRequired(p) }))
}

func (h hook) signature() string {
	return h.name + "(" + strings.ReplaceAll(strings.Join(append([]string{"self"}, h.params...), ", "), "?", "") + ")"
}

// Handle implements world.HookRunner for all but the hooks of creatures' habits.
func (r *Runner) Handle(e world.Hook) error {
	switch e.Kind {
	case world.Emitted:
		return e.Note.(*emitted).finish(r)
	case world.Started, world.TimerDue:
		r.due = e
	}
	program := ProgramOf(e.Self.Template())
	if program == nil {
		return nil
	}
	for _, h := range program.hooks[e.Kind] {
		if err := r.runHook(h, e); err != nil || !e.Self.Exists() {
			return err
		}
	}
	return nil
}

func (r *Runner) runHook(h boundHook, e world.Hook) error {
	f := r.frame(h.procedure, e.Self)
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
	result, err := f.run(args, nil)
	if err != nil {
		return err
	}
	return f.hookVerdict(result)
}

// hookVerdict turns what a hook or a Before listener returned into its error.
func (f *frame) hookVerdict(result starlark.Value) error {
	if refused, ok := result.(refusal); ok {
		// Its reason concerns another change than the one that is being refused.
		return f.veto(refused.Message)
	}
	return f.verdict(result)
}
