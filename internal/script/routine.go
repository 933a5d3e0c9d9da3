package script

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/content"
)

// routine is a function that a script has passed to every or at.
type routine struct {
	procedure
	period time.Duration
	moment string // if it has no period
	pos    content.Pos
}

func declareEvery(c *call) (starlark.Value, error) {
	var r routine
	return c.declareRoutine(&r, delayInto{&r.period})
}

func declareAt(c *call) (starlark.Value, error) {
	var r routine
	return c.declareRoutine(&r, &r.moment)
}

func (c *call) declareRoutine(r *routine, when any) (starlark.Value, error) {
	var function *starlark.Function
	if err := c.unpack(when, &function); err != nil {
		return nil, err
	}
	c.requireParams(function)
	r.procedure = c.declareProcedure(function)
	r.pos = c.declaring()
	c.declared.routines = append(c.declared.routines, r)
	return starlark.None, nil
}

// placedRoutine is a routine as one set has it.
type placedRoutine struct {
	*routine
	// key is what it is saved as. It outlasts a change of period, and of all else in its script.
	key string
	// templates holds those that have it, by id, and it runs for each of their things. A pack's has none.
	templates []*content.Template
}

// routineIndex holds all the routines of a set.
type routineIndex struct {
	byKey    map[string]*placedRoutine
	placed   map[*routine]*placedRoutine
	alike    map[string]int // how many have each name
	periodic []*placedRoutine
	moments  []string
	struck   map[string][]*placedRoutine // by moment
}

func newRoutineIndex() routineIndex {
	return routineIndex{
		byKey:  map[string]*placedRoutine{},
		placed: map[*routine]*placedRoutine{},
		alike:  map[string]int{},
		struck: map[string][]*placedRoutine{},
	}
}

// add is given no template for a pack's routine.
func (index *routineIndex) add(r *routine, template *content.Template) {
	placed := index.placed[r]
	if placed == nil {
		placed = index.place(r)
	}
	if template != nil {
		placed.templates = append(placed.templates, template)
	}
}

func (index *routineIndex) place(r *routine) *placedRoutine {
	placed := &placedRoutine{routine: r}
	name := fmt.Sprint(r.module.zone(), " ", r.function.Name(), " ", r.moment)
	index.alike[name]++
	placed.key = fmt.Sprint(name, " ", index.alike[name])
	index.byKey[placed.key] = placed
	index.placed[r] = placed
	if r.period > 0 {
		index.periodic = append(index.periodic, placed)
		return placed
	}
	if index.struck[r.moment] == nil {
		index.moments = append(index.moments, r.moment)
	}
	index.struck[r.moment] = append(index.struck[r.moment], placed)
	return placed
}

func (index *routineIndex) sortTemplates() {
	for _, placed := range index.byKey {
		slices.SortFunc(placed.templates, func(a, b *content.Template) int { return strings.Compare(a.ID, b.ID) })
	}
}

// Moments returns the times of day that scripts have passed to at, each once and as it was written.
func (r *Runner) Moments() []string { return r.index().routines.moments }

// Strike says, within the action in hand, that one of the Moments has come. The
// functions run afterwards, each as an action of its own, even after a crash.
func (r *Runner) Strike(moment string) {
	for _, placed := range r.index().routines.struck[moment] {
		r.agenda.add(appointment{Due: r.world.Now().UnixMilli(), Routine: placed.key})
	}
}
