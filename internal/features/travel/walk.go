package travel

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/world"
)

var (
	noExit     = messages.Add("go.no_exit", "There is no exit in that direction.")
	unbuilt    = messages.Add("go.draft", "That way is still being built.")
	inAVessel  = messages.Add("go.in_vessel", "You are in {object}. The way to leave is <link>OUT</link>.")
	climbedOut = messages.Add("go.climb_out", "{Actor} {climb} out of {the object}.")

	onFoot = passage{
		leaves:  messages.Add("go.leave", "{Actor} {leave} {way}.", "way"),
		climbs:  messages.Add("go.up_or_down", "{Actor} {go} {way}.", "way"),
		arrives: messages.Add("go.arrive", "{A actor} {arrive}."),
		from:    messages.Add("go.arrive_from", "{A actor} {arrive} {whence}.", "whence"),
	}
)

const (
	toGo = "go|run|head|climb|crawl|slide"

	goingTo   = toGo + " to|towards <vessel>"
	goingFar  = toGo + " to|into|towards <text>"
	goingInto = toGo + " through|into|in <vessel>"
)

var walk = &commands.Verb{
	Name: "go",
	Grammar: []string{
		toGo + "|walk|move <exit>",
		toGo + "|walk to|through|into|along <exit>",
		goingInto,
		goingTo,
		"walk through|into|in <vessel>",
		goingFar,
		toGo + " <exit> <text>",
		toGo + " <vessel>",
		toGo + " <text>",
	},
	Help: `Leave by an exit. Its name alone will do: "north", "n", "up", "passage".`,
	Menu: commands.Menu{ForThings: hangsInAnExit, Entries: waysInTheDark},
	Run: func(c *commands.Call) error {
		exit, found := wayMeant(c)
		if !found {
			return goWithoutExit(c)
		}
		c.Exit = exit
		switch place := c.Place(); {
		case !place.IsVessel() || exit.From == place:
			return walkThrough(c, exit)
		case place.Template().Drivable:
			return c.Do("drive")
		default:
			return c.About(place, nil).Refuse(inAVessel)
		}
	},
}

var (
	rightHere    = messages.Add("go.right_here", "{Object} {are} right here.")
	leadsNowhere = messages.Add("go.leads_nowhere", "{Object} {lead} nowhere. <link>EXITS</link> lists the ways on from here.")
	noSuchWay    = messages.Add("go.no_such_way", `You see no way called "{name}". <link>EXITS</link> lists the ways on from here, and <link>WALK</link> the places that you know.`, "name")
)

// goWithoutExit is for words that describe no exit: a vessel, a place further off, or a mistake.
func goWithoutExit(c *commands.Call) error {
	thing := c.Object
	c.Text = grammar.Spell(grammar.Tokenize(nil, c.Text))
	if thing != nil && fitVessel(c, thing) > commands.Absurd {
		return c.Do("enter")
	}
	if !isMeant(c, thing) {
		thing = nil
	}
	if c.Player != nil && c.Text != "" && (c.Pattern == goingTo || c.Pattern == goingFar || c.Pattern == goingInto) {
		err := c.World.Try(func() error { return c.About(nil, nil).Do("walk") })
		if thing == nil || !commands.IsRefusal(err) {
			return err
		}
	}
	switch {
	case thing == nil:
		return c.Refuse(noSuchWay, commands.Clipped(c.Text))
	case c.Pattern == goingTo:
		return c.Refuse(rightHere)
	case c.Pattern == goingInto || thing.IsLiving():
		return c.Do("enter")
	}
	return c.Refuse(leadsNowhere)
}

// goBy hands a call over to the action of going, by an exit.
func goBy(c *commands.Call, exit world.Exit) error {
	going := c.About(nil, nil)
	going.Exit = exit
	going.Text = ""
	return going.Do("go")
}

// exitThroughObject returns the exit that the call's object hangs in, if it is a door.
func exitThroughObject(c *commands.Call) (world.Exit, bool) {
	exit, ok := c.Eye().ExitThrough(c.Object)
	return exit, ok && c.Object != c.Place()
}

// checkExit checks what the world does not: that an exit is real, and open to players.
func checkExit(c *commands.Call, exit world.Exit) error {
	switch {
	case exit.To == nil:
		return c.Refuse(noExit)
	case c.Game.IsClosedTo(c.Actor, exit.To):
		return c.Refuse(unbuilt)
	}
	return nil
}

var settingOff = &commands.Event{
	Name: "setting_off",
	Help: "The actor is about to leave their place by their own effort: by walking, entering, pushing or recall.",
}

// setOff comes before anything is told of a step.
func setOff(c *commands.Call) error {
	arrival := c.Actor.Arrival()
	if err := c.Emit(settingOff, nil); err != nil {
		return err
	}
	if !c.Actor.Exists() || c.Actor.Arrival() != arrival {
		return &world.Refusal{Reason: world.Vetoed} // a listener has taken them from where the step begins
	}
	return nil
}

func walkThrough(c *commands.Call, exit world.Exit) error {
	if err := checkExit(c, exit); err != nil {
		return err
	}
	if err := setOff(c); err != nil {
		return err
	}
	if exit.From.IsVessel() {
		c.About(exit.From, nil).TellOthers(climbedOut)
	} else {
		onFoot.tellDeparture(c, exit)
	}
	leaveTrail(c, exit)
	if err := c.World.Traverse(c.Actor, exit); err != nil {
		return err
	}
	if exit.From.IsVessel() {
		c.About(exit.From, nil).TellOthers(climbedOut)
	} else {
		onFoot.tellArrival(c, exit)
	}
	commands.Arrive(c)
	return nil
}
