package commands

import (
	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Verb declares one action, with all the ways to say it.
type Verb struct {
	// Name is how help lists it, how listeners hear it, and how Call.Do finds it.
	Name string
	// Grammar holds patterns of words and <slots>. A verb without any can only be handed over to.
	Grammar []string
	// Marks are characters that stand for its name at the start of a line.
	Marks string
	Help  string

	// Role is the least that may use it. To anyone else it does not exist.
	Role  account.Role
	Needs Needs

	// Exact verbs must be typed in full, because a slip would cost something.
	Exact bool
	// A verb that Yields gives its word up to an exit of that name.
	Yields bool
	// No script can bar an Essential verb: if one tries, the verb runs again without scripts.
	// But a rule pack may refuse one that is no Aside.
	Essential bool
	// An Aside is the player's doing and not the character's, as a setting is. Nothing
	// Hinders it, and no script can have a player do it. Staff's verbs all are.
	Aside bool

	Menu Menu

	// Run acts on one object. An error undoes all that it did and said.
	Run func(c *Call) error
}

// firstWords returns the words that the verb's patterns start with.
func (v *Verb) firstWords() (words []string) {
	for _, source := range v.Grammar {
		// A bad pattern is reported when the lexicon is made.
		if pattern, err := grammar.Compile(source); err == nil {
			words = append(words, pattern.Elements[0].Words...)
		}
	}
	return words
}

// Needs is what dispatch checks before an action, whether it was typed or handed over.
// A need for the object or the other holds if the call has none. APlayer heads the list.
type Needs uint8

// The needs.
const (
	// APlayer refuses a creature that a script has set to act.
	APlayer Needs = 1 << iota
	// AVoice refuses a muted player. It is for verbs by which their own words reach others.
	AVoice
	// ObjectCarried refuses what the actor does not have, at any depth.
	ObjectCarried
	// ObjectInReach refuses what is shut away, or held by someone else.
	ObjectInReach
	OtherCarried
	OtherInReach

	// ObjectToHand is both: carried, and not shut away.
	ObjectToHand = ObjectCarried | ObjectInReach
	OtherToHand  = OtherCarried | OtherInReach
)

var (
	notAPlayer  = messages.Add("need.player", "Only a player can do that.")
	notAllowed  = messages.Add("need.role", "You are not allowed to do that.")
	muted       = messages.Add("need.voice", "You are muted{terms}", "terms")
	heldByOther = messages.Add("need.reach", "{Other} {have} {object}, out of your reach.")
)

// Require returns the refusal for the first need that is not met, or nil. Verbs declare
// their needs; this is for those that only some uses of a verb have.
func (c *Call) Require(needs Needs) error {
	if needs&APlayer != 0 && c.Player == nil {
		return c.Refuse(notAPlayer)
	}
	if needs&AVoice != 0 && c.Player != nil {
		if mute := c.Player.Account().Mute; mute.Holds(c.World.Now()) {
			return c.Refuse(muted, mute.Terms(c.World.Now()))
		}
	}
	if err := c.requireOf(c.Object, needs&ObjectCarried != 0, needs&ObjectInReach != 0); err != nil {
		return err
	}
	return c.requireOf(c.Other, needs&OtherCarried != 0, needs&OtherInReach != 0)
}

func (c *Call) requireOf(t *world.Thing, carried, inReach bool) error {
	switch {
	case t == nil:
		return nil
	case carried && t.Carrier() != c.Actor:
		return notCarried(t)
	case inReach:
		return c.requireReach(t)
	}
	return nil
}

func notCarried(t *world.Thing) error {
	return &world.Refusal{Reason: world.NotCarried, Thing: t, Count: t.Count()}
}

func (c *Call) requireReach(t *world.Thing) error {
	eye := world.Eye{Viewer: c.Actor, Place: c.Place()} // reach needs no light
	barrier := eye.Barrier(t)
	switch {
	case barrier == nil || t == c.Actor:
		return nil
	case barrier.IsLiving():
		return c.About(t, barrier).Refuse(heldByOther)
	}
	return &world.Refusal{Reason: world.IsClosed, Thing: t, By: barrier.Gate()}
}
