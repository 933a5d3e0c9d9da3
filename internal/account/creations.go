package account

import (
	"net/netip"
	"time"
)

// An address may create a classroom's characters twice over, and earns them back slowly.
const (
	creationsAtOnce  = 60
	creationInterval = time.Hour
)

// CreationWait returns how long it is until an address may create a character.
func (b *Book) CreationWait(from netip.Prefix, now time.Time) time.Duration {
	earnedBack, ok := b.creations.Get(from.String())
	if !ok {
		return 0
	}
	return max(0, earnedBack.Sub(now)-(creationsAtOnce-1)*creationInterval)
}

// CountCreation counts a new character against an address. The count is stored,
// since it lasts longer than many a server runs between restarts.
func (b *Book) CountCreation(from netip.Prefix, now time.Time) {
	b.creations.DeleteFunc(func(address string) bool {
		earnedBack, _ := b.creations.Get(address)
		return earnedBack.Before(now)
	})
	earnedBack, ok := b.creations.Get(from.String())
	if !ok {
		earnedBack = now
	}
	b.creations.Put(from.String(), earnedBack.Add(creationInterval))
}
