package account

import (
	"net/netip"
	"strings"
	"time"

	"github.com/oxidusd/oxidusd/internal/text/english"
)

// Sanction is a ban or a mute.
type Sanction struct {
	Reason string    `json:"reason,omitempty"`
	By     string    `json:"by"`
	Until  time.Time `json:"until,omitzero"` // zero is for good
}

// Holds reports whether s, which may be nil, is in force.
func (s *Sanction) Holds(now time.Time) bool {
	return s != nil && (s.Until.IsZero() || now.Before(s.Until))
}

// Terms ends a sentence such as "You are banned" with how long and why.
func (s *Sanction) Terms(now time.Time) string {
	var terms string
	if !s.Until.IsZero() {
		terms = " for " + english.Duration(s.Until.Sub(now))
	}
	if s.Reason == "" {
		return terms + "."
	}
	return terms + ". Reason: " + s.Reason
}

// Ban bans a target: a name in any case, or the text of a masked netip.Prefix.
func (b *Book) Ban(target string, s Sanction) { b.bans.Put(strings.ToLower(target), s) }

// Unban lifts the ban on exactly that target.
func (b *Book) Unban(target string) { b.bans.Delete(strings.ToLower(target)) }

// ForgetExpiredBans removes the bans that are no longer in force.
func (b *Book) ForgetExpiredBans(now time.Time) {
	b.bans.DeleteFunc(func(target string) bool { return b.BanOn(target, now) == nil })
}

// Banned returns the targets of all bans in order, expired ones included.
func (b *Book) Banned() []string { return b.bans.Keys() }

// BanOn returns the ban in force on exactly that target, or nil.
func (b *Book) BanOn(target string, now time.Time) *Sanction {
	if s, ok := b.bans.Get(strings.ToLower(target)); ok && s.Holds(now) {
		return &s
	}
	return nil
}

// BanCovering returns the narrowest ban in force on a range that holds addr, or
// nil. Its cost does not grow with the number of bans.
func (b *Book) BanCovering(addr netip.Addr, now time.Time) *Sanction {
	for bits := addr.BitLen(); bits >= 0 && b.bans.Len() > 0; bits-- {
		if s := b.BanOn(netip.PrefixFrom(addr, bits).Masked().String(), now); s != nil {
			return s
		}
	}
	return nil
}
