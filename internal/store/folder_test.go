package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func touch(t *testing.T, dir string, names ...string) {
	must(t, os.MkdirAll(BackupDir(dir), 0o700))
	for _, name := range names {
		must(t, os.WriteFile(filepath.Join(dir, name), nil, 0o600))
	}
}

func TestNoDatabaseIsCreatedWhereThereHasBeenOne(t *testing.T) {
	// The first of each is the one to name.
	for _, names := range [][]string{
		{"backups/oxidusd-20300102T000000Z.db", "backups/oxidusd-20300101T000000Z.db", "backups/manual-20300101-235959.db"},
		{"backups/manual-20300102-000001.db", "backups/oxidusd-20300102T000000Z.db"},
		{"backups/oxidusd-20300102T000000Z.db.gz"},
		{"oxidusd.db.replaced-20300102T000000Z"},
		{"oxidusd.db.rescued-20300102T000000Z", "backups/oxidusd-20300101T000000Z.db"},
		{"backups/oxidusd-20300101T000000Z.db", "oxidusd.db.replaced-20300102T000000Z"},
		{"oxidusd.db.old"},
	} {
		dir := t.TempDir()
		touch(t, dir, names...)
		_, err := Open(dir)
		if got := fmt.Sprint(err); !strings.Contains(got, "db restore "+filepath.Join(dir, names[0])) || !strings.Contains(got, "oxidusd db new") {
			t.Errorf("beside %v: %v", names, err)
		}
		_, err = New(dir, time.Now())
		must(t, err)
		openSmall(t, dir)
	}
}

func TestAStartRemovesOnlyWhatACrashLeftUnfinished(t *testing.T) {
	dir := t.TempDir()
	touch(t, dir, "oxidusd.db.123.tmp", "backups/oxidusd-20300102T000000Z.db.4.tmp", "backups/notes.tmp")
	openSmall(t, dir)
	expectSame(t, []string{BackupDir(dir), Path(dir)}, filesIn(dir, ""))
	expectSame(t, []string{filepath.Join(BackupDir(dir), "notes.tmp")}, filesIn(BackupDir(dir), ""))
}

func TestNewKeepsWhatItReplaces(t *testing.T) {
	dir, want := populated(t)
	old := openSmall(t, dir)
	if _, err := New(dir, time.Now()); !errors.Is(err, ErrInUse) {
		t.Errorf("under a server: %v", err)
	}
	must(t, old.Close())
	kept, err := New(dir, time.Now())
	must(t, err)
	expectSame(t, want, contentsOfFile(t, kept[0].Is))
	s := openSmall(t, dir)
	expectSame(t, nil, contents(t, s))
	if s.Identity() == old.Identity() {
		t.Error("it has the old one's identity")
	}
}
