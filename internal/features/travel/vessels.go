package travel

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

var (
	climbsInto    = messages.Add("enter.done", "{Actor} {climb} into {the object}.")
	climbsIn      = messages.Add("enter.arrive", "{A actor} {climb} in.")
	noWayIn       = messages.Add("enter.no_way", "You see no such way in. <link>EXITS</link> lists the ways on from here.")
	alreadyInside = messages.Add("enter.already", "You are already in {object}.")
	onlyAWindow   = messages.Add("enter.window", "You can look through {object}, but not pass through {it}.")
	noSeat        = messages.Add("enter.no_seat", "You cannot get onto {object}.")
	noVessel      = messages.Add("enter.no_vessel", "You cannot get into {object}.")
)

const gettingOn = "get|step|hide on <vessel>"

var enter = &commands.Verb{
	Name: "enter",
	Grammar: []string{
		"enter|board <vessel>",
		"enter <exit>",
		"enter <text>",
		"get|step|hide in|into|inside <vessel>",
		gettingOn,
		"get|step|climb|go back in|into <vessel>",
		"enter|in|inside",
		"go|get in|inside",
	},
	Help:  "Get into a wardrobe, a boat or anything else with room for you.",
	Needs: commands.ObjectInReach,
	Menu:  commands.Menu{ForThings: func(c *commands.Call) bool { return c.Object.IsVessel() && c.Object != c.Place() }},
	Run: func(c *commands.Call) error {
		eye := c.Eye()
		exit, found := wayMeant(c)
		switch {
		case found:
		case c.Object != nil && (fitVessel(c, c.Object) > commands.Absurd || isMeant(c, c.Object)):
			return board(c, c.Object)
		case c.Text == "":
			occupants := eye.Place.Occupants()
			if i := slices.IndexFunc(occupants, (*world.Thing).IsVessel); i >= 0 && eye.Band >= world.Dim {
				return board(c, occupants[i])
			}
			exit, found = wayIn(eye)
		}
		if !found {
			return c.Refuse(noWayIn)
		}
		return goBy(c, exit)
	},
}

func fitVessel(_ *commands.Call, t *world.Thing) commands.Fitness {
	if t.IsBoundary() {
		return commands.Fair
	}
	return commands.AptIf(t.IsVessel())
}

// board takes the actor into a vessel, for which its door may stand.
func board(c *commands.Call, vessel *world.Thing) error {
	if vessel.IsBoundary() && vessel.Holder() != nil {
		vessel = vessel.Holder()
	}
	c = c.About(vessel, nil)
	switch {
	case vessel == c.Place():
		return c.Refuse(alreadyInside)
	case vessel.Template().Kind == content.Window:
		return c.Refuse(onlyAWindow)
	case !vessel.IsVessel() && c.Pattern == gettingOn:
		return c.Refuse(noSeat)
	case !vessel.IsVessel():
		return c.Refuse(noVessel)
	}
	if err := setOff(c); err != nil {
		return err
	}
	c.Tell(climbsInto)
	leaveTrail(c, world.Exit{To: vessel})
	if err := c.World.Board(c.Actor, vessel); err != nil {
		return err
	}
	c.TellOthers(climbsIn)
	commands.Arrive(c)
	return nil
}

var outWhichWay = messages.Add("out.which_way", "Say which way. <link>EXITS</link> lists the ways on from here, and QUIT leaves the game.")

var dropInstead = messages.Add("out.carried", "To leave {object} here, DROP {it}.")

// heldAndNamed returns what "leave key" is about, unless the word is the place's too.
func heldAndNamed(c *commands.Call) *world.Thing {
	words := grammar.Tokenize(nil, c.Text)
	if len(words) == 0 || len(words) > commands.MaxNounWords || namesWholly(words, c.Place().Appearance(nil)) {
		return nil
	}
	for t := range c.Actor.Inside().Things() {
		if likeness, _ := commands.Match(t.Appearance(nil), words); likeness.Whole && likeness.Head {
			return t
		}
	}
	return nil
}

var leave = &commands.Verb{
	Name: "out",
	Grammar: []string{
		"out|leave|exit|disembark",
		"get|climb|step|go out|outside",
		"climb|step|go off",
		"get|climb|step out|off of <text>",
		"leave|exit <text>",
	},
	Help: "Get out of what you have entered, or of a room with one exit.",
	Menu: commands.Menu{ForPlace: func(c *commands.Call) bool { return c.Place().IsVessel() || c.Eye().Band == world.Black }},
	Run: func(c *commands.Call) error {
		if held := heldAndNamed(c); held != nil {
			return c.About(held, nil).Refuse(dropInstead)
		}
		exit, ok := wayOut(c.Eye())
		if !ok {
			return c.Refuse(outWhichWay)
		}
		return goBy(c, exit)
	},
}

