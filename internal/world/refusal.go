package world

import (
	"errors"

	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// Reason says what sort of obstacle refused a change.
type Reason string

// The reasons. Thing, At and By are the Refusal's.
const (
	TooHeavy       Reason = "too heavy" // At is over its capacity
	NoDestination  Reason = "no destination"
	Destroyed      Reason = "destroyed"
	AlreadyThere   Reason = "already there"
	ContainsItself Reason = "would contain itself"
	Vetoed         Reason = "not allowed" // by the script of By
	Fixed          Reason = "fixed in place"
	Alive          Reason = "a living cannot be carried"
	Bulky          Reason = "a vessel cannot be carried"
	OutOfZone      Reason = "a vessel stays in its zone"
	NotAccepted    Reason = "not accepted"
	Crowded        Reason = "too many things in one place"
	TooDeep        Reason = "nested too deeply"
	BeyondCounting Reason = "more than the world can count"
	Indestructible Reason = "cannot be destroyed"

	IsClosed     Reason = "closed"
	IsLocked     Reason = "locked"
	IsOpen       Reason = "open"
	NotCloseable Reason = "does not open or close"
	NotLockable  Reason = "has no lock"
	NotRemovable Reason = "does not come off"
	NotADoor     Reason = "not a loose door"
	NoDoorway    Reason = "no empty doorway"

	NotWearable Reason = "cannot be worn"
	SlotTaken   Reason = "slot taken" // By has it
	NotCarried  Reason = "not carried"
)

// Refusal is a change that the world's rules do not allow. Nothing has changed.
type Refusal struct {
	Reason Reason
	Thing  *Thing // what was acted on
	Count  int64  // how many of it, in a move
	To     Spot   // where it was bound
	At     Spot   // the holder at fault
	By     *Thing // the thing at fault
	// Added is how much the fill At would rise, and Excess how much of that does not fit.
	Added, Excess mass.Mass
	// Message is a script's own words for its veto, or a feature's for a reason of its own.
	Message markup.Text
	// IsOfPack says that the veto is a rule pack's.
	IsOfPack bool
}

func (r *Refusal) Error() string { return string(r.Reason) }

// AsRefusal returns the Refusal in err, or nil.
func AsRefusal(err error) *Refusal {
	refusal, _ := errors.AsType[*Refusal](err)
	return refusal
}

// about names the thing that a refusal concerns, where it does not yet.
func about(t *Thing, err error) error {
	if r := AsRefusal(err); r != nil && r.Thing == nil {
		r.Thing = t
		r.Count = t.count
	}
	return err
}
