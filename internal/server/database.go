package server

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/oxidusd/oxidusd/internal/backup"
	"github.com/oxidusd/oxidusd/internal/store"
)

// databaseState is the open database.
type databaseState struct {
	db *store.Store
	// files is held by a restart, and shared by the backups that it must not cut short.
	files sync.RWMutex
}

func (s *server) openDatabase() (err error) {
	s.db, err = store.Open(s.Config.Store.Dir)
	return err
}

// closeDatabase is handed why the server has ended, and returns that with its own failure.
func (s *server) closeDatabase(cause error) error { return errors.Join(cause, s.db.Close()) }

// tendDatabase starts the chores that look after the database.
func (s *server) tendDatabase() { s.chores.Go(s.backUpOnSchedule) }

// databaseStatus returns the database's rows of status.
func (s *server) databaseStatus() []string {
	path := store.Path(s.Config.Store.Dir)
	info, err := os.Stat(path)
	if err != nil {
		return nil
	}
	return []string{fmt.Sprintf("database\t%s (%d KiB)", path, info.Size()>>10)}
}

func (s *server) backUpOnSchedule() {
	c := s.Config
	backup.Schedule{Dir: backup.Dir(c.Store.Dir), Every: c.Backup.Every, Keep: c.Backup.Keep, Save: s.backUp, Log: s.Log}.Run(s.running)
}

func (s *server) backUp(path string) error {
	s.files.RLock()
	defer s.files.RUnlock()
	return s.db.Backup(path)
}

// backUpNow without a path writes beside the scheduled backups, under a name that
// their count leaves alone.
func (s *server) backUpNow(path string) (string, error) {
	if path == "" {
		dir := backup.Dir(s.Config.Store.Dir)
		if err := os.MkdirAll(dir, 0o700); err != nil {
			return "", err
		}
		path = filepath.Join(dir, time.Now().UTC().Format("manual-20060102-150405.db"))
	}
	return "Backed up to " + path + ".", s.backUp(path)
}
