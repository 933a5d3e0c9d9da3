package office

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/commands"
)

// Limits on a mailbox.
const (
	CrowdedMailbox       = 50
	MaxUnreadFromOne     = 10
	MaxUnreadFromAddress = 20
)

var mailboxShares = shares{
	crowdedAt:      CrowdedMailbox,
	fromWriter:     MaxUnreadFromOne,
	fromAddress:    MaxUnreadFromAddress,
	writerHasMost:  Messages.Add("mail.limit", "That mailbox has {most} unread letters from you, which is the most.", "most"),
	addressHasMost: Messages.Add("mail.address_limit", "That mailbox has {most} unread letters from your address, which is the most.", "most"),
	crowded:        Messages.Add("mail.crowded", "That mailbox is crowded, and has unread letters from you or your address already."),
	full:           Messages.Add("mail.full", "That mailbox is full."),
}

// Mail is everyone's mailboxes, by the id of their body.
type Mail struct {
	boxes  piles
	quotas quotas
}

// Send puts a letter in a mailbox, and returns its number there. No letter ever makes way for it.
func (m *Mail) Send(to string, letter Post, standing Standing) (int, error) {
	if err := commands.CheckLength(letter.Text, MaxRunes); err != nil {
		return 0, err
	}
	box := m.Letters(to)
	unread := those(box, func(l Post) bool { return l.Unread })
	if err := mailboxShares.check(letter, standing, len(box), unread); err != nil {
		return 0, err
	}
	if err := m.quotas.spend(letter); err != nil {
		return 0, err
	}
	letter.Unread = true
	return m.boxes.add(to, letter, len(box)+1), nil
}

// Letters returns a mailbox, oldest first. The caller must not change it.
func (m *Mail) Letters(owner string) []Post { return m.boxes.list(owner) }

// Unread counts the letters that their owner has yet to read.
func (m *Mail) Unread(owner string) int {
	return count(m.Letters(owner), func(l Post) bool { return l.Unread })
}

// MarkRead notes that a letter has been read.
func (m *Mail) MarkRead(owner string, number int) {
	box := slices.Clone(m.Letters(owner))
	if i := slices.IndexFunc(box, func(l Post) bool { return l.Number == number && l.Unread }); i >= 0 {
		box[i].Unread = false
		m.boxes.Put(owner, box)
	}
}

// Delete removes the letters that match, and counts them.
func (m *Mail) Delete(owner string, matches func(Post) bool) int {
	return m.boxes.remove(owner, matches)
}
