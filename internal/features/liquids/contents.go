package liquids

import (
	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/world"
)

// contents is some of one liquid. The zero value is none.
type contents struct {
	Liquid string `json:"liquid,omitempty"`
	Amount int64  `json:"ml,omitempty"`
}

// contentsPart is what one of a stack holds. A thing without it is as its template is written.
var contentsPart = world.NewShownPart[contents]("liquid")

func isReceptacle(t *world.Thing) bool { return isWrittenReceptacle(t.Template()) }
func isDrain(t *world.Thing) bool      { return drainKey.Of(t.Template()) }
func isClosed(t *world.Thing) bool     { return t.Gate().Lock() != world.Open }
func sizeOf(t *world.Thing) int64      { return holdsKey.Of(t.Template()) }

// isEndless is false of a thing that inherits `endless` and takes its liquid away.
func isEndless(t *world.Thing) bool {
	return endlessKey.Of(t.Template()) && liquidKey.Of(t.Template()) != ""
}

func writtenContents(t *world.Thing) contents {
	liquid := liquidKey.Of(t.Template())
	if liquid == "" {
		return contents{}
	}
	return contents{liquid, sizeOf(t)}
}

// contentsOf returns what one of a stack holds. What was poured into a thing lies dormant
// while an edit has made it endless, or no receptacle.
func contentsOf(t *world.Thing) contents {
	if stored, ok := contentsPart.Get(t); ok && sizeOf(t) > 0 && !isEndless(t) {
		return stored
	}
	return writtenContents(t)
}

// setContents changes one of a stack, and returns the thing that this is now part of.
func setContents(w *world.World, t *world.Thing, next contents) *world.Thing {
	if next.Amount == 0 {
		next = contents{}
	}
	if t.IsStack() && next == writtenContents(t) {
		return contentsPart.ClearSome(w, t, 1) // so that it merges with those never touched
	}
	return contentsPart.SetSome(w, t, 1, next)
}

func weighContents(w *world.World, t *world.Thing) world.Influence {
	held := contentsOf(t)
	if held.Amount == 0 {
		return world.Influence{}
	}
	return world.Influence{Mass: mass.Mass(held.Amount * densityOf(w.Set(), held.Liquid))}
}

// availableIn returns how much can be drawn from one of a stack.
func availableIn(t *world.Thing) int64 {
	if isEndless(t) {
		return unlimited
	}
	return contentsOf(t).Amount
}

// roomIn returns how much more one of a stack takes. An edit can leave it overfull.
func roomIn(t *world.Thing) int64 {
	if isEndless(t) || isDrain(t) {
		return unlimited
	}
	return max(sizeOf(t)-contentsOf(t).Amount, 0)
}

// Held returns the liquid in a thing, and the millilitres in all of its stack. An endless
// source and an empty thing have "" and 0.
func Held(t *world.Thing) (liquid string, millilitres int64) {
	if isEndless(t) {
		return "", 0
	}
	held := contentsOf(t)
	return held.Liquid, held.Amount * t.Count()
}

// Total returns the millilitres of each liquid that things have Held, in play or not. It
// costs what the world does.
func Total(w *world.World) map[string]int64 {
	total := map[string]int64{}
	for _, t := range w.All() {
		if liquid, amount := Held(t); amount > 0 {
			total[liquid] += amount
		}
	}
	return total
}
