// Package e2e holds the tests that run the real binary, through package testbed.
//
// Each has a short form, which is the default. The flag -long runs the long ones:
//
//	go test ./internal/tests/e2e -long -run Restart -timeout 1h
package e2e
