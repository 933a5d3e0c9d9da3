package look

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// maxNamed is how many sorts of thing a list names before it counts the rest.
const maxNamed = 500

var (
	unnamedRest = messages.Add("look.more", "{count} more", "count")
	seenOnTop   = messages.Add("look.things_on", "On {holder} you see {things}.", "holder", "things")
)

// listOf names things, as a word for a message. linked lets a click look at each.
func listOf(c *commands.Call, refs []narrate.Ref, band world.Band, linked bool) narrate.Phrase {
	return func(b *markup.Builder) (plural bool) {
		if band < world.Dim {
			b.Add(narrate.Shape(refs[0].Thing))
			return false
		}
		place := c.Place()
		for i, r := range refs {
			narrate.Separate(b, i, min(len(refs), maxNamed+1), "and")
			if i == maxNamed {
				c.Write(b, unnamedRest, narrate.Total(refs[i:]))
				break
			}
			if linked {
				b.Link("look ", r.Thing.Appearance(place).Primary)
			}
			narrate.Name(b, r, place, band, narrate.Indefinite)
			b.Link()
		}
		return len(refs) > 1 || refs[0].IsPlural(place)
	}
}

// holderName is "the chest", for a holder that the actor is known to make out.
func holderName(holder *world.Thing) narrate.Phrase {
	return func(b *markup.Builder) (plural bool) {
		look := holder.Appearance(nil)
		b.AddText(look.The)
		return look.IsPlural
	}
}

// writeWhatIsOn writes "On the table you see a cup and a plate.", and returns how many sorts those are.
func writeWhatIsOn(c *commands.Call, b *markup.Builder, surface *world.Thing, linked bool) (sorts int) {
	var things narrate.Alike
	for t := range surface.Top().Things() {
		things.Add(narrate.Whole(t))
	}
	c.WriteLine(b, seenOnTop, holderName(surface), listOf(c, things.Refs, world.Dim, linked))
	return len(things.Refs)
}
