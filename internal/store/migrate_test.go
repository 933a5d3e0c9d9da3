package store

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	bolt "go.etcd.io/bbolt"
)

// format1 returns a data folder with the first release's database, and that file's bytes.
func format1(t *testing.T) (dir string, file []byte) {
	file, err := os.ReadFile("../tests/e2e/testdata/format1/database")
	must(t, err)
	dir = t.TempDir()
	must(t, os.WriteFile(Path(dir), file, 0o600))
	return dir, file
}

// exported returns a file's export without its first line, which has the format.
func exported(t *testing.T, path string) string {
	t.Helper()
	var out strings.Builder
	must(t, Export(path, &out))
	_, records, _ := strings.Cut(out.String(), "\n")
	return records
}

func expectUntouched(t *testing.T, path string, want []byte) {
	t.Helper()
	if got, _ := os.ReadFile(path); !bytes.Equal(got, want) {
		t.Errorf("%s was changed", path)
	}
}

func migrateBy(t *testing.T, dir string, more ...step) error {
	s, err := lock(Path(dir))
	must(t, err)
	defer s.Close()
	_, err = s.migrate(slices.Concat(steps[:], more))
	return err
}

func TestOpenMigratesOnceAfterABackup(t *testing.T) {
	dir, _ := format1(t)
	before := exported(t, Path(dir))
	s := openSmall(t, dir)
	backup, migrated := s.Migrated()
	identity := s.Identity()
	if !migrated || s.storedFormat != Format || identity == "" {
		t.Fatalf("migrated: %v, to format %d with the identity %q", migrated, s.storedFormat, identity)
	}
	must(t, s.Close())
	if exported(t, backup) != before {
		t.Error("the backup's records differ")
	}
	if after := exported(t, Path(dir)); !strings.Contains(after, `"7w030w0ajbtm rung": 1`) {
		t.Errorf("the file was not migrated:\n%s", after)
	}
	old, err := openStored(backup)
	must(t, err)
	defer old.Close()
	if old.format() != 1 {
		t.Errorf("the backup has format %d", old.format())
	}

	s = openSmall(t, dir)
	if _, again := s.Migrated(); again || s.Identity() != identity {
		t.Errorf("migrated again: %v; the identity %q became %q", again, identity, s.Identity())
	}
}

func TestReadingAnEarlierFormatChangesNothing(t *testing.T) {
	dir, file := format1(t)
	s, err := OpenFile(Path(dir))
	must(t, err)
	defer s.Close()
	if records, _ := s.Count(); records != 74 || s.format() != Format {
		t.Errorf("read %d records as format %d", records, s.format())
	}
	expectUntouched(t, Path(dir), file)
}

func TestEachStepSeesWhatTheLastOneDid(t *testing.T) {
	dir, _ := format1(t)
	split := func(m *migration) error {
		return m.each("accounts", func(key string, decode func(any) error) error {
			var account struct{ Name string }
			return errors.Join(decode(&account), m.put("a", key, account.Name), m.delete("accounts", key))
		})
	}
	shout := func(m *migration) error {
		return m.each("a", func(key string, decode func(any) error) error {
			var name string
			return errors.Join(decode(&name), m.put("a", key+"!", strings.ToUpper(name)), m.delete("a", key))
		})
	}
	must(t, migrateBy(t, dir, split, shout))

	db, err := openForReading(Path(dir)) // since its format is now beyond this program's
	must(t, err)
	s, err := load(db, Path(dir))
	must(t, err)
	defer s.Close()
	var out strings.Builder
	must(t, s.export(&out))
	if got := out.String(); s.format() != Format+2 || !strings.Contains(got, `"ada!": "ADA",`) || strings.Contains(got, `"ada": "Ada"`) || strings.Contains(got, `"accounts"`) {
		t.Errorf("got %.500s", got)
	}
}

func TestAFailedStepLeavesTheFileUntouched(t *testing.T) {
	dir, file := format1(t)
	failure := errors.New("no")
	for range 2 {
		err := migrateBy(t, dir, func(m *migration) error { return errors.Join(m.delete("accounts", "ada"), failure) })
		if !errors.Is(err, failure) {
			t.Errorf("got %v", err)
		}
		expectUntouched(t, Path(dir), file)
	}
	if backups := filesIn(BackupDir(dir), ""); len(backups) != 1 {
		t.Errorf("two attempts left the backups %v", backups)
	}
}

func TestADamagedFormatIsNotMigratedAgain(t *testing.T) {
	good, _ := sample(t)
	_, err := openBytes(t, t.TempDir(), edited(t, good, func(tx *bolt.Tx) error {
		return tx.Bucket([]byte(metaBucket)).Put([]byte(formatKey), []byte("1"))
	}))
	if !errors.Is(err, ErrDamaged) {
		t.Errorf("got %v", err)
	}
}
