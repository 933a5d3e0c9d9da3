package script

import (
	"errors"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Command is one pattern that a rule pack adds to the whole world.
type Command struct {
	*Verb
	// Name is the first word of its declaration. Commands that share it are one action.
	Name string
	// Source is the pattern as it was written.
	Source      string
	Help, Group string
	Role        account.Role
	// IsAside says that it is the player's doing rather than the character's.
	IsAside  bool
	IsOnMenu bool

	// suits, if set, decides for each menu.
	suits *procedure
	pos   content.Pos
}

// Pack returns the name of the rule pack that declares it.
func (c *Command) Pack() string { return c.module.zone() }

func declareCommand(c *call) (starlark.Value, error) {
	var patterns, menu starlark.Value
	var function *starlark.Function
	role := account.Player.String()
	shared := Command{IsOnMenu: true, pos: c.declaringForPack()}
	err := c.unpack(&patterns, &function, &shared.Help, &shared.Group, &role, &shared.IsAside, &menu)
	if err != nil {
		return nil, err
	}
	if err := c.readMenu(&shared, menu); err != nil {
		return nil, err
	}
	shared.Role, err = account.RoleNamed(role)
	if err != nil {
		return nil, c.errorf("%v", err)
	}
	shared.Help = markup.Clean(strings.Join(strings.Fields(shared.Help), " "))
	shared.Group = markup.Clean(shared.Group)
	return starlark.None, c.eachPattern(patterns, function, func(v *Verb, source string) error {
		if shared.Name == "" {
			shared.Name = v.Pattern.Elements[0].Words[0]
		}
		command := shared
		command.Verb = v
		command.Source = strings.Join(strings.Fields(source), " ")
		c.declared.commands = append(c.declared.commands, &command)
		if err := checkCommandSlots(v.Slots); err != nil {
			return err
		}
		return v.checkArity("who")
	})
}

func (c *call) readMenu(command *Command, given starlark.Value) error {
	switch given := given.(type) {
	case nil:
	case starlark.Bool:
		command.IsOnMenu = bool(given)
	case *starlark.Function:
		if !takes(given, 2) {
			return c.errorf("%v", wrongParams(given, []string{"who", "thing"}))
		}
		command.suits = new(c.declareProcedure(given))
	default:
		return c.errorf("menu is True, False or a function, not this %s", given.Type())
	}
	return nil
}

// ChoosesMenus reports whether Suits has a say.
func (c *Command) ChoosesMenus() bool { return c.suits != nil }

// Suits asks a command that ChoosesMenus about the menu of a thing, or with nil of the place.
// Whatever the script changes is undone.
func (r *Runner) Suits(command *Command, who, t *world.Thing) (suits bool, err error) {
	err = r.world.DryRun(func() error {
		f := r.frame(*command.suits, nil)
		f.actor = who
		result, err := f.run(starlark.Tuple{r.value(who), r.value(t)}, nil)
		suits = err == nil && bool(result.Truth())
		return err
	})
	return suits, err
}

// checkCommandSlots keeps to what a built-in command can have: an object and an other.
func checkCommandSlots(slots []string) error {
	count := func(among []string, names ...string) (n int) {
		for _, slot := range among {
			if slices.Contains(names, slot) {
				n++
			}
		}
		return n
	}
	objects := []string{"thing", "things", "held", LotSlot, "container", "surface", "sight"}
	firstObject := slices.IndexFunc(slots, func(slot string) bool { return slices.Contains(objects, slot) })
	switch {
	case slices.Contains(slots, SelfSlot):
		return errors.New("a command belongs to no thing, so it has no <self>")
	case count(slots, objects...)+count(slots, "someone") > 2:
		return errors.New("a command names at most two things")
	case count(slots, "someone") > 1 || count(slots, "exit") > 1 || count(slots, "text", "words") > 1:
		return errors.New("a command has at most one each of <someone>, <exit> and <text> or <words>")
	case count(slots[firstObject+1:], "things", "held", LotSlot) > 0:
		return errors.New("only the first of a command's things can be <things>, <held> or <lot>")
	}
	return nil
}

// gatherCommands lets a later pack replace a pattern of an earlier one's.
func (p *Program) gatherCommands() (problems []content.Diagnostic) {
	index := map[string]int{}
	for _, m := range p.modules {
		for _, command := range m.commands {
			at, isTaken := index[command.Source]
			switch {
			case !isTaken:
				index[command.Source] = len(p.Commands)
				p.Commands = append(p.Commands, command)
			case p.Commands[at].module.zone() == m.zone():
				const twice = "the command %q is declared twice (it is also at %s)"
				problems = append(problems, problemAt(command.pos, twice, command.Source, where(p.Commands[at].pos)))
			default:
				p.Commands[at] = command
			}
		}
	}
	return problems
}
