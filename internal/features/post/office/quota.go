package office

import (
	"time"

	"github.com/oxidusd/oxidusd/internal/world"
)

// How many letters may be sent in a day, and as many notes pinned. There is no end
// of mailboxes and boards, so it is these that keep one address from filling the disk.
const (
	MaxInADay            = 100
	MaxInADayFromAddress = 200
)

// quotas counts the day's writings, under the writer's id and under their origin.
type quotas struct {
	*world.Table[quota]
	// The refusals, as formats for their limit.
	writerHasMost, addressHasMost string
}

// quota counts writings in the day that began with the first of them.
type quota struct {
	Since time.Time `json:"since"`
	Sent  int       `json:"sent"`
}

// spend counts a message, or returns a Limit.
func (q quotas) spend(m Message) error {
	originKey := "@" + m.Origin // no body has such an id
	writer, address := q.today(m.Author, m.At), q.today(originKey, m.At)
	switch {
	case writer.Sent >= MaxInADay:
		return limit(q.writerHasMost, MaxInADay)
	case address.Sent >= MaxInADayFromAddress:
		return limit(q.addressHasMost, MaxInADayFromAddress)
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
