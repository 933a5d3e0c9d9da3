package store

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"time"

	"github.com/oxidusd/oxidusd/internal/world"
)

// Rescue is for a store that will commit no more. If its file has been lost, it
// saves all that was committed to a new one, and returns an ErrLost that says
// where. Otherwise it returns nil.
//
// A file that has lost its name can still be copied. One that was overwritten
// cannot, and inMemory, if it is not nil, supplies the records in its stead.
func (s *Store) Rescue(inMemory func() []world.Record, now time.Time) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	_ = s.check() // it keeps a loss
	if s.loss() == nil {
		return nil
	}
	return rescue(s.loss(), s.dirs, now, func(to *os.File) error {
		copied, err := copyFile(to, s.file)
		if err == nil && !s.expects(copied) {
			err = errors.New("its contents are gone")
		}
		if err == nil || inMemory == nil {
			return err
		}
		return s.writeRecords(to, inMemory())
	})
}

// copyFile copies a database that is at rest, and checks the copy.
func copyFile(to, from *os.File) (fingerprint, error) {
	if _, err := io.Copy(to, io.NewSectionReader(from, 0, math.MaxInt64)); err != nil {
		return fingerprint{}, err
	}
	copied, err := openStored(to.Name())
	if err != nil {
		return fingerprint{}, fmt.Errorf("what is left of it %w", err)
	}
	return copied.last, copied.Close()
}

// writeRecords replaces a file's contents with this database, holding those records.
func (s *Store) writeRecords(file *os.File, records []world.Record) error {
	batch, err := s.encoder.encode(records)
	if err != nil {
		return err
	}
	all := latestValues{}
	if err := errors.Join(all.apply(batch), file.Truncate(0)); err != nil {
		return err
	}
	return writeDatabase(file, s.meta, all.sortedScan)
}

// rescueDirs lists the folders to try for a rescued file. The absolute path differs
// from the first only once the working folder has gone.
func rescueDirs(dir string) []string {
	absolute, _ := filepath.Abs(dir) // an empty one just fails in its turn
	return []string{dir, absolute, filepath.Dir(absolute), os.TempDir()}
}

// rescue writes a file in the first of dirs that takes it, and returns loss with the outcome.
func rescue(loss error, dirs []string, now time.Time, write func(*os.File) error) error {
	var firstFailure error
	for _, dir := range dirs {
		saved, err := rescueInto(dir, now, write)
		if err != nil {
			firstFailure = cmp.Or(firstFailure, err)
			continue
		}
		// The next start looks only in the data folder. If the file is there, this fails.
		_ = os.Symlink(saved, filepath.Join(dirs[0], filepath.Base(saved)))
		return fmt.Errorf(`%w; all that was acknowledged is saved in %s, and "oxidusd db restore %[2]s" puts it in place`, loss, saved)
	}
	return fmt.Errorf(`%w, and could not be rescued (%w); "oxidusd db restore FILE" puts a backup in place`, loss, firstFailure)
}

func rescueInto(dir string, now time.Time, write func(*os.File) error) (saved string, err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	err = publish(Path(dir), func(temp, path string) error {
		saved, err = linkWithTime(temp, path+rescuedMark, now)
		return err
	}, write)
	if err != nil {
		return "", err
	}
	return filepath.Abs(saved)
}

// File is the open database. A restart in place hands it to Reopen, so that it
// cannot vanish between two programs. It carries no lock.
func (s *Store) File() *os.File { return s.file }

// rescueIfMisplaced is Rescue for a file that was handed over. It closes the file, which may be nil.
func rescueIfMisplaced(dir string, held *os.File) error {
	if held == nil {
		return nil
	}
	defer held.Close()
	info, err := held.Stat()
	if err != nil {
		return err
	}
	_, loss := checkPlace(Path(dir), info)
	if loss == nil {
		return nil
	}
	return rescue(fileError(Path(dir), loss), rescueDirs(dir), time.Now(), func(to *os.File) error {
		_, err := copyFile(to, held)
		return err
	})
}
