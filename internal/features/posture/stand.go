package posture

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/world"
)

var (
	standsUp       = messages.Add("stand.done", "{Actor} {stand} up.")
	wakesAndStands = messages.Add("stand.from_sleep", "{Actor} {wake} and {stand} up.")
	notOnThat      = messages.Add("stand.not_on_that", "You are not on {object}.")
)

const gettingOff = "get off"

var stand = &commands.Verb{
	Name: "stand",
	Grammar: []string{
		"stand|rise",
		"stand|get up",
		"stand|get up from|off <seat>",
		gettingOff,
		"get off <seat>",
	},
	Help:   "Stand up, even from sleep.",
	Yields: true,
	Menu: commands.Menu{
		ForThings: commands.Never,
		ForPlace:  func(c *commands.Call) bool { return positionOf(c.World, c.Actor).posture != standing },
	},
	Run: func(c *commands.Call) error {
		current := positionOf(c.World, c.Actor)
		isOnFurniture := current.seat != nil && current.seat != c.Place()
		switch {
		case c.Object == c.Place() || c.Pattern == gettingOff && !isOnFurniture:
			return c.About(nil, nil).Do("out")
		case c.Object != nil && !isLikeSeat(c.Object, current.seat):
			return c.Refuse(notOnThat)
		case current.posture == standing:
			return c.Refuse(alreadySo[standing])
		}
		return standFirst(c)
	},
}

// isLikeSeat allows for "get off the stool" having picked another stool than the actor's, which may be nil.
func isLikeSeat(named, seat *world.Thing) bool {
	return seat != nil && named.Template() == seat.Template()
}

// standFirst stands the actor up, unless they are standing.
func standFirst(c *commands.Call) error {
	switch positionOf(c.World, c.Actor).posture {
	case standing:
		return nil
	case sleeping:
		c.About(nil, nil).Tell(wakesAndStands)
	default:
		c.About(nil, nil).Tell(standsUp)
	}
	return changeTo(c, position{posture: standing})
}

// getOutOfSeat takes "get out of bed" and "leave the bench" for standing up.
func getOutOfSeat(c *commands.Call) error {
	seat := positionOf(c.World, c.Actor).seat
	words := grammar.TrimArticle(grammar.Tokenize(nil, c.Text))
	if seat == nil || seat == c.Place() || len(words) == 0 || len(words) > commands.MaxNounWords {
		return nil
	}
	if likeness, _ := commands.Match(seat.Appearance(nil), words); !likeness.Whole {
		return nil
	}
	return doInstead(c.About(nil, nil), "stand")
}