var (
	pushed       = messages.Add("push.done", "You push {object} {exit}.", "exit")
	pushBoundary = messages.Add("push.boundary", "You could OPEN or CLOSE {object}.")
	pushPortable = messages.Add("push.portable", "That gets {object} nowhere. You could try to GET {it}.")
	doesNotBudge = messages.Add("push.fixed", "{Object} {do} not budge.")
	notBeside    = messages.Add("push.not_beside", "You would have to stand beside {object} to push {it}.")
	pushWhichWay = messages.Add("push.which_way", `Say which way, as in "push {keyword} north".`, "keyword")

	pushesAway = messages.Add("push.leave", "{Actor} {push} {object} {way}.", "way")
	pushing    = passage{
		leaves:  pushesAway,
		climbs:  pushesAway,
		arrives: messages.Add("push.arrive", "{A actor} {arrive}, pushing {a object}."),
		from:    messages.Add("push.arrive_from", "{A actor} {arrive} {whence}, pushing {a object}.", "whence"),
	}
)

const toPush = "push|shove|drag|pull|move|roll"

var push = &commands.Verb{
	Name: "push",
	Grammar: []string{
		toPush + " <vessel> <exit>",
		toPush + " <vessel> to|through <exit>",
		toPush + " <vessel>",
	},
	Help: "Push something that is too big to carry through an exit, and follow it.",
	Menu: commands.Menu{ForThings: couldPush},
	Run: func(c *commands.Call) error {
		if err := checkPush(c); err != nil {
			return err
		}
		if err := setOff(c); err != nil {
			return err
		}
		c.TellActor(pushed, c.Exit.Name)
		pushing.tellDeparture(c, c.Exit)
		leaveTrail(c, c.Exit)
		if err := moveVessel(c); err != nil {
			return err
		}
		if err := c.World.Traverse(c.Actor, c.Exit); err != nil {
			return err
		}
		pushing.tellArrival(c, c.Exit)
		commands.Arrive(c)
		return nil
	},
}

func checkPush(c *commands.Call) error {
	switch vessel := c.Object; {
	case vessel.IsBoundary():
		return c.Refuse(pushBoundary)
	case vessel.IsPortable():
		return c.Refuse(pushPortable)
	case !vessel.IsVessel() || vessel.Template().Fixed:
		return c.Refuse(doesNotBudge)
	case vessel.Holder() != c.Place():
		return c.Refuse(notBeside)
	case c.Exit.Name == "":
		return c.Refuse(pushWhichWay, keywordFor(c.Eye(), vessel))
	case c.Exit.From != c.Place():
		return c.Refuse(noExit)
	}
	return checkExit(c, c.Exit)
}

// keywordFor returns a word by which a viewer can name a thing.
func keywordFor(eye world.Eye, t *world.Thing) string {
	if eye.Sees(t) < world.Dim {
		return narrate.Shape(t)
	}
	return t.Appearance(eye.Place).Primary
}

var (
	driven      = messages.Add("drive.done", "{Actor} {take} {the object} {exit}.", "exit")
	notAboard   = messages.Add("drive.not_aboard", "You would have to ENTER something first.")
	notDrivable = messages.Add("drive.not_drivable", "{Object} cannot be driven, though {it} might be pushed from outside.")

	driving = passage{
		leaves:  messages.Add("drive.leave", "{The object} {leave} {way}.", "way"),
		climbs:  messages.Add("drive.up_or_down", "{The object} {go} {way}.", "way"),
		arrives: messages.Add("drive.arrive", "{A object} {arrive}."),
		from:    messages.Add("drive.arrive_from", "{A object} {arrive} {whence}.", "whence"),
	}
)

var drive = &commands.Verb{
	Name: "drive",
	Grammar: []string{
		"drive|row|sail|steer|paddle|ride <exit>",
		"drive|row|sail|steer|paddle|ride <vessel> <exit>",
	},
	Help: "From inside a boat, a cart or the like, take it through an exit.",
	Menu: commands.Menu{ForThings: commands.Never, Entries: courses},
	Run: func(c *commands.Call) error {
		vessel := c.Place()
		if !vessel.IsVessel() {
			return c.Refuse(notAboard)
		}
		c = c.About(vessel, nil)
		switch {
		case !vessel.Template().Drivable:
			return c.Refuse(notDrivable)
		case c.Exit.From != vessel.Place():
			return c.Refuse(noExit)
		}
		if err := checkExit(c, c.Exit); err != nil {
			return err
		}
		c.Tell(driven, c.Exit.Name)
		driving.tellDeparture(c, c.Exit)
		if err := moveVessel(c); err != nil {
			return err
		}
		driving.tellArrival(c, c.Exit)
		return nil
	},
}

var lurches = messages.Add("push.inside", "{The object} {lurch} and {move}.")

var carriedAlong = &commands.Event{
	Name: "carried_along",
	Help: "The actor, a player, is in the object, a vessel that has been pushed or driven to another place.",
}

// moveVessel takes the call's object through its exit, and lets the passengers know.
func moveVessel(c *commands.Call) error {
	vessel := c.Object
	if err := c.World.Traverse(vessel, c.Exit); err != nil {
		return err
	}
	if c.Place() != vessel {
		c.TellIn(vessel, narrate.Audience{Senses: markup.AllSenses}, lurches)
	}
	for _, passenger := range slices.Clone(vessel.Occupants()) {
		if !passenger.IsPlayer() {
			continue
		}
		if err := c.Game.Call(passenger).About(vessel, nil).Emit(carriedAlong, nil); err != nil {
			return err
		}
	}
	return nil
}
