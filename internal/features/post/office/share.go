package office

import (
	"time"

	"github.com/oxidusd/oxidusd/internal/text/message"
)

// Standing is how long the game has known a writer.
type Standing int

// The standings. Anyone can make newcomers, so the last places are kept from them.
const (
	Newcomer Standing = iota
	Regular
)

// RegularAfter is the age at which a character stops being a Newcomer.
const RegularAfter = 7 * 24 * time.Hour

// CrowdedShare is how much a writer or an address may have in a crowded place.
const CrowdedShare = 2

// shares divides a mailbox, a board or the staff's reports among writers.
//
// A place is crowded once it holds crowdedAt. It then has as much room again for
// anyone within the CrowdedShare, and after that as much again for regulars alone.
// So it takes many addresses to shut out a newcomer, and no number of new
// characters can shut out a regular.
type shares struct {
	crowdedAt, fromWriter, fromAddress int

	// The refusals. The first two have the limit as their word.
	writerHasMost, addressHasMost *message.Message
	crowded, full                 *message.Message
}

func (s shares) capacity(standing Standing) int {
	if standing == Regular {
		return 3 * s.crowdedAt
	}
	return 2 * s.crowdedAt
}

// check returns a refusal unless m may join a place that holds so many posts.
// counted is those of them that count against their writers.
func (s shares) check(m Post, standing Standing, held int, counted []Post) error {
	fromWriter := count(counted, func(other Post) bool { return other.Author == m.Author })
	fromAddress := count(counted, func(other Post) bool { return m.Origin != "" && other.Origin == m.Origin })
	switch {
	case fromWriter >= s.fromWriter:
		return s.writerHasMost.With(s.fromWriter)
	case fromAddress >= s.fromAddress:
		return s.addressHasMost.With(s.fromAddress)
	case held >= s.capacity(standing):
		return s.full.With()
	case held >= s.crowdedAt && max(fromWriter, fromAddress) >= CrowdedShare:
		return s.crowded.With()
	}
	return nil
}
