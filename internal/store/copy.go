package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

const (
	// TempSuffix ends the name of a file that is still being written. One that a
	// crash has left behind is of no use.
	TempSuffix = ".tmp"

	compactionStepBytes = 16 << 20
)

// Backup writes a copy of the database as it is now, while commits go on. The
// file appears whole or not at all. It replaces an earlier backup, but nothing else.
func (s *Store) Backup(path string) error {
	err := checkReplaceable(path)
	if err == nil {
		err = publish(path, os.Rename, s.copyTo)
	}
	if err != nil {
		return fmt.Errorf("cannot back up to %s: %w", path, err)
	}
	return nil
}

// checkReplaceable keeps a mistyped name from destroying a live database, or a
// file of another kind.
func checkReplaceable(path string) error {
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
	db, err := openChecked(path)
	if errors.Is(err, ErrInUse) {
		return errors.New("it is a running server's database")
	} else if err != nil {
		return errors.New("it exists, and is not an earlier backup")
	}
	return db.Close()
}

func (s *Store) copyTo(file *os.File) error {
	return s.db.View(func(tx *bolt.Tx) error {
		_, err := tx.WriteTo(file)
		return err
	})
}

// RestoreTo makes s, which came from OpenFile, the database of a data folder. It
// returns the name under which the one that was there is kept, if there was one.
func (s *Store) RestoreTo(dir string, now time.Time) (kept string, err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	err = publish(Path(dir), func(temp, path string) error {
		if kept, err = keep(path, now); err != nil {
			return err
		}
		return os.Rename(temp, path)
	}, s.copyTo)
	return kept, err
}

// keep gives a database that is not in use a second name, so that there is no
// moment at which the folder has none and a server would start a new world.
func keep(path string, now time.Time) (string, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	// bbolt takes the lock before it reads, so this works for a damaged file too.
	if db, err := openForReading(path); err == nil {
		_ = db.Close()
	} else if errors.Is(err, bolterrors.ErrTimeout) {
		return "", fileError(path, err)
	}
	for ; ; now = now.Add(time.Second) {
		kept := path + ".replaced-" + now.UTC().Format("20060102T150405Z")
		if err := os.Link(path, kept); !errors.Is(err, fs.ErrExist) {
			return kept, err
		}
	}
}

// Compact rewrites a data folder's database without its journal or free pages.
func Compact(dir string) error {
	path := Path(dir)
	if _, err := os.Stat(path); err != nil {
		return fileError(path, err)
	}
	s, err := Open(dir)
	if err != nil {
		return err
	}
	defer s.Close()
	if err := s.update(s.journal.foldAll); err != nil {
		return err
	}
	replace := func(temp, path string) error {
		if runtime.GOOS == "windows" { // where an open file cannot be replaced
			_ = s.Close()
		}
		return os.Rename(temp, path)
	}
	return publish(path, replace, func(temp *os.File) error {
		var usedBytes int64
		err := fillNew(temp.Name(), func(db *bolt.DB) error {
			if err := bolt.Compact(db, s.db, compactionStepBytes); err != nil {
				return err
			}
			return db.View(func(tx *bolt.Tx) error { usedBytes = tx.Size(); return nil })
		})
		if err != nil {
			return err
		}
		return temp.Truncate(usedBytes)
	})
}

// publish has write fill a private temporary file, and once that is on disk has
// place give it its name, so that a crash never leaves half a file at path.
func publish(path string, place func(temp, path string) error, write func(temp *os.File) error) error {
	dir := filepath.Dir(path)
	temp, err := os.CreateTemp(dir, filepath.Base(path)+".*"+TempSuffix)
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	if err = write(temp); err == nil {
		err = temp.Sync()
	}
	if err := errors.Join(err, temp.Close()); err != nil {
		return err
	}
	if err := place(temp.Name(), path); err != nil {
		return err
	}
	return syncDir(dir)
}

func syncDir(dir string) error {
	if runtime.GOOS == "windows" { // where a folder cannot be synced
		return nil
	}
	file, err := os.Open(dir)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}
