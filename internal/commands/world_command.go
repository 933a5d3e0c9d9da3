package commands

import (
	"cmp"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/text/english"
)

// worldCommand is the commands of rule packs that share a name and a role, as one verb.
type worldCommand struct {
	Verb
	byPattern map[string]*script.Command
	helps     []string
}

// packChapters returns the verbs that a world's rule packs add.
func packChapters(set *content.Set) (chapters []Chapter) {
	type key struct {
		name string
		role account.Role
	}
	known := map[key]*worldCommand{}
	for _, command := range script.RulesOf(set).Commands {
		w := known[key{command.Name, command.Role}]
		if w == nil {
			w = newWorldCommand(command)
			known[key{command.Name, command.Role}] = w
			title := cmp.Or(command.Group, english.Capitalize(command.Pack()))
			chapters = append(chapters, Chapter{Title: title, Verbs: []*Verb{&w.Verb}})
		}
		w.add(command)
	}
	return chapters
}

func newWorldCommand(first *script.Command) *worldCommand {
	w := &worldCommand{Verb: Verb{Name: first.Name, Role: first.Role, Aside: first.IsAside}, byPattern: map[string]*script.Command{}}
	w.Run = w.run
	w.Menu = menuOf(first)
	return w
}

func menuOf(command *script.Command) Menu {
	suits := func(c *Call) bool {
		suits, err := c.Game.scripts.Suits(command, c.Actor, cmp.Or(c.Object, c.Other))
		if err != nil && !IsRefusal(err) {
			c.Game.ReportFault(err)
		}
		return suits
	}
	switch {
	case command.ChoosesMenus():
		return Menu{ForThings: suits, ForPlace: suits}
	case command.IsOnMenu:
		return Menu{ForPlace: Always}
	}
	return Menu{ForThings: Never}
}

func (w *worldCommand) add(command *script.Command) {
	// A script's <text> is the rest of the line. Staff's is logged, as all that they type is.
	restOfLine := "<speech>"
	if w.Role > account.Player {
		restOfLine = "<line>"
	}
	pattern := strings.Replace(command.Source, "<text>", restOfLine, 1)
	w.Grammar = append(w.Grammar, pattern)
	w.byPattern[pattern] = command
	if command.Help != "" && !slices.Contains(w.helps, command.Help) {
		w.helps = append(w.helps, command.Help)
		w.Help = strings.Join(w.helps, " ")
	}
}

func (w *worldCommand) run(c *Call) error {
	command := w.byPattern[c.Pattern]
	arguments, err := c.scriptArguments(command.Slots)
	if err != nil {
		return err
	}
	c.tellGathered() // what the script says comes after what was done before
	if err := c.Game.scripts.RunVerb(command.Verb, nil, c.Actor, arguments); err != script.ErrPass {
		return err
	}
	return w.pass(c)
}

// scriptArguments takes what the parser has put in the call back out, slot by slot.
func (c *Call) scriptArguments(slots []string) (arguments []script.Argument, err error) {
	hasText := slices.Contains(slots, "text")
	if hasText {
		if err := c.Require(AVoice); err != nil {
			return nil, err
		}
	}
	words := c.Words
	hasObject := false
	for _, name := range slots {
		var argument script.Argument
		switch slot := c.Game.lexicon.slots[name]; {
		case slot.Takes == AnExit:
			argument.Text = c.Exit.Name
		case slot.Takes >= Text:
			argument.Text = c.Text
		case slot.Takes != Things:
			argument, err = c.wordArgument(slot, words[0])
			words = words[1:]
		case slot.is(TheOther) || hasObject:
			argument.Ref = narrate.Whole(c.Other)
			err = c.About(nil, nil).checkArgument(slot, c.Other)
		case slot.is(Together):
			hasObject = true
			argument, err = c.lotArgument(slot)
		default:
			hasObject = true
			argument.Ref = narrate.Ref{Thing: c.Object, Count: c.Count}
			err = c.About(nil, nil).checkArgument(slot, c.Object)
		}
		if err == nil && hasText {
			err = c.requireListening(argument.Thing)
		}
		if err != nil {
			return nil, err
		}
		arguments = append(arguments, argument)
	}
	return arguments, nil
}

// pass does what the line would have done without the world's verbs.
func (w *worldCommand) pass(c *Call) error {
	g := c.Game
	usual := fallback{call: *g.Call(c.Actor)}
	g.parser.start(&usual.call, g.parser.line, g.parser.answers)
	g.parser.skipsWorld = true
	usual.command, usual.err = g.parser.parseBuiltIn(g.parser.tokens[0].Word)
	if a := usual.command.action; a != nil && a.Name == w.Name {
		// Scripts are hearing of an action of this name already.
		unheard := *a
		unheard.listeners = &listeners{at: a.listeners.at}
		usual.command.action = &unheard
	}
	return usual.run(c, len(c.Objects) > 1)
}
