package help

import (
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

const searching = "help search <text>"

var help = &commands.Verb{
	Name: "help",
	Grammar: []string{
		"help|commands|verbs",
		"help <text>",
		searching,
	},
	Marks:     "?",
	Help:      `List the commands, explain a command or a topic, or find the pages that mention something. A question mark is short for it.`,
	Essential: true,
	Run: func(c *commands.Call) error {
		m := newManual(c)
		asked := grammar.Spell(grammar.Tokenize(nil, c.Text))
		if asked == "" {
			m.writeIndex()
		} else if c.Pattern != searching {
			m.writePages(grammar.Folded(asked))
		}
		if m.b.Len() == 0 && c.Pattern != searching {
			if err := m.writeScriptsAnswer(grammar.Folded(asked)); err != nil {
				return err
			}
		}
		if m.b.Len() == 0 {
			m.writeMentions(asked)
		}
		if m.b.Len() == 0 {
			return m.miss(asked)
		}
		c.Page(m.b)
		return nil
	},
}

// manual is all the help that one player may read, and the reply that is written from it.
type manual struct {
	call     *commands.Call
	b        *markup.Builder
	chapters []commands.Chapter
	verbs    []*commands.Verb
	topics   []topic
}

func newManual(c *commands.Call) *manual {
	m := &manual{call: c, b: c.Reply(), chapters: c.Game.Chapters(c.Game.RoleOf(c.Actor)), topics: topicsOf(c.World.Set())}
	for _, chapter := range m.chapters {
		m.verbs = append(m.verbs, chapter.Verbs...)
	}
	return m
}

// maxVerbsIndexed keeps a long chapter, such as the socials, from swamping the index.
const maxVerbsIndexed = 30

var (
	introduction = messages.Add("help.index", "Type HELP and a word from below, or any word to search. If you are new, try <link>HELP START</link>.")
	chapterLine  = messages.Add("help.chapter", "<b>{title}</b>: {pages}", "title", "pages")
	longChapter  = messages.Add("help.long_chapter", "<b>{title}</b>: {pages} and more in HELP {page}", "title", "pages", "page")
	topicsLine   = messages.Add("help.topics", "<b>Topics</b>: {pages}", "pages")
)

func (m *manual) writeIndex() {
	m.call.Write(m.b, introduction)
	for _, chapter := range m.chapters {
		if names := verbNames(chapter); len(names) > maxVerbsIndexed {
			m.call.WriteLine(m.b, longChapter, chapter.Title, links(names[:3]), strings.ToUpper(chapter.Title))
		} else {
			m.call.WriteLine(m.b, chapterLine, chapter.Title, links(names))
		}
	}
	var names []string
	for _, t := range m.topics {
		names = append(names, t.names[0])
	}
	m.call.WriteLine(m.b, topicsLine, links(names))
}

func verbNames(chapter commands.Chapter) (names []string) {
	for _, verb := range chapter.Verbs {
		names = appendNew(names, verb.Name) // a world may add to one of the game's verbs
	}
	return names
}

// links lists pages of help, each with a link to it.
func links(names []string) narrate.Phrase {
	return func(b *markup.Builder) (plural bool) {
		for i, name := range names {
			if i > 0 {
				b.Add(", ")
			}
			b.Link("help ", name).Add(name).Link()
		}
		return len(names) > 1
	}
}

// writePages writes all that goes by a name.
func (m *manual) writePages(name string) {
	if _, isDirection := content.DirectionNamed(name); isDirection {
		name = "go"
	}
	isAVerbsName := slices.ContainsFunc(m.verbs, func(v *commands.Verb) bool { return v.Name == name })
	for _, verb := range m.verbs {
		isOfFamily := verb.Name == name || strings.HasPrefix(verb.Name, name+" ")
		if isAVerbsName && isOfFamily || !isAVerbsName && slices.Contains(m.firstWords(verb), name) {
			m.writeVerb(verb)
		}
	}
	for _, t := range m.topics {
		if t.isCalled(name) {
			m.b.AddLine().AddLine().AddText(t.text)
		}
	}
	for _, chapter := range m.chapters {
		if strings.EqualFold(chapter.Title, name) {
			m.call.WriteLine(m.b, chapterLine, chapter.Title, links(verbNames(chapter)))
		}
	}
}

func (m *manual) firstWords(verb *commands.Verb) (words []string) {
	for _, usage := range m.call.Game.Usages(verb) {
		words = appendNew(words, usage.FirstWords...)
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

var (
	verbLine  = messages.Add("help.verb", "<b>{verb}</b>: {help}", "verb", "help")
	usageLine = messages.Add("help.usage", "Usage: {usages}", "usages")
	wordsLine = messages.Add("help.other_words", "Other words for it: {words}", "words")
)

func (m *manual) writeVerb(verb *commands.Verb) {
	var usages []string
	others := m.firstWords(verb)
	for _, usage := range m.call.Game.Usages(verb) {
		usages = appendNew(usages, usage.Text)
		others = slices.DeleteFunc(others, func(word string) bool { return word == usage.FirstWords[0] })
	}
	m.call.WriteLine(m.b.AddLine(), verbLine, verb.Name, verb.Help)
	m.call.WriteLine(m.b, usageLine, strings.Join(usages, ", "))
	if len(others) > 0 {
		m.call.WriteLine(m.b, wordsLine, strings.Join(others, ", "))
	}
}

var mentions = messages.Add("help.mentions", `<b>Help that mentions "{words}"</b>: {pages}`, "words", "pages")

// writeMentions lists the pages that have every word, if any does.
func (m *manual) writeMentions(asked string) {
	var found []string
	words := slices.Compact(slices.Sorted(strings.FieldsSeq(english.Fold(asked))))
	consider := func(name, text string) {
		text = english.Fold(text)
		if !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) }) {
			found = appendNew(found, name)
		}
	}
	for _, verb := range m.verbs {
		consider(verb.Name, strings.Join(m.firstWords(verb), " ")+" "+verb.Help)
	}
	for _, t := range m.topics {
		consider(t.names[0], strings.Join(t.names, " ")+" "+t.text.String())
	}
	if len(found) > 0 {
		m.call.Write(m.b, mentions, commands.Clipped(asked), links(found))
	}
}

var (
	noHelp     = messages.Add("help.none", `There is no help on "{words}". <link>HELP</link> lists what there is.`, "words")
	noHelpNear = messages.Add("help.misspelt", `There is no help on "{words}". Did you mean "{meant}"?`, "words", "meant")
)

func (m *manual) miss(asked string) error {
	if hint := hintFor(m.call, asked); hint != nil {
		return hint
	}
	var known []string
	for _, verb := range m.verbs {
		known = append(known, verb.Name)
		known = append(known, m.firstWords(verb)...)
	}
	for _, t := range m.topics {
		known = append(known, t.names...)
	}
	if closest, ok := english.Closest(asked, known); ok {
		return m.call.Refuse(noHelpNear, commands.Clipped(asked), closest)
	}
	return m.call.Refuse(noHelp, commands.Clipped(asked))
}
