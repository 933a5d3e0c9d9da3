package simulation

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"time"

	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

// panels is what a client holds of its character's state.
type panels struct {
	vitals, stats map[string]int64
	effects       []shownEffect
	// effectsCame is when their remaining seconds were true.
	effectsCame time.Time
	question    shownQuestion
	dial        dial
	// awaitsTick is set once a fault may have waived the question, which a client hears of within a second.
	awaitsTick bool
}

type shownEffect struct {
	ID        string
	Remaining int64
}

type shownQuestion struct {
	ID       int
	Text     string
	Required bool
	Choices  []struct{ Label, Command string }
}

// recode returns a value as a reader of its JSON would have it.
func recode[T any](value any) (read T) {
	if value == nil {
		return read
	}
	data, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(data, &read)
	}
	if err != nil {
		panic(err)
	}
	return read
}

func (p *panels) apply(o wire.Output, now time.Time) {
	switch o.Name {
	case "Char.Vitals":
		p.vitals = recode[map[string]int64](o.Data)
	case "Char.Stats":
		p.stats = recode[map[string]int64](o.Data)
	case "Char.Effects":
		p.effects = recode[[]shownEffect](o.Data)
		p.effectsCame = now
	case "Char.Question":
		p.question = recode[shownQuestion](o.Data)
	case "World.Time":
		p.dial = recode[dial](o.Data)
	}
}

// freshPanel returns the body of a message as a new client would be sent it.
func (s *run) freshPanel(name string, body *world.Thing) any {
	for i := range s.game.Features {
		for _, panel := range s.game.Features[i].Panels {
			if panel.Name == name {
				return panel.Of(s.game.Call(body))
			}
		}
	}
	panic("no feature has the panel " + name)
}

// checkPanels holds what a client has kept to what scripts would read of its character.
func (s *run) checkPanels(c *client, now dial) error {
	body := c.player.Body
	vitals, stats := map[string]int64{}, map[string]int64{}
	if all := statsOf(s.game.World, body, "stats"); len(all) > 0 {
		stats["brawn"] = all["brawn"]
		for _, gauge := range []string{"vigour", "appetite"} {
			vitals[gauge] = all[gauge]
			vitals["max"+gauge] = all[gauge+".max"]
		}
	}
	question := recode[shownQuestion](s.freshPanel("Char.Question", body))
	switch held := c.panels; {
	case !maps.Equal(held.vitals, vitals) || !maps.Equal(held.stats, stats):
		return fmt.Errorf("%s holds the stats %v %v, but has %v %v", c.name, held.vitals, held.stats, vitals, stats)
	case !held.awaitsTick && !reflect.DeepEqual(held.question, question):
		return fmt.Errorf("%s holds the question %+v, but is asked %+v", c.name, held.question, question)
	case held.dial != now:
		return fmt.Errorf("%s holds the time %+v, but it is %+v", c.name, held.dial, now)
	}
	return s.checkEffectsPanel(c)
}

func (s *run) checkEffectsPanel(c *client) error {
	effects := effectsOn(s.game.World, c.player.Body)
	passed := int64(s.now.Sub(c.panels.effectsCame).Seconds())
	agrees := func(shown shownEffect, id string) bool {
		return shown.ID == id && (shown.Remaining == 0 || effects.Get(id) == max(shown.Remaining-passed, 0))
	}
	if !slices.EqualFunc(c.panels.effects, effects.Keys(), agrees) {
		return fmt.Errorf("%s was sent the effects %v %d s ago, which are not as it bears %v", c.name, c.panels.effects, passed, effects.Keys())
	}
	return nil
}
