package stats

import (
	"cmp"
	"slices"
	"time"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// recipe is an entry of the section `effects`.
type recipe struct {
	Name                string
	Lasts, Every        time.Duration
	Modifies            modifiers
	Adjusts             []term
	Starts, Ticks, Ends markup.Text
	Hidden              bool
}

var effectSection = &content.Section[recipe]{
	Name: "effects",
	Noun: "effect",
	Help: "What scripts can put on a thing for a while, such as a poison or a blessing, each under its id. It may be in any file.",
	Link: linkEffect,
	Shape: content.Record(recipe{},
		content.Field("name", content.Phrase(), func(r *recipe) *string { return &r.Name },
			"What players see it called. The default is its id."),
		content.Field("lasts", content.Duration(), func(r *recipe) *time.Duration { return &r.Lasts },
			"How long it lasts. Without this, it lasts until it is dispelled."),
		content.Field("modifies", modifiersShape, func(r *recipe) *modifiers { return &r.Modifies },
			"What it adds to its bearer meanwhile."),
		content.Field("starts", content.Text(), func(r *recipe) *markup.Text { return &r.Starts },
			"What its bearer is told when it starts."),
		content.Field("ends", content.Text(), func(r *recipe) *markup.Text { return &r.Ends },
			"What its bearer is told when it runs out or is dispelled."),
		content.Field("every", content.Duration(), func(r *recipe) *time.Duration { return &r.Every },
			"Makes it tick, with this time between ticks."),
		content.Field("adjusts", content.OpenRecord(statSectionName, ownTermKeys[:1]), func(r *recipe) *[]term { return &r.Adjusts },
			"What each tick adds to its bearer's stats for good, as in {hp: -2}."),
		content.Field("ticks", content.Text(), func(r *recipe) *markup.Text { return &r.Ticks },
			"What its bearer is told at each tick."),
		content.Field("hidden", content.Boolean(), func(r *recipe) *bool { return &r.Hidden },
			"Whether it is left out of what players and their clients can list."),
	),
}

func linkEffect(l *content.Linker, id string, r recipe) {
	checkSuffixes(l, r.Modifies.Terms)
	if r.Every == 0 && len(r.Adjusts)+len(r.Ticks) > 0 {
		l.Errorf(content.CodeContradiction, `%q never ticks, so "adjusts" and "ticks" do nothing (add "every")`, id)
	}
}

// effectsPart holds a thing's effects, oldest first. One that the world no longer defines stays here.
var effectsPart = world.NewPart[[]timing]("effects")

// timing is what is saved of an effect on a thing.
type timing struct {
	ID string `json:"id"`
	// Until is 0 for an effect without end.
	Until int64 `json:"until,omitempty"`
	// Ticked is when it last ticked, or else when it started.
	Ticked int64 `json:"ticked"`
}

// effect is one that a thing bears.
type effect struct {
	timing
	*recipe
}

func (e effect) label() string { return labelOf(e.ID, e.Name) }

// nextTick returns 0 if there is none to come.
func (e effect) nextTick() int64 {
	next := e.Ticked + e.Every.Milliseconds()
	if e.Every == 0 || e.Until != 0 && next > e.Until {
		return 0
	}
	return next
}

// secondsLeft rounds up. It is for an effect that has an end.
func (e effect) secondsLeft(now int64) int64 { return (max(e.Until-now, 0) + 999) / 1000 }

// effects yields those that the thing bears and the world defines.
func (s sheet) effects(yield func(effect) bool) {
	for _, t := range effectsPart.Of(s.thing) {
		if r := effectSection.Shared(s.world.Set(), t.ID); r != nil && !yield(effect{t, r}) {
			return
		}
	}
}

func (s sheet) effect(id string) (effect, bool) {
	for _, t := range effectsPart.Of(s.thing) {
		if t.ID == id {
			r := effectSection.Shared(s.world.Set(), id)
			return effect{t, r}, r != nil && s.thing.Exists()
		}
	}
	return effect{}, false
}

func (s sheet) storeTiming(t timing) {
	all := slices.Clone(effectsPart.Of(s.thing))
	if i := slices.IndexFunc(all, func(other timing) bool { return other.ID == t.ID }); i >= 0 {
		all[i] = t
	} else {
		all = append(all, t)
	}
	effectsPart.Set(s.world, s.thing, all)
}

func (s sheet) dropTiming(id string) {
	rest := slices.DeleteFunc(slices.Clone(effectsPart.Of(s.thing)), func(t timing) bool { return t.ID == id })
	if len(rest) == 0 {
		effectsPart.Clear(s.world, s.thing)
	} else {
		effectsPart.Set(s.world, s.thing, rest)
	}
}

var (
	affected = &commands.Event{
		Name:   "affected",
		Help:   "An effect is put on the actor, for that many seconds, or None for no end.",
		Fields: []string{"effect", "lasts"},
	}
	effectTicked = &commands.Event{Name: "effect_ticked", Help: "An effect on the actor has ticked.", Fields: []string{"effect"}}
	effectEnded  = &commands.Event{
		Name:   "effect_ended",
		Help:   "An effect on the actor has run out, or been dispelled.",
		Fields: []string{"effect", "dispelled"},
	}
)

var effectText = messages.Add("effects.text", "{text}", "text")

func tellBearer(c *commands.Call, text markup.Text) {
	if c.Player != nil && len(text) > 0 {
		c.TellActor(effectText, narrate.Sensed(text))
	}
}

// takeHold starts or renews the effect of an `affected` event. As a listener, it comes
// after the scripts that may refuse or change that, and before those that hear of it.
func takeHold(c *commands.Call) error {
	s := sheet{c.World, c.Actor}
	id := c.Fields["effect"].(string)
	if err := effectSection.Check(c.World.Set(), id); err != nil {
		return err // a listener has changed the field
	}
	t := timing{ID: id, Ticked: s.now()}
	if seconds, hasEnd := c.Fields["lasts"].(int64); hasEnd {
		t.Until = s.now() + min(max(seconds, 0), int64(longestWait.Seconds()))*1000
	}
	if running, ok := s.effect(id); ok {
		t.Ticked = running.Ticked // or a poison that is renewed often would never tick
		s.storeTiming(t)
		return nil
	}
	r, _ := effectSection.Find(c.World.Set(), id)
	tellBearer(c, r.Starts)
	s.modify(r.Modifies.Terms, s.now(), func() { s.storeTiming(t) })
	return nil
}

// lift takes an effect off the call's actor, as of a time.
func lift(c *commands.Call, e effect, at int64) {
	s := sheet{c.World, c.Actor}
	s.modify(e.Modifies.Terms, at, func() { s.dropTiming(e.ID) })
	tellBearer(c, e.Ends)
}

// tickEffects makes one tick of each that is due. Those that were missed out of play are not made up.
func tickEffects(c *commands.Call) {
	s := sheet{c.World, c.Actor}
	now := s.now()
	for _, t := range effectsPart.Of(c.Actor) {
		e, ok := s.effect(t.ID) // a listener may have changed it
		if !ok {
			continue
		}
		due := e.nextTick()
		if due == 0 || due > now {
			continue
		}
		e.Ticked = now - (now-due)%e.Every.Milliseconds()
		s.storeTiming(e.timing) // even if it has run out, since a listener may renew it before it is lifted
		if e.Until != 0 && e.Ticked > e.Until {
			continue // it ran out while nobody was there
		}
		tellBearer(c, e.Ticks)
		for _, adjustment := range e.Adjusts {
			if st, ok := s.find(adjustment.Stat); ok {
				s.set(st, s.ownValue(st)+adjustment.Points)
			}
		}
		c.Report(effectTicked, commands.Fields{"effect": e.ID})
	}
}

// endEffects lifts each that has run out as of its own end, which may be long past, so
// that what it did to a gauge's regen ends there too.
func endEffects(c *commands.Call) {
	s := sheet{c.World, c.Actor}
	timings := slices.Clone(effectsPart.Of(c.Actor))
	slices.SortStableFunc(timings, func(a, b timing) int { return cmp.Compare(a.Until, b.Until) })
	for _, t := range timings {
		if e, ok := s.effect(t.ID); ok && e.Until != 0 && e.Until <= s.now() {
			lift(c, e, e.Until)
			c.Report(effectEnded, commands.Fields{"effect": e.ID, "dispelled": false})
		}
	}
}
