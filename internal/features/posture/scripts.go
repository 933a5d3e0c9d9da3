package posture

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/world"
)

var attributes = []world.Attribute{
	{Name: "posture", Help: `"standing", "sitting", "lying" or "sleeping", or None if it is not living.`, Of: postureAttribute},
	{Name: "seat", Help: "What it sits, lies or sleeps on, or None.", Of: seatAttribute},
	{Name: "sitters", Help: "A list of all who sit, lie or sleep on it.", Of: sittersAttribute},
}

func postureAttribute(w *world.World, t *world.Thing) any {
	if !t.IsLiving() {
		return nil
	}
	return positionOf(w, t).posture
}

func seatAttribute(w *world.World, t *world.Thing) any {
	return positionOf(w, t).seat
}

func sittersAttribute(w *world.World, t *world.Thing) any {
	var sitters []any
	for _, sitter := range sittersOn(w, t) {
		sitters = append(sitters, sitter)
	}
	return sitters
}

func checkPostureName(_ *content.Set, name string) error {
	if slices.Contains(postures, name) {
		return nil
	}
	hint := cmp.Or(english.DidYouMean(name, postures), " (write "+english.List(postures, "or")+")")
	return fmt.Errorf("there is no posture %.40q%s", name, hint)
}

var setPosture = commands.Function{
	Group:     "Posture",
	Signature: "set_posture(who, posture, seat=None)",
	Help:      "Has a living stand, sit, lie or sleep, on a seat or else on the ground, and tells nobody. It is false if the seat has no room for them, or a listener refuses",
	Run:       runSetPosture,
}

func runSetPosture(c *commands.Call, args script.Args) (any, error) {
	var who *world.Thing
	var next position
	if err := args.Unpack(&who, &next.posture, &next.seat); err != nil {
		return nil, err
	}
	if err := checkPostureName(c.World.Set(), next.posture); err != nil {
		return nil, err
	}
	switch {
	case !who.Exists():
		return nil, &world.Refusal{Reason: world.Destroyed, Thing: who}
	case !who.IsLiving():
		return nil, errors.New("only a living has a posture")
	case next.posture == standing && next.seat != nil:
		return nil, errors.New("one who is standing has no seat")
	case next == positionOf(c.World, who):
		return true, nil
	}
	c = c.Game.Call(who)
	if next.seat != nil {
		if err := checkSeat(c, next.seat); err != nil {
			return nil, err
		}
	}
	return true, changeTo(c, next)
}
