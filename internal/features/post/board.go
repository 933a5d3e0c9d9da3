package post

import (
	"fmt"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/features/post/office"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

var notes = postKind{messages.Add("board.title", "Note {number}", "number"), "read note "}

var (
	pinned  = messages.Add("post.done", "You pin note {number} on {object}.", "number")
	aNote   = messages.Add("post.draft", "a note for {the object}")
	pinSeen = messages.Add("post.seen", "{Actor} {pin} a note on {object}.")
)

var pin = &commands.Verb{
	Name: "post",
	Grammar: []string{
		"post <speech>",
		"post on <legible>",
		"post",
	},
	Help: fmt.Sprintf(`Pin a note of up to %d characters on a notice board here, under your own name. `+
		`With no text, you write it in several lines. "read board" lists the notes. `+
		`A note stays for at least %d days. In that time a board takes %d of yours, or %d once it has %d. `+
		`Of several boards, use the one you last read, or "post on BOARD TEXT".`,
		office.MaxRunes, office.RecentDays, office.MaxNotesFromOne, office.CrowdedShare, office.CrowdedBoard),
	Needs:  commands.APlayer | commands.AVoice,
	Yields: true,
	Menu:   commands.Menu{ForThings: func(c *commands.Call) bool { return isBoard(c.Object) }},
	Run: func(c *commands.Call) error {
		if wasTyped(c) && c.Object == nil {
			c.Object, c.Text = commands.NamedAfter(c.Eye(), "on", c.Text, isBoard)
		}
		if err := findBoard(c); err != nil {
			return err
		}
		if err := c.Require(commands.ObjectInReach); err != nil {
			return err
		}
		if c.Text == "" {
			return compose(c, "post", c.Render(aNote))
		}
		note, standing := writtenFromAddress(c)
		number, err := officeOf(c).Boards.Pin(c.Object.ID(), note, standing)
		if err != nil {
			return err
		}
		c.TellActor(pinned, number)
		c.TellOthers(pinSeen)
		return nil
	},
}

var noteIgnored = messages.Add("board.ignored", "That note is from someone you are ignoring.")

var readNote = &commands.Verb{
	Name: "read note",
	Grammar: []string{
		"read note|post <number>",
		"read <number>",
		"read note|post <number> on|from <legible>",
		"read <number> on|from <legible>",
	},
	Help:  "Read a note on a notice board.",
	Needs: commands.APlayer,
	Run: func(c *commands.Call) error {
		note, err := findNote(c)
		if err != nil {
			return err
		}
		if isIgnored(c, note) {
			return c.Refuse(noteIgnored)
		}
		notes.show(c, note)
		return nil
	},
}

var (
	unpinned     = messages.Add("unpost.done", "{Actor} {take} a note off {object}.")
	noteNotYours = messages.Add("unpost.not_yours", "That note is not yours.")
)

var unpost = &commands.Verb{
	Name: "unpost",
	Grammar: []string{
		"unpost <number>",
		"unpost|remove note|post <number>",
		"remove <number>",
		"unpost|remove note|post <number> on|from <legible>",
	},
	Help:  "Take a note of yours off a notice board. The staff can take down any.",
	Needs: commands.APlayer,
	Run: func(c *commands.Call) error {
		note, err := findNote(c)
		if err != nil {
			return err
		}
		isOwn := note.Author == c.Actor.ID()
		if !isOwn && c.Player.Account().Role < account.Builder {
			return c.Refuse(noteNotYours)
		}
		if err := c.Require(commands.ObjectInReach); err != nil {
			return err
		}
		if !isOwn {
			c.Game.Log.Info("note removed", "by", c.Player.Name(), "author", note.Signed, "board", c.Object.Template().ID)
		}
		officeOf(c).Boards.Remove(c.Object.ID(), note.Number)
		c.Tell(unpinned)
		return nil
	},
}

func isBoard(t *world.Thing) bool { return boardKey.Of(t.Template()) }

func fitBoard(_ *commands.Call, t *world.Thing) commands.Fitness { return commands.AptIf(isBoard(t)) }

var (
	noBoardHere  = messages.Add("board.none", "You see no notice board here.")
	darkForNotes = messages.Add("board.dark", "It is too dark to read.")
	noSuchNote   = messages.Add("board.no_such_note", "There is no note of that number on {object}.")
)

// findBoard makes the call's object a board that can be read: the one named, else
// the one last named, else the first in sight.
func findBoard(c *commands.Call) error {
	eye := c.Eye()
	if c.Object == nil {
		eye.Survey(func(t *world.Thing, band world.Band) {
			if band >= world.Dim && isBoard(t) && (c.Object == nil || c.Player.LastNamed(t)) {
				c.Object = t
			}
		})
	}
	switch {
	case c.Object == nil || !isBoard(c.Object):
		return c.Refuse(noBoardHere)
	case eye.LightOn(c.Object) < world.Lit:
		return c.Refuse(darkForNotes)
	}
	return nil
}

func findNote(c *commands.Call) (office.Post, error) {
	if err := findBoard(c); err != nil {
		return office.Post{}, err
	}
	for _, note := range officeOf(c).Boards.Notes(c.Object.ID()) {
		if isNumbered(c, note) {
			return note, nil
		}
	}
	return office.Post{}, c.Refuse(noSuchNote)
}

// readBoard shows what is written on the board itself, and lists its notes. Whatever
// else is read, or cannot be, it leaves to the verb.
func readBoard(c *commands.Call) error {
	if !isBoard(c.Object) || len(c.Detail) > 0 || c.Player == nil || c.Eye().LightOn(c.Object) < world.Lit {
		return nil
	}
	b := c.Reply().AddText(c.World.Current(c.Object.Template().Writing).For(markup.Vision))
	describeBoard(c, b)
	notes.writeIndex(c, b, notesToRead(c))
	c.Page(b)
	return commands.ErrDone
}

func notesToRead(c *commands.Call) []office.Post {
	return unignored(c, officeOf(c).Boards.Notes(c.Object.ID()))
}

var (
	boardIsBare   = messages.Add("board.empty", "{The object} {have} no notes. You could <link>POST</link> one.")
	boardHasNotes = messages.Add("board.notes", "{The object} {have} {count note} to {command}.", "count", "command")
)

func describeBoard(c *commands.Call, b *markup.Builder) {
	if !isBoard(c.Object) || c.Player == nil {
		return
	}
	count := len(notesToRead(c))
	if count == 0 {
		c.WriteLine(b, boardIsBare)
		return
	}
	c.WriteLine(b, boardHasNotes, count, markup.Text{{Text: "READ", Link: "read " + c.Object.Appearance(nil).Primary}})
}
