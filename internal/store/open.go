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

// The reasons for which a file is refused. It is left as it was.
var (
	ErrInUse   = errors.New("is in use by another oxidusd")
	ErrForeign = errors.New("is not an oxidusd database")
	ErrNewer   = errors.New("was written by a newer oxidusd")
	ErrDamaged = errors.New("is damaged")
	// errTorn is the damage that OpenTorn gets past.
	errTorn = fmt.Errorf("%w in one of its two headers", ErrDamaged)
)

const (
	lockTimeout = 200 * time.Millisecond
	growBytes   = 256 << 10
	// mappedBytes is address space only. Until the file outgrows it, no commit
	// has to wait for a backup to finish.
	mappedBytes = 1 << 30
)

// Open opens the database of a data folder for writing, locks it, and migrates it
// if its format is an earlier one. It creates one only where there has been none.
func Open(dir string) (*Store, error) {
	if err := CheckFolder(dir); err != nil {
		return nil, err
	}
	if err := createIfMissing(dir); err != nil {
		return nil, fmt.Errorf("cannot create the database: %w", err)
	}
	return Reopen(dir, nil)
}

// Reopen is Open after a restart in place, and never creates a database. held is
// the last program's File, or nil. If that is no longer in place, it is rescued.
func Reopen(dir string, held *os.File) (*Store, error) {
	s, err := lock(Path(dir))
	lost := rescueIfMisplaced(dir, held)
	if lost != nil {
		if err == nil {
			_ = s.Close()
		}
		return nil, lost
	}
	if err != nil {
		return nil, err
	}
	removeUnfinished(dir)
	if s.storedFormat == Format {
		return s, nil
	}

	backup, err := s.migrate(steps[:])
	_ = s.Close() // nothing was written to it
	if err != nil {
		return nil, fmt.Errorf("cannot migrate database %s from format %d to %d, and it is as it was: %w", s.path, s.storedFormat, Format, err)
	}
	s, err = lock(Path(dir))
	if err != nil {
		return nil, err
	}
	s.migrationBackup = backup
	return s, nil
}

// OpenFile opens a database or a backup for reading, having checked its pages and
// checksums. An earlier format reads as the present one, and the file stays as it
// is. No server can use the file until it is closed.
func OpenFile(path string) (*Store, error) { return openUpgraded(path, pageCheck{}) }

// OpenTorn is OpenFile for a file that has only one sound header. What it reads
// may lack the last commit.
func OpenTorn(path string) (*Store, error) { return openUpgraded(path, pageCheck{allowTorn: true}) }

func openUpgraded(path string, check pageCheck) (*Store, error) {
	s, err := openWith(path, check)
	if err != nil {
		return nil, fileError(path, err)
	}
	if err := s.upgrade(steps[:]); err != nil {
		_ = s.Close()
		return nil, fileError(path, err)
	}
	return s, nil
}

// openStored opens a file for reading, in the format that it has.
func openStored(path string) (*Store, error) { return openWith(path, pageCheck{}) }

func openWith(path string, check pageCheck) (*Store, error) {
	db, err := openChecked(path, check)
	if err != nil {
		return nil, err
	}
	return load(db, path)
}

// lock opens a file for writing, in the format that it has.
func lock(path string) (*Store, error) {
	// Opening for writing follows every page, and would crash on a bad one.
	checked, err := openChecked(path, pageCheck{})
	if err != nil {
		return nil, fileError(path, err)
	}
	file, err := os.Open(path)
	_ = checked.Close() // it was only read
	if err != nil {
		return nil, fileError(path, err)
	}
	s, err := lockFile(file)
	if err != nil {
		_ = file.Close()
		return nil, fileError(path, err)
	}
	return s, nil
}

func lockFile(file *os.File) (*Store, error) {
	path := file.Name()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	stopper := newCommitStopper()
	db, err := openForWriting(path, stopper)
	if err != nil {
		return nil, err
	}
	if _, err := checkPlace(path, info); err != nil {
		_ = db.Close()
		return nil, ErrInUse // whoever had the lock has migrated or compacted it
	}
	s, err := load(db, path)
	if err != nil {
		return nil, err
	}
	s.file = file
	s.fileInfo = info
	s.fileBytes = info.Size()
	s.stopper = stopper
	s.dirs = rescueDirs(filepath.Dir(path))
	return s, nil
}

func openForWriting(path string, logger bolt.Logger) (*bolt.DB, error) {
	opts := &bolt.Options{
		Timeout:        lockTimeout,
		NoFreelistSync: true,
		FreelistType:   bolt.FreelistMapType,
		NoStatistics:   true,
		Logger:         logger,
	}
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
// and its format is one that this program knows.
func openChecked(path string, check pageCheck) (*bolt.DB, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, ErrForeign
	}
	// This takes the lock and reads no more than the headers.
	db, openErr := openForReading(path)
	if errors.Is(openErr, bolterrors.ErrTimeout) {
		return nil, ErrInUse
	}
	err = check.run(path) // which explains a bad header better than openErr does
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
		return nil, err
	}
	return db, nil
}

func checkFormat(tx *bolt.Tx) error {
	meta := tx.Bucket([]byte(metaBucket))
	if meta == nil {
		return ErrForeign
	}
	switch format, err := strconv.Atoi(string(meta.Get([]byte(formatKey)))); {
	case err != nil || format < 1:
		return ErrForeign
	case format > Format:
		return fmt.Errorf("%w: it has format %d, and this one reads formats up to %d", ErrNewer, format, Format)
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
		s.meta = b.readMeta()
		s.storedFormat = s.format()
		s.usedBytes = tx.Size()
		s.last = fingerprint{tx.ID(), b.sum}
		s.attempted = s.last
		return b.verify(s.journal.replay)
	})
	if err != nil {
		_ = db.Close()
		return nil, damage("%v", err)
	}
	return s, nil
}

func damage(format string, args ...any) error {
	return fmt.Errorf("%w (%s)", ErrDamaged, fmt.Sprintf(format, args...))
}

// fileError makes err into a whole line for an admin.
func fileError(path string, err error) error {
	switch {
	case errors.Is(err, bolterrors.ErrTimeout), errors.Is(err, ErrInUse):
		return fmt.Errorf("database %s is locked: it %w", path, ErrInUse)
	case errors.Is(err, ErrLost):
		return fmt.Errorf("database %s %w", path, err)
	case errors.Is(err, errTorn):
		return fmt.Errorf(`database %s %w; "oxidusd db recover %[1]s" goes on from the other, and loses one commit at most`, path, err)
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
