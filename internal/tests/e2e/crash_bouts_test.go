package e2e

import (
	"fmt"
	"maps"
	"slices"
)

// What players do in a pit, and what that should leave. The figures repeat testdata/arena and the stock pack rpg.
// Besides a player's name and "floor", a ledger's places are NAME/remains, NAME/locker, NAME/bank and NAME/record.

// move is a trade, and which of the two players makes it.
type move struct {
	turn int
	trade
}

// bout is some moves that belong together.
type bout struct {
	kind       string
	moves      []move
	isRewarded bool
}

func (l ledger) plus(place, goods string, count int) ledger {
	next := maps.Clone(l)
	next[lot{place, goods}] += count
	maps.DeleteFunc(next, func(_ lot, count int) bool { return count == 0 })
	return next
}

// goodsAt returns the kinds of goods in a place, in order.
func (l ledger) goodsAt(place string) (goods []string) {
	for each := range l {
		if each.place == place {
			goods = append(goods, each.goods)
		}
	}
	slices.Sort(goods)
	return goods
}

func (l ledger) emptied(from, to string) ledger {
	for _, goods := range l.goodsAt(from) {
		l = l.moved(l[lot{from, goods}], goods, from, to)
	}
	return l
}

func experienceFor(level int) int { return 50 * level * (level - 1) }

func (l ledger) earned(name string, points int) ledger {
	record := name + "/record"
	l = l.plus(record, "experience", points)
	if l[lot{record, "experience"}] >= experienceFor(l[lot{record, "level"}]+1) {
		return l.plus(record, "level", 1)
	}
	return l
}

// randomBout picks what can be done from wherever the last bout, or a crash within it, has left the pit.
func (p *pit) randomBout() bout {
	for turn := range p.names {
		if b, ok := p.comeBack(turn); ok {
			return b
		}
	}
	turn := p.random.IntN(2)
	if l := p.latest(); l[lot{"floor", "tail"}] > 0 {
		after := l.moved(1, "tail", "floor", p.names[turn]).moved(2, "coin", "floor", p.names[turn])
		return single("loot", turn, "loot", "You take", after)
	}
	choices := []func(turn int) (bout, bool){p.hunt, p.hunt, p.die, p.swap, p.swap, p.useBank, p.useLocker}
	for {
		if b, ok := choices[p.random.IntN(len(choices))](turn); ok {
			return b
		}
	}
}

func single(kind string, turn int, line, receipt string, after ledger) bout {
	return bout{kind: kind, moves: []move{{turn, trade{line, receipt, after}}}}
}

// comeBack takes a player who has died a step nearer to being in the pit with their belongings.
func (p *pit) comeBack(turn int) (bout, bool) {
	l, name := p.latest(), p.names[turn]
	record := name + "/record"
	isAway := l[lot{record, "away"}] > 0
	hasRemains := len(l.goodsAt(name+"/remains")) > 0
	recovered := l.emptied(name+"/remains", name)
	switch {
	case isAway && hasRemains && p.random.IntN(2) == 0:
		price := (l[lot{record, "experience"}] - experienceFor(l[lot{record, "level"}])) / 4
		return bout{kind: "recovery from afar", moves: []move{
			{turn, trade{"recover", "call them", l}},
			{turn, trade{"2", "you take back", recovered.plus(record, "experience", -price)}},
		}}, true
	case isAway:
		return single("return", turn, p.way, "A Pit", l.plus(record, "away", -1)), true
	case hasRemains:
		return single("recovery", turn, "recover", "you take back", recovered), true
	}
	return bout{}, false
}

func (p *pit) hunt(turn int) (bout, bool) {
	l, name := p.latest(), p.names[turn]
	b := bout{kind: "hunt"}
	if l[lot{"floor", "rat"}] == 0 {
		l = l.plus("floor", "rat", 1)
		b.moves = append(b.moves, move{turn, trade{"lure", "You lure", l}})
	}
	l = l.plus("floor", "rat", -1).plus("floor", "coin", 2).plus("floor", "tail", 1)
	l = l.plus(name+"/record", "kills", 1).earned(name, 4)
	b.isRewarded = slices.Contains([]int{1, 3, 10, 30, 100}, l[lot{name + "/record", "kills"}])
	if b.isRewarded {
		l = l.plus(name, "coin", 5).plus(name, "medal", 1).earned(name, 7)
	}
	b.moves = append(b.moves, move{turn, trade{"kill rat", "You gain 4 experience", l}})
	return b, true
}

func (p *pit) die(turn int) (bout, bool) {
	name := p.names[turn]
	after := p.latest().emptied(name, name+"/remains").plus(name+"/record", "away", 1)
	return single("death", turn, "kill ogre", "After a long dark", after), true
}

// pickGoods picks some of what is in a place, and returns the words for it and the ledger once it has gone to another.
func (p *pit) pickGoods(l ledger, from, to string) (words string, after ledger, ok bool) {
	kinds := l.goodsAt(from)
	if len(kinds) == 0 {
		return "", nil, false
	}
	goods := kinds[p.random.IntN(len(kinds))]
	count := 1
	if goods == "coin" {
		count += p.random.IntN(l[lot{from, goods}])
	}
	return fmt.Sprint(count, " ", goods), l.moved(count, goods, from, to), true
}

// swap is a whole `trade`, in which nothing changes hands before the last word.
func (p *pit) swap(turn int) (bout, bool) {
	l, other := p.latest(), 1-turn
	given, halfway, canGive := p.pickGoods(l, p.names[turn], "table")
	if !canGive {
		return bout{}, false
	}
	got, halfway, canGet := p.pickGoods(halfway, p.names[other], p.names[turn])
	if !canGet {
		return bout{}, false
	}
	return bout{kind: "swap", moves: []move{
		{turn, trade{"trade with " + p.names[other], "You ask", l}},
		{other, trade{"accept", "You begin a trade", l}},
		{turn, trade{"offer " + given, "You offer", l}},
		{other, trade{"offer " + got, "You offer", l}},
		{turn, trade{"accept", "You accept", l}},
		{other, trade{"accept", "You shake hands", halfway.emptied("table", p.names[other])}},
	}}, true
}

func (p *pit) useBank(turn int) (bout, bool) {
	l, name := p.latest(), p.names[turn]
	verb, from, to := "deposit", name, name+"/bank"
	if p.random.IntN(2) == 0 {
		verb, from, to = "withdraw", to, from
	}
	count := 1 + p.random.IntN(20)
	return single("bank", turn, fmt.Sprint(verb, " ", count), "You "+verb, l.moved(count, "coin", from, to)), l[lot{from, "coin"}] >= count
}

func (p *pit) useLocker(turn int) (bout, bool) {
	verb, receipt, from, to := "store ", "in your locker", p.names[turn], p.names[turn]+"/locker"
	if p.random.IntN(2) == 0 {
		verb, receipt, from, to = "retrieve ", "from your locker", to, from
	}
	words, after, ok := p.pickGoods(p.latest(), from, to)
	return single("locker", turn, verb+words, receipt, after), ok
}
