package commands

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/world"
)

// PromptField is something that a prompt can show as {name}.
type PromptField struct {
	Name string
	Of   func(c *Call) string
	// Aloud is what a screen reader gets for it in the world's prompt, such as "breath 5 of 20".
	// Without one, that is the field's value. Fields that read alike are read once.
	Aloud func(c *Call) string
}

// prompts is what one set makes of them.
type prompts struct {
	fields []PromptField
	format string // the world's own, or ""
}

func promptsOf(features []Feature, set *content.Set) prompts {
	return prompts{promptFieldsOf(features, set), worldPrompt.Of(set)}
}

func promptFieldsOf(features []Feature, set *content.Set) []PromptField {
	fields := []PromptField{
		{Name: "name", Of: func(c *Call) string { return c.Actor.Character().Name }},
		{Name: "load", Of: func(c *Call) string { return massFigure(c.World, c.Actor.Inside().Fill()) }},
		{Name: "capacity", Of: func(c *Call) string { return massFigure(c.World, c.Actor.Inside().Capacity()) }},
		{Name: "room", Of: func(c *Call) string { return narrate.Title(c.Place(), c.Eye().Band).String() }},
		{Name: "exits", Of: exitNames},
	}
	for _, f := range features {
		if f.PromptFields != nil {
			fields = append(fields, f.PromptFields(set)...)
		}
	}
	return fields
}

func massFigure(w *world.World, m mass.Mass) string {
	if !w.UsesMass() || m == mass.Unlimited {
		return "-"
	}
	return m.Format(w.Set().MassUnit)
}

func exitNames(c *Call) string {
	var names []string
	eye := c.Eye()
	for exit := range c.World.ExitsFor(c.Actor, eye.Place) {
		if exit.To != nil && eye.Band > world.Black {
			names = append(names, exit.Name)
		}
	}
	return strings.Join(names, ", ")
}

func bracedNames(fields []PromptField) (names []string) {
	for _, field := range fields {
		names = append(names, "{"+field.Name+"}")
	}
	return names
}

var worldPrompt = content.WorldKey[string]{
	Name:  "prompt",
	Shape: content.Phrase(),
	Help:  `The prompt of players who have not set their own, with fields as theirs have: "{hp}/{hp.max}>".`,
}

var bracedField = regexp.MustCompile(`\{[^{}]*\}`)

// promptKey returns worldPrompt, with a check of its fields.
func promptKey(features []Feature) *content.WorldKey[string] {
	key := worldPrompt
	key.Link = func(l *content.Linker, format string) {
		names := bracedNames(promptFieldsOf(features, l.Set()))
		for _, field := range bracedField.FindAllString(format, -1) {
			if !slices.Contains(names, field) {
				hint := cmp.Or(english.DidYouMean(field, names), " (the fields are "+english.List(names, "and")+")")
				l.Errorf(content.CodeReference, "a prompt has no field %s%s", field, hint)
			}
		}
	}
	return &key
}

// promptFormat returns the player's own prompt, else the world's, else "".
func (p *Player) promptFormat(settings *Settings) string {
	return cmp.Or(settings.Prompt, p.game.prompts.format)
}

func (p *Player) ownPrompt() string {
	settings := p.Settings()
	inWords := settings.ScreenReader && settings.Prompt == ""
	c := p.game.Call(p.Body)
	var filled strings.Builder
	var spoken []string
	for rest := p.promptFormat(&settings); rest != ""; {
		field, length := p.game.fieldAtStartOf(rest)
		switch {
		case field == nil:
			filled.WriteString(rest[:length])
		case inWords:
			spoken = append(spoken, field.aloud(c))
		default:
			filled.WriteString(field.Of(c))
		}
		rest = rest[length:]
	}
	if len(spoken) > 0 {
		return strings.Join(slices.Compact(spoken), ", ") + "> "
	}
	return filled.String() + " "
}

func (field *PromptField) aloud(c *Call) string {
	if field.Aloud == nil {
		return field.Of(c)
	}
	return field.Aloud(c)
}

// fieldAtStartOf returns the field that a format starts with, or nil for one byte of text.
func (g *Game) fieldAtStartOf(format string) (field *PromptField, length int) {
	if format[0] != '{' {
		return nil, 1
	}
	name, _, closed := strings.Cut(format[1:], "}")
	for i := range g.prompts.fields {
		if closed && g.prompts.fields[i].Name == name {
			return &g.prompts.fields[i], len(name) + len("{}")
		}
	}
	return nil, 1
}
