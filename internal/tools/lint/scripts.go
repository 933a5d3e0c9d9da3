package lint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
)

// scriptFacts is what a script might do.
type scriptFacts struct {
	mentions         []*content.Template
	texts            []string // its sources, but for a stock pack's, which knows none of a world's names
	props            []string // the strings in the free props beside it
	unlocks, reveals bool
	locksItself      bool
}

var stringLiteral = regexp.MustCompile(`#.*|"[^"\n]*"|'[^'\n]*'`)

// readScript takes a script, which may be nil, and the data that it can read. Ids in them may be of
// the zones that are given, and of those that its files are in.
func (u *uses) readScript(set *content.Set, script *content.Script, data any, zones []string) *scriptFacts {
	facts := &scriptFacts{}
	words := stringsIn(nil, data)
	if script != nil {
		facts.props = slices.Clone(words)
	}
	for _, source := range script.Sources() {
		text := source.Text
		if _, known := u.literals[text]; !known {
			u.literals[text] = literalsIn(text)
		}
		words = append(words, u.literals[text]...)
		if !set.IsStock(content.ZoneOf(source.Pos.File)) {
			facts.texts = append(facts.texts, text)
		}
		if zone := content.ZoneOf(source.Pos.File); !slices.Contains(zones, zone) {
			zones = append(zones, zone)
		}
		facts.unlocks = facts.unlocks || strings.Count(text, "unlock") > strings.Count(text, "unlocked")
		facts.reveals = facts.reveals || strings.Contains(text, "reveal")
	}
	if script != nil {
		facts.locksItself = slices.ContainsFunc(script.Own, func(s content.Source) bool { return strings.Contains(s.Text, " lock(self)") })
	}
	u.mention(set, facts, words, zones)
	return facts
}

// mention takes each word for an id of each zone. In the zone "", only a whole id is one.
func (u *uses) mention(set *content.Set, facts *scriptFacts, words, zones []string) {
	for _, word := range words {
		for _, zone := range zones {
			id := content.FullID(zone, word)
			u.mentioned[id] = true
			if other := set.Templates[id]; other != nil {
				facts.mentions = append(facts.mentions, other)
				u.add(id, true)
			}
		}
	}
}

func literalsIn(source string) (literals []string) {
	for _, match := range stringLiteral.FindAllString(source, -1) {
		if match[0] != '#' {
			literals = append(literals, match[1:len(match)-1])
		}
	}
	return literals
}

// stringsIn appends the strings in a value of props, keys included.
func stringsIn(found []string, value any) []string {
	switch value := value.(type) {
	case string:
		found = append(found, value)
	case []any:
		for _, item := range value {
			found = stringsIn(found, item)
		}
	case content.Ordered:
		for _, entry := range value {
			found = stringsIn(append(found, entry.Name), entry.Value)
		}
	case map[string]any:
		for key, item := range value {
			found = stringsIn(append(found, key), item)
		}
	}
	return found
}

// checkScriptedLocks finds what would seem to lock and stay open, since a script need not heed a refusal.
func (c *checker) checkScriptedLocks() {
	for t, facts := range c.scripts {
		if facts.locksItself && !t.Lockable && c.present[t.ID] {
			c.warn(t, content.WarnNoLock, `the script of %q locks it, but it has no lock (add "lockable: true")`, t.ID)
		}
	}
}
