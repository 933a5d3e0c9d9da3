package commands

import (
	"fmt"
	"slices"
	"strconv"

	post "github.com/oxidusd/oxidusd/internal/features/post/office"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

var mailVerb = Verb{
	Name:    "mail",
	Grammar: []string{"mail <name> <text>", "mail to <name> <text>", "mail"},
	Help: fmt.Sprintf(`Send a letter of up to %d characters to a player, in play or not. "mail" alone lists your own. `+
		`A mailbox takes %d unread letters from one writer, or %d once it holds %d, and you can send %d in a day.`,
		post.MaxRunes, post.MaxUnreadFromOne, post.CrowdedShare, post.CrowdedMailbox, post.MaxInADay),
	Verbatim: true,
	Yields:   true,
	Run: func(c *Call) error {
		if c.Text == "" {
			return c.listLetters()
		}
		return c.sendLetter()
	},
}

func (c *Call) sendLetter() error {
	if err := c.refuseIfMuted(); err != nil {
		return err
	}
	to, err := c.characterNamed(c.Words[0])
	if err != nil {
		return err
	}
	if c.Game.ignores(to, c.Actor) {
		return c.Refuse("{1} is not taking mail from you.", to.Character().Name)
	}
	c.Text = afterName(c.Text)
	letter, standing := c.posted()
	number, err := c.Game.office.Mail.Send(to.ID(), letter, standing)
	if err != nil {
		return c.limited(err)
	}
	c.TellActor("Your letter is in {1}'s mailbox.", to.Character().Name)
	if c.Game.players[to] != nil {
		c.Game.call(to).TellActor("A letter has come from {1}. MAIL READ {2} shows it.", c.Player.Name(), strconv.Itoa(number))
	}
	return nil
}

func (c *Call) listLetters() error {
	letters := c.Game.office.Mail.Letters(c.Actor.ID())
	if len(letters) == 0 {
		c.TellActor("You have no mail.")
		return nil
	}
	b := c.Write().Add("You have ").Add(countOf(len(letters), "letter")).Add(". MAIL READ and a number shows one.")
	c.writeIndex(b, "Letter", "mail read ", letters)
	c.page(b)
	return nil
}

var mailRead = Verb{
	Name:    "mail read",
	Grammar: []string{"mail read <number>", "mail read|next", "mail <number>", "read mail", "read mail <number>"},
	Help:    "Read a letter by its number, or else the oldest that you have not read.",
	Run: func(c *Call) error {
		mail := &c.Game.office.Mail
		letters := mail.Letters(c.Actor.ID())
		i := slices.IndexFunc(letters, func(l post.Message) bool { return len(c.Words) == 0 && l.Unread || c.isNumbered(l) })
		switch {
		case i < 0 && len(c.Words) == 0:
			return c.Refuse("You have no unread mail.")
		case i < 0:
			return c.Refuse(noSuchLetter)
		}
		mail.MarkRead(c.Actor.ID(), letters[i].Number)
		c.showMessage("Letter", letters[i])
		return nil
	},
}

const noSuchLetter = "You have no letter of that number. MAIL lists them."

var mailDelete = Verb{
	Name:    "mail delete",
	Grammar: []string{"mail delete|del|remove <number>", "mail delete|del|remove all"},
	Help:    "Throw away a letter, or all that you have read.",
	Run: func(c *Call) error {
		n := c.Game.office.Mail.Delete(c.Actor.ID(), func(l post.Message) bool { return len(c.Words) == 0 && !l.Unread || c.isNumbered(l) })
		switch {
		case len(c.Words) == 0:
			c.TellActor("You throw away {1} that you had read.", countOf(n, "letter"))
		case n == 0:
			return c.Refuse(noSuchLetter)
		default:
			c.TellActor("You throw away letter {1}.", c.Words[0])
		}
		return nil
	},
}

// isNumbered reports whether the call's <number> is that of a message.
func (c *Call) isNumbered(m post.Message) bool {
	return len(c.Words) > 0 && c.Words[0] == strconv.Itoa(m.Number)
}

// unignored returns a copy of messages without those that the actor would not have.
func (c *Call) unignored(messages []post.Message) []post.Message {
	return slices.DeleteFunc(slices.Clone(messages), func(m post.Message) bool { return c.Player.ignores(m.Author) })
}

func (c *Call) writeHeading(b *markup.Builder, noun string, m post.Message) *markup.Builder {
	return b.Add(noun).Add(" ").AddCount(int64(m.Number)).Link().Add(", from ").Add(c.byline(m))
}

// writeIndex lists messages with the start of each, linked to the command that reads it.
func (c *Call) writeIndex(b *markup.Builder, noun, command string, messages []post.Message) {
	for _, m := range messages {
		if c.writeHeading(b.AddLine().Link(command, strconv.Itoa(m.Number)), noun, m); m.Unread {
			b.Add(", unread")
		}
		writeQuoted(b.Add(":"), clipped(m.Text))
	}
}

func (c *Call) showMessage(noun string, m post.Message) {
	b := c.writeHeading(c.Write(), noun, m).Add(":")
	writeQuoted(b, m.Text)
	c.page(b)
}

// writeQuoted writes a player's text so that every row of it is indented, and none
// can pass for a line of the game's. The quotes do the same for a screen reader.
func writeQuoted(b *markup.Builder, text string) { b.AddLine().Add(`  "`).Add(text).Add(`"`) }
