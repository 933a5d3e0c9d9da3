package talk

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/commands"
)

const maxDescriptionRunes = 1000

var (
	undescribed        = messages.Add("describe.none", `You have no description. Write one, as in "describe Tall, with ink on both cuffs."`)
	yourDescription    = messages.Add("describe.current", "Your description:")
	descriptionRemoved = messages.Add("describe.removed", "Your description is removed.")
	descriptionDraft   = messages.Add("describe.draft", "your description")
	descriptionSaved   = messages.Add("describe.done", "Your description is saved.")
)

var describe = &commands.Verb{
	Name:  "describe",
	Aside: true,
	Grammar: []string{
		"describe",
		"describe <line>",
		"describe me|myself|self <line>",
		"describe me|myself|self as <line>",
	},
	Help: fmt.Sprintf(`Write what others see when they look at you, in up to %d characters. `+
		`"describe" alone shows it, "describe edit" opens it in the editor, and "describe clear" removes it.`, maxDescriptionRunes),
	Needs: commands.APlayer,
	Run: func(c *commands.Call) error {
		if c.Pattern == "" { // the text is from the editor
			return saveDescription(c)
		}
		switch strings.ToLower(c.Text) {
		case "", "me", "myself", "self":
			return showDescription(c)
		case "edit":
			return editDescription(c)
		case "clear":
			setDescription(c, "")
			c.TellActor(descriptionRemoved)
			return nil
		}
		return saveDescription(c)
	},
}

func saveDescription(c *commands.Call) error {
	if err := cmp.Or(c.Require(commands.AVoice), commands.CheckLength(c.Text, maxDescriptionRunes)); err != nil {
		return err
	}
	setDescription(c, c.Text)
	c.TellActor(descriptionSaved)
	return nil
}

func editDescription(c *commands.Call) error {
	if err := c.Require(commands.AVoice); err != nil {
		return err
	}
	return commands.Compose(c, commands.Composition{
		Action: "describe",
		Title:  c.Render(descriptionDraft),
		Text:   c.Actor.Character().Description,
		Limit:  maxDescriptionRunes,
	})
}

func showDescription(c *commands.Call) error {
	description := c.Actor.Character().Description
	if description == "" {
		return c.Refuse(undescribed)
	}
	b := c.Reply()
	c.Write(b, yourDescription)
	c.Show(b.AddLine().Add("  ").Add(commands.Indented(description)))
	return nil
}

func setDescription(c *commands.Call, description string) {
	character := c.Actor.Character()
	character.Description = description
	c.World.SetCharacter(c.Actor, character)
}

var (
	pronounsAre     = messages.Add("pronouns.current", `The game speaks of you as "{pronoun}".`, "pronoun")
	pronounsUnknown = messages.Add("pronouns.unknown", "The choices are he, she, they and it.")
)

var pronouns = &commands.Verb{
	Name:  "pronouns",
	Aside: true,
	Grammar: []string{
		"pronouns",
		"pronouns <word>",
	},
	Help:  "Choose how the game speaks of you: he, she, they or it.",
	Needs: commands.APlayer,
	Run: func(c *commands.Call) error {
		character := c.Actor.Character()
		if len(c.Words) > 0 {
			character.Pronouns, _, _ = strings.Cut(c.Words[0], "/") // as in she/her
			if !slices.Contains([]string{"he", "she", "they", "it"}, character.Pronouns) {
				return c.Refuse(pronounsUnknown)
			}
			c.World.SetCharacter(c.Actor, character)
		}
		c.TellActor(pronounsAre, cmp.Or(character.Pronouns, c.Actor.Pronouns()))
		return nil
	},
}
