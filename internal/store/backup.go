package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	bolt "go.etcd.io/bbolt"
)

// Backup writes a copy of the database as it is now, while commits go on. The
// file appears whole and checked, or not at all. It replaces an earlier backup of
// this database, but nothing else.
func (s *Store) Backup(path string) error {
	// One at a time, or each would count on the same free space.
	s.backingUp.Lock()
	defer s.backingUp.Unlock()
	if err := s.backUp(path); err != nil {
		return fmt.Errorf("cannot back up to %s: %w", path, err)
	}
	return nil
}

func (s *Store) backUp(path string) error {
	if err := s.checkReplaceable(path); err != nil {
		return err
	}
	return publish(path, os.Rename, func(temp *os.File) error {
		if err := s.copyPages(temp); err != nil {
			return err
		}
		// A damaged or foreign copy would in time push out every good one.
		copied, err := openStored(temp.Name())
		if err != nil {
			return fmt.Errorf("the copy %w", err)
		}
		defer copied.Close()
		if copied.Identity() != s.Identity() {
			return errors.New("the copy is of another database")
		}
		return nil
	})
}

func (s *Store) copyPages(to *os.File) error {
	s.mu.Lock()
	tx, err := s.beginRead()
	s.mu.Unlock()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	if err := checkRoom(filepath.Dir(to.Name()), tx.Size()); err != nil {
		return err
	}
	_, err = tx.WriteTo(to)
	return err
}

// checkReplaceable keeps a mistyped name from destroying a server's database,
// another database's backup, or a file of another kind.
func (s *Store) checkReplaceable(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errors.New("it is not a file")
	case info.Size() == 0:
		return nil // as mktemp leaves it
	}
	identity, err := identityOf(path)
	switch {
	case errors.Is(err, ErrInUse):
		return errors.New("it is a running server's database")
	case err != nil:
		return errors.New("it exists, and is not an earlier backup")
	case !isUnusedCopy(path):
		return errors.New("it is a server's database, not a backup")
	case identity != "" && identity != s.Identity(): // format 1 has none to tell by
		return errors.New("it is a backup of another database")
	}
	return nil
}

// isUnusedCopy tells a backup from a database, even from one that was restored
// from it. bbolt gives a copy the same header twice, and any commit parts them.
func isUnusedCopy(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	sound, err := soundHeaders(file)
	return err == nil && sound[0].root == sound[1].root
}

// Identity tells this database and its copies from all others.
func (s *Store) Identity() string { return s.meta[identityKey] }

// IsBackup reports whether a file can be shown to be a backup of this database.
func (s *Store) IsBackup(path string) bool {
	identity, err := identityOf(path)
	return err == nil && identity == s.Identity() && isUnusedCopy(path)
}

// identityOf reads no more of a file than it must.
func identityOf(path string) (identity string, err error) {
	db, err := openChecked(path, pageCheck{onlyBucket: metaBucket})
	if err != nil {
		return "", err
	}
	defer db.Close()
	err = db.View(func(tx *bolt.Tx) error {
		identity = string(tx.Bucket([]byte(metaBucket)).Get([]byte(identityKey)))
		return nil
	})
	return identity, err
}
