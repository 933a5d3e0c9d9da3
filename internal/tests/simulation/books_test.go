package simulation

import (
	"fmt"
	"maps"
	"time"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/world"
)

// books is the test's own account of what the game owes. A crash takes it back to the last commit.
type books struct {
	// liquid is the millilitres that there should be of each.
	liquid map[string]int64
	// promises holds the calls of `later` that have yet to run, by their tickets.
	promises map[int64]promise
	// lastDusk is the last day whose dusk has been accounted for, if isDuskKnown.
	lastDusk    int64
	isDuskKnown bool
}

type promise struct {
	due time.Time
	// owner is the id of the thing whose script made it, or "" for the pack.
	owner string
	// renames is how often its template had been renamed by then.
	renames int
}

func (b books) clone() books {
	b.liquid = maps.Clone(b.liquid)
	b.promises = maps.Clone(b.promises)
	return b
}

// bookkeeper is the feature through which the game and its scripts write in the books.
func (s *run) bookkeeper() commands.Feature {
	return commands.Feature{
		Name: "bookkeeper",
		Listeners: []commands.Listener{
			{To: "poured", On: s.notePouring},
			{To: "drank", On: s.noteDrinking},
		},
		Functions: []commands.Function{
			{Signature: "promise(seconds, owner=None)", Run: s.promise},
			{Signature: "redeem(ticket)", Run: s.redeem},
			{Signature: "note_dusk()", Run: s.noteDusk},
			{Signature: "note_liquid(name, gain)", Run: s.noteScriptsLiquid},
		},
	}
}

// promise returns the ticket that a call of `later` is to redeem.
func (s *run) promise(c *commands.Call, args script.Args) (any, error) {
	var delay time.Duration
	var owner *world.Thing
	if err := args.Unpack(&delay, &owner); err != nil {
		return nil, err
	}
	made := promise{due: s.now.Add(delay), renames: s.edition.renames}
	if owner != nil {
		made.owner = owner.ID()
	}
	s.tickets++
	ticket := s.tickets
	s.books.promises[ticket] = made
	c.World.OnUndo(func() { delete(s.books.promises, ticket) })
	return ticket, nil
}

// redeem is never undone, since a call that fails is used up too.
func (s *run) redeem(_ *commands.Call, args script.Args) (any, error) {
	var number float64
	if err := args.Unpack(&number); err != nil {
		return nil, err
	}
	ticket := int64(number)
	switch made, isOwed := s.books.promises[ticket]; {
	case !isOwed:
		s.complaint = fmt.Errorf("call %d of later has run again, or though it was undone", ticket)
	case made.due.After(s.now):
		s.complaint = fmt.Errorf("call %d of later has run %v early", ticket, made.due.Sub(s.now))
	}
	delete(s.books.promises, ticket)
	s.tally["later"]++
	return nil, nil
}

// checkPromises is for when the game has done all that is due.
func (s *run) checkPromises() error {
	for ticket, made := range s.books.promises {
		if !s.mayWait(made) && !made.due.After(s.now) {
			return fmt.Errorf("call %d of later is %v overdue", ticket, s.now.Sub(made.due))
		}
	}
	return nil
}

// mayWait reports whether a call's script is missing, or its thing is out of play.
func (s *run) mayWait(made promise) bool {
	if made.owner == "" {
		return s.edition.on("lose pack")
	}
	owner := s.game.World.Thing(made.owner)
	if owner == nil {
		return s.edition.on("lose kit") || s.edition.renames < made.renames
	}
	return s.edition.on("lose kit") || !owner.InPlay()
}
