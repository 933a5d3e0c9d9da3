package store

import (
	"fmt"
	"io"
	"log"
	"runtime/debug"
	"sync/atomic"

	bolt "go.etcd.io/bbolt"
)

// transact gives use a transaction that it may commit, provided that the file is
// as this store left it. The caller holds mu.
//
// The file may be overwritten at any moment, and the process must live to rescue
// the world. bbolt reads through a memory map, so it faults on a file that has been
// cut short, and panics on pages that are not its own. Its Update would answer that
// by walking the whole file on another goroutine, where nothing can recover.
func (s *Store) transact(use func(*bolt.Tx, *buckets) error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			s.wedged = true
			err = fmt.Errorf("%w (%v)", errOverwritten, cause)
		}
	}()
	tx, err := s.db.Begin(true)
	if err != nil {
		return err
	}
	b, err := openBuckets(tx)
	if err != nil || !s.expects(fingerprint{tx.ID() - 1, b.sum}) {
		err = errOverwritten
	} else {
		err = use(tx, b)
	}
	_ = tx.Rollback() // which reads nothing, and does nothing after a commit
	return err
}

// commitStopper is bbolt's logger. A commit that fails logs its error, and then
// makes the same walk as Update. The log is the only place to stop it before that.
type commitStopper struct {
	bolt.Logger
	committing atomic.Bool
}

func newCommitStopper() *commitStopper {
	return &commitStopper{Logger: &bolt.DefaultLogger{Logger: log.New(io.Discard, "", 0)}}
}

// stoppedCommit is what a commitStopper panics with.
type stoppedCommit struct{ cause error }

func (c *commitStopper) Errorf(_ string, args ...any) {
	for _, arg := range args {
		if cause, ok := arg.(error); ok && c.committing.Swap(false) {
			panic(stoppedCommit{cause})
		}
	}
}

// commit leaves a transaction that fails for its caller to roll back.
func (c *commitStopper) commit(tx *bolt.Tx) (err error) {
	c.committing.Store(true)
	defer func() {
		if !c.committing.Swap(false) {
			err = recover().(stoppedCommit).cause
		}
	}()
	return tx.Commit()
}
