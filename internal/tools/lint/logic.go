package lint

import "slices"

// fact is something that a player may bring about, such as being in a room.
type fact int32

// logic holds rules of the form "if these two facts hold, so does that one",
// and finds all that follows in time linear in their number.
type logic struct {
	// The rules that a fact is a premise of form a chain, which spares a large
	// world a slice for each. Links are indexes into rules, plus one.
	first []int32
	rules []rule
}

type rule struct {
	other, then fact
	next        int32
}

func (l *logic) newFact() fact {
	l.first = append(l.first, 0)
	return fact(len(l.first) - 1)
}

func (l *logic) add(premise, other, then fact) {
	l.rules = append(l.rules, rule{other, then, l.first[premise]})
	l.first[premise] = int32(len(l.rules))
}

func (l *logic) given(premise, then fact) { l.add(premise, premise, then) }

func (l *logic) givenBoth(a, b, then fact) {
	l.add(a, b, then)
	l.add(b, a, then)
}

// truths says which facts hold.
type truths []bool

// conclude returns what holds if the facts are added to those known, which may be nil.
func (l *logic) conclude(known truths, facts ...fact) truths {
	holds := make(truths, len(l.first))
	copy(holds, known)
	for queue := slices.Clone(facts); len(queue) > 0; queue = queue[1:] {
		if holds[queue[0]] {
			continue
		}
		holds[queue[0]] = true
		for link := l.first[queue[0]]; link != 0; link = l.rules[link-1].next {
			if r := l.rules[link-1]; holds[r.other] && !holds[r.then] {
				queue = append(queue, r.then)
			}
		}
	}
	return holds
}
