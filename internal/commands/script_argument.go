package commands

import (
	"strconv"

	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/world"
)

var (
	notListening   = messages.Add("command.ignored", "{Other} {are} not listening to you.")
	notForThatSlot = messages.Add("command.not_with_that", "You cannot do that with {object}.")
	numberTooLarge = messages.Add("command.number_too_large", "That number is too large.")
	notPlaying     = messages.Add("command.not_playing", `Nobody called "{name}" is playing.`, "name")
)

// checkArgument stands for the needs that a built-in verb would declare.
func (c *Call) checkArgument(slot *Slot, t *world.Thing) error {
	switch {
	case slot.is(Own) && t.Carrier() != c.Actor:
		return notCarried(t)
	case slot.Fit(c, t) == Absurd:
		return c.About(t, nil).Refuse(notForThatSlot)
	case slot.Name == "sight":
		return nil
	}
	return c.requireReach(t)
}

// lotArgument returns all of the call's objects as one argument.
func (c *Call) lotArgument(slot *Slot) (script.Argument, error) {
	for _, r := range c.Objects {
		if err := c.About(nil, nil).checkArgument(slot, r.Thing); err != nil {
			return script.Argument{}, err
		}
	}
	return script.Argument{Ref: c.Objects[0], Lot: c.Objects}, nil
}

// requireListening refuses a thing, which may be nil, whose player ignores the actor.
func (c *Call) requireListening(t *world.Thing) error {
	if t != nil && Ignores(t, c.Actor) {
		return c.About(nil, t).Refuse(notListening)
	}
	return nil
}

// wordArgument returns what a script gets for the words in a slot that takes no things.
func (c *Call) wordArgument(slot *Slot, words string) (script.Argument, error) {
	const largest = 1_000_000_000
	switch slot.Name {
	case "number":
		number, err := strconv.ParseInt(words, 10, 64)
		if err != nil || number > largest {
			return script.Argument{}, c.Refuse(numberTooLarge)
		}
		return script.Argument{Number: number, IsNumber: true}, nil
	case "player":
		if p := c.Game.Player(english.Fold(words)); p != nil {
			return script.Argument{Ref: narrate.Whole(p.Body)}, nil
		}
		if isOneOf(words, "me", "myself", "self") && c.Player != nil {
			return script.Argument{Ref: narrate.Whole(c.Actor)}, nil
		}
		return script.Argument{}, c.Refuse(notPlaying, Clipped(english.Capitalize(words)))
	}
	return script.Argument{Text: words}, nil
}

// fallback is what a line means without the script that has had it first.
type fallback struct {
	command command
	call    Call
	err     error
}

// run does that in the place of c: if c is one of several objects' calls, for its object alone.
func (f *fallback) run(c *Call, isOneOfSeveral bool) error {
	if f.err != nil {
		return f.err
	}
	usual := f.call
	usual.Objects = f.command.objects
	switch {
	case isOneOfSeveral:
		usual.Object = c.Object
		usual.Count = c.Count
		usual.Objects = []narrate.Ref{{Thing: c.Object, Count: c.Count}}
		usual.gathered = c.gathered
	case f.command.runsForEach():
		_ = usual.dispatch(f.command) // the actor has been told, and undoing would take that back
		return nil
	}
	return usual.run(f.command.action)
}
