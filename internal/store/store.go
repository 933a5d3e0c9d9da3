package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"sync"
	"sync/atomic"

	bolt "go.etcd.io/bbolt"

	"github.com/oxidusd/oxidusd/internal/world"
)

// Store is an open database. It is safe for concurrent use.
type Store struct {
	db   *bolt.DB
	path string
	meta map[string]string // all but the sum

	// These are as the file was when it was opened.
	storedFormat    int
	usedBytes       int64
	migrationBackup string

	// These are set only if it is open for writing.
	file     *os.File
	fileInfo fs.FileInfo
	stopper  *commitStopper
	dirs     []string // for a rescue

	backingUp sync.Mutex
	lost      atomic.Pointer[error]

	mu        sync.Mutex
	encoder   encoder
	journal   journal
	last      fingerprint
	attempted fingerprint // differs from last only once a commit has failed
	fileBytes int64
	failure   error // once a commit has failed, journal no longer describes the file
	wedged    bool  // bbolt has panicked, and still holds its locks
}

// Close releases the file. Every commit is already in it, but it may have been
// lost, so a server calls Rescue first.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.file != nil {
		_ = s.file.Close() // it was only read
		s.file = nil
	}
	if s.wedged {
		return nil
	}
	return s.db.Close()
}

// Commit stores all of the records durably, or none. It returns nil only if they
// are in the file that the next start will open. Once one commit has failed, it
// refuses all later ones.
func (s *Store) Commit(records []world.Record) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.failure != nil || len(records) == 0 {
		return s.failure
	}
	batch, err := s.encoder.encode(records)
	if err != nil {
		return err
	}
	return s.update(func(b *buckets) error { return s.journal.commit(b, batch) })
}

// update runs a transaction that changes the journal. The caller holds mu.
func (s *Store) update(change func(*buckets) error) error {
	err := s.transact(func(tx *bolt.Tx, b *buckets) error {
		if err := errors.Join(change(b), b.saveSum()); err != nil {
			// Nothing has been written yet, so only pages that are not ours can be at fault.
			return fmt.Errorf("%w (%v)", errOverwritten, err)
		}
		s.attempted = fingerprint{tx.ID(), b.sum}
		return s.stopper.commit(tx)
	})
	if err != nil {
		_ = s.fail(err)
	} else {
		s.last = s.attempted
	}
	return s.check() // which knows whether a failure came of losing the file
}

// expects reports whether the file is in a state in which this store left it. A
// commit that failed may or may not have reached it.
func (s *Store) expects(found fingerprint) bool {
	return found == s.last || found == s.attempted
}

// Each implements world.Source.
func (s *Store) Each(table string, visit func(key string, decode func(into any) error) error) error {
	visitValue := decoding(table, visit)
	return s.scan(name{table: table}.bytes(), func(n name, value []byte) error { return visitValue(n.key, value) })
}

// scan visits in order the records whose stored names have a prefix, as they
// were at one moment. value is valid only during the visit.
func (s *Store) scan(prefix []byte, visit func(n name, value []byte) error) error {
	tx, unfolded, err := s.snapshot(prefix)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	slices.SortFunc(unfolded, func(a, b rawRecord) int { return bytes.Compare(a.key, b.key) })

	cursor := tx.Bucket([]byte(recordsBucket)).Cursor()
	key, stored := cursor.Seek(prefix)
	for {
		inRange := key != nil && bytes.HasPrefix(key, prefix)
		var next rawRecord
		switch {
		case len(unfolded) > 0 && (!inRange || bytes.Compare(unfolded[0].key, key) <= 0):
			next = unfolded[0]
			unfolded = unfolded[1:]
		case inRange:
			next = rawRecord{key, stored[checksumBytes:]}
		default:
			return nil
		}
		if inRange && bytes.Equal(next.key, key) {
			key, stored = cursor.Next()
		}
		if len(next.value) > 0 {
			if err := visit(parseName(next.key), next.value); err != nil {
				return err
			}
		}
	}
}

// snapshot begins a read, and returns with it what the journal adds to it.
func (s *Store) snapshot(prefix []byte) (*bolt.Tx, []rawRecord, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	tx, err := s.beginRead()
	if err != nil {
		return nil, nil, err
	}
	return tx, s.journal.unfolded(prefix), nil
}

// beginRead is for a caller that holds mu.
func (s *Store) beginRead() (*bolt.Tx, error) {
	if err := s.check(); err != nil {
		return nil, err
	}
	tx, err := s.db.Begin(false)
	if err != nil {
		return nil, fileError(s.path, err)
	}
	return tx, nil
}
