package questions

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

var (
	plainChoice     = messages.Add("question.choice", "{number}. {label}", "number", "label")
	explainedChoice = messages.Add("question.choice_explained", "{number}. {label}: {about}", "number", "label", "about")
	howToAnswer     = messages.Add("question.how", "Type a number or a word to answer.")
)

// showing is the id of the question that a player was last shown, and the highest that there was then.
type showing struct{ ID, LastID int }

var shown = commands.SessionPart[showing]{Name: "question shown"}

// showSoon puts the question to the player after all else that the action tells them, unless they have seen it.
func showSoon(c *commands.Call) {
	if c.Player == nil {
		return
	}
	c = c.About(nil, nil)
	c.Game.Afterwards(func() {
		if q, isOpen := current(c); isOpen && !q.isShown(c) {
			q.show(c)
		}
	})
}

func (q question) isShown(c *commands.Call) bool { return shown.Of(c.Player).ID == q.ID }

func (q question) show(c *commands.Call) {
	shown.Set(c.Player, showing{q.ID, asked.Of(c.Actor).LastID})
	c.Show(q.write(c, c.Reply()))
}

func askAfresh(c *commands.Call) error {
	if len(asked.Of(c.Actor).Questions) > 0 {
		shown.Set(c.Player, showing{})
		waived.Set(c.Player, false)
		showSoon(c)
	}
	return nil
}

func (q question) write(c *commands.Call, b *markup.Builder) *markup.Builder {
	b.AddLine().AddText(q.Text)
	for i, each := range q.Choices {
		label := markup.Text{{Text: each.Label, Link: each.command()}}
		b.AddLine().Add("  ")
		if each.About == "" {
			c.Write(b, plainChoice, i+1, label)
		} else {
			c.Write(b, explainedChoice, i+1, label, each.About)
		}
	}
	c.WriteLine(b, howToAnswer)
	return b
}

// panelBody is Char.Question.
type panelBody struct {
	ID       int           `json:"id"`
	Text     string        `json:"text"`
	Required bool          `json:"required"`
	Choices  []panelChoice `json:"choices"`
}

type panelChoice struct {
	choice
	Command string `json:"command"`
}

var panel = commands.Panel{
	Name:  "Char.Question",
	Empty: struct{}{},
	Of: func(c *commands.Call) any {
		q, isOpen := current(c)
		if !isOpen {
			return nil
		}
		body := panelBody{ID: q.ID, Text: q.Text.String(), Required: q.Required}
		for _, each := range q.Choices {
			body.Choices = append(body.Choices, panelChoice{each, each.command()})
		}
		return body
	},
}
