package store

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	bolterrors "go.etcd.io/bbolt/errors"
)

const (
	fileName = "oxidusd.db"
	// These follow the database's name, and are followed by a time.
	replacedMark = ".replaced-"
	rescuedMark  = ".rescued-"

	timeLayout = "20060102T150405Z"
)

// Path returns the database file of a data folder.
func Path(dir string) string { return filepath.Join(dir, fileName) }

// BackupDir returns the folder for a data folder's backups.
func BackupDir(dir string) string { return filepath.Join(dir, "backups") }

// CheckFolder returns why a server may not start in a data folder until its admin
// has chosen a database, or nil. Any guess could hide or fork the players' world.
func CheckFolder(dir string) error {
	path := Path(dir)
	_, err := os.Stat(path)
	missing := errors.Is(err, fs.ErrNotExist)

	if rescued := rescuedFiles(dir); len(rescued) > 0 {
		otherwise := fmt.Sprintf(`"oxidusd db restore %s" from the file that is there now`, path)
		if missing {
			otherwise = `"oxidusd db new" starts a new world`
		}
		return fmt.Errorf(`database %s was lost under a running server, which rescued it as %s: "oxidusd db restore %[2]s" goes on from that, and %s`,
			path, newest(rescued), otherwise)
	}
	if !missing {
		return nil
	}
	backup, found := newestBackup(dir)
	if !found {
		return nil
	}
	return fmt.Errorf(`database %s is missing, but there has been one, and its newest backup is %s: "oxidusd db restore %[2]s" goes on from that, and "oxidusd db new" starts a new world`,
		path, backup)
}

// newestBackup looks beside the database too, where an admin may have renamed it.
// A replaced file comes last, since it was given up and may be damaged.
func newestBackup(dir string) (path string, found bool) {
	var backups, replaced []string
	for _, file := range slices.Concat(filesIn(dir, `^oxidusd\.db`), filesIn(BackupDir(dir), `\.db\b`)) {
		switch name := filepath.Base(file); {
		case strings.HasSuffix(name, tempSuffix):
		case strings.Contains(name, replacedMark):
			replaced = append(replaced, file)
		default:
			backups = append(backups, file)
		}
	}
	if len(backups) == 0 {
		backups = replaced
	}
	if len(backups) == 0 {
		return "", false
	}
	return newest(backups), true
}

func rescuedFiles(dir string) []string { return filesIn(dir, `^oxidusd\.db\.rescued-\w+$`) }

// filesIn returns the paths of a folder's files whose names match a pattern.
func filesIn(dir, pattern string) (paths []string) {
	wanted := regexp.MustCompile(pattern)
	entries, _ := os.ReadDir(dir) // a folder that is missing has none
	for _, entry := range entries {
		if wanted.MatchString(entry.Name()) {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths
}

var timeInName = regexp.MustCompile(`(\d{8})[T-](\d{6})`)

func newest(paths []string) string {
	return slices.MaxFunc(paths, func(a, b string) int { return madeAt(a).Compare(madeAt(b)) })
}

// madeAt prefers the time in a file's name, which survives being copied.
func madeAt(path string) time.Time {
	if m := timeInName.FindStringSubmatch(filepath.Base(path)); m != nil {
		named, _ := time.Parse(timeLayout, m[1]+"T"+m[2]+"Z")
		return named
	}
	if info, err := os.Stat(path); err == nil {
		return info.ModTime()
	}
	return time.Time{}
}

// removeUnfinished deletes what a crash left half written. The caller holds the lock.
func removeUnfinished(dir string) {
	const unfinished = `\.db\.\d+\.tmp$`
	for _, path := range slices.Concat(filesIn(dir, unfinished), filesIn(BackupDir(dir), unfinished)) {
		_ = os.Remove(path) // it only wastes space
	}
}

func writeEmpty(file *os.File) error {
	meta := map[string]string{formatKey: strconv.Itoa(Format), identityKey: rand.Text()}
	return writeDatabase(file, meta, latestValues{}.sortedScan)
}

// createIfMissing makes the first database of a data folder.
func createIfMissing(dir string) error {
	if _, err := os.Stat(Path(dir)); !errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	// Unlike a rename, a link cannot replace what a rival has just created.
	err := publish(Path(dir), os.Link, writeEmpty)
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	return err
}

// Kept says under which name a file that was set aside is kept.
type Kept struct{ Was, Is string }

// New gives a data folder an empty database, with an identity of its own.
func New(dir string, now time.Time) ([]Kept, error) { return install(dir, now, writeEmpty) }

// RestoreTo makes s, which was opened for reading, the database of a data folder.
func (s *Store) RestoreTo(dir string, now time.Time) ([]Kept, error) {
	return install(dir, now, s.writeTo)
}

// install puts in place the database that an admin has chosen, and sets aside the
// one that was there and any that was rescued.
func install(dir string, now time.Time, write func(*os.File) error) (kept []Kept, err error) {
	if _, err := os.Stat(dir); err != nil {
		if err := os.MkdirAll(dir, 0o700); err != nil {
			return nil, err
		}
		giveToOwnerOf(filepath.Dir(dir), dir)
	}
	keep := func(path string) error {
		second, err := linkWithTime(path, Path(dir)+replacedMark, now)
		if err == nil {
			kept = append(kept, Kept{Was: path, Is: second})
		}
		return err
	}
	err = publish(Path(dir), func(temp, path string) error {
		if err := checkNotInUse(path); err != nil {
			return err
		}
		// A second name, so that there is no moment at which the folder has no database.
		if err := keep(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		giveToOwnerOf(dir, temp)
		return os.Rename(temp, path)
	}, write)
	if err != nil {
		return nil, err
	}
	for _, rescued := range rescuedFiles(dir) {
		if err := keep(rescued); err != nil {
			return nil, err
		}
		if err := os.Remove(rescued); err != nil {
			return nil, err
		}
	}
	return kept, syncDir(dir)
}

// checkNotInUse works for a damaged file too, since bbolt takes the lock before it reads.
func checkNotInUse(path string) error {
	db, err := openForReading(path)
	if errors.Is(err, bolterrors.ErrTimeout) {
		return fileError(path, err)
	}
	if err != nil {
		return nil
	}
	return db.Close()
}

// linkWithTime gives a file a further name, which ends in the first free time from now on.
func linkWithTime(path, prefix string, now time.Time) (string, error) {
	for ; ; now = now.Add(time.Second) {
		linked := prefix + now.UTC().Format(timeLayout)
		err := os.Link(path, linked)
		if !errors.Is(err, fs.ErrExist) {
			return linked, err
		}
	}
}
