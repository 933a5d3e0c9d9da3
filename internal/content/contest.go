package content

import (
	"cmp"
	"fmt"
	"slices"
)

// Contest is something that several templates claim and only one can have: an
// exit's way back, or being the coin of its value that shops hand over. Whoever
// has it keeps it, so that a copy of a zone takes nothing from the original.
// Among newcomers the first id wins.
type Contest struct {
	// Prize names it: "the way west from moor/gate".
	Prize  string   `json:"prize"`
	Winner string   `json:"winner"`
	Losers []string `json:"-"`
	IsCoin bool     `json:"-"`
}

// Describe tells one of the losers what it has lost, and to whom.
func (c Contest) Describe(loser string) string {
	return fmt.Sprintf("%q and %q both claim %s, and %[2]q has it", loser, c.Winner, c.Prize)
}

// Uphold has later loads decide contests in favour of whoever has the prize in a
// set. That need hold no more than its Contests.
func (l *Loader) Uphold(standing *Set) { l.standing = standing }

// award records a contest among ids, which are in order. holder, if there is
// one, had the prize when it was not yet contested.
func (k *linker) award(c Contest, ids []string, holder string) (winner string) {
	if i, found := slices.BinarySearchFunc(k.standing.Contests, c, byPrize); found {
		holder = k.standing.Contests[i].Winner
	}
	at := max(slices.Index(ids, cmp.Or(k.set.Renamed[holder], holder)), 0)
	c.Winner = ids[at]
	c.Losers = slices.Concat(ids[:at], ids[at+1:])
	k.set.Contests = append(k.set.Contests, c)
	return c.Winner
}

func byPrize(a, b Contest) int { return cmp.Compare(a.Prize, b.Prize) }

// awardWaysBack marks the exits whose way back goes to another.
func (p *exitPlan) awardWaysBack() {
	type way struct {
		from *entry
		name string
	}
	claimants := make([][]plannedExit, len(p.ordered)) // by far room, as the ways back that they would make
	contested := map[way]bool{}
	for _, room := range p.ordered {
		for _, out := range p.exits[room.index] {
			if out.far == nil || !p.wantsWayBack(room, out) {
				continue
			}
			back := plannedExit{name: oppositeOf(out.name), far: room}
			earlier := &claimants[out.far.index]
			if slices.ContainsFunc(*earlier, func(e plannedExit) bool { return e.name == back.name }) {
				contested[way{out.far, back.name}] = true
			}
			*earlier = append(*earlier, back)
		}
	}
	for w := range contested {
		var ids []string
		for _, back := range claimants[w.from.index] {
			if back.name == w.name {
				ids = append(ids, back.far.id)
			}
		}
		winner := p.award(Contest{Prize: "the way " + w.name + " from " + w.from.id}, ids, p.standing.beyond(w.from.id, w.name))
		for _, id := range ids {
			exits := p.exits[p.entries[id].index]
			i := slices.IndexFunc(exits, func(e plannedExit) bool { return e.name == oppositeOf(w.name) })
			exits[i].outranked = id != winner
		}
	}
}

// beyond returns the room that an exit leads to, or "".
func (s *Set) beyond(room, exit string) string {
	if t := s.Templates[room]; t != nil {
		for _, e := range t.Exits {
			if e.Name == exit {
				return e.To
			}
		}
	}
	return ""
}

// awardCoins puts the coin that shops hand over first among those of its value.
func (k *linker) awardCoins() {
	winners := map[string]bool{}
	holders := k.standing.coinsByValue()
	for value, ids := range k.set.coinsByValue() {
		if len(ids) > 1 {
			contest := Contest{Prize: fmt.Sprintf("the coin of value %d that shops hand over", value), IsCoin: true}
			winners[k.award(contest, ids, cmp.Or(holders[value]...))] = true
		}
	}
	rank := map[bool]int{true: 0, false: 1}
	slices.SortStableFunc(k.set.Currencies, func(a, b *Template) int {
		return cmp.Or(cmp.Compare(b.Value, a.Value), rank[winners[a.ID]]-rank[winners[b.ID]])
	})
}

// coinsByValue leaves out those of drafts, which shops pass over.
func (s *Set) coinsByValue() map[int64][]string {
	coins := map[int64][]string{}
	for _, coin := range s.Currencies {
		if zone := s.Zones[coin.Zone]; zone == nil || !zone.Draft {
			coins[coin.Value] = append(coins[coin.Value], coin.ID)
		}
	}
	return coins
}
