package posture

import (
	"cmp"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/world"
)

// The postures, as builders write them and databases hold them.
const (
	standing = "standing"
	sitting  = "sitting"
	lying    = "lying"
	sleeping = "sleeping"
)

var postures = []string{standing, sitting, lying, sleeping}

var postureKey = &content.Key[string]{
	Name:  "posture",
	Shape: content.Choice(postures...),
	Help:  "How a living starts: standing (the default), sitting, lying or sleeping. A sleeper does not wander.",
	Needs: content.NeedsLiving,
	Kept:  true,
}

// position is a posture and its seat, which is nil for the ground.
type position struct {
	posture string
	seat    *world.Thing
}

// record is a position as it is saved. It says where it was taken up, so that whatever
// moves the living or the seat ends it without having to know of posture.
type record struct {
	Posture     string `json:"posture"`
	Place       string `json:"place,omitempty"` // a thing's id, as Seat is
	Seat        string `json:"seat,omitempty"`
	SeatArrival uint64 `json:"seat_arrival,omitempty"`
}

// savedPosition is absent from a living who is as their template has it.
var savedPosition = world.NewShownPart[record]("posture")

// anyWasSaved spares a game in which nobody has a saved position from looking for any. It is never unset.
var anyWasSaved = commands.NewState(func(g *commands.Game, _ world.Source) (*bool, error) {
	return new(savedPosition.WasLoaded(g.World)), nil
})

func writtenPosture(t *world.Thing) string { return cmp.Or(postureKey.Of(t.Template()), standing) }

// isAsleep holds wherever a sleeper is taken.
func isAsleep(t *world.Thing) bool {
	if saved, ok := savedPosition.Get(t); ok {
		return saved.Posture == sleeping
	}
	return t.IsLiving() && writtenPosture(t) == sleeping
}

// positionOf returns how a living is placed just now.
func positionOf(w *world.World, living *world.Thing) position {
	saved, ok := savedPosition.Get(living)
	switch {
	case !ok:
		return position{posture: writtenPosture(living)}
	case !saved.isLeftBy(living):
		return position{saved.Posture, saved.seatUnder(w, living)}
	case saved.Posture == sleeping:
		return position{posture: sleeping}
	}
	return position{posture: standing}
}

// isLeftBy reports whether the living is now in another place. Logging out is not leaving.
func (r record) isLeftBy(living *world.Thing) bool {
	return r.Place != "" && living.Holder() != nil && living.Holder().ID() != r.Place
}

// seatUnder returns nil if the seat has been moved or destroyed, or has seats no more.
func (r record) seatUnder(w *world.World, living *world.Thing) *world.Thing {
	seat := w.Thing(r.Seat)
	if seat == nil || !isSeat(seat) {
		return nil
	}
	if seat == living.Holder() || seat.Arrival() == r.SeatArrival {
		return seat
	}
	return nil
}

// place puts the actor in a position, and tells nobody.
func place(c *commands.Call, next position) {
	wasAsleep := isAsleep(c.Actor)
	if next == (position{posture: writtenPosture(c.Actor)}) {
		savedPosition.Clear(c.World, c.Actor)
	} else {
		savedPosition.Set(c.World, c.Actor, recordOf(c.Actor, next))
		*anyWasSaved.Of(c.Game) = true
	}
	if c.Player == nil || wasAsleep == isAsleep(c.Actor) {
		return
	}
	c.Player.NoteSight()
	if wasAsleep {
		lookAroundAfterwards(c)
	}
}

func recordOf(living *world.Thing, p position) record {
	saved := record{Posture: p.posture}
	if p.posture != standing && living.Holder() != nil {
		saved.Place = living.Holder().ID()
	}
	if p.seat != nil {
		saved.Seat = p.seat.ID()
		saved.SeatArrival = p.seat.Arrival()
	}
	return saved
}

var postureChanged = &commands.Event{
	Name: "posture_changed",
	Help: "The actor has another posture or seat. The object is the seat that they have taken, or else left, " +
		"and the other is whoever woke them. Each field is standing, sitting, lying or sleeping.",
	Fields: []string{"before", "now"},
}

// changeTo puts the actor in a position, and lets listeners refuse that.
func changeTo(c *commands.Call, next position) error {
	before := positionOf(c.World, c.Actor)
	place(c, next)
	return emitChange(c, before, nil)
}

// emitChange comes after place. waker may be nil.
func emitChange(c *commands.Call, before position, waker *world.Thing) error {
	now := positionOf(c.World, c.Actor)
	return c.About(cmp.Or(now.seat, before.seat), waker).Emit(postureChanged, fieldsOf(before.posture, now.posture))
}

func fieldsOf(before, now string) commands.Fields {
	return commands.Fields{"before": before, "now": now}
}
