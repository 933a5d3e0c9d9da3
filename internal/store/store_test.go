package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	bolt "go.etcd.io/bbolt"

	"github.com/oxidusd/oxidusd/internal/world"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// openSmall returns a store with generations so small that it is always folding.
func openSmall(t testing.TB, dir string) *Store {
	t.Helper()
	s, err := Open(dir)
	must(t, err)
	t.Cleanup(func() { s.Close() })
	s.db.NoSync = true
	s.journal.maxBytes, s.journal.maxRecords = 16<<10, 100
	return s
}

var testTables = []string{"a", "ab", "things"}

// contents lists every record of the test's tables, in the order given.
func contents(t testing.TB, source world.Source) (lines []string) {
	t.Helper()
	for _, table := range testTables {
		must(t, source.Each(table, func(key string, decode func(any) error) error {
			var value string
			err := decode(&value)
			lines = append(lines, table+"/"+key+"="+value)
			return err
		}))
	}
	return lines
}

func expectSame(t testing.TB, want, got []string) {
	t.Helper()
	if !slices.Equal(want, got) {
		t.Fatalf("records differ (-want +got):\n%s", cmp.Diff(want, got))
	}
}

func randomBatch(random *rand.Rand, size int) []world.Record {
	records := make([]world.Record, size)
	for i := range records {
		records[i] = world.Record{Table: testTables[random.IntN(len(testTables))], Key: fmt.Sprint(random.IntN(150))}
		if random.IntN(4) > 0 {
			records[i].Value = fmt.Sprint(random.Int(), strings.Repeat("é<", random.IntN(40)))
		}
	}
	return records
}

// populated returns a closed database with records, a journal and a fold under way.
func populated(t testing.TB) (dir string, want []string) {
	dir = t.TempDir()
	s, random := openSmall(t, dir), rand.New(rand.NewPCG(1, 1))
	for i := 0; i < 100 || len(s.journal.toFold) == 0; i++ {
		must(t, s.Commit(randomBatch(random, 1+random.IntN(20))))
	}
	want = contents(t, s)
	must(t, s.Close())
	return dir, want
}

func contentsOfFile(t testing.TB, path string) []string {
	t.Helper()
	s, err := OpenFile(path)
	must(t, err)
	defer s.Close()
	return contents(t, s)
}

func TestRecordsComeBackInKeyOrder(t *testing.T) {
	for _, s := range []interface {
		world.Source
		Commit([]world.Record) error
	}{NewMemory(), openSmall(t, t.TempDir())} {
		must(t, s.Commit([]world.Record{{Table: "a", Key: "z", Value: "1"}, {Table: "ab", Key: "", Value: "2"}, {Table: "a", Key: "gone", Value: "3"}}))
		must(t, s.Commit([]world.Record{{Table: "a", Key: "b", Value: "4"}, {Table: "a", Key: "gone"}, {Table: "a", Key: "b", Value: "5"}}))
		for _, bad := range []world.Record{{Table: "a", Key: "f", Value: func() {}}, {Table: "a", Key: strings.Repeat("k", 1<<15), Value: ""}, {Table: "a\x00", Value: ""}} {
			if s.Commit([]world.Record{{Table: "a", Key: "z"}, bad}) == nil {
				t.Errorf("%T stored %.20q", s, bad.Key)
			}
		}
		expectSame(t, []string{"a/b=5", "a/z=1", "ab/=2"}, contents(t, s))

		err := s.Each("a", func(_ string, decode func(any) error) error { return decode(new(int)) })
		if err == nil || !strings.HasPrefix(err.Error(), `record "b" of table "a": `) {
			t.Errorf("%T: decoding into the wrong type: %v", s, err)
		}
	}
}

func TestReopeningAtEveryStageOfAFoldLosesNothing(t *testing.T) {
	dir, model, random := t.TempDir(), NewMemory(), rand.New(rand.NewPCG(2, 2))
	s := openSmall(t, dir)
	for range 500 {
		size := 1 + random.IntN(8)
		if random.IntN(50) == 0 {
			size = 300 // more than a generation
		}
		batch := randomBatch(random, size)
		must(t, errors.Join(model.Commit(batch), s.Commit(batch)))
		switch random.IntN(20) {
		case 0:
			must(t, s.Close())
			s = openSmall(t, dir)
			fallthrough
		case 1, 2:
			expectSame(t, contents(t, model), contents(t, s))
		}
	}
}

