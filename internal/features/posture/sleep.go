package posture

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

func dullSleepersSenses(_ *world.World, t *world.Thing) world.Influence {
	if isAsleep(t) {
		return world.Influence{Loses: markup.AllSenses &^ markup.Touch}
	}
	return world.Influence{}
}

var (
	youAreAsleep  = messages.Add("sleep.hindered", "You are asleep. You would have to <link>WAKE</link> first.")
	stillAsleep   = messages.Add("sleep.reminder", "You are asleep, until you <link>WAKE</link>.")
	otherIsAsleep = messages.Add("sleep.other", "{Other} {are} asleep.")
)

// hinderSleeper goes by the verb's name, so that it also lets a script's own "wake" run.
func hinderSleeper(c *commands.Call, verb *commands.Verb) error {
	if !isAsleep(c.Actor) || verb.Essential || verb.Name == "wake" || verb.Name == "stand" {
		return nil
	}
	return c.Refuse(youAreAsleep)
}

func remindSleeper(c *commands.Call) error {
	if isAsleep(c.Actor) {
		c.TellActor(stillAsleep)
	}
	return nil
}

func requireOtherAwake(c *commands.Call) error {
	if c.Other.Exists() && isAsleep(c.Other) {
		return c.Refuse(otherIsAsleep)
	}
	return nil
}

var (
	wakesUp      = messages.Add("wake.done", "{Actor} {wake} and {sit} up.")
	wakesOther   = messages.Add("wake.other", "{Actor} {wake} {other}.")
	alreadyAwake = messages.Add("wake.already", "You are already awake.")
	notAsleep    = messages.Add("wake.not_asleep", "{Other} {are} not asleep.")
	sleepsOn     = messages.Add("wake.ignored", "{Other} will not wake for you.")
)

var wake = &commands.Verb{
	Name: "wake",
	Grammar: []string{
		"wake|awake|awaken",
		"wake|awake|awaken|rouse <sleeper>",
		"wake up",
		"wake up <sleeper>",
		"wake <sleeper> up",
	},
	Help:   "Wake up, or wake someone else.",
	Needs:  commands.OtherInReach,
	Yields: true,
	Menu:   commands.Menu{ForPlace: func(c *commands.Call) bool { return isAsleep(c.Actor) }},
	Run: func(c *commands.Call) error {
		switch {
		case c.Other != nil && c.Other != c.Actor:
			return wakeOther(c)
		case !isAsleep(c.Actor):
			return c.Refuse(alreadyAwake)
		}
		c.Tell(wakesUp)
		return changeTo(c, position{sitting, positionOf(c.World, c.Actor).seat})
	},
}

func fitSleeper(_ *commands.Call, t *world.Thing) commands.Fitness {
	if t.IsLiving() && !isAsleep(t) {
		return commands.Poor
	}
	return commands.AptIf(t.IsLiving())
}

func wakeOther(c *commands.Call) error {
	switch {
	case isAsleep(c.Actor):
		return c.Refuse(youAreAsleep)
	case !isAsleep(c.Other):
		return c.Refuse(notAsleep)
	case commands.Ignores(c.Other, c.Actor):
		return c.Refuse(sleepsOn)
	}
	sleeper := c.Game.Call(c.Other)
	before := positionOf(c.World, c.Other)
	place(sleeper, position{sitting, before.seat})
	c.Tell(wakesOther) // now that they can see who it is
	return emitChange(sleeper, before, c.Actor)
}

// lookAroundAfterwards shows a player who has woken what they have missed. One who
// has also been moved is shown their new place anyway.
func lookAroundAfterwards(c *commands.Call) {
	g, body, arrival := c.Game, c.Actor, c.Actor.Arrival()
	g.Afterwards(func() {
		if body.Holder() != nil && body.Arrival() == arrival && !isAsleep(body) {
			_ = g.Attempt(body, func(c *commands.Call) error { return c.Do("look") }) // they are told of a refusal
		}
	})
}
