package backup

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

// The fake clock starts at midnight on 1 January 2000.
func TestSchedule(t *testing.T) {
	for _, c := range []struct {
		name         string
		every        time.Duration
		keep, fails  int
		before, want []string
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
			before: []string{"mine.db", "oxidusd-19990101T000000Z.db", "oxidusd-19990101T000000Z.db.gz", "oxidusd-19990102T000000Z.db.123.tmp"},
			want:   []string{"mine.db", "oxidusd-19990101T000000Z.db.gz", "oxidusd-20000101T000000Z.db"}},
		{name: "retries soon", every: 3 * time.Hour, keep: 1, fails: 2,
			want: []string{"oxidusd-20000101T001000Z.db"}},
		{name: "removes nothing while it fails", every: time.Hour, keep: 1, fails: 1000,
			before: []string{"oxidusd-19990101T000000Z.db"},
			want:   []string{"oxidusd-19990101T000000Z.db"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			dir := t.TempDir()
			for _, name := range c.before {
				if err := os.WriteFile(filepath.Join(dir, name), nil, 0o600); err != nil {
					t.Fatal(err)
				}
			}
			save := func(path string) error {
				if c.fails--; c.fails >= 0 {
					return errors.New("the disk is full")
				}
				return os.WriteFile(path, nil, 0o600)
			}
			synctest.Test(t, func(t *testing.T) {
				ctx, cancel := context.WithTimeout(t.Context(), 150*time.Minute)
				defer cancel()
				Schedule{Dir: dir, Every: c.every, Keep: c.keep, Save: save, Log: slog.New(slog.DiscardHandler)}.Run(ctx)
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
