package lint

import "slices"

// fact is something that a player may bring about, such as being in a room.
type fact int32

// logic holds rules of the form "if these two facts hold, so does that one",
// and finds all that follows in time linear in their number.
type logic struct {
	// rules holds, for each fact, those that it is a premise of.
	rules [][]rule
}

type rule struct{ other, then fact }

func (l *logic) newFact() fact {
	l.rules = append(l.rules, nil)
	return fact(len(l.rules) - 1)
}

func (l *logic) given(premise, then fact) {
	l.rules[premise] = append(l.rules[premise], rule{premise, then})
}

func (l *logic) givenBoth(a, b, then fact) {
	l.rules[a] = append(l.rules[a], rule{b, then})
	l.rules[b] = append(l.rules[b], rule{a, then})
}

// truths says which facts hold.
type truths []bool

// conclude returns what holds if the facts are added to those known, which may be nil.
func (l *logic) conclude(known truths, facts ...fact) truths {
	holds := make(truths, len(l.rules))
	copy(holds, known)
	for queue := slices.Clone(facts); len(queue) > 0; queue = queue[1:] {
		if holds[queue[0]] {
			continue
		}
		holds[queue[0]] = true
		for _, r := range l.rules[queue[0]] {
			if holds[r.other] {
				queue = append(queue, r.then)
			}
		}
	}
	return holds
}
