package account

import (
	"net/netip"
	"testing"
	"time"

	"github.com/oxidusd/oxidusd/internal/world"
)

type nothingSaved struct{}

func (nothingSaved) Each(string, func(string, func(any) error) error) error { return nil }

func TestCreationsAreEarnedBack(t *testing.T) {
	book, err := Open(new(world.World), nothingSaved{})
	if err != nil {
		t.Fatal(err)
	}
	school, home := netip.MustParsePrefix("192.0.2.1/32"), netip.MustParsePrefix("192.0.2.2/32")
	now := time.Date(2030, 1, 2, 0, 0, 0, 0, time.UTC)
	for _, step := range []struct {
		after time.Duration
		want  int
	}{{0, 60}, {59 * time.Minute, 0}, {time.Minute, 1}, {24 * time.Hour, 24}, {1000 * time.Hour, 60}} {
		now = now.Add(step.after)
		created := 0
		for ; book.CreationWait(school, now) == 0 && created < 1000; created++ {
			book.CountCreation(school, now)
		}
		if created != step.want {
			t.Errorf("after %v more, %d characters could be created, want %d", step.after, created, step.want)
		}
	}
	book.CountCreation(home, now.Add(61*time.Hour))
	if kept := book.creations.Keys(); len(kept) != 1 {
		t.Errorf("the addresses kept are %v, want only %v", kept, home)
	}
}
