package commands

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/oxidusd/oxidusd/internal/account"
	boards "github.com/oxidusd/oxidusd/internal/features/post"
	post "github.com/oxidusd/oxidusd/internal/features/post/office"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

var postVerb = Verb{
	Name:    "post",
	Grammar: []string{"post <text>"},
	Help: fmt.Sprintf(`Pin a note of up to %d characters on a notice board here, under your own name. "read board" lists the notes. `+
		`A note stays for at least %d days. In that time a board takes %d of yours, or %d once it has %d. `+
		`Of several boards, use the one you last read, or "post on BOARD TEXT".`,
		post.MaxRunes, post.RecentDays, post.MaxNotesFromOne, post.CrowdedShare, post.CrowdedBoard),
	Talk:   true,
	Yields: true,
	Run: func(c *Call) error {
		c.Object, c.Text = c.namedAfter("on ", c.Text, isNoticeBoard)
		if err := c.findBoard(); err != nil {
			return err
		}
		if err := c.mustReach(c.Object); err != nil {
			return err
		}
		note, standing := c.posted()
		number, err := c.Game.office.Boards.Pin(c.Object.ID(), note, standing)
		if err != nil {
			return c.limited(err)
		}
		c.TellActor("You pin note {1} on {object}.", strconv.Itoa(number))
		c.TellOthers("{Actor} {pin} a note on {object}.")
		return nil
	},
}

var readNote = Verb{
	Name:    "read note",
	Grammar: []string{"read note|post <number>", "read <number>", "read note|post <number> on|from <legible>", "read <number> on|from <legible>"},
	Help:    "Read a note on a notice board.",
	Run: func(c *Call) error {
		note, err := c.findNote()
		if err != nil {
			return err
		}
		if c.Player.ignores(note.Author) {
			return c.Refuse("That note is from someone you are ignoring.")
		}
		c.showMessage("Note", note)
		return nil
	},
}

var unpost = Verb{
	Name:    "unpost",
	Grammar: []string{"unpost <number>", "unpost|remove note|post <number>", "remove <number>", "unpost|remove note|post <number> on|from <legible>"},
	Help:    "Take a note of yours off a notice board. The staff can take down any.",
	Run: func(c *Call) error {
		note, err := c.findNote()
		if err != nil {
			return err
		}
		if note.Author != c.Actor.ID() {
			if c.Game.roleOf(c.Actor) < account.Builder {
				return c.Refuse("That note is not yours.")
			}
			c.Game.log.Info("note removed", "by", c.Player.Name(), "author", note.Signed, "board", c.Object.Template().ID)
		}
		c.Game.office.Boards.Remove(c.Object.ID(), note.Number)
		c.Tell("{Actor} {take} a note off {object}.")
		return c.mustReach(c.Object)
	},
}

func isNoticeBoard(t *world.Thing) bool { return boards.BoardKey.Of(t.Template()) }

// findBoard makes the call's object a board that can be read: the one named, else
// the one last named, else the first in sight.
func (c *Call) findBoard() error {
	if c.Object == nil {
		c.Eye().Survey(func(t *world.Thing, band world.Band) {
			if band >= world.Dim && isNoticeBoard(t) && (c.Object == nil || slices.Contains(c.Player.it, t)) {
				c.Object = t
			}
		})
	}
	switch {
	case c.Object == nil || !isNoticeBoard(c.Object):
		return c.Refuse("You see no notice board here.")
	case c.lightOn(c.Object) < world.Lit:
		return c.Refuse("It is too dark to read.")
	}
	return nil
}

func (c *Call) findNote() (post.Message, error) {
	if err := c.findBoard(); err != nil {
		return post.Message{}, err
	}
	notes := c.Game.office.Boards.Notes(c.Object.ID())
	if i := slices.IndexFunc(notes, c.isNumbered); i >= 0 {
		return notes[i], nil
	}
	return post.Message{}, c.Refuse("There is no note of that number on {object}.")
}

// readBoard shows what is written on the board itself, and lists its notes.
func (c *Call) readBoard(writing markup.Text) error {
	b := c.Write().AddText(writing)
	c.writeIndex(b, "Note", "read note ", c.writeNoteCount(b, c.Object))
	c.page(b)
	return nil
}

func (c *Call) writeNoteCount(b *markup.Builder, board *world.Thing) []post.Message {
	notes := c.unignored(c.Game.office.Boards.Notes(board.ID()))
	look := board.Appearance(nil)
	b.AddLine().Capitalize().AddText(look.The).Add(have(look.IsPlural)).Add(" ")
	if len(notes) == 0 {
		b.Add("no notes. You could POST one.")
	} else {
		b.Add(countOf(len(notes), "note")).Add(" to ").Link("read ", look.Primary).Add("READ").Link().Add(".")
	}
	return notes
}
