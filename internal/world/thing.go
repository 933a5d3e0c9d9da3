package world

import (
	"iter"
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
)

// Thing is a room, a boundary, a body or an object. Its template says what it
// can do.
type Thing struct {
	id string
	state

	prev, next *Thing     // its neighbours in its holder
	held       *holding   // nil until something has been in or on it
	influence  *Influence // nil if there is none
	kindIndex  int32      // its position in kind.things
	revision   uint16
	unsaved    bool
	visited    uint64 // the last search that came by
}

// state is all that is saved of a thing.
type state struct {
	kind    *kind
	holder  *Thing
	traits  *traits
	parts   *tree
	vars    *tree
	origin  origin
	arrival uint64 // orders a holder's contents
	count   int64
	used    int64 // Unix seconds
	slot    Slot
	lock    Lock
	use     Use
	lit     bool
	exists  bool
}

// origin names the spawn entry that made a thing.
type origin struct {
	holder *Thing
	rank   int
}

// Slot is one of the ways to be held.
type Slot uint8

// The slots. Their numbers are stored in databases.
const (
	In Slot = iota
	On
	fitted // a vessel's door
	slots
)

// Spot is the inside or the top of a holder.
type Spot struct {
	Holder *Thing
	Slot   Slot
}

// ID returns the id that the thing keeps for life.
func (t *Thing) ID() string { return t.id }

// Template returns its template, or the last that was known of one that is gone.
func (t *Thing) Template() *content.Template { return t.kind.Template }

// Orphaned reports whether its template is gone. Such a room is dormant.
func (t *Thing) Orphaned() bool { return t.kind.missing }

// Exists is false for nil, and once the thing is destroyed or merged away.
func (t *Thing) Exists() bool { return t != nil && t.exists }

// Count is 1 for anything but a stack.
func (t *Thing) Count() int64 { return t.count }

// Arrival grows each time that anything comes into a holder.
func (t *Thing) Arrival() uint64 { return t.arrival }

// Holder is nil for rooms, hung doors, windows and bodies out of play.
func (t *Thing) Holder() *Thing { return t.holder }

// Spot returns where the thing is.
func (t *Thing) Spot() Spot { return Spot{t.holder, t.slot} }

// Inside returns the spot in the thing.
func (t *Thing) Inside() Spot { return Spot{t, In} }

// Top returns the spot on the thing.
func (t *Thing) Top() Spot { return Spot{t, On} }

// IsRoom reports whether it is a room.
func (t *Thing) IsRoom() bool { return t.kind.Kind == content.Room }

// IsVessel reports whether it can be entered.
func (t *Thing) IsVessel() bool { return t.kind.Enterable }

// IsPlace reports whether livings can stand in it.
func (t *Thing) IsPlace() bool { return t.IsRoom() || t.IsVessel() }

// IsPlayer reports whether it is a character's body.
func (t *Thing) IsPlayer() bool { return t.traits != nil && t.traits.Character != nil }

// IsLiving reports whether it is a creature or a body.
func (t *Thing) IsLiving() bool { return t.kind.Living || t.IsPlayer() }

// IsBoundary reports whether it is a window, or a door on its hinges.
func (t *Thing) IsBoundary() bool { return t.isBoundary() }

func (s *state) isBoundary() bool {
	return s.kind.Kind == content.Window || s.kind.Kind == content.Door && (s.holder == nil || s.slot == fitted)
}

// IsContainer reports whether it is an object with an inside. Like a surface,
// that outlasts its removal from the template for as long as it is in use.
func (t *Thing) IsContainer() bool {
	return !t.IsRoom() && !t.IsLiving() && t.Inside().exists()
}

// IsSurface reports whether things can lie on it.
func (t *Thing) IsSurface() bool { return t.Top().exists() }

// IsStack reports whether it has a count.
func (t *Thing) IsStack() bool { return t.count > 1 || t.merges() }

// IsPortable reports whether it is the sort of thing that can be picked up.
func (t *Thing) IsPortable() bool {
	return !t.kind.Fixed && !t.IsLiving() && !t.IsPlace() && !t.IsBoundary()
}

// HasTag reports whether its template has a tag.
func (t *Thing) HasTag(tag string) bool { return slices.Contains(t.kind.Tags, tag) }

// AtOrigin reports whether it stands where it spawned.
func (t *Thing) AtOrigin() bool { return t.holder != nil && t.holder == t.origin.holder }

// Place returns the room or vessel that the thing is in, however deeply, or nil.
func (t *Thing) Place() *Thing { return t.Spot().Place() }

// Root returns the outermost holder, which is the thing itself if it has none.
func (t *Thing) Root() *Thing {
	for t.holder != nil {
		t = t.holder
	}
	return t
}

// InPlay reports whether it is in a room, as opposed to gone, in a dormant room,
// or with a character who has left.
func (t *Thing) InPlay() bool {
	root := t.Root()
	return root.exists && !root.IsPlayer() && (root.IsBoundary() || !root.kind.missing)
}

// Within reports whether the thing is in or on other, however deeply.
func (t *Thing) Within(other *Thing) bool {
	for h := t.holder; h != nil; h = h.holder {
		if h == other {
			return true
		}
	}
	return false
}

// Carrier returns the nearest living that holds the thing, or nil.
func (t *Thing) Carrier() *Thing {
	h := t.holder
	for h != nil && !h.IsLiving() {
		h = h.holder
	}
	return h
}

// Descendants yields all that is in and on the thing, each holder before its
// contents. Nothing may move meanwhile.
func (t *Thing) Descendants() iter.Seq[*Thing] {
	return func(yield func(*Thing) bool) { t.descend(yield) }
}

func (t *Thing) descend(yield func(*Thing) bool) bool {
	if t.held == nil {
		return true
	}
	for slot := range slots {
		for c := t.held.shelves[slot].first; c != nil; c = c.next {
			if !yield(c) || !c.descend(yield) {
				return false
			}
		}
	}
	return true
}

// Place returns the room or vessel that the spot is or lies in, or nil.
func (s Spot) Place() *Thing {
	for s.Holder != nil && (s.Slot != In || !s.Holder.IsPlace()) {
		s = s.Holder.Spot()
	}
	return s.Holder
}

// Things yields what is in the spot, in order of arrival. Nothing may move meanwhile.
func (s Spot) Things() iter.Seq[*Thing] {
	return func(yield func(*Thing) bool) {
		for t := s.read().first; t != nil && yield(t); t = t.next {
		}
	}
}

// Len returns how many things are in the spot, a stack counting as one.
func (s Spot) Len() int { return s.read().size }

func (s Spot) exists() bool {
	if s.Slot == On {
		return s.Holder.kind.Surface || s.Len() > 0
	}
	return s.Holder.kind.Container || s.Len() > 0
}
