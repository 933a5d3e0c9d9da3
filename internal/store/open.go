package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// Format is the version of the file's layout that this program reads and writes.
const Format = 1

// The reasons for which a file is refused. It is left as it was.
var (
	ErrInUse   = errors.New("is in use by another oxidusd")
	ErrForeign = errors.New("is not an oxidusd database")
	ErrNewer   = errors.New("was written by a newer oxidusd")
	ErrDamaged = errors.New("is damaged")
)

const (
	lockTimeout = 200 * time.Millisecond
	growBytes   = 256 << 10
	// mappedBytes is address space only. Until the file outgrows it, no commit
	// has to wait for a backup to finish.
	mappedBytes = 1 << 30
)

// Path returns the database file of a data folder.
func Path(dir string) string { return filepath.Join(dir, "oxidusd.db") }

// Open opens the database of a data folder for writing, and locks it. It creates
// the folder and the file if they are missing.
func Open(dir string) (*Store, error) {
	path := Path(dir)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		if err := create(path); err != nil {
			return nil, fmt.Errorf("cannot create the database: %w", err)
		}
	}
	// Opening for writing follows every page, and would crash on a bad one.
	db, err := openChecked(path)
	if err != nil {
		return nil, err
	}
	if err := db.Close(); err != nil {
		return nil, fileError(path, err)
	}
	if db, err = openForWriting(path); err != nil {
		return nil, fileError(path, err)
	}
	return load(db, path)
}

// OpenFile opens a database or a backup for reading, having checked its pages
// and checksums. No server can use the file until it is closed.
func OpenFile(path string) (*Store, error) {
	db, err := openChecked(path)
	if err != nil {
		return nil, err
	}
	return load(db, path)
}

func create(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	// Unlike a rename, a link cannot replace what a rival has just created.
	err := publish(path, os.Link, func(temp *os.File) error {
		return fillNew(temp.Name(), func(db *bolt.DB) error { return db.Update(createBuckets) })
	})
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	return err
}

// fillNew makes an empty file into a bbolt file.
func fillNew(path string, fill func(*bolt.DB) error) error {
	db, err := openForWriting(path)
	if err != nil {
		return err
	}
	return errors.Join(fill(db), db.Close())
}

func openForWriting(path string) (*bolt.DB, error) {
	opts := &bolt.Options{Timeout: lockTimeout, NoFreelistSync: true, FreelistType: bolt.FreelistMapType, NoStatistics: true}
	if runtime.GOOS != "windows" { // where the file would grow to the size of its mapping
		opts.InitialMmapSize = mappedBytes
	}
	db, err := bolt.Open(path, 0o600, opts)
	if err == nil {
		db.AllocSize = growBytes
	}
	return db, err
}

func openForReading(path string) (*bolt.DB, error) {
	return bolt.Open(path, 0o600, &bolt.Options{Timeout: lockTimeout, ReadOnly: true})
}

// openChecked opens a file read-only, and returns it only if its pages are sound
// and its format is ours.
func openChecked(path string) (*bolt.DB, error) {
	if info, err := os.Stat(path); err != nil {
		return nil, fileError(path, err)
	} else if !info.Mode().IsRegular() {
		return nil, fileError(path, ErrForeign)
	}
	// This takes the lock and reads no more than the headers.
	db, openErr := openForReading(path)
	if errors.Is(openErr, bolterrors.ErrTimeout) {
		return nil, fileError(path, openErr)
	}
	err := checkPages(path) // which explains a bad header better than openErr does
	if err == nil {
		err = openErr
	}
	if err == nil {
		err = db.View(checkFormat)
	}
	if err != nil {
		if openErr == nil {
			_ = db.Close()
		}
		return nil, fileError(path, err)
	}
	return db, nil
}

func checkFormat(tx *bolt.Tx) error {
	meta := tx.Bucket([]byte(metaBucket))
	if meta == nil {
		return ErrForeign
	}
	switch format, err := strconv.Atoi(string(meta.Get([]byte(formatKey)))); {
	case err != nil || format < Format:
		return ErrForeign
	case format > Format:
		return fmt.Errorf("%w: it has format %d, and this one reads format %d", ErrNewer, format, Format)
	}
	return nil
}

// load verifies every checksum and replays the journal. On failure it closes db.
func load(db *bolt.DB, path string) (*Store, error) {
	s := &Store{db: db, path: path, journal: newJournal()}
	err := db.View(func(tx *bolt.Tx) error {
		b, err := openBuckets(tx)
		if err != nil {
			return err
		}
		return b.verify(s.journal.replay)
	})
	if err != nil {
		_ = db.Close()
		return nil, fileError(path, damage("%v", err))
	}
	return s, nil
}

func damage(format string, args ...any) error {
	return fmt.Errorf("%w (%s)", ErrDamaged, fmt.Sprintf(format, args...))
}

// fileError makes err into a whole line for an admin.
func fileError(path string, err error) error {
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return fmt.Errorf("database %s is locked: it %w", path, ErrInUse)
	case errors.Is(err, ErrDamaged):
		return fmt.Errorf(`database %s %w; "oxidusd db restore FILE" puts a sound backup in place`, path, err)
	case errors.Is(err, ErrForeign), errors.Is(err, ErrNewer):
		return fmt.Errorf("%s %w", path, err)
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("database %s: %w", path, err)
}
