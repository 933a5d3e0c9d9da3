package store

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	bolt "go.etcd.io/bbolt"
)

const (
	// tempSuffix ends the name of a file that is still being written.
	tempSuffix = ".tmp"
	// writeStepBytes bounds the memory that writing a whole database takes.
	writeStepBytes = 16 << 20
)

// publish has write fill a private temporary file, and once that is on disk has
// place give it its name, so that a crash never leaves half a file at path.
func publish(path string, place func(temp, path string) error, write func(temp *os.File) error) error {
	dir := filepath.Dir(path)
	temp, err := os.CreateTemp(dir, filepath.Base(path)+".*"+tempSuffix)
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	err = write(temp)
	if err == nil {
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

// recordScan visits records in the order of their names. value is valid only during the visit.
type recordScan func(visit func(n name, value []byte) error) error

func (s *Store) scanAll(visit func(name, []byte) error) error { return s.scan(nil, visit) }

// writeDatabase makes an empty file into a database with no journal and no free space.
func writeDatabase(file *os.File, meta map[string]string, records recordScan) (err error) {
	db, err := openForWriting(file.Name(), nil)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	db.NoSync = true // publish syncs it once
	if err := db.Update(func(tx *bolt.Tx) error { return createBuckets(tx, meta) }); err != nil {
		return err
	}

	var waiting []rawRecord
	var waitingBytes int
	err = records(func(n name, value []byte) error {
		waiting = append(waiting, rawRecord{n.bytes(), slices.Clone(value)})
		waitingBytes += len(value)
		if waitingBytes < writeStepBytes {
			return nil
		}
		full := waiting
		waiting = nil
		waitingBytes = 0
		return appendRecords(db, full)
	})
	if err == nil {
		err = appendRecords(db, waiting)
	}
	if err != nil || runtime.GOOS == "windows" { // where a mapped file cannot be cut
		return err
	}
	return db.View(func(tx *bolt.Tx) error { return file.Truncate(tx.Size()) })
}

func appendRecords(db *bolt.DB, records []rawRecord) error {
	return db.Update(func(tx *bolt.Tx) error {
		b, err := openBuckets(tx)
		if err != nil {
			return err
		}
		b.records.FillPercent = 1
		for _, r := range records {
			if err := b.setRecord(r.key, r.value); err != nil {
				return err
			}
		}
		return b.saveSum()
	})
}

// writeTo fills an empty file with the database as it is read.
func (s *Store) writeTo(file *os.File) error { return writeDatabase(file, s.meta, s.scanAll) }

// rewrite replaces the file of a locked database. The store is then good only for closing.
func (s *Store) rewrite() error {
	target, err := filepath.EvalSymlinks(s.path) // a link to another disk stays one
	if err != nil {
		return err
	}
	return publish(target, func(temp, path string) error {
		giveToOwnerOf(filepath.Dir(path), temp)
		if runtime.GOOS == "windows" { // where an open file cannot be replaced
			_ = s.Close()
		}
		return os.Rename(temp, path)
	}, s.writeTo)
}

// Compact rewrites a data folder's database without its journal or free pages.
func Compact(dir string) error {
	s, err := lock(Path(dir))
	if err != nil {
		return err
	}
	defer s.Close()
	return s.rewrite()
}

// sortedScan visits the records that are not deletions.
func (o latestValues) sortedScan(visit func(name, []byte) error) error {
	for _, n := range slices.SortedFunc(maps.Keys(o), compareNames) {
		if len(o[n]) == 0 {
			continue
		}
		if err := visit(n, o[n]); err != nil {
			return err
		}
	}
	return nil
}