func TestJournalAndFileLevelOff(t *testing.T) {
	for _, reopenEvery := range []int{1, 3, 10, 1 << 30} {
		dir, random := t.TempDir(), rand.New(rand.NewPCG(3, 3))
		s := openSmall(t, dir)
		var early, late int64
		for i := 1; i <= 1500; i++ {
			must(t, s.Commit(randomBatch(random, 3)))
			if held := s.journal.fullness(s.journal.old) + s.journal.fullness(s.journal.recent); held > 3 {
				t.Fatalf("after %d commits the journal holds %.1f generations", i, held)
			}
			must(t, s.db.View(func(tx *bolt.Tx) error { late = tx.Size(); return nil }))
			if i == 500 {
				early = late
			}
			if i%reopenEvery == 0 {
				must(t, s.Close())
				s = openSmall(t, dir)
			}
		}
		if late > early*3/2 {
			t.Errorf("the file grew from %d to %d bytes", early, late)
		}
	}
}

func TestSecondOpenIsRefused(t *testing.T) {
	dir := t.TempDir()
	openSmall(t, dir)
	_, err := Open(dir)
	if want := "database " + Path(dir) + " is locked: it is in use by another oxidusd"; !errors.Is(err, ErrInUse) || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
	if err := Compact(dir); !errors.Is(err, ErrInUse) {
		t.Errorf("Compact: %v", err)
	}
}

func TestFilesArePrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no modes")
	}
	dir := filepath.Join(t.TempDir(), "var")
	backup := filepath.Join(dir, "copy")
	must(t, openSmall(t, dir).Backup(backup))
	for path, want := range map[string]os.FileMode{dir: 0o700, Path(dir): 0o600, backup: 0o600} {
		info, err := os.Stat(path)
		must(t, err)
		if info.Mode().Perm() != want {
			t.Errorf("%s has mode %v", path, info.Mode())
		}
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 2 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestAFailedCommitIsFinalAndStoresNothing(t *testing.T) {
	dir, want := populated(t)
	s := openSmall(t, dir)
	s.db.MaxSize = 1
	if s.Commit([]world.Record{{Table: "a", Key: "big", Value: strings.Repeat("x", 1<<20)}}) == nil {
		t.Fatal("a commit succeeded with no room")
	}
	s.db.MaxSize = 0
	if s.Commit([]world.Record{{Table: "a", Key: "next", Value: "x"}}) == nil {
		t.Error("a commit succeeded after a failure")
	}
	must(t, s.Close())
	expectSame(t, want, contentsOfFile(t, Path(dir)))
}

func TestBackupDuringCommitsIsOneMoment(t *testing.T) {
	s, backup := openSmall(t, t.TempDir()), filepath.Join(t.TempDir(), "backup.db")
	commit := func(i int) error {
		value := fmt.Sprint(i, strings.Repeat(" ", 500))
		return s.Commit([]world.Record{{Table: "a", Value: value}, {Table: "things", Value: value}})
	}
	must(t, commit(0))
	done := make(chan error, 1)
	go func() {
		var err error
		for i := 0; i < 300 && err == nil; i++ {
			err = commit(i)
		}
		done <- err
	}()
	for range 5 {
		must(t, s.Backup(backup))
		if got := contentsOfFile(t, backup); len(got) != 2 || got[0][len("a"):] != got[1][len("things"):] {
			t.Errorf("the backup holds %.20q", got)
		}
	}
	must(t, <-done)
}

func TestBackupReplacesOnlyItsOwnBackups(t *testing.T) {
	dir := t.TempDir()
	in := func(name string) string { return filepath.Join(dir, name) }
	s, running := openSmall(t, dir), openSmall(t, in("running"))
	stopped, _ := populated(t)
	released, _ := format1(t)
	must(t, errors.Join(os.WriteFile(in("notes.txt"), []byte("mine"), 0o600), s.Backup(in("ours.db")), running.Backup(in("theirs.db"))))
	backup, err := OpenFile(in("ours.db"))
	must(t, err)
	_, err = backup.RestoreTo(in("clone"), time.Now())
	must(t, errors.Join(err, backup.Close()))

	for path, want := range map[string]string{
		Path(dir):           "it is a running server's database",
		Path(in("running")): "it is a running server's database",
		Path(stopped):       "it is a server's database, not a backup",
		Path(in("clone")):   "it is a server's database, not a backup",
		in("theirs.db"):     "it is a backup of another database",
		in("notes.txt"):     "it exists, and is not an earlier backup",
		dir:                 "it is not a file",
	} {
		if err := s.Backup(path); err == nil || err.Error() != "cannot back up to "+path+": "+want || s.IsBackup(path) {
			t.Errorf("got %v, want %s", err, want)
		}
	}

	// A nightly job goes on replacing its file after an upgrade, but rotation cannot know whose that is.
	nightly, _ := openSmall(t, released).Migrated()
	if s.IsBackup(nightly) || !s.IsBackup(in("ours.db")) {
		t.Error("IsBackup does not go by the identity")
	}
	must(t, errors.Join(s.Backup(nightly), s.Backup(in("ours.db"))))
}

func TestADamagedDatabaseMakesNoBackup(t *testing.T) {
	dir := t.TempDir()
	s := openSmall(t, dir)
	must(t, s.Commit([]world.Record{{Table: "a", Value: "gold"}}))
	file, err := os.ReadFile(Path(dir))
	must(t, errors.Join(err, os.WriteFile(Path(dir), bytes.ReplaceAll(file, []byte("gold"), []byte("lead")), 0o600)))
	if err := s.Backup(filepath.Join(dir, "backup.db")); !errors.Is(err, ErrDamaged) {
		t.Errorf("got %v", err)
	}
	expectSame(t, []string{Path(dir)}, filesIn(dir, ""))
}

func TestRestoreKeepsWhatItReplaces(t *testing.T) {
	from, want := populated(t)
	backup, err := OpenFile(Path(from))
	must(t, err)
	defer backup.Close()
	dir, now := t.TempDir(), time.Date(2030, 1, 2, 3, 4, 5, 0, time.UTC)

	live := openSmall(t, dir)
	if _, err := backup.RestoreTo(dir, now); !errors.Is(err, ErrInUse) {
		t.Errorf("restoring under a server: %v", err)
	}
	must(t, live.Close())

	must(t, os.WriteFile(Path(dir), []byte("wreckage"), 0o600))
	first, err := backup.RestoreTo(dir, now)
	must(t, err)
	second, err := backup.RestoreTo(dir, now)
	must(t, err)
	if kept, _ := os.ReadFile(first[0].Is); string(kept) != "wreckage" || first[0].Is != Path(dir)+".replaced-20300102T030405Z" {
		t.Errorf("%s holds %.20q", first, kept)
	}
	expectSame(t, want, contentsOfFile(t, second[0].Is))
	expectSame(t, want, contents(t, openSmall(t, dir)))
}

func TestCompactShrinksAndKeepsAll(t *testing.T) {
	dir, want := populated(t)
	before, err := os.Stat(Path(dir))
	must(t, errors.Join(err, Compact(dir)))
	after, err := os.Stat(Path(dir))
	must(t, err)
	if after.Size() >= before.Size() {
		t.Errorf("%d bytes became %d", before.Size(), after.Size())
	}
	s := openSmall(t, dir)
	expectSame(t, want, contents(t, s))
	must(t, s.Commit(randomBatch(rand.New(rand.NewPCG(4, 4)), 500)))

	if empty := t.TempDir(); !errors.Is(Compact(empty), os.ErrNotExist) {
		t.Error("compacted a database that is not there")
	}
}

func TestExport(t *testing.T) {
	s := openSmall(t, t.TempDir())
	for _, want := range []string{"\n}}\n", `
  "a": {
    "\"x\"": [1,2],
    "y": "\u001b"
  },
  "b": {
    "": true
  }
}}
`} {
		var out bytes.Buffer
		must(t, s.export(&out))
		want = fmt.Sprintf(`{"format": %d, "tables": {`, Format) + want
		if out.String() != want || !json.Valid(out.Bytes()) {
			t.Errorf("got\n%s\nwant\n%s", &out, want)
		}
		must(t, s.Commit([]world.Record{{Table: "b", Value: true}, {Table: "a", Key: "y", Value: "\x1b"}, {Table: "a", Key: `"x"`, Value: []int{1, 2}}}))
	}
}
