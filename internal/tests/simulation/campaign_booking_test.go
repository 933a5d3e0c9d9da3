package simulation

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/world"
)

// The sources and sinks of goods and experience. Their figures repeat testdata/campaign.yaml.tmpl.

const rent = 5

var quests = map[string]struct {
	title      string
	experience int64
	// net is the reward, less what has to be brought.
	net goods
}{
	"errand": {"An Errand", 10, goods{money: 3, "girdle": 1}},
	"vermin": {"Vermin", 30, goods{money: 13, "ingot": 1, "bun": 1}},
	"tails":  {"Proof", 50, goods{money: 7, "tail": -2}},
}

var (
	countedThing = regexp.MustCompile(`\b(\d+|an?) ([a-z]+)`)
	oneCorpse    = regexp.MustCompile(`the corpse of an? [a-z]+`)
	corpses      = regexp.MustCompile(`corpses of an? [a-z]+`)
	madeSpear    = regexp.MustCompile(`You make a spear, which uses up (.*)\.`)
	quotedPrice  = regexp.MustCompile(`here for (\d+) experience`)
	handedOver   = regexp.MustCompile(`You hand over (.*)\.`)
	received     = regexp.MustCompile(`You receive (.*)\.`)
)

func (c *client) wasTold(words string) bool {
	return slices.ContainsFunc(c.heard, func(text string) bool { return strings.Contains(text, words) })
}

// goodsTold returns the goods that are listed in the group of a pattern, the first time that the client heard it.
func (c *client) goodsTold(pattern *regexp.Regexp) goods {
	told := goods{}
	sentence := pattern.FindStringSubmatch(strings.Join(c.heard, "\n"))
	if sentence == nil {
		return told
	}
	names := oneCorpse.ReplaceAllString(sentence[1], "a corpse")
	names = corpses.ReplaceAllString(names, "corpses")
	for _, match := range countedThing.FindAllStringSubmatch(names, -1) {
		count, err := strconv.ParseInt(match[1], 10, 64)
		if err != nil || count == 1 {
			told.put(match[2], 1)
		} else {
			told.put(strings.TrimSuffix(strings.Replace(match[2], "sses", "sss", 1), "s"), count)
		}
	}
	return told
}

// bookTurn writes in the ledger what the step should have made, used up or exchanged.
func (s *campaign) bookTurn() error {
	s.bookDeaths()
	err := s.bookQuests()
	if s.turn.typed == nil {
		return err
	}
	c := s.turn.typed.by
	if c.wasTold("is yours for good") {
		s.tally["rent"]++
		s.ledger.credit(c.name, goods{money: rent}, -1)
	}
	if price := quotedPrice.FindStringSubmatch(s.turn.question); price != nil && s.hasTyped(c.name, "2") && c.wasTold("you take back") {
		s.tally["recovery from afar"]++
		points, _ := strconv.ParseInt(price[1], 10, 64)
		s.ledger.accounts[c.name].experience -= points
	}
	return cmp.Or(err, s.bookCrafting(c), s.bookTrade(c))
}

func (s *campaign) bookDeaths() {
	for _, d := range s.turn.deaths {
		if d.victim.IsPlayer() {
			s.tally["death"]++
			continue
		}
		s.tally["kill"]++
		if len(d.earned) > 1 {
			s.tally["shared kill"]++
		}
		if !s.isObsolete(d.victim) {
			s.ledger.total.add(bestiary[keyOf(d.victim)].loot, 1)
		}
		s.ledger.total.add(bestiary[keyOf(d.victim)].carries, 1)
		for name, points := range d.earned {
			s.ledger.accounts[name].experience += points
		}
	}
}

func (s *campaign) noteMeal(c *commands.Call) error {
	meal := goods{keyOf(c.Object): 1}
	s.ledger.total.add(meal, -1)
	c.World.OnUndo(func() { s.ledger.total.add(meal, 1) })
	return nil
}

// bookQuests rewards each quest the first time that it is seen to be finished. A player without a link is told nothing.
func (s *campaign) bookQuests() error {
	for _, c := range s.clients {
		a := s.ledger.accounts[c.name]
		for name, quest := range quests {
			isFinished := s.game.Body(c.name).Var("rpg.quest."+name) == "finished"
			isNews := isFinished && !a.quests[name]
			wasTold := c.wasTold("Quest complete: " + quest.title)
			switch {
			case a.quests[name] && !isFinished:
				return fmt.Errorf("%s could do the quest %s again", c.name, name)
			case wasTold != isNews && c.player != nil:
				return fmt.Errorf("that %s has just finished %s is %v, but they were sent %q", c.name, name, isNews, c.heard)
			case isNews:
				s.tally["quest"]++
				a.quests[name] = true
				a.experience += quest.experience
				s.ledger.credit(c.name, quest.net, 1)
			}
		}
	}
	return nil
}

func (s *campaign) bookCrafting(c *client) error {
	used := c.goodsTold(madeSpear)
	if len(used) == 0 {
		return nil
	}
	s.tally["craft"]++
	if !maps.Equal(used, goods{"pole": 1, "rivet": 2}) && !maps.Equal(used, goods{"pole": 1, "cutlass": 1}) {
		return fmt.Errorf("%s made a spear of %v", c.name, used)
	}
	s.ledger.credit(c.name, used, -1)
	if c.wasTold("so you leave it here") {
		s.ledger.total.put("spear", 1)
	} else {
		s.ledger.credit(c.name, goods{"spear": 1}, 1)
	}
	return nil
}

// offer is one side of a trade: the things that it names, and those with all that is in them.
type offer struct{ named, whole goods }

// readOffers returns the two offers of a player's trade by their makers' names, or nil.
func (s *campaign) readOffers(body *world.Thing) map[string]offer {
	id, _ := body.Var("rpg.trade.partner").(world.ThingID)
	partner := s.game.World.Thing(string(id))
	if partner == nil {
		return nil
	}
	return map[string]offer{nameOf(body): s.offerOf(body), nameOf(partner): s.offerOf(partner)}
}

func (s *campaign) offerOf(body *world.Thing) offer {
	o := offer{goods{}, goods{}}
	lot, _ := body.Var("rpg.trade.offer").(world.List)
	for _, each := range lot {
		pair := each.(world.Tuple)
		id, _ := pair[0].(world.ThingID)
		t := s.game.World.Thing(string(id))
		if t == nil {
			continue
		}
		o.named.put(keyOf(t), pair[1].(int64))
		o.whole.put(keyOf(t), pair[1].(int64))
		for inner := range t.Descendants() {
			o.whole.put(keyOf(inner), inner.Count())
		}
	}
	return o
}

// bookTrade swaps both offers whole if the trade is said to be done. Otherwise the ledger has nothing change hands.
func (s *campaign) bookTrade(accepter *client) error {
	if !accepter.wasTold("the trade is done") {
		return nil
	}
	s.tally["trade"]++
	for _, c := range s.clients {
		own, isParty := s.turn.offers[c.name]
		for name, theirs := range s.turn.offers {
			if !isParty || name == c.name {
				continue
			}
			if !maps.Equal(c.goodsTold(handedOver), own.named) || !maps.Equal(c.goodsTold(received), theirs.named) {
				return fmt.Errorf("%s offered %v for %v, but was sent %q", c.name, own.named, theirs.named, c.heard)
			}
			gain := theirs.whole.less(own.whole)
			delete(gain, "corpse") // which is not counted, since it rots
			s.ledger.accounts[c.name].estate.add(gain, 1)
		}
	}
	return nil
}
