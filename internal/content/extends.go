package content

import (
	"maps"
	"slices"
)

// inherit completes e and its ancestors. heirs holds those that wait for it.
func (k *linker) inherit(e *entry, heirs map[*entry]bool) {
	if e.draft != nil {
		return
	}
	if e.own.Extends == "" {
		e.use(e.own)
		return
	}
	if heirs == nil {
		heirs = map[*entry]bool{}
	}
	heirs[e] = true
	if parent := k.find(e.own.Extends, e.own.Kind); heirs[parent] {
		k.problems.errorf(e.own.posOf("extends"), codeLoop,
			"%s extends itself by way of %s (remove one extends)", quoted(e.id), quoted(parent.id))
	} else if parent != nil {
		k.inherit(parent, heirs)
		e.parent = parent.draft
		e.ancestors = parent.ancestors + 1
	}
	if e.ancestors > maxAncestors {
		k.problems.errorf(e.own.posOf("extends"), codeLimit,
			"%s has more than the limit of %d ancestors (extend an earlier one)", quoted(e.id), maxAncestors)
		e.parent = nil
		e.ancestors = 0
	}
	if old := k.previous[e.id]; old != nil && old.own == e.own && old.parent == e.parent {
		e.draft = old.draft
		e.problems = old.problems
	} else {
		e.draft = e.own.extending(e.parent, k.grammar.templates[e.own.Kind])
		e.problems = e.draft.complete()
	}
	e.use(e.draft)
	k.problems = append(k.problems, e.problems...)
}

// extending returns a copy of d with the keys that it leaves to its parent, which may be nil.
func (d *draft) extending(parent *draft, keys *table[draft]) *draft {
	child := new(*d)
	if parent == nil {
		child.doubtful = true
		return child
	}
	child.doubtful = d.doubtful || parent.doubtful
	child.written = slices.Clip(d.written)
	for _, w := range parent.written {
		if w.name != "container" && w.name != "was" && !d.has(w.name) {
			keys.keys[w.name].inherit(child, parent)
			child.written = append(child.written, w)
		}
	}
	child.mergeValues(d.values, &parent.Template)
	if len(parent.Props) > 0 && d.has("props") {
		child.Props = maps.Clone(parent.Props)
		maps.Copy(child.Props, d.Props)
	}
	return child
}
