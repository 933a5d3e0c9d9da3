package store

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/oxidusd/oxidusd/internal/world"
)

// sample returns the bytes of a database, without the unused space at its end.
func sample(t testing.TB) (file []byte, want []string) {
	dir, want := populated(t)
	file, err := os.ReadFile(Path(dir))
	must(t, err)
	headers, err := soundHeaders(bytes.NewReader(file))
	must(t, err)
	return file[:headers[0].pages*headers[0].pageBytes], want
}

// edited returns file after a bbolt transaction.
func edited(t *testing.T, file []byte, edit func(*bolt.Tx) error) []byte {
	path := Path(t.TempDir())
	must(t, os.WriteFile(path, file, 0o600))
	db, err := openForWriting(path, nil)
	must(t, err)
	must(t, errors.Join(db.Update(edit), db.Close()))
	file, err = os.ReadFile(path)
	must(t, err)
	return file
}

// openBytes opens file as a database, and checks that a refusal leaves it alone.
func openBytes(t *testing.T, dir string, file []byte) (*Store, error) {
	t.Helper()
	must(t, os.WriteFile(Path(dir), file, 0o600))
	s, err := Open(dir)
	if err != nil {
		if after, _ := os.ReadFile(Path(dir)); !bytes.Equal(file, after) {
			t.Errorf("the file was changed, though refused: %v", err)
		}
	}
	return s, err
}

func TestBadFilesAreRefusedUntouched(t *testing.T) {
	good, _ := sample(t)
	page := os.Getpagesize()
	zeroed := func(from, to int) []byte { return slices.Concat(good[:from], make([]byte, to-from), good[to:]) }
	for _, c := range []struct {
		name string
		file []byte
		kind error
		says string
	}{
		{"empty", nil, ErrDamaged, "the file is empty"},
		{"text", []byte("rooms:\n"), ErrForeign, "is not an oxidusd database"},
		{"long text", bytes.Repeat([]byte("rooms:\n"), 1e4), ErrForeign, "is not an oxidusd database"},
		{"another program's", edited(t, nil, func(*bolt.Tx) error { return nil }), ErrForeign, "is not an oxidusd database"},
		{"newer", edited(t, good, func(tx *bolt.Tx) error {
			return tx.Bucket([]byte(metaBucket)).Put([]byte(formatKey), []byte("99"))
		}), ErrNewer, "it has format 99, and this one reads formats up to"},
		{"cut in a header", good[:40], ErrDamaged, "a header is corrupt"},
		{"cut after a header", good[:page], ErrDamaged, "second header is missing"},
		{"cut after both headers", good[:2*page], ErrDamaged, "cut short"},
		{"cut by a byte", good[:len(good)-1], ErrDamaged, "cut short"},
		{"first header lost", zeroed(0, page), ErrDamaged, "oxidusd db recover"},
		{"second header lost", zeroed(page, 2*page), ErrDamaged, "oxidusd db recover"},
		{"a header and pages lost", zeroed(page, len(good)), ErrDamaged, "oxidusd db restore"},
		{"pages lost", zeroed(2*page, len(good)), ErrDamaged, "is corrupt"},
		{"record lost", edited(t, good, func(tx *bolt.Tx) error {
			cursor := tx.Bucket([]byte(recordsBucket)).Cursor()
			cursor.First()
			return cursor.Delete()
		}), ErrDamaged, "records are missing or out of date"},
		{"record changed", edited(t, good, func(tx *bolt.Tx) error {
			return tx.Bucket([]byte(recordsBucket)).Put(name{"a", "1"}.bytes(), []byte(`0000"gold"`))
		}), ErrDamaged, `record "1" of table "a": wrong checksum`},
	} {
		t.Run(c.name, func(t *testing.T) {
			dir := t.TempDir()
			_, err := openBytes(t, dir, c.file)
			if !errors.Is(err, c.kind) || !strings.Contains(err.Error(), c.says) || !strings.Contains(err.Error(), Path(dir)) {
				t.Errorf("got %v, want %q", err, c.says)
			}
		})
	}
}

func TestATornHeaderCostsOneCommitAtMost(t *testing.T) {
	dir, before := populated(t)
	s := openSmall(t, dir)
	must(t, s.Commit([]world.Record{{Table: "a", Key: "last", Value: "x"}}))
	after, latest := contents(t, s), s.last.transaction%2
	must(t, s.Close())
	good, err := os.ReadFile(Path(dir))
	must(t, err)

	for header, want := range map[int][]string{latest: before, 1 - latest: after} {
		file := slices.Clone(good)
		clear(file[header*os.Getpagesize()+40:][:40])
		must(t, os.WriteFile(Path(dir), file, 0o600))
		torn, err := OpenTorn(Path(dir))
		must(t, err)
		kept, err := torn.RestoreTo(dir, time.Now())
		must(t, errors.Join(err, torn.Close()))
		expectSame(t, want, contentsOfFile(t, Path(dir)))
		expectUntouched(t, kept[0].Is, file)
	}
}

// Damage either falls on bytes that mean nothing, or is found.
func FuzzDamage(f *testing.F) {
	good, want := sample(f)
	page, random := os.Getpagesize(), rand.New(rand.NewPCG(5, 5))
	for start := 0; start < len(good); start += page {
		for _, within := range []int{16, 128, page} {
			f.Add(uint(start+random.IntN(within)), []byte{1 << random.IntN(8)})
		}
	}
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, at uint, flips []byte) {
		file := slices.Clone(good)
		for i, flip := range flips {
			file[(at+uint(i))%uint(len(file))] ^= flip
		}
		s, err := openBytes(t, dir, file)
		if errors.Is(err, ErrDamaged) || errors.Is(err, ErrForeign) || errors.Is(err, ErrNewer) {
			return
		}
		must(t, err)
		defer s.Close()
		expectSame(t, want, contents(t, s))
		s.db.NoSync = true
		must(t, s.update(func(b *buckets) error {
			s.journal.turnOver()
			return s.journal.fold(b, 1)
		}))
		expectSame(t, want, contents(t, s))
	})
}
