package server

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/oxidusd/oxidusd/internal/server/backup"
	"github.com/oxidusd/oxidusd/internal/store"
	"github.com/oxidusd/oxidusd/internal/world"
)

// databaseCheckEvery is for a quiet server. Each commit checks the file as well.
const databaseCheckEvery = 250 * time.Millisecond

// databaseState is the open database.
type databaseState struct {
	db *store.Store
	// files is held by a restart, and shared by the backups that it must not cut short.
	files sync.RWMutex
	// lastBackup is what status says of the latest scheduled attempt.
	lastBackup atomic.Pointer[string]
}

func (s *server) openDatabase(past *inheritance) (err error) {
	if past.restarted {
		s.db, err = store.Reopen(s.Config.Store.Dir, past.database)
	} else {
		s.db, err = store.Open(s.Config.Store.Dir)
	}
	if err != nil {
		return err
	}
	if backup, migrated := s.db.Migrated(); migrated {
		s.Log.Info("migrated the database", "format", store.Format, "backup", backup)
	}
	return nil
}

// closeDatabase is handed why the server has ended, and returns that with its own
// failure. If the file has been lost, it rescues the database first.
func (s *server) closeDatabase(cause error) error {
	var inMemory func() []world.Record
	if s.game != nil {
		inMemory = s.game.World.Everything
	}
	lost := s.db.Rescue(inMemory, time.Now())
	if lost != nil {
		s.Log.Error("the database was lost", "error", lost)
		notify("STATUS=" + lost.Error())
	}
	if errors.Is(cause, store.ErrLost) {
		cause = nil // the error in lost includes it
	}
	return errors.Join(cause, lost, s.db.Close())
}

// startDatabaseChores starts the chores that look after the database.
func (s *server) startDatabaseChores() {
	s.chores.Go(s.watchDatabase)
	s.chores.Go(s.backUpOnSchedule)
}

// watchDatabase stops the server once the file is lost.
func (s *server) watchDatabase() {
	for s.db.Check() == nil {
		select {
		case <-s.running.Done():
			return
		case <-time.After(databaseCheckEvery):
		}
	}
	s.stop()
}

// databaseStatus returns the database's rows of status.
func (s *server) databaseStatus() []string {
	path := store.Path(s.Config.Store.Dir)
	state := path
	if info, err := os.Stat(path); err == nil {
		state = fmt.Sprintf("%s (%d KiB)", path, info.Size()>>10)
	}
	if err := s.db.Check(); err != nil {
		state = "LOST: " + err.Error()
	}
	rows := []string{"database\t" + state}
	if last := s.lastBackup.Load(); last != nil {
		rows = append(rows, "backup\t"+*last)
	}
	return rows
}

func (s *server) backUpOnSchedule() {
	schedule := backup.Schedule{
		Dir:      store.BackupDir(s.Config.Store.Dir),
		Every:    s.Config.Backup.Every,
		Keep:     s.Config.Backup.Keep,
		Database: &s.databaseState,
		Report:   s.reportBackup,
	}
	if newest := schedule.Newest(); newest != "" {
		s.lastBackup.Store(&newest)
	}
	schedule.Run(s.running)
}

func (s *server) reportBackup(path string, err error) {
	if err != nil {
		s.lastBackup.Store(new("FAILING: " + err.Error()))
		s.Log.Error("scheduled backup failed", "error", err)
		return
	}
	s.lastBackup.Store(&path)
	s.Log.Info("backed up", "file", path)
}

// Backup implements backup.Database.
func (d *databaseState) Backup(path string) error {
	d.files.RLock()
	defer d.files.RUnlock()
	return d.db.Backup(path)
}

// IsBackup implements backup.Database.
func (d *databaseState) IsBackup(path string) bool { return d.db.IsBackup(path) }

// backUpNow without a path writes beside the scheduled backups, under a name that
// their count leaves alone.
func (s *server) backUpNow(path string) (string, error) {
	if path == "" {
		dir := store.BackupDir(s.Config.Store.Dir)
		if err := os.MkdirAll(dir, 0o700); err != nil {
			return "", err
		}
		path = filepath.Join(dir, time.Now().UTC().Format("manual-20060102-150405.db"))
	}
	if err := s.Backup(path); err != nil {
		s.Log.Error("backup failed", "error", err)
		return "", err
	}
	return "Backed up to " + path + ".", nil
}
