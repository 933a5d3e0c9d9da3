package store

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"

	"github.com/oxidusd/oxidusd/internal/world"
)

// Format is the version of the layout and the records that this program writes.
const Format = len(steps)

// steps holds at each format's number the step that leads from it to the next.
// A released step never changes, and declares its own types for what it decodes.
// A new table or a new optional field needs no step.
var steps = [...]step{
	1: addIdentity,
	2: separateParts,
}

// step changes a database of one format into one of the next.
type step func(*migration) error

// migration is what a step reads and changes. Its changes lie over the file in
// memory, where every later read finds them.
type migration struct {
	meta  map[string]string
	store *Store
}

// each visits a table as it was when the visit began, so visit may change it.
func (m *migration) each(table string, visit visitor) error { return m.store.Each(table, visit) }

// put sets a record to the JSON of value.
func (m *migration) put(table, key string, value any) error {
	batch, err := m.store.encoder.encode([]world.Record{{Table: table, Key: key, Value: value}})
	if err != nil {
		return err
	}
	return m.store.journal.recent.values.apply(batch)
}

func (m *migration) delete(table, key string) error { return m.put(table, key, nil) }

// format is that of the records as they are read. checkFormat has seen that it is a number.
func (s *Store) format() int {
	format, _ := strconv.Atoi(s.meta[formatKey])
	return format
}

// upgrade runs the steps that a database lacks. It writes nothing, so the store
// no longer describes its file and must not be committed to.
func (s *Store) upgrade(chain []step) error {
	for from := s.format(); from < len(chain); from++ {
		if err := chain[from](&migration{meta: s.meta, store: s}); err != nil {
			return fmt.Errorf("the step from format %d to %d failed: %w", from, from+1, err)
		}
		s.meta[formatKey] = strconv.Itoa(from + 1)
	}
	return nil
}

// migrate backs up a locked database, and replaces its file with an upgraded copy.
// Until that one rename, the file is as it was.
func (s *Store) migrate(chain []step) (backup string, err error) {
	info, err := s.file.Stat()
	if err != nil {
		return "", err
	}
	if err := s.CheckRoomToMigrate(filepath.Dir(s.path)); err != nil {
		return "", err
	}
	dir := BackupDir(filepath.Dir(s.path))
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	// Named by the file's time, so that a start that keeps failing makes only one.
	backup = filepath.Join(dir, fmt.Sprintf("format%d-%s.db", s.storedFormat, info.ModTime().UTC().Format(timeLayout)))
	if err := s.Backup(backup); err != nil {
		return "", err
	}
	if err := s.upgrade(chain); err != nil {
		return "", err
	}
	return backup, s.rewrite()
}

// CheckRoomToMigrate reports whether a data folder's disk could take the backup
// and the copy that a migration of this database makes, if it needs one.
func (s *Store) CheckRoomToMigrate(dir string) error {
	if s.storedFormat == Format {
		return nil
	}
	return checkRoom(dir, 2*s.usedBytes)
}

// Migrated returns the backup that was made if opening the database migrated it.
func (s *Store) Migrated() (backup string, ok bool) {
	return s.migrationBackup, s.migrationBackup != ""
}
