// Package office keeps what players write for others to read later: mail, notes on
// boards, reports to the staff, and the recent lines of channels. Its tables are
// stored and undone with the world, and each has a bound.
package office

import (
	"slices"
	"time"

	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

// MaxRunes bounds the text of a letter, a note or a report.
const MaxRunes = 2000

// Post is one piece of writing.
type Post struct {
	// Number is how commands name it. Removing others does not change it.
	Number int    `json:"number"`
	Author string `json:"author"` // a body's id
	// Origin marks the address that it came from, if it counts against one. See Origins.
	Origin string `json:"origin,omitempty"`
	// Signed is the author's name at the time, for the day that they are deleted.
	Signed string    `json:"signed"`
	At     time.Time `json:"at"`
	Text   string    `json:"text"`
	Unread bool      `json:"unread,omitempty"`
}

// Messages holds the refusals for reaching a bound, which are this package's only errors once it is open.
var Messages message.Book

// Office is all of the tables.
type Office struct {
	Mail     Mail
	Boards   Boards
	Reports  Reports
	Channels Channels
	Origins  Origins
}

// Open loads the tables.
func Open(w *world.World, saved world.Source) (*Office, error) {
	var err error
	o := &Office{
		Mail: Mail{
			boxes: piles{openTable[[]Post](w, saved, "mail", &err)},
			quotas: quotas{
				Table:          openTable[quota](w, saved, "mail quotas", &err),
				writerHasMost:  lettersInADay,
				addressHasMost: addressLettersInADay,
			},
		},
		Boards: Boards{
			world: w,
			notes: piles{openTable[[]Post](w, saved, "boards", &err)},
			quotas: quotas{
				Table:          openTable[quota](w, saved, "note quotas", &err),
				writerHasMost:  notesInADay,
				addressHasMost: addressNotesInADay,
			},
		},
		Origins: Origins{openTable[string](w, saved, "origins", &err)},
		Reports: Reports{openTable[Report](w, saved, "reports", &err)},
		Channels: Channels{
			lines:  openTable[Post](w, saved, "channel lines", &err),
			counts: openTable[int](w, saved, "channels", &err),
		},
	}
	return o, err
}

// openTable keeps the first error of several calls.
func openTable[V any](w *world.World, saved world.Source, name string, first *error) *world.Table[V] {
	table, err := world.OpenTable[V](w, saved, name)
	if *first == nil {
		*first = err
	}
	return table
}

// Forget removes a deleted character's mailbox, notes and reports. The letters
// that they sent belong to those who got them.
func (o *Office) Forget(body string) {
	o.Mail.boxes.Delete(body)
	o.Mail.quotas.Delete(body)
	o.Boards.quotas.Delete(body)
	for _, board := range o.Boards.notes.Keys() {
		o.Boards.notes.remove(board, func(m Post) bool { return m.Author == body })
	}
	o.Reports.Clear(func(r Report) bool { return r.Author == body })
}

// piles holds a short list of posts, oldest first, under each key.
type piles struct{ *world.Table[[]Post] }

func (p piles) list(key string) []Post {
	list, _ := p.Get(key)
	return list
}

// add numbers a post, and keeps it with at most keep-1 before it.
func (p piles) add(key string, m Post, keep int) int {
	list := p.list(key)
	m.Number = 1
	if len(list) > 0 {
		m.Number = list[len(list)-1].Number + 1
	}
	p.Put(key, slices.Concat(list[max(0, len(list)+1-keep):], []Post{m}))
	return m.Number
}

func (p piles) remove(key string, matches func(Post) bool) (removed int) {
	list := p.list(key)
	rest := slices.DeleteFunc(slices.Clone(list), matches)
	switch {
	case len(rest) == 0:
		p.Delete(key)
	case len(rest) < len(list):
		p.Put(key, rest)
	}
	return len(list) - len(rest)
}

func those(list []Post, matches func(Post) bool) []Post {
	return slices.DeleteFunc(slices.Clone(list), func(m Post) bool { return !matches(m) })
}

func count[T any](list []T, matches func(T) bool) (n int) {
	for _, item := range list {
		if matches(item) {
			n++
		}
	}
	return n
}
