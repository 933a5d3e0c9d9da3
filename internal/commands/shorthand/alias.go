package shorthand

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/oxidusd/oxidusd/internal/wire"
)

// Limits on a player's aliases.
const (
	MaxAliases    = 50
	MaxAliasRunes = 500
	maxNameRunes  = 20
)

var (
	aliasName = regexp.MustCompile(`^\pL[\pL\pN_-]*$`)
	parameter = regexp.MustCompile(`\$[1-9*$]`)
	// commandStart tells "say hi;wave" from "say hi ;)".
	commandStart = regexp.MustCompile(`^\s*(?:$|[\pL\pN'":?!$;])`)
)

func tooLong() error {
	return refuse("That comes to a command of over %d bytes, so none of it was run.", wire.MaxLineBytes)
}

// Define returns a copy of the expander's aliases with one more, or why it cannot be.
func (e Expander) Define(name, body string) (map[string]string, error) {
	aliases := map[string]string{}
	maps.Copy(aliases, e.Aliases)
	aliases[name] = body
	switch {
	case !aliasName.MatchString(name) || utf8.RuneCountInString(name) > maxNameRunes:
		return nil, refuse("An alias is named by one word of up to %d letters and digits, starting with a letter.", maxNameRunes)
	case slices.Contains([]string{"alias", "unalias", "again", "quit"}, name):
		return nil, refuse("You will need %q as it is.", name)
	case utf8.RuneCountInString(body) > MaxAliasRunes:
		return nil, refuse("An alias stands for at most %d characters.", MaxAliasRunes)
	case len(aliases) > MaxAliases:
		return nil, refuse("You have %d aliases, which is the most. UNALIAS one first.", MaxAliases)
	}
	e.Aliases, e.Last = aliases, nil
	_, err := e.Expand(nil, name)
	return aliases, err
}

func (e *Expander) expandAlias(name, body, args string) error {
	if i := slices.Index(e.within, name); i >= 0 {
		return refuse("That is an alias loop: %s leads to %s.", strings.Join(e.within[i:], " leads to "), name)
	}
	e.within = append(e.within, name)
	commands := commandsOf(body)
	if !strings.ContainsAny(strings.Join(parameter.FindAllString(body, -1), ""), "123456789*") {
		commands[len(commands)-1] += " $*"
	}
	for _, command := range commands {
		if e.expansions++; e.expansions > maxExpansions {
			return tooMany()
		}
		filled, ok := substitute(command, args)
		if !ok {
			return tooLong()
		}
		if err := e.expand(filled); err != nil {
			return err
		}
	}
	e.within = e.within[:len(e.within)-1]
	return nil
}

// commandsOf splits an alias, in speech too: it was written as a list of commands.
// `\;` is a semicolon, as is one that no command follows.
func commandsOf(body string) []string {
	parts := strings.Split(body, ";")
	commands := []string{parts[0]}
	for _, part := range parts[1:] {
		last := &commands[len(commands)-1]
		if before, escaped := strings.CutSuffix(*last, `\`); escaped || !commandStart.MatchString(part) {
			*last = before + ";" + part
		} else {
			commands = append(commands, part)
		}
	}
	return commands
}

// substitute fills in $1 to $9, $* and $$, unless that makes too long a line.
func substitute(command, args string) (filled string, ok bool) {
	words, added := strings.Fields(args), 0
	filled = parameter.ReplaceAllStringFunc(command, func(p string) string {
		var value string
		switch which := p[1]; {
		case which == '$':
			value = "$"
		case which == '*':
			value = args
		case int(which-'1') < len(words):
			value = words[which-'1']
		}
		if added += len(value); added > wire.MaxLineBytes {
			return ""
		}
		return value
	})
	return filled, added <= wire.MaxLineBytes
}
