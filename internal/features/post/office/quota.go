package office

import (
	"time"

	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

// How many letters may be sent in a day, and as many notes pinned. There is no end
// of mailboxes and boards, so it is these that keep one address from filling the disk.
const (
	MaxInADay            = 100
	MaxInADayFromAddress = 200
)

var (
	lettersInADay        = Messages.Add("mail.daily_limit", "You have sent {most} letters in a day, which is the most.", "most")
	addressLettersInADay = Messages.Add("mail.daily_address_limit", "Your address has sent {most} letters in a day, which is the most.", "most")
	notesInADay          = Messages.Add("post.daily_limit", "You have pinned {most} notes in a day, which is the most.", "most")
	addressNotesInADay   = Messages.Add("post.daily_address_limit", "Your address has pinned {most} notes in a day, which is the most.", "most")
)

// quotas counts the day's writings, under the writer's id and under their origin.
type quotas struct {
	*world.Table[quota]
	// The refusals, with the limit as their word.
	writerHasMost, addressHasMost *message.Message
}

// quota counts writings in the day that began with the first of them.
type quota struct {
	Since time.Time `json:"since"`
	Sent  int       `json:"sent"`
}

// spend counts a post, or returns a refusal.
func (q quotas) spend(m Post) error {
	originKey := "@" + m.Origin // no body has such an id
	writer, address := q.today(m.Author, m.At), q.today(originKey, m.At)
	switch {
	case writer.Sent >= MaxInADay:
		return q.writerHasMost.With(MaxInADay)
	case address.Sent >= MaxInADayFromAddress:
		return q.addressHasMost.With(MaxInADayFromAddress)
	}
	q.Put(m.Author, quota{writer.Since, writer.Sent + 1})
	if m.Origin != "" {
		q.Put(originKey, quota{address.Since, address.Sent + 1})
	}
	return nil
}

func (q quotas) today(key string, now time.Time) quota {
	counted, _ := q.Get(key)
	if now.Sub(counted.Since) >= 24*time.Hour {
		return quota{Since: now}
	}
	return counted
}
