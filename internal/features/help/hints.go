package help

import (
	"regexp"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
)

// hints answer words that newcomers try in any world. What a game does or lacks, such as
// fighting, is for its own `hints:` to say.
var hints = []struct {
	words  string
	answer *message.Message
}{
	{"jump swim fly dig cross", messages.Add("hint.travel", "To go somewhere, name the way. <link>EXITS</link> lists them.")},
	{"what what's how why which where where's whoami", messages.Add("hint.question",
		"<link>LOOK</link> shows where you are, <link>INVENTORY</link> what you have, and <link>HELP</link> what you can do. To put a question to someone, ASK or SAY it.")},
	{"loot", messages.Add("hint.loot", "OPEN it, and GET ALL FROM it.")},
	{"bribe pay", messages.Add("hint.pay", "You could GIVE someone coins, or BUY from a shop.")},
	{"thanks", messages.Add("hint.thanks", "You could THANK someone, or SAY it.")},
	{"turn press twist rub shake ring tie untie play", messages.Add("hint.handle", "Nothing here answers to that.")},
	{"undo restart restore oops", messages.Add("hint.undo", "There is no going back, since others share this world. <link>RECALL</link> returns you to the start.")},
	{"verbose superbrief", messages.Add("hint.verbose", "<link>BRIEF OFF</link> describes each place as you enter it, and <link>BRIEF ON</link> does not.")},
	{"gossip ooc", messages.Add("hint.gossip", "CHAT and your words talks to everyone. <link>CHANNELS</link> lists the others.")},
	{"sayto", messages.Add("hint.say_to", "That is two words here: SAY TO someone.")},
	{"scan", messages.Add("hint.scan", "<link>EXITS</link> shows where the ways lead, and you can LOOK in a direction.")},
	{"bye goodbye rent logoff", messages.Add("hint.quit", "QUIT leaves the game, and you keep all that you carry.")},
	{"save", messages.Add("hint.save", "There is no need: all that you do is saved as it happens.")},
}

// politeness is what people put before a command when they take the game for a person.
var politeness = regexp.MustCompile(`(?i)^(?:please,?|(?:can|could|may) i|i (?:want|would like) to)\s+`)

// guess reads "please go west" as "go west", or answers a line's first word.
func guess(c *commands.Call, word, line string) (meant string, refusal error) {
	if meant, refusal := askScripts(c, word, line); meant != "" || refusal != nil {
		return meant, refusal
	}
	if hint := hintFor(c, word); hint != nil {
		return "", hint
	}
	if preamble := politeness.FindString(line); preamble != "" {
		return line[len(preamble):], nil
	}
	return "", pageFor(c, word, line)
}

var onlyAPage = messages.Add("hint.page", `"{word}" is not a command, but there is {page}.`, "word", "page")

// pageFor points a lone word, such as "hint", to the world's page of that name. It returns nil if there is none.
func pageFor(c *commands.Call, word, line string) error {
	if len(grammar.Tokenize(nil, line)) > 1 || c.Game.HasVerb(word) {
		return nil
	}
	if _, isExit := c.ExitCalled(grammar.Tokenize(nil, word)); isExit {
		return nil
	}
	for _, t := range worldTopics(c.World.Set()) {
		if t.isCalled(word) || t.isCalled(english.Plural(word)) {
			link := markup.Text{{Text: "HELP " + strings.ToUpper(t.names[0]), Link: "help " + t.names[0]}}
			return c.Refuse(onlyAPage, word, link)
		}
	}
	return nil
}

// hintFor returns the refusal that answers a word, or nil.
func hintFor(c *commands.Call, word string) error {
	if written, ok := c.World.Set().Hints[english.Fold(word)]; ok {
		return &commands.WordedRefusal{Text: written}
	}
	for _, hint := range hints {
		if !slices.Contains(strings.Fields(hint.words), word) || c.Game.Narrator.IsSilenced(hint.answer) {
			continue
		}
		if namesAVerb(c, word) {
			return nil // whose usage is the better answer
		}
		return c.Refuse(hint.answer)
	}
	return nil
}

func namesAVerb(c *commands.Call, word string) bool {
	return slices.ContainsFunc(c.Game.Chapters(account.Player), func(chapter commands.Chapter) bool {
		return slices.ContainsFunc(chapter.Verbs, func(v *commands.Verb) bool { return v.Name == word })
	})
}
