package script

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Host is what scripts need from the game.
type Host interface {
	// Actor returns whose command is running, or nil.
	Actor() *world.Thing
	// Command has a creature run a line. A refusal is a *world.Refusal.
	Command(creature *world.Thing, line string) error
	// IsStaff reports whether a body is a builder's or an admin's.
	IsStaff(body *world.Thing) bool
	// Bars reports whether a place is closed to a living.
	Bars(living, place *world.Thing) bool
	// Stuck is told, on another goroutine, of a script that is long past its deadline
	// in an operation that cannot be interrupted. freed is closed if that ever ends.
	Stuck(fault *Fault, freed <-chan struct{})
}

// Runner runs scripts in one world, on that world's goroutine.
type Runner struct {
	world      *world.World
	host       Host
	chance     *rand.Rand
	narrator   *narrate.Narrator
	builder    markup.Builder
	attributes attributeTable

	current *frame // the innermost that is running
	depth   int
	spent   spending
	steps   uint64

	watchdog watchdog
	wasted   map[functionID]waste
	// Of the action in hand: the event of its timer, and its fault once it has overrun.
	due     world.Hook
	overran *Fault

	// What has been converted of one set.
	converted *content.Set
	props     map[*content.Template]*props
	sentences map[literalFor]message.Sentence
}

// spending is what the action in hand has used of its budgets.
type spending struct {
	steps              uint64
	spawned, toldBytes int64
}

// NewRunner returns a runner.
func NewRunner(w *world.World, host Host, chance *rand.Rand) *Runner {
	r := &Runner{world: w, host: host, chance: chance, narrator: narrate.New(w), wasted: map[functionID]waste{}}
	r.attributes = newAttributeTable(w.Attributes())
	r.watchdog.deadline = deadline
	r.watchdog.onStuck = func(f *frame, freed <-chan struct{}) {
		host.Stuck(f.faultIn(f.function, f.function.Name()+" is in an operation that cannot be interrupted"), freed)
	}
	return r
}

func (r *Runner) forgetOtherSets() {
	if set := r.world.Set(); r.converted != set {
		r.converted = set
		r.props = map[*content.Template]*props{}
		r.sentences = map[literalFor]message.Sentence{}
	}
}

// EndAction renews the budgets.
func (r *Runner) EndAction() {
	if r.spent.steps > 0 {
		r.watchdog.endAction()
	}
	r.steps += r.spent.steps
	r.spent = spending{}
	r.due = world.Hook{}
	r.overran = nil
}

// Steps returns how many steps the actions so far have taken.
func (r *Runner) Steps() uint64 { return r.steps }

// frame is one run of a hook, a verb, a listener or a top level. The last has no Runner.
type frame struct {
	*Runner
	program  *Program
	function *starlark.Function // nil for a top level
	template string             // self's id, which the watchdog could not safely ask for
	thread   starlark.Thread
	maxSteps uint64
	used     usage // the watchdog's, while the frame runs

	// Who and what its sentences speak of.
	self, actor, object, other *world.Thing
	count                      int64
	// stood is the place that self was in, where its end can still be told.
	stood *world.Thing
	// typed is what a player handed it, which is never a literal, however like one.
	typed     string
	propsRead []*props

	// eventTypes are what a top level may listen to, by name.
	eventTypes map[string]*EventType
}

func (r *Runner) frame(program *Program, self *world.Thing) *frame {
	return &frame{Runner: r, program: program, template: self.Template().ID, self: self, actor: r.host.Actor(), stood: self.Place()}
}

const frameKey = "frame"

func frameOf(thread *starlark.Thread) *frame { return thread.Local(frameKey).(*frame) }

func (f *frame) begin(maxSteps uint64) {
	f.maxSteps = maxSteps
	f.thread.SetLocal(frameKey, f)
	f.thread.SetMaxExecutionSteps(maxSteps)
}

// charge counts work that is done. The interpreter stops at its next step if that was too much.
func (f *frame) charge(steps int) { f.thread.Steps += uint64(steps) }

