package script

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/english"
)

// findTemplate returns the template of an id in a zone, if it is of a kind that a function takes.
func findTemplate(set *content.Set, zone, id, function string) (*content.Template, error) {
	suits := func(t *content.Template) bool { return t.Kind != content.Room }
	noun := "thing"
	switch function {
	case "room":
		suits = func(t *content.Template) bool { return t.Kind == content.Room }
		noun = "room"
	case "spawn":
		suits = func(t *content.Template) bool { return t.Kind == content.Thing }
	}
	if t := set.Templates[fullID(set, zone, id)]; t != nil && suits(t) {
		return t, nil
	}
	var ids []string
	for _, t := range set.Ordered {
		if suits(t) {
			ids = append(ids, strings.TrimPrefix(t.ID, zone+"/"))
		}
	}
	hint := english.DidYouMean(id, ids)
	if at := slices.IndexFunc(ids, func(other string) bool { return strings.HasSuffix(other, "/"+id) }); at >= 0 {
		hint = fmt.Sprintf(" (did you mean %q?)", ids[at])
	}
	return nil, fmt.Errorf("there is no %s %.60q%s", noun, id, hint)
}

// fullID reads an id as a zone would, and follows a rename.
func fullID(set *content.Set, zone, id string) string {
	id = content.FullID(zone, id)
	if present, renamed := set.Renamed[id]; renamed {
		return present
	}
	return id
}

// zoneFor returns the zone in which the call's id is read: that of its own file, unless that is
// a library with no such template, which has then been handed the id.
func (c *call) zoneFor(id string) string {
	if len(c.module.libraries) > 0 {
		set, zone := c.set(), c.module.at(c.site()).zone()
		if set.Templates[fullID(set, zone, id)] != nil {
			return zone
		}
	}
	return c.module.zone()
}

// template is findTemplate for the script that makes the call.
func (c *call) template(id, function string) (*content.Template, error) {
	return findTemplate(c.world.Set(), c.zoneFor(id), id, function)
}
