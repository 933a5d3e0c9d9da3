package password

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
)

func TestMain(m *testing.M) {
	if os.Args[len(os.Args)-1] != "work" {
		m.Run()
	} else if Work(os.Stdin, os.Stdout) != nil {
		os.Exit(1)
	}
}

// newPool also returns every process that the pool has started.
func newPool(t *testing.T, cost Cost, workers int) (*Pool, *[]*exec.Cmd) {
	t.Helper()
	var started []*exec.Cmd
	pool, err := NewPool(cost, workers, func() *exec.Cmd {
		started = append(started, exec.Command(os.Args[0], "work"))
		return started[len(started)-1]
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(pool.Stop)
	return pool, &started
}

func TestHashRecordsItsCost(t *testing.T) {
	before, _ := newPool(t, Cost{MemoryKiB: 16, Passes: 2}, 1)
	hash, err := before.Hash(t.Context(), "caf\u00e9 au lait")
	if err != nil || !strings.HasPrefix(hash, "$argon2id$v=19$m=16,t=2,p=1$") {
		t.Fatalf("Hash = %q, %v", hash, err)
	}
	if again, _ := before.Hash(t.Context(), "caf\u00e9 au lait"); again == hash {
		t.Error("two hashes share a salt")
	}
	after, _ := newPool(t, Cost{MemoryKiB: 8, Passes: 1}, 1)
	for password, want := range map[string]bool{"caf\u00e9 au lait": true, "cafe\u0301 au lait": true, "cafe au lait": false, "": false} {
		if got, err := after.Verify(t.Context(), password, hash); got != want || err != nil {
			t.Errorf("Verify(%q) = %v, %v; want %v", password, got, err, want)
		}
	}
}

func TestMalformedHashMatchesNothing(t *testing.T) {
	pool, _ := newPool(t, Cost{MemoryKiB: 8, Passes: 1}, 1)
	good, _ := pool.Hash(t.Context(), "password")
	for _, hash := range []string{"", "password", good[:len(good)-4], strings.Replace(good, "t=1", "t=0", 1), "$argon2id$v=19$m=8,t=1,p=1$c2FsdA$"} {
		if ok, err := pool.Verify(t.Context(), "password", hash); ok || err == nil {
			t.Errorf("Verify against %q = %v, %v", hash, ok, err)
		}
	}
}

func TestHashesAtOnceAreBoundedByTheWorkers(t *testing.T) {
	pool, started := newPool(t, Cost{MemoryKiB: 8, Passes: 1}, 2)
	hash, _ := pool.Hash(t.Context(), "the right one")
	var wg sync.WaitGroup
	for i := range 200 {
		wg.Go(func() {
			guess := []string{"the right one", "a wrong one"}[i%2]
			if ok, err := pool.Verify(t.Context(), guess, hash); ok != (i%2 == 0) || err != nil {
				t.Errorf("Verify(%q) = %v, %v", guess, ok, err)
			}
		})
	}
	wg.Wait()
	if len(*started) != 2 {
		t.Errorf("%d processes hashed, want 2", len(*started))
	}
}

func TestWaitingEndsWithItsContext(t *testing.T) {
	pool, _ := newPool(t, Cost{MemoryKiB: 8, Passes: 1}, 1)
	busy := <-pool.idle
	defer func() { pool.idle <- busy }()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := pool.Hash(ctx, "password"); !errors.Is(err, context.Canceled) {
		t.Errorf("Hash = %v, want it canceled", err)
	}
}

func TestKilledWorkerIsReplaced(t *testing.T) {
	pool, started := newPool(t, Cost{MemoryKiB: 8, Passes: 1}, 1)
	if err := (*started)[0].Process.Kill(); err != nil {
		t.Fatal(err)
	}
	if _, err := pool.Hash(t.Context(), "password"); err != nil {
		t.Error(err)
	}
}
