package engine

import (
	"maps"
	"net/netip"
	"time"
)

// A character's share is a rate for each thing that a command can use up. A
// command's price is the time in which that share pays for it.
const (
	// workShare is the part of the server's time, one in so many, that a character
	// may take for heavy commands. With two such shares an address stays under the
	// one per cent that would show in other players' 99th percentile.
	workShare = 500
	// freeWork covers an ordinary command, which only the limit on commands governs.
	freeWork = 150 * time.Microsecond
	// workPerRecord is about what a changed record adds to the commit that everyone waits for.
	workPerRecord = 5 * time.Microsecond
	// workPerByte is about what a reply takes to encode and write.
	workPerByte = 5 * time.Nanosecond
	// bytesPerSecond is what a character may have any one other player be sent.
	bytesPerSecond = 8 << 10
	// talkEvery is how often a character may talk to others.
	talkEvery = 500 * time.Millisecond

	// credit is how far ahead a share may be spent before commands wait.
	credit = 30 * time.Second
	// maxPrice is less than credit, so that a command which met a pause of the
	// machine or of the collector does not by itself make its player wait.
	maxPrice = 20 * time.Second

	// sessionsPerShare sets an address's shares by how many sessions it may have.
	sessionsPerShare = 8
	// minAddressShares keeps one character from using up a household's share.
	minAddressShares = 2
)

// usage is what one command used up.
type usage struct {
	took       time.Duration
	records    int
	replyBytes int
	// mostBytes is the most that one other player was sent. What a crowd adds shows
	// in took, so a word in a full room costs little more than one in private.
	mostBytes int
	talked    bool
}

// price goes by whichever rate the command needs most of.
func (u usage) price() time.Duration {
	work := u.took + time.Duration(u.records)*workPerRecord + time.Duration(u.replyBytes)*workPerByte
	price := max((work-freeWork)*workShare, time.Duration(u.mostBytes)*time.Second/bytesPerSecond)
	if u.talked {
		price = max(price, talkEvery)
	}
	return min(price, maxPrice)
}

// debts holds the time at which each debtor will have paid.
type debts[K comparable] map[K]time.Time

func (d debts[K]) add(debtor K, price time.Duration, now time.Time) {
	from := d[debtor]
	if from.Before(now) {
		from = now
	}
	d[debtor] = from.Add(price)
}

// wait returns how long it is until the debtor is within their credit.
func (d debts[K]) wait(debtor K, now time.Time) time.Duration {
	paidAt, owes := d[debtor]
	if !owes {
		return 0
	}
	return max(paidAt.Sub(now)-credit, 0)
}

func (d debts[K]) forgetPaid(now time.Time) {
	maps.DeleteFunc(d, func(_ K, paidAt time.Time) bool { return paidAt.Before(now) })
}

// payer is who answers for a session's commands. Both parts outlast the session,
// so connecting again clears no debt.
type payer struct {
	character string
	address   netip.Prefix
}

// ledger keeps every character and every address to its share.
type ledger struct {
	characters    debts[string]
	addresses     debts[netip.Prefix]
	addressShares int // zero for no limit
	tidiedAt      time.Time
}

func newLedger(sessionsPerAddress int) *ledger {
	l := &ledger{characters: debts[string]{}, addresses: debts[netip.Prefix]{}}
	if sessionsPerAddress > 0 {
		l.addressShares = max(sessionsPerAddress/sessionsPerShare, minAddressShares)
	}
	return l
}

func (l *ledger) charge(p payer, price time.Duration, now time.Time) {
	if price == 0 {
		return
	}
	if now.Sub(l.tidiedAt) > credit {
		l.characters.forgetPaid(now)
		l.addresses.forgetPaid(now)
		l.tidiedAt = now
	}
	l.characters.add(p.character, price, now)
	if l.addressShares > 0 {
		l.addresses.add(p.address, price/time.Duration(l.addressShares), now)
	}
}

// wait returns how long the payer's next command must wait.
func (l *ledger) wait(p payer, now time.Time) time.Duration {
	return max(l.characters.wait(p.character, now), l.addresses.wait(p.address, now))
}
