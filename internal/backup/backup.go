// Package backup makes backups on a schedule, and removes the oldest.
package backup

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/oxidusd/oxidusd/internal/store"
)

// nameLayout sorts by time. Files with other names are never removed.
const nameLayout = "oxidusd-20060102T150405Z.db"

// retryAfter is the longest wait after a backup has failed.
const retryAfter = 5 * time.Minute

// Dir returns the folder for a data folder's scheduled backups.
func Dir(dataDir string) string { return filepath.Join(dataDir, "backups") }

// Schedule says when and where to back up.
type Schedule struct {
	Dir   string
	Every time.Duration // zero makes none
	Keep  int           // zero keeps all
	// Save writes a backup to a file, whole or not at all.
	Save func(path string) error
	Log  *slog.Logger
}

// Run makes backups until ctx ends. The first is due one period after the newest
// in the folder, or at once if there is none, so restarts neither put backups off
// nor push good ones out. A failure is logged, and the server carries on.
func (s Schedule) Run(ctx context.Context) {
	if s.Every <= 0 {
		return
	}
	for wait := s.firstWait(); ctx.Err() == nil; {
		select {
		case <-ctx.Done():
		case <-time.After(wait):
			wait = s.Every
			if err := s.backUp(); err != nil {
				s.Log.Error("scheduled backup failed", "error", err)
				wait = min(s.Every, retryAfter)
			}
		}
	}
}

func (s Schedule) firstWait() time.Duration {
	made, _, _ := s.list() // backUp reports a folder that cannot be read
	if len(made) == 0 {
		return 0
	}
	newest, _ := time.Parse(nameLayout, made[len(made)-1])
	return min(s.Every, time.Until(newest.Add(s.Every)))
}

func (s Schedule) backUp() error {
	if err := os.MkdirAll(s.Dir, 0o700); err != nil {
		return err
	}
	earlier, unfinished, err := s.list()
	if err != nil {
		return err
	}
	// These go first, since they may be what has filled the disk.
	if err := s.remove(unfinished); err != nil {
		return err
	}
	name := time.Now().UTC().Format(nameLayout)
	if n := len(earlier); n > 0 && earlier[n-1] == name {
		earlier = earlier[:n-1] // it is about to be replaced
	}
	path := filepath.Join(s.Dir, name)
	if err := s.Save(path); err != nil {
		return err
	}
	s.Log.Info("backed up", "file", path)
	if s.Keep <= 0 || len(earlier) < s.Keep {
		return nil
	}
	return s.remove(earlier[:len(earlier)-s.Keep+1])
}

// list names the scheduled backups, oldest first, and those that a crash cut short.
func (s Schedule) list() (made, unfinished []string, err error) {
	entries, err := os.ReadDir(s.Dir)
	for _, entry := range entries {
		name := entry.Name()
		if _, err := time.Parse(nameLayout, name[:min(len(name), len(nameLayout))]); err != nil {
			continue
		}
		if len(name) == len(nameLayout) {
			made = append(made, name)
		} else if strings.HasSuffix(name, store.TempSuffix) {
			unfinished = append(unfinished, name)
		}
	}
	return made, unfinished, err
}

func (s Schedule) remove(names []string) error {
	for _, name := range names {
		if err := os.Remove(filepath.Join(s.Dir, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
