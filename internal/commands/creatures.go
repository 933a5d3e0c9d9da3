package commands

import (
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/features/creatures"
	"github.com/oxidusd/oxidusd/internal/features/shops"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// wander takes a creature through one of its room's exits, by chance.
func (g *Game) wander(creature *world.Thing) error {
	w, place := g.World, creature.Holder()
	inTheDark := func() bool { return creature.Has(markup.Vision) && w.Eye(creature).Band == world.Black }
	if !place.IsPlace() || inTheDark() {
		return nil
	}
	exits := slices.DeleteFunc(slices.Collect(w.ExitsFor(creature, place)), func(e world.Exit) bool {
		return e.To == nil || e.Shut() || !creature.Template().Roams && w.ZoneOf(e.To) != w.ZoneOf(place)
	})
	if len(exits) == 0 {
		return nil
	}
	c := g.call(creature)
	return c.try(func() error {
		err := c.travel(exits[g.chance.IntN(len(exits))])
		if err == nil && inTheDark() {
			return c.Refuse("It is too dark there.") // it would never find its way back
		}
		return err
	})
}

// Topics with a meaning of their own.
const (
	defaultTopic  = "default"
	greetingTopic = "hello"
)

var ask = Verb{
	Name:    "ask",
	Grammar: []string{"ask|question <someone> about|for <text>", "talk|speak to|with <someone> about <text>", "ask about <text>", "ask <someone> <text>"},
	Help:    `Ask one of the world's own people about something: "ask ferryman about tide".`,
	Run: func(c *Call) error {
		if err := c.mustBeAddressable(); err != nil {
			return err
		}
		topics := creatures.TopicsKey.Of(c.Other.Template())
		topic := findTopic(topics, grammar.Tokenize(nil, c.Text))
		if topic == nil {
			topic = topicNamed(topics, defaultTopic)
		}
		c.tellPlace(c.Place(), markup.Hearing, nil, "{Actor} {ask} {other} something.")
		if topic == nil {
			c.TellActor("{Other} {have} nothing to say about that.")
		} else {
			c.answer(topic.Answer)
		}
		return nil
	},
}

var talkTo = Verb{
	Name:    "talk",
	Grammar: []string{"talk|speak to|with <someone>", "talk|greet|ask|hello|hi <someone>", "talk|hello|hi"},
	Help:    "Greet one of the world's own people, and learn what you could ask them about.",
	Run: func(c *Call) error {
		if err := c.mustBeAddressable(); err != nil {
			return err
		}
		template := c.Other.Template()
		var names []string
		for _, topic := range creatures.TopicsKey.Of(template) {
			if name := topic.Names[0]; name != defaultTopic && !slices.Contains(topic.Names, greetingTopic) {
				names = append(names, name)
			}
		}
		c.Tell("{Actor} {greet} {other}.")
		if greeting := topicNamed(creatures.TopicsKey.Of(template), greetingTopic); greeting != nil {
			c.answer(greeting.Answer)
		} else if fallback := topicNamed(creatures.TopicsKey.Of(template), defaultTopic); fallback != nil && len(names) == 0 {
			c.answer(fallback.Answer)
		} else if len(names) == 0 && shops.ShopKey.Of(template) == nil {
			c.TellActor("{Other} {have} nothing to say.")
		}
		if len(names) > 0 {
			c.TellActor("You could ASK {other} ABOUT {1}.", english.List(names, "or"))
		}
		if shops.ShopKey.Of(template) != nil {
			c.TellActor("{Other} {keep} a shop: LIST shows what is for sale.")
		}
		return nil
	},
}

// mustBeAddressable takes the only one here with anything to say, if nobody was named.
func (c *Call) mustBeAddressable() error {
	if c.Other == nil {
		talkers := slices.DeleteFunc(slices.Clone(c.Place().Occupants()), func(t *world.Thing) bool {
			return t.IsPlayer() || len(creatures.TopicsKey.Of(t.Template())) == 0 || c.Eye().Sees(t) == world.Black
		})
		if len(talkers) != 1 {
			return c.Refuse("Name someone to talk to, or SAY it to all who are here.")
		}
		c.Other = talkers[0]
	}
	switch {
	case c.Other == c.Actor:
		return c.Refuse("You would learn nothing new.")
	case c.Other.IsPlayer():
		return c.Refuse("Use SAY to talk to {other}.")
	case !c.Other.IsLiving():
		return c.Refuse("{Other} {give} no answer.")
	}
	return c.mustReach(c.Other)
}

func topicNamed(topics []creatures.Topic, name string) *creatures.Topic {
	if i := slices.IndexFunc(topics, func(t creatures.Topic) bool { return slices.Contains(t.Names, name) }); i >= 0 {
		return &topics[i]
	}
	return nil
}

// findTopic returns the topic with the longest name whose every word was typed;
// failing that, one with a name that holds every typed word.
func findTopic(topics []creatures.Topic, typed []grammar.Token) (best *creatures.Topic) {
	bestScore := 0
	for i := range topics {
		for _, name := range topics[i].Names {
			words, score := grammar.Tokenize(nil, name), 0
			if holdsAll(typed, words) {
				score = 1 + len(words)
			} else if holdsAll(words, typed) {
				score = 1
			}
			if score > bestScore && name != defaultTopic {
				best, bestScore = &topics[i], score
			}
		}
	}
	return best
}

// holdsAll reports whether some words are all among others, in the singular or the plural.
func holdsAll(others, some []grammar.Token) (held bool) {
	for _, wanted := range some {
		if english.IsStopWord(wanted.Word) {
			continue
		}
		plural := english.Plural(wanted.Word)
		if held = slices.ContainsFunc(others, func(t grammar.Token) bool { return english.Plural(t.Word) == plural }); !held {
			return false
		}
	}
	return held
}

// answer has the other say what a builder wrote.
func (c *Call) answer(words markup.Text) {
	speaker, said := c.Game.call(c.Other), words.Tagged(markup.AllSenses)
	scene := &narrate.Scene{Actor: c.Other, Other: narrate.Whole(c.Actor)}
	c.Game.narrator.Announce(c.Place(), scene, `{Actor} {say}, "`, narrate.Audience{
		Senses: markup.Hearing,
		Send: func(v narrate.View, opening markup.Text) {
			speaker.deliverTalk(v, "say", c.Write().AddText(opening).AddText(said.For(v.Viewer.Senses())).Add(`"`).Text())
		},
	})
}

// giveToCreature trades if it can. A creature keeps a gift only if its builder
// has provided for gifts, since nothing can be taken from it again.
func (c *Call) giveToCreature() error {
	template := c.Other.Template()
	var offered []narrate.Ref
	var count int64
	if slices.ContainsFunc(shops.GivesKey.Of(template), func(t shops.Trade) bool { return t.For == c.Object.Template().ID }) {
		offered, count = c.offered()
	}
	var trade, dearer *shops.Trade
	for i := range shops.GivesKey.Of(template) {
		switch t := &shops.GivesKey.Of(template)[i]; {
		case t.For != c.Object.Template().ID:
		case t.ForCount > count:
			dearer = t
		case trade == nil || t.ForCount > trade.ForCount:
			trade = t
		}
	}
	program := script.ProgramOf(template)
	switch {
	case trade != nil:
		return c.trade(trade, offered)
	case dearer != nil:
		c.Count = dearer.ForCount
		return c.Refuse("{Other} {want} {object}, all at once.")
	case len(template.Accepts) > 0 || program.Hears(world.Received) || program.Hears(world.CanReceive):
		return c.carryAndTell(c.Other.Inside(), "{Actor} {give} {object} to {other}.")
	case shops.ShopKey.Of(template) != nil && shops.ShopKey.Of(template).Takes(c.Object.Template()):
		return c.Refuse("{Other} {take} no gifts, but you could SELL {object}.")
	}
	return c.Refuse("{Other} {have} no use for {object}, so you keep {it}.")
}

// offered returns what the command names, and the actor still has, of the object's sort.
func (c *Call) offered() (refs []narrate.Ref, count int64) {
	for _, r := range c.Objects {
		if t := r.Thing; t.Template() == c.Object.Template() && t.Exists() && t.Carrier() == c.Actor {
			r.Count = min(r.Count, t.Count())
			refs, count = append(refs, r), count+r.Count
		}
	}
	return refs, count
}

func (c *Call) trade(trade *shops.Trade, offered []narrate.Ref) error {
	goods := c.World.Set().Templates[trade.Thing]
	if goods == nil {
		return c.Refuse("{Other} {have} nothing to give in return.")
	}
	c.Count = trade.ForCount
	if c.tellNow("{Actor} {give} {object} to {other}."); len(trade.Says) > 0 {
		c.answer(trade.Says)
	}
	var made *world.Thing
	err := c.deal("You could not carry what {other} would give you for {object}.", func() (err error) {
		for wanted := trade.ForCount; wanted > 0; offered = offered[1:] {
			count := min(offered[0].Count, wanted)
			if err := c.surrender(offered[0].Thing, count); err != nil {
				return err
			}
			wanted -= count
		}
		made, err = c.World.Create(goods, trade.Count, c.Actor.Inside())
		return err
	})
	if err != nil {
		return err
	}
	c.World.Raise(world.Hook{Kind: world.Received, Self: c.Other, Thing: c.Object, Other: c.Actor})
	reply := c.Game.call(c.Other).about(made, c.Actor)
	reply.Count = trade.Count
	reply.Tell("{Actor} {give} {other} {a object}.")
	return nil
}

// surrender hands something of the actor's to the other, for good.
func (c *Call) surrender(t *world.Thing, count int64) error {
	if err := c.mustReach(t); err != nil {
		return err
	}
	if t.Inside().Len()+t.Top().Len() > 0 {
		return c.about(t, c.Other).Refuse("{Other} will take {object} only once you have emptied {it}.")
	}
	return c.World.Surrender(t, count, c.Other)
}

// deal makes an exchange wholly or not at all, by its net mass.
func (c *Call) deal(tooHeavy string, exchange func() error) error {
	err := c.World.AsOne(exchange)
	if r := world.AsRefusal(err); r != nil && r.Reason == world.TooHeavy {
		if r.At.Holder == c.Actor {
			return c.Refuse(strings.TrimSuffix(tooHeavy, ".")+": it is {1} too much.", c.massText(r.Excess))
		}
		return c.Refuse(tooHeavy)
	}
	return err
}
