package content

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/oxidusd/oxidusd/internal/content/yamlfile"
	"github.com/oxidusd/oxidusd/internal/text/english"
)

// guessHint answers a key that other games, or plain English, would suggest.
// names are the keys that the mapping does take.
func guessHint(guess string, names []string) string {
	for _, g := range []struct{ guesses, key, advice string }{
		{"description desc text look", "long", ""},
		{"description desc text look long", "vision", ""},
		{"title label short_desc short_description", "short", ""},
		{"long_desc long_description", "long", ""},
		{"aliases alias nouns synonyms", "keywords", ""},
		{"extras extra_descriptions scenery features", "details", ""},
		{"weight", "mass", ""},
		{"cost worth", "price", ""},
		{"items objects things inventory contains holds npcs mobs creatures spawns", "contents", ""},
		{"location room in", "container", ""},
		{"unlocks", "opens", ""},
		{"inherits parent base", "extends", ""},
		{"item object id template", "thing", ""},
		{"quantity qty amount number", "count", ""},
		{"room target destination", "to", ""},
		{"secret", "hidden", ""},
		{"items objects npcs mobs creatures", "things", ""},
		{"dark darkness", "light", `write "light: dark"`},
		{"npc mob creature alive", "living", `write "living: true"`},
		{"takeable gettable portable movable immovable", "fixed", `things can be taken unless they have "fixed: true"`},
		{"wearable slot", "wear", `name its slot, as in "wear: head"`},
		{"key keys lock", "key_id", `name the lock with "key_id", and list that name under the key's "opens"`},
		{"locked lockable closed closeable key key_id pickable", "to",
			`it belongs on a door: define one under "doors", and name it here with "door"`},
		{"door doors", "exits", `define it under the section "doors", and name it on an exit: {to: ROOM, door: DOOR}`},
	} {
		switch {
		case !slices.Contains(names, g.key) || !slices.Contains(strings.Fields(g.guesses), strings.ToLower(guess)):
		case g.advice == "":
			return fmt.Sprintf(" (did you mean %q?)", g.key)
		default:
			return " (" + g.advice + ")"
		}
	}
	if _, ok := DirectionNamed(guess); ok && slices.Contains(names, "exits") {
		return ` (put it under "exits")`
	}
	return ""
}

func startsWithDigit(s string) bool { return s != "" && s[0] >= '0' && s[0] <= '9' }

// splitNumberHint answers what follows the comma in {mass: 2,5 kg}.
func splitNumberHint(mapping *yaml.Node, p yamlfile.Pair) string {
	i := slices.Index(mapping.Content, p.Key)
	if i < 1 || !isSplitText(mapping, p) || !startsWithDigit(p.Name) {
		return ""
	}
	whole := mapping.Content[i-1].Value
	if whole == "" || strings.Trim(whole, "0123456789") != "" {
		return ""
	}
	number := whole + "." + p.Name
	if digits := len(p.Name) - len(strings.TrimLeft(p.Name, "0123456789")); digits == len("000") {
		number = whole + p.Name + " or " + number
	}
	return " (a comma ends a value between braces: write " + number + ")"
}

var countedThing = regexp.MustCompile(`^(\d+) ?x? (.+)$|^(.+?) x? ?(\d+)$`)

// misuseHint answers a value that was not meant as an id at all. keys are those of its zone.
func misuseHint(written string, kind Kind, keys []string) string {
	_, isBool := parseBool(written)
	switch m := countedThing.FindStringSubmatch(written); {
	case isBool && kind == anyHolder:
		return ` ("container" says where a thing spawns; to make it hold things, give it "capacity")`
	case isBool && kind == Door:
		return ` (define a door under "doors", and write its id here)`
	case m != nil && kind == Thing:
		count := m[1] + m[4]
		thing := m[2] + m[3]
		if i := slices.IndexFunc(keys, func(key string) bool { return key == thing || english.Plural(key) == thing }); i >= 0 {
			return fmt.Sprintf(" (write {thing: %s, count: %s})", keys[i], count)
		} else if m[1] != "" {
			return fmt.Sprintf(" (write {thing: ID, count: %s})", count)
		}
	}
	return ""
}

var (
	bareItem = regexp.MustCompile(`^\s*- +([^:#{\["']+?)\s*(#.*)?$`)
	entryKey = regexp.MustCompile(`^\s*(count|respawn|max|contents|on_top|wearing|wielding):`)
	keyLine  = regexp.MustCompile(`^\s*([a-z_]+):(?:\s+(.*))?$`)
)

// explainBareEntry answers "- coin" with a key of a spawn entry on the line below it.
func (r *reader) explainBareEntry(number int) yamlfile.Problem {
	above := r.line(number - 1)
	m := bareItem.FindStringSubmatch(above)
	if m == nil || !entryKey.MatchString(r.line(number)) {
		return yamlfile.Problem{}
	}
	return yamlfile.Problem{
		Pos:     yamlfile.Pos{Line: number - 1, Column: 1 + strings.Index(above, "-")},
		Message: "this entry has keys below it (write " + quoted("- thing: "+m[1]) + `, and line them up with "thing")`,
	}
}

// warnOfSwallowedKeys looks in a block of text for keys that were indented into it.
func (r *reader) warnOfSwallowedKeys(n *yaml.Node) {
	if n.Style&(yaml.FoldedStyle|yaml.LiteralStyle) == 0 || !strings.Contains(n.Value, ":") {
		return
	}
	margin := 0
	midSentence := false
	inPre := false
	for number := n.Line + 1; r.line(number) != "" || number < r.LineCount(); number++ {
		line := r.line(number)
		words := strings.TrimSpace(line)
		if words == "" {
			midSentence = false
			continue
		}
		indent := strings.Index(line, words)
		if margin == 0 {
			margin = max(indent, 1)
		}
		if indent < margin {
			return
		}
		// Prose may wrap just before "light: it never goes out".
		m := keyLine.FindStringSubmatch(line)
		isProse := m == nil || midSentence && strings.Contains(m[2], " ") && !strings.ContainsAny(m[2], "{[")
		if !isProse && !inPre && slices.Contains(r.siblings, m[1]) {
			r.warnf(Pos{r.name, number, indent + 1}, warnKeyInText,
				"%q is read as part of the text of %s (if it is a key, indent it less; if not, break the line elsewhere)",
				m[1], quoted(r.Key))
		}
		midSentence = !strings.ContainsAny(words[len(words)-1:], `.!?">`)
		inPre = endsInPre(line, inPre)
	}
}
