package shops

import (
	"cmp"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

var (
	wantsMore      = messages.Add("trade.too_few", "{Other} {want} {object}, all at once.")
	nothingToTrade = messages.Add("trade.nothing", "{Other} {have} nothing to give in return.")
	handsOver      = messages.Add("trade.offer", "{Actor} {give} {object} to {other}.")
	tradeSays      = messages.Add("trade.says", `{Actor} {say}, "{words}"`, "words")
	handsBack      = messages.Add("trade.done", "{Actor} {give} {other} {a object}.")

	goodsTooHeavy = overload{
		messages.Add("trade.too_heavy", "You could not carry what {other} would give you for {object}: it is {excess} too much.", "excess"),
		messages.Add("trade.too_heavy_here", "You could not carry what {other} would give you for {object}."),
	}
)

// tradeForGift makes a trade of a player's gift, if the creature gives something for it.
func tradeForGift(c *commands.Call) error {
	if c.Player == nil || c.Other.IsPlayer() {
		return nil
	}
	var offered []narrate.Ref
	var best, dearer *Trade
	trades := givesKey.Of(c.Other.Template())
	for i := range trades {
		t := &trades[i]
		if t.For != c.Object.Template().ID {
			continue
		}
		if offered == nil {
			offered = offeredOfSort(c)
		}
		if t.ForCount > narrate.Total(offered) {
			dearer = t
		} else if best == nil || t.ForCount > best.ForCount {
			best = t
		}
	}
	switch {
	case best != nil:
		return cmp.Or(best.carryOut(c, offered), commands.ErrDone)
	case dearer != nil:
		c.Count = dearer.ForCount
		return c.Refuse(wantsMore)
	}
	return nil
}

// offeredOfSort returns what the command names, and the actor still has, of the object's sort.
func offeredOfSort(c *commands.Call) (refs []narrate.Ref) {
	for _, r := range c.Objects {
		if t := r.Thing; t.Template() == c.Object.Template() && t.Exists() && t.Carrier() == c.Actor {
			refs = append(refs, narrate.Ref{Thing: t, Count: min(r.Count, t.Count())})
		}
	}
	return refs
}

func (t *Trade) carryOut(c *commands.Call, offered []narrate.Ref) error {
	goods := c.World.Set().Templates[t.Thing]
	if goods == nil {
		return c.Refuse(nothingToTrade)
	}
	c.Count = t.ForCount
	c.TellIn(c.Place(), narrate.Audience{Senses: markup.Vision}, handsOver)
	trader := c.Game.Call(c.Other).About(nil, c.Actor)
	if len(t.Says) > 0 {
		voice := commands.Voice{Channel: "say", Senses: markup.Hearing, Felt: true}
		voice.Tell(trader, tradeSays, narrate.Sensed(t.Says))
	}
	err := exchange(c, goodsTooHeavy, firstOf(offered, t.ForCount), func() (err error) {
		trader.Object, err = c.World.Create(goods, t.Count, c.Actor.Inside())
		return err
	})
	if err != nil {
		return err
	}
	c.World.Raise(world.Hook{Kind: world.Received, Self: c.Other, Thing: c.Object, Other: c.Actor})
	trader.Count = t.Count
	trader.Tell(handsBack)
	return nil
}

// firstOf returns so many of the things referred to, of which there must be enough.
func firstOf(refs []narrate.Ref, count int64) (first []narrate.Ref) {
	for ; count > 0; refs = refs[1:] {
		r := narrate.Ref{Thing: refs[0].Thing, Count: min(refs[0].Count, count)}
		first = append(first, r)
		count -= r.Count
	}
	return first
}
