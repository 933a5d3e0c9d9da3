package posture

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/world"
)

var seatsKey = &content.Key[int64]{
	Name:  "seats",
	Shape: content.Whole(0),
	Help:  "How many can sit, lie or sleep on it at once.",
	Needs: content.Need{What: "a thing that is not living", Met: func(t *content.Template) bool { return !t.Living }},
	Kept:  true,
}

func isSeat(t *world.Thing) bool { return seatsKey.Of(t.Template()) > 0 }

// seatsOn returns how many can use count of a stack.
func seatsOn(t *world.Thing, count int64) int64 {
	const plenty = 1 << 30 // keeps the product from overflowing
	return seatsKey.Of(t.Template()) * min(count, plenty)
}

// sittersOn returns all who sit, lie or sleep on a thing.
func sittersOn(w *world.World, seat *world.Thing) (sitters []*world.Thing) {
	around := seat.Holder()
	if seat.IsVessel() {
		around = seat
	}
	if around == nil || !isSeat(seat) {
		return nil
	}
	for _, t := range around.Occupants() {
		if positionOf(w, t).seat == seat {
			sitters = append(sitters, t)
		}
	}
	return sitters
}

func fitSeat(c *commands.Call, t *world.Thing) commands.Fitness {
	switch {
	case isSeat(t) && checkSeat(c, t) == nil:
		return commands.Apt
	case isSeat(t) || t.IsVessel():
		return commands.Fair
	}
	return commands.Absurd
}

var (
	notASeat    = messages.Add("seat.none", "You cannot sit or lie on {object}.")
	notOnGround = messages.Add("seat.not_on_ground", "{Object} would have to be on the ground here first.")
	notAboard   = messages.Add("seat.not_aboard", "You would have to get into {object} first.")
	seatIsFull  = messages.Add("seat.full", "There is no room left on {object}.")
)

// checkSeat returns why the actor cannot use a thing as their seat, or nil.
func checkSeat(c *commands.Call, seat *world.Thing) error {
	c = c.About(seat, nil)
	switch {
	case !isSeat(seat):
		return c.Refuse(notASeat)
	case seat.IsVessel() && seat != c.Actor.Holder():
		return c.Refuse(notAboard)
	case !seat.IsVessel() && seat.Spot() != c.Actor.Spot():
		return c.Refuse(notOnGround)
	case int64(len(othersOn(c, seat))) >= seatsOn(seat, seat.Count()):
		return c.Refuse(seatIsFull)
	}
	return nil
}

func othersOn(c *commands.Call, seat *world.Thing) []*world.Thing {
	return slices.DeleteFunc(sittersOn(c.World, seat), func(t *world.Thing) bool { return t == c.Actor })
}

var seatIsInUse = messages.Add("seat.in_use", "{Other} {are} on {the object}.")

// clearSeat keeps a seat from being picked up from under someone else. The actor gets up from their own.
func clearSeat(c *commands.Call) error {
	seat := c.Object
	if seat == nil || !isSeat(seat) || !seat.IsPortable() {
		return nil
	}
	others := othersOn(c, seat)
	seatsLeft := seatsOn(seat, seat.Count()-c.Count)
	switch {
	case int64(len(others)) > seatsLeft:
		return c.About(seat, others[0]).Refuse(seatIsInUse)
	case int64(len(others)) == seatsLeft && positionOf(c.World, c.Actor).seat == seat:
		return standFirst(c)
	}
	return nil
}

// reviewPlaces brings the saved positions around players up to date, since scripts, staff and
// reloads can move anyone and do anything to a seat. Elsewhere, that waits until a player comes.
func reviewPlaces(g *commands.Game, witnesses []*commands.Player) {
	if !*anyWasSaved.Of(g) {
		return
	}
	var reviewed *world.Thing
	for _, p := range witnesses {
		around := p.Body.Holder()
		if around != nil && around != reviewed {
			reviewPlace(g, around)
			reviewed = around
		}
	}
}

// reviewOnArrival comes before a player is shown their place, since their seat may have been taken while they were away.
func reviewOnArrival(c *commands.Call) error {
	if savedPosition.Of(c.Actor).Seat != "" && c.Actor.Holder() != nil {
		reviewPlace(c.Game, c.Actor.Holder())
	}
	return nil
}

func reviewPlace(g *commands.Game, around *world.Thing) {
	for _, living := range outOfPosition(g.World, around) {
		_ = g.Attempt(living, leavePosition) // it refuses nothing
	}
}

// outOfPosition returns those in a place whose saved position no longer holds. A seat
// with too many on it keeps those who came to the place first.
func outOfPosition(w *world.World, around *world.Thing) (livings []*world.Thing) {
	taken := map[*world.Thing]int64{}
	for _, t := range around.Occupants() {
		saved, ok := savedPosition.Get(t)
		if !ok || saved.Seat == "" && !saved.isLeftBy(t) {
			continue
		}
		seat := positionOf(w, t).seat
		if seat == nil || taken[seat] >= seatsOn(seat, seat.Count()) {
			livings = append(livings, t)
		} else {
			taken[seat]++
		}
	}
	return livings
}

var unseated = messages.Add("seat.lost", "{Actor} {are} left without a seat.")

// leavePosition stands up an actor who has been moved while awake, and leaves any other on the ground.
func leavePosition(c *commands.Call) error {
	saved, ok := savedPosition.Get(c.Actor)
	if !ok || !c.Actor.Exists() {
		return nil // a listener to an earlier change has seen to it
	}
	if !saved.isLeftBy(c.Actor) {
		c.Tell(unseated)
	}
	next := position{posture: positionOf(c.World, c.Actor).posture}
	place(c, next)
	if next.posture != saved.Posture || saved.Seat != "" {
		c.About(c.World.Thing(saved.Seat), nil).Report(postureChanged, fieldsOf(saved.Posture, next.posture))
	}
	return nil
}
