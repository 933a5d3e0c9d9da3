package script

import (
	"fmt"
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

// placedRoutine is a routine of the packs', or of one template, which runs for each of its things.
type placedRoutine struct {
	*routine
	template *content.Template
	// key is what it is saved as. It outlasts a change of period, and of all else in its script.
	key string
}

func placeRoutines(program *Program, template *content.Template) (placed []placedRoutine) {
	alike := map[string]int{}
	for _, r := range program.routines {
		owner := r.module.zone()
		if template != nil {
			owner = template.ID
		}
		name := owner + " " + r.function.Name() + " " + r.moment
		alike[name]++
		placed = append(placed, placedRoutine{r, template, fmt.Sprint(name, " ", alike[name])})
	}
	return placed
}

// Moments returns the times of day that scripts have passed to at, each once and as it was written.
func (r *Runner) Moments() []string { return r.index().moments }

// Strike says, within the action in hand, that one of the Moments has come. The
// functions run afterwards, each as an action of its own, even after a crash.
func (r *Runner) Strike(moment string) {
	for _, key := range r.index().struck[moment] {
		r.agenda.add(appointment{Due: r.world.Now().UnixMilli(), Routine: key})
	}
}

func (index *setIndex) addRoutine(placed placedRoutine) {
	index.routines[placed.key] = placed
	if placed.period > 0 {
		index.periodic = append(index.periodic, placed)
		return
	}
	if index.struck[placed.moment] == nil {
		index.moments = append(index.moments, placed.moment)
	}
	index.struck[placed.moment] = append(index.struck[placed.moment], placed.key)
}
