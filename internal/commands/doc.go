// Package commands is the game as players meet it: it reads their lines, finds
// the things they mean, runs verbs, and sends each of them what they perceive.
//
// A Game is deterministic and belongs to one goroutine. A verb is declared once,
// in verbs.go's list, with its grammar and help. The parser hands it resolved
// things, one at a time. It changes the world and tells onlookers; if it returns
// an error, both are undone. It never saves anything or sends GMCP itself.
package commands
