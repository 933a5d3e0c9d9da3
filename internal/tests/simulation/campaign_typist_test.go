package simulation

import (
	"regexp"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/world"
)

// These have the letters of patterns, and also C for a creature, A for another player, O for something of one's own,
// and R for a corpse. Players mostly type what suits their plight, or little would come of it.
var (
	anywhere = strings.Split(`E|E|E|E|out|recall|look|i|score|quests|claim|get T|get T|get S|drop O|put O in H|give O to P|give S to A|empty H|`+
		`open H|close H|open D|close D|wield O|wield cudgel|wear jerkin|wear girdle|remove O|eat bun|rest|sleep|stand|follow A|unfollow|`+
		`enter wagon|push wagon E|drive E|group A|group A|group A|ungroup|trade A|accept|recover|locker|glow|mend A|throw O E|get lantern`, "|")
	inTown = strings.Split(`east|east|east|east|east|east|talk to reeve|talk to reeve|talk to reeve|give tail to reeve|train warrior|train rogue|train mage|`+
		`deposit all|deposit 5|deposit 1 florin|deposit O|withdraw 7|withdraw all|withdraw 2 groats|rent|rent|store O|store O|store all|`+
		`retrieve all|retrieve all|retrieve 2 coins|retrieve satchel|craft spear|craft spear|craft spear from O|get 2 rivets|get 1 pole|get 2 buns|`+
		`trade A|trade A|trade A|trade A|group A`, "|")
	inTheWild = strings.Split(`kill C|kill C|kill rat|kill rat|kill rat|kill A|kill A|bash C|ambush C|spark C|spark A|throw O at C|throw O at A|`+
		`assist A|consider C|loot|loot|loot|west|west|north|north|down|trade A`, "|")
	inAFight = strings.Split(`flee|flee|flee E|bash|spark|ambush|feint|sweep|envenom|burden|blaze|mend|kill C|kill A|throw O at P|eat bun|`+
		`E|recall|out|enter wagon|push wagon E|sleep|get R|give O to P`, "|")
	atACorpse = strings.Split(`loot|loot|loot R|loot R|recover|recover|get all from R|get T from R|open R|look in R|look R|search R|empty R|`+
		`get R|put O in R|weigh R|smell R|unlock R|pick R|push R E|throw R E|store R|pour out R`, "|")
	inATrade = strings.Split(`offer O|offer O|offer O|offer O|offer O|offer 2 coins|offer all|retract O|accept|accept|accept|accept|accept|accept|accept|accept|accept|accept|accept|accept|`+
		`trade|decline|drop O|put O in satchel|close satchel|eat bun|deposit all`, "|")
)

// severalActs matches the lines that may do one thing and be refused another. `flee` tries each way out.
var severalActs = regexp.MustCompile(`\b(all|loot|flee)\b|s$`)

func isCorpse(t *world.Thing) bool { return keyOf(t) == "corpse" || keyOf(t) == "remains" }

func (s *campaign) lineFor(c *client) line {
	wr := s.writerFor(c)
	body := c.player.Body
	wr.kinds = map[string]func(*world.Thing) bool{
		"C": func(t *world.Thing) bool { return t.IsLiving() && !t.IsPlayer() },
		"A": func(t *world.Thing) bool { return t.IsPlayer() && t != body },
		"O": func(t *world.Thing) bool { return t.Carrier() == body },
		"R": isCorpse,
	}
	typed := wr.write(s.patternsFor(c, wr.near))
	typed.single = typed.single && !severalActs.MatchString(typed.text)
	return s.wayOut(c, typed)
}

func (s *campaign) patternsFor(c *client, near []*world.Thing) []string {
	body := c.player.Body
	isAsking := func(t *world.Thing) bool { return t.Var("rpg.trade.asked") == world.ThingID(body.ID()) }
	switch {
	case isTrading(body) && s.IntN(12) > 0:
		return inATrade
	case s.IntN(5) == 0:
		return anywhere
	case len(c.panels.question.Choices) > 0 && s.IntN(2) == 0:
		return []string{"1", "2"}
	case isFighting(body):
		return inAFight
	case slices.ContainsFunc(near, isAsking):
		return []string{"accept", "accept", "accept", "decline"}
	case slices.ContainsFunc(near, isCorpse) && s.IntN(3) == 0:
		return atACorpse
	case s.hasRemains(body) && s.IntN(8) == 0:
		return []string{"recover"}
	case keyOf(body.Root()) == "chapel" && s.IntN(2) == 0:
		return []string{"east"}
	case isInTown(body):
		return inTown
	}
	return inTheWild
}

func isTrading(body *world.Thing) bool { return body.Var("rpg.trade.partner") != nil }

func isInTown(t *world.Thing) bool { return keyOf(t.Root()) == "square" || keyOf(t.Root()) == "chapel" }

func (s *campaign) hasRemains(body *world.Thing) bool {
	return slices.ContainsFunc(s.game.World.Instances("rpg/remains"), func(t *world.Thing) bool { return s.ownerOf(t) == body })
}
