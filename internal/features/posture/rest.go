package posture

import (
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

// bySeat is a sentence for the ground, for a seat, and for a vessel with seats.
type bySeat struct{ ground, on, in *message.Message }

func (m bySeat) of(seat *world.Thing) *message.Message {
	switch {
	case seat == nil:
		return m.ground
	case seat.IsVessel():
		return m.in
	}
	return m.on
}

var settlesDown = map[string]bySeat{
	sitting: {
		messages.Add("sit.done", "{Actor} {sit} down."),
		messages.Add("sit.on", "{Actor} {sit} down on {the object}."),
		messages.Add("sit.in", "{Actor} {sit} down in {the object}."),
	},
	lying: {
		messages.Add("lie.done", "{Actor} {lie} down."),
		messages.Add("lie.on", "{Actor} {lie} down on {the object}."),
		messages.Add("lie.in", "{Actor} {lie} down in {the object}."),
	},
	sleeping: {
		messages.Add("sleep.done", "{Actor} {go} to sleep."),
		messages.Add("sleep.on", "{Actor} {go} to sleep on {the object}."),
		messages.Add("sleep.in", "{Actor} {go} to sleep in {the object}."),
	},
}

var (
	sitsUp    = messages.Add("sit.up", "{Actor} {sit} up.")
	alreadySo = map[string]*message.Message{
		standing: messages.Add("stand.already", "You are already standing."),
		sitting:  messages.Add("sit.already", "You are already sitting."),
		lying:    messages.Add("lie.already", "You are already lying down."),
	}
)

// The ends of the patterns that say where. A pattern with none means where one is.
const (
	onASeat     = " on|in|onto|into|upon|inside <seat>"
	onGround    = " on|upon floor|ground"
	onTheGround = " on|upon the floor|ground"
	beside      = " at|by|beside|near|with|under <sight>"
	nextTo      = " next to <sight>"
)

// withPlaces returns the patterns for each start of a command, alone and with each way to say where.
func withPlaces(starts ...string) (patterns []string) {
	for _, start := range starts {
		for _, end := range []string{"", onASeat, onGround, onTheGround, beside, nextTo} {
			patterns = append(patterns, start+end)
		}
	}
	return patterns
}

var sit = &commands.Verb{
	Name: "sit",
	Grammar: append(withPlaces("sit|rest", "sit down"),
		"sit|rest <seat>",
		"sit up|here",
		"take a seat",
	),
	Help:   "Sit down, on the ground or on a seat. Walking stands you up again.",
	Yields: true,
	Menu:   commands.Menu{ForThings: isFreeSeat},
	Run:    func(c *commands.Call) error { return settleDown(c, sitting) },
}

var lie = &commands.Verb{
	Name: "lie",
	Grammar: append(withPlaces("lie", "lie|lay down"),
		"lay"+onASeat,
		"lie <seat>",
		"lie here|back",
	),
	Help:   "Lie down, on the ground or on a seat or a bed.",
	Yields: true,
	Menu:   commands.Menu{ForThings: isFreeSeat},
	Run:    func(c *commands.Call) error { return settleDown(c, lying) },
}

var sleep = &commands.Verb{
	Name: "sleep",
	Grammar: append(withPlaces("sleep|nap"),
		"sleep|nap <seat>",
		"sleep here",
		"go to sleep",
		"go to sleep"+onASeat,
		"fall asleep",
		"take a nap",
	),
	Help:   "Go to sleep. You see and hear nothing around you until you WAKE, but tells and channels still reach you.",
	Yields: true,
	Menu:   commands.Menu{ForThings: commands.Never},
	Run:    func(c *commands.Call) error { return settleDown(c, sleeping) },
}

func isFreeSeat(c *commands.Call) bool { return fitSeat(c, c.Object) == commands.Apt }

func settleDown(c *commands.Call, posture string) error {
	if vessel := c.Object; namesASeat(c) && vessel.IsVessel() && vessel != c.Place() {
		err := c.About(vessel, nil).Do("enter")
		// Of a vessel without seats, "sit in" means no more than "get in".
		if err != nil || c.Place() != vessel || posture == sitting && !isSeat(vessel) {
			return err
		}
	}
	before := positionOf(c.World, c.Actor)
	next := position{posture, seatMeant(c, before.seat)}
	if next == before {
		return c.Refuse(alreadySo[posture])
	}
	if next.seat != nil {
		if err := checkSeat(c, next.seat); err != nil {
			return err
		}
	}
	told := settlesDown[posture].of(next.seat)
	if before == (position{lying, next.seat}) && posture == sitting {
		told = sitsUp
	}
	c.About(next.seat, nil).Tell(told)
	return changeTo(c, next)
}

func patternEndsIn(c *commands.Call, ends ...string) bool {
	return slices.ContainsFunc(ends, func(end string) bool { return strings.HasSuffix(c.Pattern, end) })
}

func namesASeat(c *commands.Call) bool { return c.Object != nil && !patternEndsIn(c, beside, nextTo) }

// seatMeant returns what the command asks for as a seat, or nil for the ground.
func seatMeant(c *commands.Call, current *world.Thing) *world.Thing {
	named := c.Object
	switch {
	case patternEndsIn(c, onGround, onTheGround):
		return nil
	case named == nil && current == nil && fitSeat(c, c.Place()) == commands.Apt:
		return c.Place()
	case named == nil:
		return current
	case named == c.Place() && !isSeat(named):
		return nil
	case namesASeat(c) || isSeat(named):
		return named
	}
	return positionOf(c.World, named).seat // that of whomever one sits beside
}

// getOntoSeat takes "get on the bench" and "get into bed" for sitting there.
func getOntoSeat(c *commands.Call) error {
	if c.Object == nil || !isSeat(c.Object) || c.Object.IsVessel() {
		return nil
	}
	return doInstead(c.About(c.Object, nil), "sit")
}

// doInstead is for a listener that hands its action over to another.
func doInstead(c *commands.Call, action string) error {
	if err := c.Do(action); err != nil {
		return err
	}
	return commands.ErrDone
}
