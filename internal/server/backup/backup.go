// Package backup makes backups of a database on a schedule, and removes its oldest.
package backup

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// nameLayout sorts by time. Files with other names are never removed.
const nameLayout = "oxidusd-20060102T150405Z.db"

// retryAfter is the longest wait after a backup has failed.
const retryAfter = 5 * time.Minute

// Database is what is backed up.
type Database interface {
	// Backup writes a file, whole or not at all.
	Backup(path string) error
	// IsBackup reports whether a file can be shown to be one that Backup wrote.
	IsBackup(path string) bool
}

// Schedule says when and where to back up.
type Schedule struct {
	Dir      string
	Every    time.Duration // zero makes none
	Keep     int           // zero keeps all
	Database Database
	// Report is told of each attempt: the file that it made, or why it failed.
	Report func(path string, err error)
}

// Run makes backups until ctx ends. The first is due one period after the
// database's newest, or at once if it has none, so restarts neither put backups off
// nor push good ones out. After a failure it tries again soon.
func (s Schedule) Run(ctx context.Context) {
	if s.Every <= 0 {
		return
	}
	for wait := s.firstWait(); ctx.Err() == nil; {
		select {
		case <-ctx.Done():
		case <-time.After(wait):
			path, err := s.backUp()
			s.Report(path, err)
			wait = s.Every
			if err != nil {
				wait = min(s.Every, retryAfter)
			}
		}
	}
}

// Newest returns the path of the database's newest scheduled backup, or "" if it has none.
func (s Schedule) Newest() string {
	made, _ := s.list() // backUp reports a folder that cannot be read
	if len(made) == 0 {
		return ""
	}
	return filepath.Join(s.Dir, made[len(made)-1])
}

func (s Schedule) firstWait() time.Duration {
	newest := s.Newest()
	if newest == "" {
		return 0
	}
	made, _ := time.Parse(nameLayout, filepath.Base(newest))
	return min(s.Every, time.Until(made.Add(s.Every)))
}

func (s Schedule) backUp() (path string, err error) {
	if err := os.MkdirAll(s.Dir, 0o700); err != nil {
		return "", err
	}
	earlier, err := s.list()
	if err != nil {
		return "", err
	}
	name := s.freeName()
	path = filepath.Join(s.Dir, name)
	if err := s.Database.Backup(path); err != nil {
		return "", err
	}
	if s.Keep <= 0 || len(earlier) < s.Keep {
		return path, nil
	}
	return path, s.remove(earlier[:len(earlier)-s.Keep+1])
}

// freeName moves on from the present second if that is taken, as by the backup of
// a database that has just been replaced.
func (s Schedule) freeName() string {
	for at := time.Now().UTC(); ; at = at.Add(time.Second) {
		name := at.Format(nameLayout)
		if _, err := os.Lstat(filepath.Join(s.Dir, name)); err != nil {
			return name
		}
	}
}

// list names the database's own scheduled backups, oldest first.
func (s Schedule) list() (made []string, err error) {
	entries, err := os.ReadDir(s.Dir)
	for _, entry := range entries {
		_, misnamed := time.Parse(nameLayout, entry.Name())
		if misnamed == nil && s.Database.IsBackup(filepath.Join(s.Dir, entry.Name())) {
			made = append(made, entry.Name())
		}
	}
	return made, err
}

func (s Schedule) remove(names []string) error {
	for _, name := range names {
		err := os.Remove(filepath.Join(s.Dir, name))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
