package content

// merger is a *Key of any type.
type merger interface {
	merged(parent *Template, own any) (value any, merges bool)
}

func (k *Key[V]) merged(parent *Template, own any) (any, bool) {
	if k.Merge == nil {
		return nil, false
	}
	return k.Merge(k.Of(parent), own.(V)), true
}

// mergeValues joins the values that a template writes to its parent's, for the keys that have a Merge.
func (t *Template) mergeValues(own keyValues, parent *Template) {
	for _, v := range own {
		if value, merges := v.key.(merger).merged(parent, v.value); merges {
			t.values = t.values.with(v.key, value)
		}
	}
}
