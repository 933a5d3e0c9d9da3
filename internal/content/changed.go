package content

import (
	"reflect"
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
		if old := previous.Templates[t.ID]; old != t && (old == nil || !reflect.DeepEqual(old.withoutPositions(), t.withoutPositions())) {
			changed = append(changed, t)
		}
	}
	return changed
}

func (t *Template) withoutPositions() *Template {
	bare := *t
	bare.Pos = Pos{}
	if t.Script != nil {
		bare.Script = &Script{Source: t.Script.Source}
	}
	return &bare
}

// WorksLike reports whether two versions of a template differ only in what is shown.
func (t *Template) WorksLike(other *Template) bool {
	return reflect.DeepEqual(t.workings(), other.workings())
}

func (t *Template) workings() []any {
	all := []any{t.Kind, t.Parts, t.Spawns, t.Exits, t.Props, t.Wanders, t.Disguise == nil}
	if t.Script != nil {
		all = append(all, t.Script.Source)
	}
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
