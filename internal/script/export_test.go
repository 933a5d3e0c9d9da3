package script

import "testing"

// ShortenDeadline keeps quick the tests of scripts that would run for long.
func ShortenDeadline(t *testing.T) {
	usual := deadline
	deadline = 5 * sampleEvery
	t.Cleanup(func() { deadline = usual })
}

// LiftDeadline leaves the limit on memory to act alone.
func LiftDeadline(t *testing.T) {
	usual := deadline
	deadline *= 1000
	t.Cleanup(func() { deadline = usual })
}

// FunctionNames returns the names that the API adds to the language.
func FunctionNames() (names []string) {
	for _, f := range functions() {
		names = append(names, f.name)
	}
	return names
}
