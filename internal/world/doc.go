// Package world is the physical model: things, what holds them, their mass,
// the boundaries between places, light, and who can perceive what.
//
// One goroutine owns a World. It reads no clock, disk or random source; time and
// ids are handed in, and map order never decides an outcome.
//
// Everything that is saved about a thing is in one value, its state, and one
// method, set, replaces it. That records a Change, which three readers share:
// Try undoes it on an error, Save turns it into Records, and GMCP tells clients.
// A Change says which Aspects of the thing it changed.
//
// A state includes the thing's Parts, which features declare, and its script
// variables. Each of those is stored in a record of its own, apart from the thing's.
//
// Totals and indexes are derived from states, and Verify recomputes them.
package world
