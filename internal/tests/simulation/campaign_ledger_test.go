package simulation

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/world"
)

// goods counts things by their keys, and coins by their value under money. It has no zeros.
type goods map[string]int64

const money = "money"

var (
	coinValues = goods{"groat": 1, "florin": 6}
	heirlooms  = []string{"brooch", "locket", "cameo", "tiara"}
	// kit is what a new character has.
	kit = goods{"satchel": 1, money: 30, "cudgel": 1, "jerkin": 1, "pole": 1, "rivet": 2}
)

func (g goods) put(key string, count int64) {
	if value := coinValues[key]; value > 0 {
		key, count = money, count*value
	}
	g[key] += count
	if g[key] == 0 {
		delete(g, key)
	}
}

func (g goods) add(more goods, times int64) {
	for key, count := range more {
		g.put(key, count*times)
	}
}

// less returns what g has over other, which is negative where it has fewer.
func (g goods) less(other goods) goods {
	difference := goods{}
	difference.add(g, 1)
	difference.add(other, -1)
	return difference
}

func (g goods) lacksAny() bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(g)), func(count int64) bool { return count < 0 })
}

// ledger is the test's own account of what there should be, and whose.
type ledger struct {
	total    goods
	accounts map[string]*account
}

type account struct {
	// estate is all that a character carries, keeps or is owed. kept is the part in corpses, the locker and the bank.
	estate, kept goods
	experience   int64
	quests       map[string]bool
}

func newLedger() ledger { return ledger{total: goods{}, accounts: map[string]*account{}} }

func (l ledger) clone() ledger {
	copied := ledger{maps.Clone(l.total), map[string]*account{}}
	for name, a := range l.accounts {
		copied.accounts[name] = &account{maps.Clone(a.estate), maps.Clone(a.kept), a.experience, maps.Clone(a.quests)}
	}
	return copied
}

func (l ledger) open(name string) {
	l.accounts[name] = &account{estate: goods{}, kept: goods{}, quests: map[string]bool{}}
	l.credit(name, kit, 1)
}

func (l ledger) close(name string) {
	l.total.add(l.accounts[name].estate, -1)
	delete(l.accounts, name)
}

// credit books goods that are made for a character, or with -1 used up by them.
func (l ledger) credit(name string, made goods, times int64) {
	l.total.add(made, times)
	l.accounts[name].estate.add(made, times)
}

// keyOf returns a thing's template without its zone.
func keyOf(t *world.Thing) string {
	_, key, _ := strings.Cut(t.Template().ID, "/")
	return key
}

func (s *campaign) ownerOf(t *world.Thing) *world.Thing {
	owner, _ := attribute(s.game.World, t, "owner").(*world.Thing)
	return owner
}

// holderOf returns the name of the character whose a thing is, if any, and whether it is in their corpse or locker.
func (s *campaign) holderOf(t *world.Thing) (name string, isKept bool) {
	for holder := t.Holder(); holder != nil; holder = holder.Holder() {
		if holder.IsPlayer() {
			return nameOf(holder), false
		}
		if key := keyOf(holder); key == "remains" || key == "locker" {
			if owner := s.ownerOf(holder); owner != nil {
				return nameOf(owner), true
			}
		}
	}
	return "", false
}

// takeStock returns the goods of a ledger as they are in the world.
func (s *campaign) takeStock(all []*world.Thing) ledger {
	stock := newLedger()
	for _, c := range s.clients {
		stock.accounts[c.name] = &account{estate: goods{}, kept: goods{}}
	}
	for _, t := range all {
		switch key := keyOf(t); {
		case t.IsPlayer():
			balance, _ := t.Var("rpg.balance").(int64)
			stock.accounts[nameOf(t)].kept.put(money, balance)
			stock.credit(nameOf(t), goods{money: balance}, 1)
			stock.credit(nameOf(t), claimsOf(t), 1)
		case t.IsLiving():
			// What a creature is born with comes into the books when it goes.
			stock.total.add(bestiary[key].carries, -1)
		case t.IsRoom() || isCorpse(t) || key == "locker":
		default:
			stock.total.put(key, t.Count())
			name, isKept := s.holderOf(t)
			if name == "" || t.Returns() {
				continue
			}
			stock.accounts[name].estate.put(key, t.Count())
			if isKept {
				stock.accounts[name].kept.put(key, t.Count())
			}
		}
	}
	return stock
}

