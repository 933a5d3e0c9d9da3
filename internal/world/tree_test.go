package world

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
)

func (t *tree) height() int {
	if t == nil {
		return 0
	}
	return 1 + max(t.left.height(), t.right.height())
}

func TestATreeIsAMapThatForgetsItsHistory(t *testing.T) {
	const seed = 1
	random := rand.New(rand.NewPCG(seed, 0))
	var edited *tree
	model := map[string]any{}
	for step := range 3000 {
		before, sumBefore := edited, edited.sum()
		name := strconv.Itoa(random.IntN(60))
		old := model[name]
		if random.IntN(3) == 0 {
			edited = edited.with(name, nil)
			delete(model, name)
		} else {
			model[name] = variable{random.Int64N(20)}
			edited = edited.with(name, model[name])
		}

		var fresh *tree
		size := 0
		for _, name := range slices.Sorted(maps.Keys(model)) {
			fresh = fresh.with(name, model[name])
			size += len(name) + SizeOf(model[name].(variable).value)
		}
		switch {
		case !maps.Equal(maps.Collect(edited.all()), model) || edited.get(name) != model[name]:
			t.Fatalf("seed %d, step %d: the tree differs from the map", seed, step)
		case edited.len() != len(model) || edited.totalSize() != size:
			t.Fatalf("seed %d, step %d: it counts %d of %d bytes, not %d of %d", seed, step, edited.len(), edited.totalSize(), len(model), size)
		case model[name] != nil && edited.allMarks()&markOf(priorityOf(name)) == 0 || edited.allMarks() != fresh.allMarks():
			t.Fatalf("seed %d, step %d: the marks are wrong", seed, step)
		case before.get(name) != old:
			t.Fatalf("seed %d, step %d: the tree before it was changed", seed, step)
		case edited.sum() != fresh.sum() || (edited.sum() == sumBefore) != (old == model[name]):
			t.Fatalf("seed %d, step %d: the sum is wrong", seed, step)
		}
	}
}

func TestATreeOfNumberedNamesIsShallow(t *testing.T) {
	var numbered *tree
	for i := range 1000 {
		numbered = numbered.with("visitor "+strconv.Itoa(i), i)
	}
	if height := numbered.height(); height > 30 {
		t.Errorf("its height is %d", height)
	}
}
