package content

import (
	"reflect"
	"slices"
	"strings"
)

// Changed returns, by id, the templates of next that previous lacks or has
// otherwise. Where in its file a template or its script stands does not count.
// previous may be nil.
func Changed(previous, next *Set) []*Template {
	if previous == nil {
		return next.Ordered
	}
	var changed []*Template
	for _, t := range next.Ordered {
		if old := previous.Templates[t.ID]; old != t && (old == nil || !t.isLike(old)) {
			changed = append(changed, t)
		}
	}
	return changed
}

func (t *Template) isLike(other *Template) bool {
	moved := *t
	moved.Pos = other.Pos
	moved.Script = other.Script
	return slices.Equal(t.Script.Texts(), other.Script.Texts()) && reflect.DeepEqual(&moved, other)
}

// WorksLike reports whether two versions of a template differ only in what is shown.
func (t *Template) WorksLike(other *Template) bool {
	return reflect.DeepEqual(t.workings(), other.workings())
}

func (t *Template) workings() []any {
	all := []any{t.Kind, t.Parts, t.Spawns, t.Exits, t.Props, t.Wanders, t.Disguise == nil, t.Script.Texts()}
	for _, v := range t.values {
		if !v.key.facts().wording {
			all = append(all, v)
		}
	}
	return all
}

// Extended returns the files that differ only by more text at their end, as one
// does that was read before it was all written.
func Extended(previous, next *Set) map[string]bool {
	extended := map[string]bool{}
	for name, source := range next.sources {
		if before, ok := previous.sources[name]; ok && len(source) > len(before) && strings.HasPrefix(source, before) {
			extended[name] = true
		}
	}
	return extended
}
