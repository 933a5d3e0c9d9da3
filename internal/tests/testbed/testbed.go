// Package testbed runs the real oxidusd binary in a folder of its own and plays
// it over telnet. Tests use it through Main, and other programs through Run.
package testbed

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"time"
)

// Patience is how long anything is waited for before it counts as a failure.
const Patience = 60 * time.Second

// T is the part of testing.TB that the package needs.
type T interface {
	Helper()
	// Fatalf records a failure and ends the calling goroutine.
	Fatalf(format string, args ...any)
	Cleanup(func())
}

// Main runs a package's tests and then removes the binary. Call it from TestMain.
func Main(m interface{ Run() int }) {
	defer os.RemoveAll(buildDir())
	m.Run()
}

// Run gives a program that is not a test a T. When body ends it runs the
// cleanups, and returns the first failure. Call it once, around all of the work.
func Run(body func(T)) error {
	defer os.RemoveAll(buildDir())
	var p program
	var wg sync.WaitGroup
	wg.Go(func() { body(&p) })
	wg.Wait()
	for _, cleanup := range slices.Backward(p.cleanups) {
		wg.Go(cleanup)
		wg.Wait()
	}
	return p.failure
}

type program struct {
	mu       sync.Mutex
	failure  error
	cleanups []func()
}

func (p *program) Helper() {}

func (p *program) Fatalf(format string, args ...any) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.failure == nil {
		p.failure = fmt.Errorf(format, args...)
	}
	runtime.Goexit()
}

func (p *program) Cleanup(cleanup func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.cleanups = append(p.cleanups, cleanup)
}

// Binary returns the path of oxidusd, built once from the checkout that holds
// the working folder. It has the race detector if this program does.
func Binary(t T) string {
	t.Helper()
	path, err := build()
	Must(t, err)
	return path
}

var build = sync.OnceValues(func() (string, error) {
	path := filepath.Join(buildDir(), "oxidusd")
	if runtime.GOOS == "windows" {
		path += ".exe"
	}
	info, _ := debug.ReadBuildInfo()
	race := info != nil && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
	cmd := exec.Command("go", "build", "-buildvcs=false", fmt.Sprint("-race=", race), "-o", path, "github.com/oxidusd/oxidusd/cmd/oxidusd")
	if output, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building oxidusd: %w\n%s", err, output)
	}
	return path, nil
})

func buildDir() string {
	return filepath.Join(os.TempDir(), fmt.Sprint("oxidusd-testbed-", os.Getpid()))
}

// Must fails on an error.
func Must(t T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// WriteFile writes a file, and makes the folders that it needs.
func WriteFile(t T, path, text string) {
	t.Helper()
	Must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	Must(t, os.WriteFile(path, []byte(text), 0o600))
}

// Eventually polls until done is true, and fails if Patience runs out first.
func Eventually(t T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(Patience); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// Name returns a different valid character name for each n from 0.
func Name(n int) string {
	name := []byte("Pl")
	for range 4 {
		name = append(name, byte('a'+n%26))
		n /= 26
	}
	return string(name)
}