// afford counts work that is yet to be done, or refuses it.
func (f *frame) afford(steps float64) error {
	f.thread.Steps += uint64(min(steps, maxHookSteps))
	if f.thread.Steps >= f.maxSteps {
		return errSteps
	}
	return nil
}

// run calls a function within the budgets. Its error is a Refusal or a Fault.
func (f *frame) run(function *starlark.Function, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	f.function = function
	if fault := f.obstacle(); fault != nil {
		return nil, fault
	}
	result, err := f.execute(args, named)
	if fault := f.judge(err); fault != nil {
		return nil, fault
	}
	if refused := world.AsRefusal(err); refused != nil {
		return nil, refused
	}
	return result, nil
}

// judge returns the fault of a run that has ended with err, or nil.
func (f *frame) judge(err error) *Fault {
	culprit, overrun := f.watchdog.overrun()
	switch {
	case AsFault(err) != nil: // of a hook that it set off, which has been judged
		return f.fault(err)
	case f.overran != nil:
		return f.obstacle()
	case overrun != nil:
		f.overran = f.blame(culprit, overrun, err)
		return f.overran
	case err == nil || world.AsRefusal(err) != nil:
		return nil
	}
	fault := f.fault(err)
	f.noteFailure(fault)
	return fault
}

// obstacle returns why the frame may not run, or nil.
func (f *frame) obstacle() *Fault {
	switch {
	case f.overran != nil:
		again := *f.overran
		again.Suspended = "" // that is news only once
		return &again
	case f.depth == maxNestedHooks:
		return f.faultIn(f.function, world.ErrEndlessChain.Error())
	case f.spent.steps >= maxActionSteps:
		return f.faultIn(f.function, "the scripts of one action took too many steps")
	}
	return f.suspension()
}

func (f *frame) execute(args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	r := f.Runner
	f.begin(min(maxHookSteps, maxActionSteps-r.spent.steps))
	outer := r.watchdog.enter(f)
	r.current = f
	r.depth++
	defer func() {
		r.watchdog.leave(outer)
		r.current = outer
		r.depth--
		r.spent.steps += f.thread.Steps + stepsPerCall
	}()
	return starlark.Call(&f.thread, f.function, args, named)
}

// verdict turns what a hook or a verb returned into its error.
func (f *frame) verdict(function *starlark.Function, result starlark.Value) error {
	switch result := result.(type) {
	case starlark.NoneType, thing:
		return nil
	case starlark.Bool:
		if result {
			return nil
		}
		return f.veto(nil)
	case starlark.String:
		text, err := f.renderForActor(f.scene(), string(result))
		if err != nil {
			return f.faultIn(function, err.Error())
		}
		return f.veto(text)
	case refusal:
		return result.Refusal
	}
	return f.faultIn(function, fmt.Sprintf("%s returned a value of type %s (return nothing to go on, or False or a string to refuse)", function.Name(), result.Type()))
}

func (f *frame) veto(message markup.Text) error {
	return &world.Refusal{Reason: world.Vetoed, By: f.self, Message: message}
}

// refusal is a change that was not made, as a script sees it.
type refusal struct{ *world.Refusal }

func (r refusal) String() string      { return fmt.Sprintf("refusal(%q)", r.Reason) }
func (refusal) Type() string          { return "refusal" }
func (refusal) Freeze()               {}
func (refusal) Truth() starlark.Bool  { return false }
func (refusal) Hash() (uint32, error) { return 0, errors.New("a refusal cannot be a key") }
func (refusal) AttrNames() []string   { return []string{"reason"} }

func (r refusal) Attr(name string) (starlark.Value, error) {
	if name != "reason" {
		return nil, nil
	}
	return starlark.String(r.Reason), nil
}

// outcome is what a script gets for a change: a value, or a refusal. A fault stays an error.
func outcome(done starlark.Value, err error) (starlark.Value, error) {
	if refused := world.AsRefusal(err); refused != nil {
		return refusal{refused}, nil
	}
	return done, err
}
