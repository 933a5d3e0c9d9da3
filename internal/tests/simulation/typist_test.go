package simulation

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// patterns are the commands that players type. T is a thing, H a holder, S several things,
// D a door, E an exit, P a player, G gear, B a seat, V a receptacle, and W one of those, a source
// or a drain. One that is written twice is twice as likely.
var patterns = strings.Split(`E|E|E|E|E|E|out|recall|search|look|look T|look in H|look on H|look E|look through D|exits|i|weigh T|`+
	`get T|get T|get T|get S|get T from H|get S from H|drop T|drop S|put T in H|put T in H|put S in H|put T on H|give T to P|give S to P|empty H|`+
	`open H|open H|close H|open D|open D|close D|lock D|unlock D|lock H|unlock H|pick D|knock D|unhinge D|hang D E|hang D|`+
	`wear T|wear mask|remove T|wield T|light lantern|extinguish lantern|enter H|enter wardrobe|push wardrobe E|push barrow E|drive E|`+
	`say hello|shout hello|emote nods|smell T|feel T|sense|read T|1|2|strike gong|strike gong|buy biscuit|buy 3 biscuits|sell T|sell biscuit|list|prick plum|get 7 plums|drop 3 plums|put 2 plums in H|wield plum|follow P|unfollow|`+
	`get G|get G|wear G|wear G|wear G|remove G|wield cudgel|stats|effects|time|sit|sit on B|sit on B|lie on B|sleep|stand|wake P|`+
	`get V|get V|fill V|fill V|fill V from W|fill V from W|pour V into W|pour V into W|pour 30 ml from V into W|pour out V|drink V|drink W|look in W|eat biscuit|`+
	`vow|prime squib|hex|hex|hex T|hex P|haunt|exert|exert|train|moult|splash V at V|splash V at V|quiz|answer aye|rehearse|bungle`, "|")

var exitNames = []string{"north", "south", "east", "west", "up", "down", "crevice", "loop", "chute"}

// line is a command, and the things that it names.
type line struct {
	text string
	// single is set if it acts on one thing at most, so that a refusal must change nothing.
	single bool
	named  []*world.Thing
}

type writer struct {
	*rand.Rand
	world *world.World
	actor *world.Thing
	near  []*world.Thing
	all   []*world.Thing
	// kinds holds a scenario's own letters, and what suits each.
	kinds map[string]func(*world.Thing) bool
	line
}

func (s *harness) writerFor(c *client) *writer {
	wr := &writer{Rand: s.Rand, world: s.game.World, actor: c.player.Body, all: s.before.all}
	wr.world.Eye(wr.actor).Survey(func(t *world.Thing, _ world.Band) { wr.near = append(wr.near, t) })
	return wr
}

// write fills in one of the patterns.
func (wr *writer) write(patterns []string) line {
	pattern := patterns[wr.IntN(len(patterns))]
	words := strings.Fields(pattern)
	for i, word := range words {
		words[i] = wr.fill(word)
	}
	several := strings.Contains(pattern, "S") || strings.Contains(pattern, "plums") || pattern == "empty H"
	if strings.HasPrefix(pattern, "pour") && !strings.Contains(pattern, "ml") && wr.named[0].IsContainer() {
		several = true // it is emptied
	}
	wr.text, wr.single = strings.Join(words, " "), !several && len(pattern) > 1
	return wr.line
}

// wayOut returns a line that frees a player who can do little else, or else the one that they meant to type.
func (s *harness) wayOut(c *client, meant line) line {
	switch body := c.player.Body; {
	case c.panels.question.Required:
		return line{text: "answer nay"}
	case isAsleep(s.game.World, body):
		return line{text: "wake", single: true}
	case !body.Has(markup.Vision):
		return line{text: "remove blindfold", single: true}
	}
	return meant
}

func (wr *writer) fill(word string) string {
	if suits := wr.kinds[word]; suits != nil {
		return wr.name(suits)
	}
	switch word {
	case "T":
		return wr.name((*world.Thing).IsPortable)
	case "H":
		return wr.name(func(t *world.Thing) bool { return t.IsContainer() || t.IsSurface() })
	case "D":
		return wr.name(func(t *world.Thing) bool { return t.Template().Removable || t.IsBoundary() })
	case "P":
		return wr.name((*world.Thing).IsLiving)
	case "G":
		return wr.name(func(t *world.Thing) bool { return modifiers[wordFor(t)] != modifier{} })
	case "V":
		return wr.name(isReceptacle)
	case "W":
		return wr.name(func(t *world.Thing) bool { return isReceptacle(t) || isEndless(t) || wordFor(t) == "gutter" })
	case "B":
		return wr.name(func(t *world.Thing) bool { return slices.Contains([]string{"settee", "stool", "barrow"}, wordFor(t)) })
	case "S":
		return []string{
			"all", "coins", "them", strconv.Itoa(wr.IntN(60)) + " groats", "3 florins", "99999999999999999999 groats", "-5 coins",
			"2 arrows", "2 glowworms", "all but " + wr.fill("T"), wr.fill("T") + " and " + wr.fill("T"),
		}[wr.IntN(11)]
	case "E":
		for exit := range wr.world.Exits(wr.actor.Root()) {
			if wr.IntN(3) == 0 {
				return exit.Name
			}
		}
		return exitNames[wr.IntN(len(exitNames))]
	}
	return word
}

// name mostly picks a suitable thing in sight, and sometimes anything in the world.
func (wr *writer) name(suits func(*world.Thing) bool) string {
	t := wr.all[wr.IntN(len(wr.all))]
	for tries := wr.IntN(30); tries > 0 && len(wr.near) > 0; tries-- {
		if t = wr.near[wr.IntN(len(wr.near))]; suits(t) {
			break
		}
	}
	wr.named = append(wr.named, t)
	if wr.IntN(3) == 0 {
		return "#" + t.ID()
	}
	return t.Appearance(nil).Primary
}
