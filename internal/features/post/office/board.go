package office

import (
	"time"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Limits on a board. They count only recent notes.
const (
	CrowdedBoard        = 50
	MaxNotesFromOne     = 10
	MaxNotesFromAddress = 20
	// RecentDays is how long a note is sure to stay up.
	RecentDays = 30
)

var boardShares = shares{
	crowdedAt:      CrowdedBoard,
	fromWriter:     MaxNotesFromOne,
	fromAddress:    MaxNotesFromAddress,
	writerHasMost:  Messages.Add("post.limit", "You have {most} recent notes there, which is the most. UNPOST one first.", "most"),
	addressHasMost: Messages.Add("post.address_limit", "There are {most} recent notes from your address there, which is the most.", "most"),
	crowded:        Messages.Add("post.crowded", "That board is crowded, and has recent notes from you or your address already."),
	full:           Messages.Add("post.full", "That board is full."),
}

// Boards is the notes on every board, by the board's id.
type Boards struct {
	world  *world.World
	notes  piles
	quotas quotas
	// sweepAt is the number of rows at which those of destroyed boards are next
	// removed. It doubles, so that sweeps cost each note a constant share.
	sweepAt int
}

// Pin adds a note and returns its number. On a full board the oldest makes
// way, which is never a recent one.
func (b *Boards) Pin(board string, note Post, standing Standing) (int, error) {
	if err := commands.CheckLength(note.Text, MaxRunes); err != nil {
		return 0, err
	}
	recent := those(b.Notes(board), func(n Post) bool { return note.At.Sub(n.At) < RecentDays*24*time.Hour })
	if err := boardShares.check(note, standing, len(recent), recent); err != nil {
		return 0, err
	}
	if err := b.quotas.spend(note); err != nil {
		return 0, err
	}
	if b.notes.Len() >= b.sweepAt {
		b.notes.DeleteFunc(func(id string) bool { return b.world.Thing(id) == nil })
		b.sweepAt = 2 * (b.notes.Len() + 1)
	}
	return b.notes.add(board, note, boardShares.capacity(Regular)), nil
}

// Notes returns a board's notes, oldest first. The caller must not change them.
func (b *Boards) Notes(board string) []Post { return b.notes.list(board) }

// Remove takes a note down.
func (b *Boards) Remove(board string, number int) {
	b.notes.remove(board, func(n Post) bool { return n.Number == number })
}
