package script

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Host is what scripts need from the game.
type Host interface {
	// Actor returns whose command is running, or nil.
	Actor() *world.Thing
	// Command has a living run a line. A refusal is a *world.Refusal.
	Command(living *world.Thing, line string) error
	// Bodies returns those of the players in play, in order of arrival.
	Bodies() []*world.Thing
	// RoleOf returns the role of a body.
	RoleOf(body *world.Thing) account.Role
	// ReadsAloud reports whether a body's player uses a screen reader.
	ReadsAloud(body *world.Thing) bool
	// HasLink reports whether a body's player is connected.
	HasLink(body *world.Thing) bool
	// IsEvent reports whether a name is that of an action, or of one of the game's own events.
	IsEvent(name string) bool
	// Bars reports whether a place is closed to a living.
	Bars(living, place *world.Thing) bool
	// Warn tells the log and the builders in play.
	Warn(text string)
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
	prelude func() // of the event that is being heard, until it is played
	// threads holds one for each depth. A new one would allocate its stack anew.
	threads [maxNestedHooks + 1]starlark.Thread
	spent   spending
	steps   uint64
	// told holds the bytes that the action in hand has told each reader, and under nil all other text.
	told map[*world.Thing]int

	agenda agenda

	watchdog watchdog
	wasted   map[functionID]waste
	// Of the action in hand: the event of its timer, and its fault once it has overrun.
	due     world.Hook
	overran *Fault

	indexed setIndex
}

// spending is what the action in hand has used of its budgets.
type spending struct {
	steps   uint64
	spawned int64
}

// NewRunner returns a runner, with what scripts had left to do when the world was saved.
func NewRunner(w *world.World, saved world.Source, host Host, chance *rand.Rand) (*Runner, error) {
	r := &Runner{
		world:      w,
		host:       host,
		chance:     chance,
		narrator:   narrate.New(w),
		attributes: newAttributeTable(w.Attributes()),
		told:       map[*world.Thing]int{},
		wasted:     map[functionID]waste{},
	}
	r.watchdog.deadline = deadline
	r.watchdog.onStuck = func(f *frame, freed <-chan struct{}) {
		host.Stuck(f.faultHere(f.function.Name()+" is in an operation that cannot be interrupted"), freed)
	}
	return r, r.agenda.open(w, saved)
}

// EndAction renews the budgets.
func (r *Runner) EndAction() {
	if r.spent.steps > 0 {
		r.watchdog.endAction()
		clear(r.told)
	}
	r.steps += r.spent.steps
	r.spent = spending{}
	r.due = world.Hook{}
	r.overran = nil
}

// Steps returns how many steps the actions so far have taken.
func (r *Runner) Steps() uint64 { return r.steps }

// frame is one run of a hook, a verb, a listener, an audit or a top level. The last two have no Runner.
type frame struct {
	*Runner
	procedure                  // a top level has no function
	template  string           // self's id, which the watchdog could not safely ask for; "" in a pack
	outer     *frame           // the one that it interrupts
	thread    *starlark.Thread // its own until the next frame of its depth begins
	maxSteps  uint64
	watcher   *watchdog
	used      usage // the watchdog's, while the frame runs

	// heard is the event that it listens to, if any.
	heard *Event
	// Who and what its sentences speak of. A pack has no self.
	self, actor, object, other *world.Thing
	count                      int64
	// stood is the place that self was in, where its end can still be told.
	stood *world.Thing
	// typed is what a player handed it, which is never a literal, however like one.
	typed     string
	propsRead []*props
	spare     *call

	auditor *auditor // of an audit, and while a function of derived runs

	// A top level's own: what it has declared so far, and the game's events by name.
	declared   *declared
	eventTypes map[string]*EventType
}

func (r *Runner) frame(p procedure, self *world.Thing) *frame {
	f := &frame{Runner: r, procedure: p, outer: r.current, thread: &r.threads[r.depth], actor: r.host.Actor()}
	if self != nil {
		f.self = self
		f.template = self.Template().ID
		f.stood = self.Place()
	}
	return f
}

// withSelf returns the arguments for a function, which in a template's script start with self.
func (f *frame) withSelf(args ...starlark.Value) starlark.Tuple {
	if f.self == nil {
		return args
	}
	return append(starlark.Tuple{f.value(f.self)}, args...)
}

const frameKey = "frame"

func frameOf(thread *starlark.Thread) *frame { return thread.Local(frameKey).(*frame) }

func (f *frame) begin(maxSteps uint64, watcher *watchdog) {
	f.maxSteps = maxSteps
	f.watcher = watcher
	f.thread.Steps = 0
	f.thread.Uncancel()
	f.thread.SetLocal(frameKey, f)
	f.thread.OnMaxSteps = f.allowMoreSteps
	f.thread.SetMaxExecutionSteps(min(stepsPerPulse, maxSteps))
}

// allowMoreSteps hands out the frame's steps a few at a time, so that the watchdog sees it move.
func (f *frame) allowMoreSteps(thread *starlark.Thread) {
	if thread.Steps >= f.maxSteps {
		thread.Cancel(errSteps.Error())
		return
	}
	f.watcher.pulse()
	thread.SetMaxExecutionSteps(min(thread.Steps+stepsPerPulse, f.maxSteps))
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

// run calls the function within the budgets. Its error is a Refusal or a Fault.
func (f *frame) run(args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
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
		return f.faultHere(world.ErrEndlessChain.Error())
	case f.spent.steps >= maxActionSteps:
		return f.faultHere("the scripts of one action took too many steps")
	}
	return f.suspension()
}

func (f *frame) execute(args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	r := f.Runner
	f.begin(min(maxHookSteps, maxActionSteps-r.spent.steps), &r.watchdog)
	outer := r.watchdog.enter(f)
	r.current = f
	r.depth++
	defer func() {
		r.watchdog.leave(outer)
		r.current = outer
		r.depth--
		r.spent.steps += f.thread.Steps + stepsPerCall
	}()
	return starlark.Call(f.thread, f.function, args, named)
}

// verdict turns what a hook or a verb returned into its error.
func (f *frame) verdict(result starlark.Value) error {
	switch result := result.(type) {
	case starlark.NoneType, thing, *event:
		return nil
	case starlark.Bool:
		if result {
			return nil
		}
		return f.veto(nil)
	case starlark.String, declaredMessage, phrase:
		text, err := f.renderForActor(f.scene(), result)
		if err != nil {
			return f.faultHere(err.Error())
		}
		return f.veto(text)
	case refusal:
		return result.Refusal
	}
	return f.faultHere(fmt.Sprintf("%s returned a value of type %s (return nothing to go on, or False or a string to refuse)", f.function.Name(), result.Type()))
}

func (f *frame) veto(message markup.Text) error {
	return &world.Refusal{Reason: world.Vetoed, By: f.self, IsOfPack: f.template == "", Message: message}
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
