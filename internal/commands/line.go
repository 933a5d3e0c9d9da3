package commands

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/commands/shorthand"
	"github.com/oxidusd/oxidusd/internal/prefs"
	"github.com/oxidusd/oxidusd/internal/text/grammar"
)

// begin runs the first of the commands that a line stands for. The rest wait for Step.
func (p *Player) begin(c *Call, line string) {
	if p.turnPage(c, line) {
		return
	}
	if q := p.question; q != nil && len(q.chosenBy(c, grammar.TrimArticle(grammar.Tokenize(nil, line)))) > 0 {
		c.perform(line) // an answer is no shorthand, and is not what "again" means
		return
	}
	commands, err := p.expander().Expand(p.game.expanded, line)
	if len(commands) == 0 {
		p.question = nil
		c.attempt(func() error { return c.limited(err) })
		return
	}
	p.game.expanded, p.last = commands, append(p.last[:0], commands...)
	p.waiting = append([]shorthand.Command(nil), commands[1:]...)
	p.obey(c, commands[0])
}

// obey runs one command of a line, and drops the rest if they no longer make sense.
func (p *Player) obey(c *Call, command shorthand.Command) {
	if done := c.perform(command.Line); !done && command.Stride || p.dialogue != nil {
		p.waiting = nil
	}
}

func (p *Player) expander() shorthand.Expander {
	return shorthand.Expander{Vocabulary: vocabulary{p}, Aliases: p.settings.Aliases, Last: p.last}
}

// vocabulary implements shorthand.Vocabulary for one player.
type vocabulary struct{ *Player }

func (v vocabulary) parser() *parser {
	c := v.game.call(v.Body)
	return &parser{Call: c, eye: c.Eye()}
}

func (v vocabulary) IsExit(line string) bool {
	p := v.parser()
	exit, ok := p.exitNamed(grammar.Tokenize(nil, line))
	return ok && exit.From != nil
}

// TakesText goes by the first word, unless more words pick out a verb without
// text, as in "mail read 1".
func (v vocabulary) TakesText(command string) bool {
	p, tokens := v.parser(), grammar.Tokenize(nil, spellOut(command))
	rules := p.rulesFor(tokens[0].Word)
	scripted := func(o offer) bool { return o.startsWith(tokens[0].Word) && slices.Contains(o.Slots, "text") }
	if len(v.game.repertoire().verbs[tokens[0].Word]) > 0 && len(p.offers(scripted)) > 0 {
		return true
	}
	if len(rules) == 0 {
		rules = p.rulesFor(v.game.lexicon.expand(tokens[0].Word))
	}
	for _, r := range rules {
		if r.takesText() && r.pattern.Literals == 1 {
			return true
		}
		// A word is added for the text that the semicolon may begin.
		if r.takesText() && r.pattern.Match(append(tokens[1:], grammar.Token{Word: ";"}), func(grammar.Fillers) bool { return true }) {
			return true
		}
		if r.pattern.Literals > 1 && r.pattern.Match(tokens[1:], r.numbersFit) {
			return false
		}
	}
	return false
}

func (r *rule) takesText() bool {
	return (r.verb.Talk || r.verb.Verbatim) && slices.ContainsFunc(r.slots, func(s *slot) bool { return s.takes == anyText })
}

func (r *rule) numbersFit(fillers grammar.Fillers) bool {
	for i, s := range r.slots {
		if s.takes == aNumber && !isNumber(fillers[i]) {
			return false
		}
	}
	return true
}

func isNumber(tokens []grammar.Token) bool {
	return len(tokens) == 1 && strings.Trim(tokens[0].Word, "0123456789") == ""
}

var again = Verb{
	Name:    "again",
	Grammar: []string{"again|!"},
	Help:    "Do your last line again.",
	Exact:   true,
	// A line that has something to repeat never gets here.
	Run: func(c *Call) error { return c.Refuse("There is nothing to repeat.") },
}

var alias = Verb{
	Name:    "alias",
	Grammar: []string{"alias <word> <text>", "alias <word>", "alias|aliases"},
	Help: fmt.Sprintf(`Make a word of your own for one or more commands: "alias stash open bag;put $1 in bag;close bag". `+
		`$1 to $9 are the words typed after it, and $* is all of them; without these, they go on the end. \; is a plain semicolon. `+
		`You can have %d aliases of %d characters. "alias" alone lists them.`, shorthand.MaxAliases, shorthand.MaxAliasRunes),
	Verbatim: true,
	Run: func(c *Call) error {
		if c.Text == "" {
			return c.listAliases()
		}
		aliases, err := c.Player.expander().Define(c.Words[0], c.Text)
		if err != nil {
			return c.limited(err)
		}
		c.changeSettings(func(s *prefs.Settings) { s.Aliases = aliases })
		c.TellActor(`"{1}" now stands for: {2}`, c.Words[0], c.Text)
		return nil
	},
}

const noSuchAlias = "You have no such alias. HELP ALIAS says how to make one."

func (c *Call) listAliases() error {
	b, aliases := c.Write(), c.Player.settings.Aliases
	for _, name := range slices.Sorted(maps.Keys(aliases)) {
		if len(c.Words) == 0 || c.Words[0] == name {
			b.AddLine().Add(`"`).Add(name).Add(`" stands for: `).Add(aliases[name])
		}
	}
	if b.Len() == 0 {
		return c.Refuse(noSuchAlias)
	}
	c.page(b)
	return nil
}

var unalias = Verb{
	Name:    "unalias",
	Grammar: []string{"unalias <word>"},
	Help:    "Remove an alias.",
	Run: func(c *Call) error {
		aliases := maps.Clone(c.Player.settings.Aliases)
		if _, ok := aliases[c.Words[0]]; !ok {
			return c.Refuse(noSuchAlias)
		}
		delete(aliases, c.Words[0])
		c.changeSettings(func(s *prefs.Settings) { s.Aliases = aliases })
		c.TellActor(`"{1}" is no longer an alias.`, c.Words[0])
		return nil
	},
}
