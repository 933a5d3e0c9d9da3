// Package script runs builders' Starlark.
//
// A Compiler turns each source into a module, off the loop, and finds every mistake that
// shows without running it. It joins modules into a Program for each template, and one for
// the world's rule packs, and then checks the names that they use against the whole world.
// A Runner calls a Program's functions on the loop. Scripts change the world only through
// its methods, so whatever they do is undone, saved and sent like any other change.
//
// A pack may also check its own data, with audits, which run without a world.
//
// A hook ends in one of three ways: nil, a *world.Refusal, or a *Fault.
//
// Steps are the rule for how much a script may do, and are the same on every
// machine. But most operations count as one step whatever their size, so a
// watchdog also bounds the time and memory of an action, and a function that has
// overrun those is suspended for a while.
package script

import "time"

// Limits on one action: a command or a timer, with all the hooks that it sets off.
const (
	maxHookSteps   = 250_000
	maxActionSteps = 1_000_000
	maxNestedHooks = 16
	maxEventChain  = 12 // events that each come of the one before
	maxSpawned     = 200
	maxFieldBytes  = 4 << 10  // of a string that is assigned to an event's field
	maxToldBytes   = 64 << 10 // for each reader
	maxActionTime  = 150 * time.Millisecond
	maxActionBytes = 128 << 20 // by which the heap may grow
)

// Limits on what scripts store on one thing.
const (
	maxVars       = 1000
	maxVarsBytes  = 64 << 10
	maxValueDepth = 16
	maxTimers     = 16
	maxOverlays   = 16
	maxNameBytes  = 200 // of a variable, a timer or an overlay
	maxLookBytes  = 4 << 10
	shortestTimer = 100 * time.Millisecond
	longestTimer  = 3650 * 24 * time.Hour
)

// maxAppointments bounds the calls of later that are waiting in a world.
const maxAppointments = 100_000

// What work outside the interpreter costs, in steps.
const (
	stepsPerCall   = 10
	stepsPerChange = 20
	stepsPerAct    = 500
	bytesPerStep   = 64
	itemsPerStep   = 4
)
