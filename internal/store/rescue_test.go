//go:build unix

package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/oxidusd/oxidusd/internal/world"
)

func record(key, value string) []world.Record {
	return []world.Record{{Table: "a", Key: key, Value: value}}
}

func copyOver(from, to string) error {
	file, err := os.ReadFile(from)
	return errors.Join(err, os.WriteFile(to, file, 0o600))
}

func TestALostFileIsNoticedAndRescued(t *testing.T) {
	other, _ := populated(t)
	for name, c := range map[string]struct {
		lose       func(dir, backup string) error
		fromMemory bool
	}{
		"removed":        {lose: func(dir, _ string) error { return os.Remove(Path(dir)) }},
		"moved":          {lose: func(dir, _ string) error { return os.Rename(Path(dir), dir+".db") }},
		"replaced":       {lose: func(dir, backup string) error { return os.Rename(backup, Path(dir)) }},
		"folder removed": {lose: func(dir, _ string) error { return os.RemoveAll(dir) }},
		"folder moved":   {lose: func(dir, _ string) error { return os.Rename(dir, dir+".old") }},
		"emptied":        {func(dir, _ string) error { return os.Truncate(Path(dir), 0) }, true},
		"cut":            {func(dir, _ string) error { return os.Truncate(Path(dir), 2*int64(os.Getpagesize())) }, true},
		"zeroed":         {func(dir, _ string) error { return os.WriteFile(Path(dir), make([]byte, 8<<20), 0o600) }, true},
		"copied over":    {func(dir, backup string) error { return copyOver(backup, Path(dir)) }, true},
		"by a larger":    {func(dir, _ string) error { return copyOver(Path(other), Path(dir)) }, true},
	} {
		for noticer, notice := range map[string]func(s *Store, backup string) error{
			"check":  func(s *Store, _ string) error { return s.Check() },
			"commit": func(s *Store, _ string) error { return s.Commit(record("late", "unacknowledged")) },
			"backup": func(s *Store, backup string) error { return s.Backup(backup + "2") },
			"stop":   func(*Store, string) error { return ErrLost },
		} {
			t.Run(name+" and found by "+noticer, func(t *testing.T) {
				dir, backup := filepath.Join(t.TempDir(), "var"), filepath.Join(t.TempDir(), "backup.db")
				s := openSmall(t, dir)
				must(t, errors.Join(s.Commit(record("k", "old")), s.Backup(backup), s.Commit(record("k", "new")), s.Check()))
				must(t, c.lose(dir, backup))
				intruder, _ := os.ReadFile(Path(dir))
				if err := notice(s, backup); !errors.Is(err, ErrLost) {
					t.Fatalf("got %v", err)
				}

				asked := false
				err := s.Rescue(func() []world.Record {
					asked = true
					return record("k", "new")
				}, time.Now())
				must(t, s.Close())
				rescued := rescuedFiles(dir)
				if len(rescued) != 1 || !strings.Contains(fmt.Sprint(err), rescued[0]) || asked != c.fromMemory {
					t.Fatalf("rescued %v, from memory: %v: %v", rescued, asked, err)
				}
				expectSame(t, []string{"a/k=new"}, contentsOfFile(t, rescued[0])[:1])
				expectUntouched(t, Path(dir), intruder)
				if _, err := Open(dir); !strings.Contains(fmt.Sprint(err), rescued[0]) {
					t.Errorf("the next start: %v", err)
				}
			})
		}
	}
}

func TestOverwritingDuringCommitsDoesNotCrash(t *testing.T) {
	other, _ := populated(t)
	for range 50 {
		dir := t.TempDir()
		s := openSmall(t, dir)
		overwritten := make(chan error, 1)
		go func() { overwritten <- copyOver(Path(other), Path(dir)) }()
		var err error
		for i := 0; err == nil; i++ {
			err = s.Commit(record(fmt.Sprint(i%200), "x"))
		}
		must(t, <-overwritten)
		if !errors.Is(err, ErrLost) {
			t.Fatalf("got %v", err)
		}
		err = s.Rescue(func() []world.Record { return nil }, time.Now())
		if len(rescuedFiles(dir)) != 1 {
			t.Fatalf("not rescued: %v", err)
		}
	}
}

func TestWhatRootRestoresBelongsToTheFoldersOwner(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("needs root")
	}
	const owner = 4321
	home := t.TempDir()
	if err := os.Chown(home, owner, owner); err != nil {
		t.Skip(err)
	}
	dir := filepath.Join(home, "var")
	_, err := New(dir, time.Now())
	must(t, errors.Join(err, Compact(dir)))
	for _, path := range []string{dir, Path(dir)} {
		info, err := os.Stat(path)
		must(t, err)
		if uid := info.Sys().(*syscall.Stat_t).Uid; uid != owner {
			t.Errorf("%s belongs to %d", path, uid)
		}
	}
}

func TestARescueGoesElsewhereIfItMust(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "var")
	s := openSmall(t, dir)
	must(t, errors.Join(s.Commit(record("k", "v")), os.RemoveAll(dir), os.WriteFile(dir, nil, 0o600)))
	err := s.Rescue(nil, time.Now())
	rescued := rescuedFiles(filepath.Dir(dir))
	if len(rescued) != 1 || !strings.Contains(fmt.Sprint(err), rescued[0]) {
		t.Fatalf("rescued %v: %v", rescued, err)
	}
	expectSame(t, []string{"a/k=v"}, contentsOfFile(t, rescued[0]))
}

func TestAFileThatIsLostBetweenTwoProgramsIsRescued(t *testing.T) {
	dir, want := populated(t)
	held, err := os.Open(Path(dir))
	must(t, errors.Join(err, os.RemoveAll(dir)))
	if _, err := Reopen(dir, held); !errors.Is(err, ErrLost) {
		t.Fatalf("got %v", err)
	}
	expectSame(t, want, contentsOfFile(t, newest(rescuedFiles(dir))))
}
