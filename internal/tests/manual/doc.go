// Package manual tests README.md and the pages under docs: it plays their
// examples, follows their links and keeps their reference tables current.
//
//	UPDATE=1 go test ./internal/tests/manual
//
// rewrites the transcripts and the tables. The examples that need a running
// server are in package e2e.
package manual
