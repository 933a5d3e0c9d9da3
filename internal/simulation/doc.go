// Package simulation holds one test: it plays random commands, logins, reloads,
// clock jumps, crashes and failed commits, and checks the game's promises after
// each step against naive computations of its own.
//
// A seed replays its run:
//
//	go test ./internal/simulation -seed 7 -steps 20000
package simulation
