package chart

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/world"
)

// The most routes that are listed, and the longest of them.
const (
	maxRoutes = 15
	maxSteps  = 4
)

// Route is the way to a room that has been seen, and the exits left to explore there.
type Route struct {
	Room              *world.Thing
	Steps, Unexplored []Step
}

// Step is an exit as it is remembered.
type Step struct {
	Exit string
	Door bool
}

// Routes is the map as a list: a room itself, and then those near it, the nearest first.
func (m Memory) Routes(centre *world.Thing) []Route {
	routes := []Route{{Room: centre}}
	for i := 0; i < len(routes); i++ {
		for _, w := range m.waysFrom(routes[i].Room) {
			step := Step{w.name, w.door}
			isListed := slices.ContainsFunc(routes, func(r Route) bool { return r.Room == w.to })
			switch {
			case w.to == nil:
				routes[i].Unexplored = append(routes[i].Unexplored, step)
			case !isListed && len(routes) < maxRoutes && len(routes[i].Steps) < maxSteps:
				routes = append(routes, Route{Room: w.to, Steps: append(slices.Clip(routes[i].Steps), step)})
			}
		}
	}
	return routes
}
