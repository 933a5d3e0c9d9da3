package gmcp_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/world"
)

var seeds = flag.Uint64("seeds", 12, "how many random games to play")

// randomGame makes changes of every kind that a client can be told of.
type randomGame struct {
	*game
	random *rand.Rand
}

func pick[T any](g randomGame, list []T) T { return list[g.random.IntN(len(list))] }

// thingNear returns a thing in a player's room, at any depth. It is never the ruby, which stays in its safe.
func (g randomGame) thingNear(body *world.Thing) *world.Thing {
	things := slices.Collect(body.Root().Descendants())
	return pick(g, slices.DeleteFunc(things, func(t *world.Thing) bool { return t.Template().ID == "z/ruby" }))
}

func (g randomGame) spotNear(body *world.Thing) world.Spot {
	spots := []world.Spot{body.Inside(), body.Place().Inside()}
	t := g.thingNear(body)
	if t.IsContainer() {
		spots = append(spots, t.Inside(), t.Inside())
	}
	if t.IsSurface() {
		spots = append(spots, t.Top())
	}
	return pick(g, spots)
}

var errPointless = errors.New("the change does not apply")

func (g randomGame) change() (err error) {
	body := pick(g, g.clients).body
	t := g.thingNear(body)
	exit := pick(g, slices.Collect(g.Exits(body.Place())))
	switch roll := g.random.IntN(12); {
	case roll < 2:
		err = g.Traverse(body, exit)
	case roll < 3 && exit.Door != nil:
		err = g.toggle(exit.Door)
	case roll < 3 && exit.Hidden != 0:
		g.Reveal(body, exit, !g.Knows(body, exit))
	case roll < 4:
		key := pick(g, []string{"pebble", "coin", "coin", "lamp", "mask", "bag", "jar", "desk"})
		_, err = g.Create(g.Set().Templates["z/"+key], 1, g.spotNear(body))
	case t.IsPlayer():
		err = errPointless
	case roll < 5 && !t.IsVessel() && t.Template().ID != "z/safe":
		err = g.Destroy(t)
	case roll < 8 && t.IsVessel():
		err = g.Board(body, t)
	case roll < 8:
		_, _, err = g.Carry(t, 1+g.random.Int64N(3), g.spotNear(body))
	case t.Template().Switchable:
		g.Switch(t, !t.IsLit())
	case t.Template().Wear != "" && t.Holder().IsPlayer():
		_, err = g.Equip(t, pick(g, []world.Use{0, world.Worn}))
	case t.IsContainer():
		err = g.toggle(t)
	default:
		g.AddOverlay(t, world.Overlay{Key: "paint", Short: pick(g, []string{"a red lump", "a blue lump"})})
	}
	return err
}

func (g randomGame) toggle(t *world.Thing) error {
	if t.Lock() == world.Open {
		return g.Close(t, nil)
	}
	return g.OpenUp(t, nil)
}

// checkNothingLeaked fails if the client was just told of a thing that it cannot see, or more than it can see.
func (c *client) checkNothingLeaked() {
	eye := c.game.Eye(c.body)
	for _, m := range c.received {
		if strings.Contains(m.body, "ruby") {
			c.game.Fatalf("the inside of the locked safe was sent: %s %s", m.name, m.body)
		}
		for _, sent := range m.items {
			band := eye.Sees(c.game.Thing(sent.ID))
			if band == world.Black || band < world.Dim && sent.Name != "something" {
				c.game.Fatalf("%s was sent in %s, though the sight of it is %s", sent.json, m.name, band)
			}
		}
	}
	for _, name := range c.players {
		if eye.Band == world.Black || eye.Band < world.Dim && name != "someone" {
			c.game.Fatalf("%s is listed, though the room is %s", name, eye.Band)
		}
	}
}

func TestAClientHoldsWhatAFreshViewGivesAndNothingUnseen(t *testing.T) {
	kinds := map[string]int{}
	for seed := range *seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			g := randomGame{newGame(t, seed%4 != 0), rand.New(rand.NewPCG(seed, 0))}
			for _, room := range []string{"hall", "cave", "crypt"} {
				for _, key := range []string{"safe", "coach", "lamp", "mask", "bag", "jar"} {
					g.create(key, 1, g.room(room).Inside())
				}
			}
			for _, name := range []string{"Ada", "Bo", "Cy", "Di"} {
				g.join(name, "hall")
			}
			for range 400 {
				// An action has up to three changes, and a refusal of any undoes them all.
				_ = g.try(func() (err error) {
					for n := g.random.IntN(3); n >= 0 && err == nil; n-- {
						err = g.change()
					}
					return err
				})
				asker := pick(g, g.clients)
				asker.view.Watch(g.thingNear(pick(g, g.clients).body).ID())
				for _, c := range g.clients {
					c.checkNothingLeaked()
					c.checkFresh()
					for _, m := range c.received {
						kinds[m.name]++
					}
				}
			}
		})
	}
	t.Log("messages checked:", kinds)
}
