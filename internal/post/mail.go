package post

import (
	"slices"
	"time"

	"github.com/oxidusd/oxidusd/internal/world"
)

// Limits on mail. The last two keep one writer from filling a mailbox, or the disk.
const (
	MaxLetters       = 50
	MaxUnreadFromOne = 10
	MaxLettersInADay = 100
)

// Mail is everyone's mailboxes, by the id of their body.
type Mail struct {
	boxes  piles
	quotas *world.Table[quota]
}

// quota counts a writer's letters in the day that began with the first of them.
type quota struct {
	Since time.Time `json:"since"`
	Sent  int       `json:"sent"`
}

// Send puts a letter in a mailbox, and returns its number there.
func (m *Mail) Send(to string, letter Message) (int, error) {
	if err := CheckLength(letter.Text, MaxRunes); err != nil {
		return 0, err
	}
	q, _ := m.quotas.Get(letter.Author)
	if letter.At.Sub(q.Since) >= 24*time.Hour {
		q = quota{Since: letter.At}
	}
	switch box := m.Letters(to); {
	case len(box) >= MaxLetters:
		return 0, limit("That mailbox is full: it holds %d letters.", MaxLetters)
	case count(box, func(l Message) bool { return l.Unread && l.Author == letter.Author }) >= MaxUnreadFromOne:
		return 0, limit("That mailbox has %d unread letters from you, which is the most.", MaxUnreadFromOne)
	case q.Sent >= MaxLettersInADay:
		return 0, limit("You have sent %d letters in a day, which is the most.", MaxLettersInADay)
	}
	q.Sent++
	m.quotas.Put(letter.Author, q)
	letter.Unread = true
	return m.boxes.add(to, letter, MaxLetters), nil
}

// Letters returns a mailbox, oldest first. The caller must not change it.
func (m *Mail) Letters(owner string) []Message { return m.boxes.list(owner) }

// Unread counts the letters that their owner has yet to read.
func (m *Mail) Unread(owner string) int {
	return count(m.Letters(owner), func(l Message) bool { return l.Unread })
}

// MarkRead notes that a letter has been read.
func (m *Mail) MarkRead(owner string, number int) {
	box := slices.Clone(m.Letters(owner))
	if i := slices.IndexFunc(box, func(l Message) bool { return l.Number == number && l.Unread }); i >= 0 {
		box[i].Unread = false
		m.boxes.Put(owner, box)
	}
}

// Delete removes the letters that match, and counts them.
func (m *Mail) Delete(owner string, matches func(Message) bool) int {
	return m.boxes.remove(owner, matches)
}
