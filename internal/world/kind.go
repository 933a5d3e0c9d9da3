package world

import (
	"cmp"
	"hash/crc32"
	"maps"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
)

// kind is a template that the world has used, and the things made from it.
type kind struct {
	*content.Template
	// missing is set while the template is gone and Template is the last known.
	missing bool
	// scriptSum tells whether the script has changed, across restarts too.
	scriptSum uint32
	// formerIDs are those that its things have had, so that a rename can be undone.
	formerIDs []string
	stored    bool
	things    []*Thing
	total     int64 // the sum of their counts
}

// kindKey includes the section, since a room cannot turn into a thing by taking its id.
type kindKey struct {
	section content.Kind
	id      string
}

func keyOf(template *content.Template) kindKey { return kindKey{template.Kind, template.ID} }

func scriptSumOf(template *content.Template) uint32 {
	if template.Script == nil {
		return 0
	}
	return crc32.ChecksumIEEE([]byte(strings.Join(template.Script.Texts(), "\x00")))
}

// kindOf returns the kind of a template, which it starts on first use.
func (w *World) kindOf(template *content.Template) *kind {
	k := w.kinds[keyOf(template)]
	if k == nil {
		k = &kind{Template: template, scriptSum: scriptSumOf(template)}
		w.fileKind(keyOf(template), k)
	}
	return k
}

// fileKind puts a kind under a key, or with nil removes the one that is there.
func (w *World) fileKind(key kindKey, k *kind) {
	file := func(k *kind) {
		if k == nil {
			delete(w.kinds, key)
		} else {
			w.kinds[key] = k
		}
	}
	before := w.kinds[key]
	w.OnUndo(func() { file(before) })
	file(k)
}

// editKind changes what is stored of a kind.
func (w *World) editKind(k *kind, edit func()) {
	before := *k
	w.OnUndo(func() {
		k.Template = before.Template
		k.missing = before.missing
		k.scriptSum = before.scriptSum
		k.formerIDs = before.formerIDs
		k.stored = before.stored
	})
	edit()
	w.unsaved.addKind(k)
}

func (w *World) sortedKinds() []*kind {
	return sortKinds(slices.Collect(maps.Values(w.kinds)))
}

func sortKinds(kinds []*kind) []*kind {
	slices.SortFunc(kinds, func(a, b *kind) int {
		return cmp.Or(cmp.Compare(a.ID, b.ID), cmp.Compare(a.Kind, b.Kind))
	})
	return kinds
}

func (k *kind) add(t *Thing) {
	t.kindIndex = int32(len(k.things))
	k.things = append(k.things, t)
}

func (k *kind) remove(t *Thing) {
	last := len(k.things) - 1
	k.things[t.kindIndex] = k.things[last]
	k.things[last].kindIndex = t.kindIndex
	k.things[last] = nil
	k.things = k.things[:last]
}

// keepingLimits returns next with the limits of the parts that it lacks and
// former had, for the things that still use those parts.
func keepingLimits(next, former *content.Template) *content.Template {
	keepInside := !next.Container && former.Capacity != 0
	keepTop := !next.Surface && former.SurfaceCapacity != 0
	if !keepInside && !keepTop {
		return next
	}
	kept := *next
	if keepInside {
		kept.Capacity = former.Capacity
		kept.IgnoreMass = former.IgnoreMass
	}
	if keepTop {
		kept.SurfaceCapacity = former.SurfaceCapacity
	}
	return &kept
}
