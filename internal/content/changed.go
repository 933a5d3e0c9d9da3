package content

import "reflect"

// Changed returns, by id, the templates of next that previous lacks or has
// otherwise. Where in its file a template or its script stands does not count.
// previous may be nil.
func Changed(previous, next *Set) []*Template {
	if previous == nil {
		return next.Ordered
	}
	var changed []*Template
	for _, t := range next.Ordered {
		if old := previous.Templates[t.ID]; old != t && (old == nil || !reflect.DeepEqual(old.essence(), t.essence())) {
			changed = append(changed, t)
		}
	}
	return changed
}

func (t *Template) essence() *Template {
	bare := *t
	bare.Pos = Pos{}
	if t.Script != nil {
		bare.Script = &Script{Source: t.Script.Source}
	}
	return &bare
}