// claimsOf returns the rewards that a character has yet to claim, and what they have brought towards an unfinished quest.
func claimsOf(body *world.Thing) goods {
	claims := goods{}
	coins, _ := body.Var("rpg.owed_coins").(int64)
	claims.put(money, coins)
	things, _ := body.Var("rpg.owed_things").(world.List)
	for _, id := range things {
		claims.put(strings.TrimPrefix(id.(string), "keep/"), 1)
	}
	progress, _ := body.Var("rpg.quest.tails").(world.Dict)
	for _, pair := range progress {
		if pair[0] == "count" {
			claims.put("tail", pair[1].(int64))
		}
	}
	return claims
}

// These start the commands by which a player may pick things up or part with them, and reach what they keep.
var (
	handlingVerbs = []string{"get", "drop", "put", "give", "empty", "pour", "loot", "throw", "search", "open", "eat", "remove", "wield", "wear", "pick"}
	keepingVerbs  = []string{"recover", "1", "2", "get", "empty", "loot", "search", "open", "store", "retrieve", "deposit", "withdraw"}
)

func (s *campaign) hasTyped(name string, verbs ...string) bool {
	typed := s.turn.typed
	return typed != nil && typed.by.name == name && slices.Contains(verbs, s.turn.verb)
}

// checkStock holds what there is, and what each character has, to the ledger. Then it books what was free to move.
func (s *campaign) checkStock(stock ledger) error {
	if s.edition.on("tidy") && s.turn.waited > 0 || s.edition.on("cramped") && len(s.turn.deaths) > 0 {
		// Tidying may destroy what is nobody's, and loot is not made in a room that cannot bear it.
		for key, shortfall := range s.ledger.total.less(stock.total) {
			s.ledger.total.put(key, -max(shortfall, 0))
		}
	}
	if surplus := stock.total.less(s.ledger.total); len(surplus) > 0 {
		return fmt.Errorf("the world has %v more than is accounted for", surplus)
	}
	isGift := s.turn.typed != nil && strings.HasPrefix(s.turn.typed.text, "give")
	for _, c := range s.clients {
		booked, found := s.ledger.accounts[c.name], stock.accounts[c.name]
		if found.kept.less(booked.kept).lacksAny() && !s.hasTyped(c.name, keepingVerbs...) {
			return fmt.Errorf("what %s keeps has changed by %v, and not by their doing", c.name, found.kept.less(booked.kept))
		}
		gain := found.estate.less(booked.estate)
		if len(gain) > 0 && !s.hasTyped(c.name, handlingVerbs...) && (!isGift || gain.lacksAny()) {
			return fmt.Errorf("the belongings of %s have changed by %v", c.name, gain)
		}
		booked.estate, booked.kept = found.estate, found.kept
	}
	return nil
}

func (s *campaign) checkExperience() error {
	for _, c := range s.clients {
		got, hasStats := statsOf(s.game.World, s.game.Body(c.name), "stats")["xp"]
		if want := s.ledger.accounts[c.name].experience; hasStats && got != want {
			return fmt.Errorf("%s has %d experience, not %d", c.name, got, want)
		}
	}
	return nil
}

// checkDiscretion wants nobody but its owner told of an heirloom that has lain in a corpse or a locker throughout the step.
func (s *campaign) checkDiscretion(stock ledger) error {
	earlier := s.secrets
	s.secrets = map[string]string{}
	for _, heirloom := range heirlooms {
		for name, a := range stock.accounts {
			if a.kept[heirloom] > 0 {
				s.secrets[heirloom] = name
			}
		}
		owner := s.secrets[heirloom]
		if owner == "" || earlier[heirloom] != owner {
			continue
		}
		s.tally["secret kept"]++
		for _, c := range s.clients {
			hasNamedIt := s.turn.typed != nil && strings.Contains(s.turn.typed.text, heirloom)
			if c.name != owner && c.wasTold(heirloom) && !hasNamedIt {
				return fmt.Errorf("%s keeps the %s, but %s was sent %q", owner, heirloom, c.name, c.heard)
			}
		}
	}
	return nil
}
