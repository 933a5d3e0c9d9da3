package commands

import (
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/english"
)

// templateNamed finds a template, of the set or among some others, by its id or its
// name. The zone may be left out if it is the actor's, or if only one has that key.
func (c *Call) templateNamed(typed string, others ...*content.Template) (*content.Template, error) {
	set := c.World.Set()
	if t := set.Templates[content.FullID(c.Actor.Root().Template().Zone, typed)]; t != nil {
		return t, nil
	}
	all := slices.Concat(set.Ordered, others)
	if t, err := c.oneTemplateOf(all, typed); t != nil || err != nil {
		return t, err
	}
	if near := nearestTemplate(all, typed); near != "" {
		return nil, c.Refuse(`There is no template "{1}". Did you mean "{2}"?`, clipped(typed), near)
	}
	return nil, c.Refuse(`There is no template "{1}".`, clipped(typed))
}

// oneTemplateOf returns the template with that id or key, or else that name; nil if none has it.
func (c *Call) oneTemplateOf(templates []*content.Template, typed string) (*content.Template, error) {
	name := withoutArticle(typed)
	for _, matches := range []func(*content.Template) bool{
		func(t *content.Template) bool {
			return strings.EqualFold(t.ID, typed) || strings.EqualFold(keyOf(t), typed)
		},
		func(t *content.Template) bool {
			return withoutArticle(t.Name.String()) == name || withoutArticle(t.Short.String()) == name || strings.EqualFold(t.Plural.String(), name)
		},
	} {
		var found *content.Template
		var ids []string
		for _, t := range templates {
			if len(ids) < maxChoicesShown && matches(t) && !slices.Contains(ids, t.ID) {
				found, ids = t, append(ids, t.ID)
			}
		}
		if len(ids) > 1 {
			return nil, c.Refuse("Say which: {1}.", english.List(ids, "or"))
		} else if found != nil {
			return found, nil
		}
	}
	return nil, nil
}

// nearestTemplate returns an id that is spelt nearly so, or one that has all the words as keywords.
func nearestTemplate(templates []*content.Template, typed string) string {
	ids := make([]string, len(templates))
	for i, t := range templates {
		if ids[i] = t.ID; !strings.Contains(typed, "/") {
			ids[i] = keyOf(t)
		}
	}
	if near, ok := english.Closest(typed, ids); ok {
		return near
	}
	words := strings.Fields(withoutArticle(typed))
	for _, t := range templates {
		lacks := func(word string) bool {
			return !slices.ContainsFunc(t.Keywords, func(k content.Keyword) bool { return k.Word == word || k.Plural == word })
		}
		if !slices.ContainsFunc(words, lacks) {
			return t.ID
		}
	}
	return ""
}

func keyOf(t *content.Template) string {
	_, key, _ := strings.Cut(t.ID, "/")
	return key
}

// withoutArticle returns a name in lower case.
func withoutArticle(name string) string {
	name = strings.ToLower(name)
	if first, rest, ok := strings.Cut(name, " "); ok && slices.Contains([]string{"a", "an", "the", "some"}, first) {
		return rest
	}
	return name
}
