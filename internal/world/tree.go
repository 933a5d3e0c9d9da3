package world

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"iter"
)

// tree is an immutable map from names to values, in which a thing keeps its parts,
// and its variables. nil is the empty one. An edited tree shares all but one path
// with the original, so an edit costs little, and undoing it costs nothing.
//
// It is a treap whose priorities come from the names. So two trees with the same
// names have the same shape, however they were built.
type tree struct {
	*leaf
	left, right *tree
	// marks has the markOf each name, so that most parts which a thing lacks need no search.
	marks        uint64
	count, total int32  // the number of leaves, and the sum of their sizes
	digest       string // of the whole tree; empty until it is asked for
}

// leaf is one name of a tree, and its value.
type leaf struct {
	name      string
	value     any
	priority  uint32
	size      int32  // what a variable counts for against the limit; 0 for a part
	ownDigest string // of the name and the value; empty until it is asked for
}

func priorityOf(name string) uint32 {
	hash := fnv.New64a()
	hash.Write([]byte(name))
	// FNV alone leaves names that differ only at their end nearly in order.
	const scatter = 0x9e3779b97f4a7c15
	return uint32(hash.Sum64() * scatter >> 32)
}

// markOf returns the bit that stands for a name in a tree's marks.
func markOf(priority uint32) uint64 { return 1 << (priority % 64) }

func newLeaf(name string, value any) *leaf {
	l := &leaf{name: name, value: value, priority: priorityOf(name)}
	if v, ok := value.(variable); ok {
		l.size = int32(len(name) + SizeOf(v.value))
	}
	return l
}

func (l *leaf) outranks(other *leaf) bool {
	return l.priority > other.priority || l.priority == other.priority && l.name < other.name
}

func newTree(left *tree, root *leaf, right *tree) *tree {
	return &tree{
		leaf: root, left: left, right: right,
		marks: left.allMarks() | markOf(root.priority) | right.allMarks(),
		count: int32(left.len() + 1 + right.len()),
		total: int32(left.totalSize() + int(root.size) + right.totalSize()),
	}
}

func (t *tree) allMarks() uint64 {
	if t == nil {
		return 0
	}
	return t.marks
}

func (t *tree) len() int {
	if t == nil {
		return 0
	}
	return int(t.count)
}

func (t *tree) totalSize() int {
	if t == nil {
		return 0
	}
	return int(t.total)
}

// get returns the value of a name, or nil.
func (t *tree) get(name string) any {
	for t != nil {
		switch {
		case name == t.name:
			return t.value
		case name < t.name:
			t = t.left
		default:
			t = t.right
		}
	}
	return nil
}

// with returns the tree in which a name has a value, or is absent if that is nil.
func (t *tree) with(name string, value any) *tree {
	if value == nil {
		return t.without(name)
	}
	return t.insert(newLeaf(name, value))
}

func (t *tree) insert(l *leaf) *tree {
	switch {
	case t == nil:
		return newTree(nil, l, nil)
	case l.name == t.name:
		return newTree(t.left, l, t.right)
	case l.outranks(t.leaf):
		before, after := t.split(l.name)
		return newTree(before, l, after)
	case l.name < t.name:
		return newTree(t.left.insert(l), t.leaf, t.right)
	}
	return newTree(t.left, t.leaf, t.right.insert(l))
}

// split divides a tree at a name that is not in it.
func (t *tree) split(name string) (before, after *tree) {
	if t == nil {
		return nil, nil
	}
	if name < t.name {
		before, after = t.left.split(name)
		return before, newTree(after, t.leaf, t.right)
	}
	before, after = t.right.split(name)
	return newTree(t.left, t.leaf, before), after
}

func (t *tree) without(name string) *tree {
	switch {
	case t == nil:
		return nil
	case name == t.name:
		return join(t.left, t.right)
	case name < t.name:
		return newTree(t.left.without(name), t.leaf, t.right)
	}
	return newTree(t.left, t.leaf, t.right.without(name))
}

// join is the reverse of split.
func join(before, after *tree) *tree {
	switch {
	case before == nil:
		return after
	case after == nil:
		return before
	case before.outranks(after.leaf):
		return newTree(before.left, before.leaf, join(before.right, after))
	}
	return newTree(join(before, after.left), after.leaf, after.right)
}

// all yields the names and values in order of name.
func (t *tree) all() iter.Seq2[string, any] {
	return func(yield func(string, any) bool) { t.walk(yield) }
}

func (t *tree) walk(yield func(string, any) bool) bool {
	return t == nil || t.left.walk(yield) && yield(t.name, t.value) && t.right.walk(yield)
}

// sum is the same for two trees exactly if they would be stored alike. It encodes
// each value once, and only the trees of stacks are asked.
func (t *tree) sum() string {
	if t == nil {
		return ""
	}
	if t.digest == "" {
		t.digest = digestOf([]byte(t.left.sum() + t.ownSum() + t.right.sum()))
	}
	return t.digest
}

func (l *leaf) ownSum() string {
	if l.ownDigest == "" {
		encoded, err := json.Marshal([]any{l.name, l.value})
		if err != nil { // Verify reports it, and the commit fails
			encoded = fmt.Appendf(nil, "%p", l)
		}
		l.ownDigest = digestOf(encoded)
	}
	return l.ownDigest
}

func digestOf(data []byte) string {
	digest := sha256.Sum256(data)
	return string(digest[:])
}
