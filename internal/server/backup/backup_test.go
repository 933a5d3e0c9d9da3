package backup

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

// fakeDatabase writes "ours" into its backups, once it has failed often enough.
type fakeDatabase struct{ fails int }

func (d *fakeDatabase) Backup(path string) error {
	if d.fails > 0 {
		d.fails--
		return errors.New("the disk is full")
	}
	return os.WriteFile(path, []byte("ours"), 0o600)
}

func (*fakeDatabase) IsBackup(path string) bool {
	text, _ := os.ReadFile(path)
	return string(text) == "ours"
}

// The fake clock starts at midnight on 1 January 2000.
func TestSchedule(t *testing.T) {
	for _, c := range []struct {
		name                  string
		every                 time.Duration
		keep, fails           int
		before, foreign, want []string
	}{
		{name: "off"},
		{name: "keeps the newest", every: time.Hour, keep: 2,
			want: []string{"oxidusd-20000101T010000Z.db", "oxidusd-20000101T020000Z.db"}},
		{name: "keeps all", every: 2 * time.Hour,
			want: []string{"oxidusd-20000101T000000Z.db", "oxidusd-20000101T020000Z.db"}},
		{name: "carries on after a restart", every: 3 * time.Hour, keep: 5,
			before: []string{"oxidusd-19991231T223000Z.db"},
			want:   []string{"oxidusd-19991231T223000Z.db", "oxidusd-20000101T013000Z.db"}},
		{name: "survives a clock that went back", every: 2 * time.Hour, keep: 1,
			before: []string{"oxidusd-20300101T000000Z.db"},
			want:   []string{"oxidusd-20000101T020000Z.db"}},
		{name: "removes only its own", every: 3 * time.Hour, keep: 1,
			before: []string{"mine.db", "oxidusd-19990101T000000Z.db", "oxidusd-19990101T000000Z.db.gz"},
			want:   []string{"mine.db", "oxidusd-19990101T000000Z.db.gz", "oxidusd-20000101T000000Z.db"}},
		{name: "neither counts nor removes another database's", every: 3 * time.Hour, keep: 1,
			foreign: []string{"oxidusd-19991231T235900Z.db", "oxidusd-20000101T000000Z.db"},
			want:    []string{"oxidusd-19991231T235900Z.db", "oxidusd-20000101T000000Z.db", "oxidusd-20000101T000001Z.db"}},
		{name: "retries soon", every: 3 * time.Hour, keep: 1, fails: 2,
			want: []string{"oxidusd-20000101T001000Z.db"}},
		{name: "removes nothing while it fails", every: time.Hour, keep: 1, fails: 1000,
			before: []string{"oxidusd-19990101T000000Z.db"},
			want:   []string{"oxidusd-19990101T000000Z.db"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			dir := t.TempDir()
			for text, names := range map[string][]string{"ours": c.before, "theirs": c.foreign} {
				for _, name := range names {
					if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
						t.Fatal(err)
					}
				}
			}
			synctest.Test(t, func(t *testing.T) {
				ctx, cancel := context.WithTimeout(t.Context(), 150*time.Minute)
				defer cancel()
				Schedule{Dir: dir, Every: c.every, Keep: c.keep, Database: &fakeDatabase{c.fails}, Report: func(string, error) {}}.Run(ctx)
			})
			var got []string
			entries, err := os.ReadDir(dir)
			for _, entry := range entries {
				got = append(got, entry.Name())
			}
			if err != nil || !slices.Equal(got, c.want) {
				t.Errorf("got %q, %v; want %q", got, err, c.want)
			}
		})
	}
}
