// Package commands runs the game: it keeps players' sessions, reads their lines,
// finds the things they mean, dispatches actions, and sends each player what they
// perceive. It has no verbs. Those come with a Feature, as do keys, parts, events
// and messages.
//
// A Game is deterministic and belongs to one goroutine. Dispatch checks what a Verb
// needs, asks the listeners, and hands it a Call for one object at a time. The verb
// changes the world and tells onlookers; if it returns an error, both are undone.
// It never saves anything or sends GMCP itself.
package commands
