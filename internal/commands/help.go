package commands

import (
	"maps"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features/help/topics"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

var help = Verb{
	Name:    "help",
	Grammar: []string{"help|commands|verbs", "help <text>", "help search <text>"},
	Help:    `List the commands, explain a command or a topic, or find the pages that mention something. A question mark is short for it.`,
	Run: func(c *Call) error {
		m := c.manual()
		b, asked := c.Write(), strings.Join(strings.Fields(strings.ToLower(c.Text)), " ")
		searching := len(c.Game.parser.tokens) > 2 && c.Game.parser.tokens[1].Word == "search"
		switch {
		case asked == "":
			m.writeIndex(b)
		case !searching && m.writePages(b, asked):
		case m.writeMentions(b, asked):
		default:
			return m.miss(c, asked)
		}
		c.page(b)
		return nil
	},
}

// manual is all the help that one player may read.
type manual struct {
	chapters []chapter
	topics   []topics.Topic
}

// manual puts the builders' topics in place of built-in ones of the same name.
func (c *Call) manual() manual {
	m, role, written := manual{}, c.Game.roleOf(c.Actor), c.World.Set().Help
	for _, ch := range c.Game.lexicon.chapters {
		if ch.verbs = slices.DeleteFunc(slices.Clone(ch.verbs), func(v *Verb) bool { return v.Role > role }); len(ch.verbs) > 0 {
			m.chapters = append(m.chapters, ch)
		}
	}
	m.topics = slices.DeleteFunc(slices.Clone(c.Game.topics), func(t topics.Topic) bool { return written[t.Names[0]] != nil })
	for _, name := range slices.Sorted(maps.Keys(written)) {
		m.topics = append(m.topics, topics.Topic{Names: []string{name}, Text: written[name]})
	}
	return m
}

func (m manual) verbs() (all []*Verb) {
	for _, ch := range m.chapters {
		all = append(all, ch.verbs...)
	}
	return all
}

// maxVerbsIndexed keeps a long chapter, such as the socials, from swamping the index.
const maxVerbsIndexed = 30

func (m manual) writeIndex(b *markup.Builder) {
	b.Add("Type HELP and a word from below, or any word to search. If you are new, try HELP START.")
	for _, ch := range m.chapters {
		if names := ch.names(); len(names) > maxVerbsIndexed {
			writeHelpLinks(b, ch.title, names[:3])
			b.Add(" and more in HELP ").Add(strings.ToUpper(ch.title))
		} else {
			writeHelpLinks(b, ch.title, names)
		}
	}
	var names []string
	for _, t := range m.topics {
		names = append(names, t.Names[0])
	}
	writeHelpLinks(b, "Topics", names)
}

func (ch chapter) names() (names []string) {
	for _, verb := range ch.verbs {
		names = append(names, verb.Name)
	}
	return names
}

func writeHelpLinks(b *markup.Builder, title string, names []string) {
	b.AddLine().Pen(0, markup.Bold).Add(title).Pen(0, 0).Add(": ")
	for i, name := range names {
		if i > 0 {
			b.Add(", ")
		}
		b.Link("help ", name).Add(name).Link()
	}
}

// writePages writes all that goes by a name, and reports whether anything does.
func (m manual) writePages(b *markup.Builder, name string) bool {
	if _, isDirection := content.DirectionNamed(name); isDirection {
		name = goVerb.Name
	}
	verbs := m.verbs()
	named := slices.ContainsFunc(verbs, func(v *Verb) bool { return v.Name == name })
	for _, verb := range verbs {
		if verb.Name == name || named && strings.HasPrefix(verb.Name, name+" ") || !named && slices.Contains(verb.firstWords(), name) {
			writeVerbHelp(startPage(b), verb)
		}
	}
	for _, t := range m.topics {
		if slices.Contains(t.Names, name) {
			startPage(b).AddText(t.Text)
		}
	}
	for _, ch := range m.chapters {
		if strings.EqualFold(ch.title, name) {
			writeHelpLinks(b, ch.title, ch.names())
		}
	}
	return b.Len() > 0
}

func startPage(b *markup.Builder) *markup.Builder { return b.AddLine().AddLine() }

func (v *Verb) rules() (rules []*rule) {
	for _, source := range v.Grammar {
		r, _ := compileRule(v, source) // it compiled before the verb could be found
		rules = append(rules, r)
	}
	return rules
}

func (v *Verb) firstWords() (words []string) {
	for _, source := range v.Grammar {
		first, _, _ := strings.Cut(source, " ")
		words = appendNew(words, strings.Split(first, "|")...)
	}
	return words
}

func appendNew(list []string, items ...string) []string {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

func writeVerbHelp(b *markup.Builder, verb *Verb) {
	var usages []string
	others := verb.firstWords()
	for _, r := range verb.rules() {
		usages = appendNew(usages, r.usage())
		others = slices.DeleteFunc(others, func(word string) bool { return word == r.pattern.Elements[0].Words[0] })
	}
	b.Pen(0, markup.Bold).Add(verb.Name).Pen(0, 0).Add(": ").Add(verb.Help)
	b.AddLine().Add("Usage: ").Add(strings.Join(usages, ", "))
	if len(others) > 0 {
		b.AddLine().Add("Other words for it: ").Add(strings.Join(others, ", "))
	}
}

// writeMentions lists the pages that have every word, and reports whether any does.
func (m manual) writeMentions(b *markup.Builder, asked string) bool {
	var found []string
	words := slices.Compact(slices.Sorted(strings.FieldsSeq(asked)))
	consider := func(name, text string) {
		text = strings.ToLower(text)
		if !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) }) {
			found = appendNew(found, name)
		}
	}
	for _, verb := range m.verbs() {
		consider(verb.Name, strings.Join(verb.firstWords(), " ")+" "+verb.Help)
	}
	for _, t := range m.topics {
		consider(t.Names[0], strings.Join(t.Names, " ")+" "+t.Text.String())
	}
	if len(found) > 0 {
		writeHelpLinks(b, `Help that mentions "`+clipped(asked)+`"`, found)
	}
	return len(found) > 0
}

func (m manual) miss(c *Call, asked string) error {
	var known []string
	for _, verb := range m.verbs() {
		known = append(append(known, verb.Name), verb.firstWords()...)
	}
	for _, t := range m.topics {
		known = append(known, t.Names...)
	}
	if hint := hintFor(asked); hint != "" {
		return c.Refuse(hint)
	}
	if closest, ok := english.Closest(asked, known); ok {
		return c.Refuse(`There is no help on "{1}". Did you mean "{2}"?`, clipped(asked), closest)
	}
	return c.Refuse(`There is no help on "{1}". HELP lists what there is.`, clipped(asked))
}
