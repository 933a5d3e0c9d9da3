package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"syscall"

	bolt "go.etcd.io/bbolt"
)

// ErrLost says that what is written to an open database would not be found by the next start.
var ErrLost = errors.New("under the running server")

var (
	errRemoved     = fmt.Errorf("was removed or moved %w", ErrLost)
	errReplaced    = fmt.Errorf("was replaced by another file %w", ErrLost)
	errOverwritten = fmt.Errorf("was overwritten or cut short %w", ErrLost)
)

// fingerprint tells the state that this store last committed from any other.
type fingerprint struct {
	transaction int
	sum         uint64
}

// Check returns an ErrLost once the file has been removed, moved, replaced or
// overwritten. It does not wait for a commit, which makes the same check.
func (s *Store) Check() error {
	if s.mu.TryLock() {
		_ = s.check() // it keeps a loss
		s.mu.Unlock()
	}
	return s.loss()
}

func (s *Store) loss() error {
	if lost := s.lost.Load(); lost != nil {
		return *lost
	}
	return nil
}

// check returns why the store cannot be used, if it cannot. The caller holds mu.
func (s *Store) check() error {
	if s.file == nil || s.loss() != nil {
		return s.failure
	}
	size, err := checkPlace(s.path, s.fileInfo)
	switch {
	case err != nil:
		return s.fail(err)
	case size >= 0 && size < s.fileBytes:
		return s.fail(errOverwritten)
	}
	s.fileBytes = max(s.fileBytes, size)
	if err := s.transact(func(*bolt.Tx, *buckets) error { return nil }); err != nil {
		return s.fail(err)
	}
	return s.failure
}

// checkPlace returns an ErrLost unless path still leads to a file that is open.
// size is negative if the folder cannot be read just now, which loses nothing.
func checkPlace(path string, open fs.FileInfo) (size int64, err error) {
	found, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		return 0, errRemoved
	case err != nil:
		return -1, nil
	case !os.SameFile(found, open):
		return 0, errReplaced
	}
	return found.Size(), nil
}

// fail makes an error final. The caller holds mu.
func (s *Store) fail(cause error) error {
	err := fileError(s.path, cause)
	s.failure = err
	if errors.Is(cause, ErrLost) {
		s.lost.Store(&err)
	}
	return err
}
