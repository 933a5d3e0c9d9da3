package commands

import (
	"cmp"
	"errors"
	"strings"

	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

// WordedRefusal is a refusal that is already in words.
type WordedRefusal struct{ Text markup.Text }

func (r *WordedRefusal) Error() string { return r.Text.String() }

// IsRefusal reports whether an error is one to show a player. Any other is a fault.
func IsRefusal(err error) bool {
	_, isWorded := errors.AsType[*WordedRefusal](err)
	_, isMessage := errors.AsType[message.Filled](err)
	_, isQuestion := errors.AsType[*question](err)
	return isWorded || isMessage || isQuestion || world.AsRefusal(err) != nil
}

// Sentence makes an error that was worded for people into a sentence.
func Sentence(err error) string {
	return strings.TrimSuffix(english.Capitalize(err.Error()), ".") + "."
}

var (
	wentWrong   = messages.Add("refusal.fault", "Something went wrong, so nothing has changed.")
	prevented   = messages.Add("refusal.prevented", "Something prevents that.")
	notForPlace = messages.Add("refusal.not_for_this_place", "This is no place for {object}.")
	alreadyHave = messages.Add("refusal.already_carried", "You already have {object}.")
	intoItself  = messages.Add("refusal.into_itself", "{Object} cannot hold {itself}.")
	isClosed    = messages.Add("refusal.closed", "{Other} {are} closed.")

	// In these the object is what was acted on, and the other is what refused.
	reasons = map[world.Reason]*message.Message{
		world.NoDestination:  messages.Add("refusal.no_destination", "There is nowhere there for {object} to go."),
		world.Destroyed:      messages.Add("refusal.gone", "{Object} {are} no longer there."),
		world.AlreadyThere:   messages.Add("refusal.already_there", "{Object} {are} already there."),
		world.ContainsItself: messages.Add("refusal.into_its_load", "{Object} cannot go there, since {other} {are} part of the load."),
		world.Fixed:          messages.Add("refusal.fixed", "{Object} {are} fixed in place."),
		world.Alive:          messages.Add("refusal.alive", "{Object} would not care to be carried."),
		world.Bulky:          messages.Add("refusal.bulky", "{Object} {are} too big to carry. You might push {it} somewhere, or enter {it}."),
		world.OutOfZone:      messages.Add("refusal.out_of_zone", "{Object} cannot leave this area."),
		world.NotAccepted:    messages.Add("refusal.not_accepted", "{Other} will not take {object}."),
		world.Crowded:        messages.Add("refusal.crowded", "There are too many things there already."),
		world.TooDeep:        messages.Add("refusal.too_deep", "That would be too many things, one inside another."),
		world.BeyondCounting: messages.Add("refusal.beyond_counting", "That is more than the world can count."),
		world.Indestructible: messages.Add("refusal.indestructible", "{Object} cannot be destroyed."),
		world.IsClosed:       isClosed,
		world.IsLocked:       messages.Add("refusal.locked", "{Other} {are} locked."),
		world.IsOpen:         messages.Add("refusal.open", "{Other} {are} open."),
		world.NotCloseable:   messages.Add("refusal.not_closeable", "{Object} {do} not open or close."),
		world.NotLockable:    messages.Add("refusal.no_lock", "{Object} {have} no lock."),
		world.NotRemovable:   messages.Add("refusal.not_removable", "{Object} will not come off."),
		world.NotADoor:       messages.Add("refusal.not_a_loose_door", "Only a door that is off its hinges can be hung."),
		world.NoDoorway:      messages.Add("refusal.no_doorway", "There is no empty doorway there."),
		world.NotWearable:    messages.Add("refusal.not_wearable", "You cannot wear {object}."),
		world.SlotTaken:      messages.Add("refusal.slot_taken", "You would have to remove {other} first."),
		world.NotCarried:     messages.Add("refusal.not_carried", "You are not carrying {object}."),
	}
)

// explain puts an error into words for a player, once what led to it has been undone.
// A question is asked here, and a fault is reported here, once.
func (c *Call) explain(err error) markup.Text {
	if q, asks := errors.AsType[*question](err); asks {
		c.Player.edit().question = q
		c.Player.waiting = nil
		err = q.ask(c)
	} else if refusal := world.AsRefusal(err); refusal != nil {
		err = c.word(refusal)
	} else if filled, ok := errors.AsType[message.Filled](err); ok {
		err = c.Refuse(filled.Message, filled.Words...)
	}
	if worded, ok := errors.AsType[*WordedRefusal](err); ok {
		c.Game.Refusals++
		return worded.Text
	}
	c.Game.reportFaultOf(c.Actor, err)
	return c.About(nil, nil).Render(wentWrong)
}

// asVeto turns a refusal that is in words into one of the world's, which scripts can be handed.
func (c *Call) asVeto(err error) error {
	if !IsRefusal(err) || world.AsRefusal(err) != nil {
		return err
	}
	veto := &world.Refusal{Reason: world.Vetoed}
	if filled, ok := errors.AsType[message.Filled](err); ok && c.Actor != nil {
		veto.Message = c.Render(filled.Message, filled.Words...)
	} else if worded, ok := errors.AsType[*WordedRefusal](err); ok {
		veto.Message = worded.Text
	}
	return veto
}

// word says what is in the way of a change that the world has refused.
func (c *Call) word(r *world.Refusal) error {
	c = c.About(r.Thing, cmp.Or(r.By, r.At.Holder, r.To.Holder))
	if r.Count > 0 {
		c.Count = r.Count
	}
	switch {
	case r.Message.String() != "":
		return &WordedRefusal{r.Message}
	case r.Reason == world.TooHeavy:
		return c.tooHeavy(r)
	case r.Reason == world.NotAccepted && r.To.Holder.IsPlace():
		return c.Refuse(notForPlace)
	case r.Reason == world.AlreadyThere && r.To.Holder == c.Actor:
		return c.Refuse(alreadyHave)
	case r.Reason == world.ContainsItself && r.To.Holder == r.Thing:
		return c.Refuse(intoItself)
	}
	return c.Refuse(cmp.Or(reasons[r.Reason], prevented))
}

var (
	heavyForOther  = messages.Add("heavy.for_another", "{Other} cannot carry that much more.")
	heavyForThere  = messages.Add("heavy.for_there", "There is not room enough there for {object}.")
	heavyForHere   = messages.Add("heavy.for_here", "There is not room enough here for {object}.")
	heavyForUnseen = messages.Add("heavy.for_unseen", "That would be too heavy.")

	heavyForActor = messages.Add("heavy.for_you",
		"{Object} {weigh} {weight}, and you can carry {room}.", "weight", "room")
	heavyForHolder = messages.Add("heavy.for_holder",
		"{Object} {weigh} {weight}, and {other} can take {room}.", "weight", "room")
	heavyForCarrier = messages.Add("heavy.for_you_in_holder",
		"{Inner} {have} room, but you can carry {room}, and {object} {weigh} {weight}.", "weight", "room", "inner")
	heavyForOuter = messages.Add("heavy.for_outer_holder",
		"{Inner} {have} room, but {other} around {them} can take {room}, and {object} {weigh} {weight}.", "weight", "room", "inner", "them")
	heavyForBearer = messages.Add("heavy.for_bearer",
		"{Inner} {have} room, but {other} can take {room}, and {object} {weigh} {weight}.", "weight", "room", "inner")

	someRoom = messages.Add("heavy.some_room", "only {mass} more", "mass")
	noRoom   = messages.Add("heavy.no_room", "no more")
)

// tooHeavy gives figures only where the actor could weigh things for themselves.
func (c *Call) tooHeavy(r *world.Refusal) error {
	holder, eye := r.At.Holder, c.Eye()
	switch {
	case holder != c.Actor && holder.IsLiving():
		return c.Refuse(heavyForOther)
	case r.Thing == nil: // several changes were weighed together
		return c.Refuse(heavyForUnseen)
	case holder != eye.Place && holder.IsRoom():
		return c.Refuse(heavyForThere)
	case holder.IsRoom():
		return c.Refuse(heavyForHere)
	case eye.Sees(holder) < world.Dim:
		return c.Refuse(heavyForUnseen)
	}
	room := noRoom.With()
	// A sliver of room is what rounding pounds to milligrams leaves.
	if left := r.Added - r.Excess; left > r.Added/10_000 {
		room = someRoom.With(left)
	}
	inner := r.To.Holder
	switch {
	case inner != nil && inner != holder && inner != c.Actor && eye.Sees(inner) >= world.Dim:
		return c.tooHeavyFurtherOut(r, room)
	case holder == c.Actor:
		return c.Refuse(heavyForActor, r.Added, room)
	}
	return c.Refuse(heavyForHolder, r.Added, room)
}

// tooHeavyFurtherOut is for a holder that has room, but whose own holder has none.
func (c *Call) tooHeavyFurtherOut(r *world.Refusal, room message.Filled) error {
	look := r.To.Holder.Appearance(nil)
	inner := narrate.Phrase(func(b *markup.Builder) bool {
		b.AddText(look.The)
		return look.IsPlural
	})
	switch {
	case r.At.Holder == c.Actor:
		return c.Refuse(heavyForCarrier, r.Added, room, inner)
	case r.At.Slot != world.In:
		return c.Refuse(heavyForBearer, r.Added, room, inner)
	case look.IsPlural:
		return c.Refuse(heavyForOuter, r.Added, room, inner, "them")
	}
	return c.Refuse(heavyForOuter, r.Added, room, inner, "it")
}
