// Package engine runs the one goroutine that owns the game, and keeps the
// promise that what a player was told is on disk.
//
//	reader -> inbox -> LOOP -> batch -> committer -> outbox -> writer
//
// Each connection's reader fills a bounded inbox. The loop serves the inboxes
// in turn, one command each, and gathers the changes and the output into a
// batch. One batch commits while the next fills. Output moves to a connection's
// outbox only when every change made before it has been committed, and a
// writer sends it from there, so that no client can hold the loop.
//
// Two rules keep players from each other's excesses. Each command is charged to
// its character and its address for the work and the output that it caused, and
// whoever has overspent waits (share.go). A client with too much unread is sent
// nothing more, and runs nothing, until it has caught up (backlog.go).
package engine
