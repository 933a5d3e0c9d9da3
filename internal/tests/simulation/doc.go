// Package simulation plays random commands, logins, clock jumps,
// crashes, failed commits and reloads (renames and their undoing, vanished
// templates, moved entries, half-written files, rules taken away and put back),
// and checks the game's promises after each step against naive computations of its own.
//
// A seed replays its run:
//
//	go test ./internal/tests/simulation -seed 7 -steps 20000
package simulation
