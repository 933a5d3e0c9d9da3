package post

import "github.com/oxidusd/oxidusd/internal/world"

// Limits on a board. The second keeps one writer from pushing off all other notes.
const (
	MaxNotes        = 50
	MaxNotesFromOne = 10
)

// Boards is the notes on every board, by the board's id.
type Boards struct {
	world *world.World
	notes piles
	// sweepAt is the number of rows at which those of destroyed boards are next
	// removed. It doubles, so that sweeps cost each note a constant share.
	sweepAt int
}

// Pin adds a note and returns its number. On a full board the oldest makes way.
func (b *Boards) Pin(board string, note Message) (int, error) {
	if err := CheckLength(note.Text, MaxRunes); err != nil {
		return 0, err
	}
	if count(b.Notes(board), func(n Message) bool { return n.Author == note.Author }) >= MaxNotesFromOne {
		return 0, limit("You have %d notes there, which is the most. UNPOST one first.", MaxNotesFromOne)
	}
	if b.notes.Len() >= b.sweepAt {
		b.notes.DeleteFunc(func(id string) bool { return b.world.Thing(id) == nil })
		b.sweepAt = 2 * (b.notes.Len() + 1)
	}
	return b.notes.add(board, note, MaxNotes), nil
}

// Notes returns a board's notes, oldest first. The caller must not change them.
func (b *Boards) Notes(board string) []Message { return b.notes.list(board) }

// Remove takes a note down.
func (b *Boards) Remove(board string, number int) {
	b.notes.remove(board, func(n Message) bool { return n.Number == number })
}
