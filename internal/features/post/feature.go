// Package post is what players write for others: mail, notice boards, channels, and
// reports to the staff. Its folder office keeps the posts, within their bounds.
package post

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features/post/office"
	"github.com/oxidusd/oxidusd/internal/world"
)

var postOffice = commands.NewState(func(g *commands.Game, saved world.Source) (*office.Office, error) {
	return office.Open(g.World, saved)
})

// messages is shared with the office, whose bounds have refusals of their own.
var messages = &office.Messages

// Feature is what the package adds to the game.
var Feature = commands.Feature{
	Name:     "post",
	Keys:     []content.AnyKey{boardKey},
	Sections: []content.AnySection{worldChannels},
	Parts:    []world.AnyPart{channelsLeft},
	State:    postOffice,
	Messages: messages,
	Chapters: []commands.Chapter{
		{Title: channelsTitle, Rank: 80, Aside: true, Verbs: stockChannelVerbs()},
		{Title: "Mail and boards", Rank: 90, Aside: true, Verbs: []*commands.Verb{mail, mailRead, mailDelete, pin, readNote, unpost}},
		{Title: "Feedback", Rank: 110, Aside: true, Verbs: []*commands.Verb{bug, typo, idea, reports}},
	},
	WorldChapters: addedChannelVerbs,
	Slots: []commands.Slot{
		{Name: "channel", Shown: "CHANNEL", Takes: commands.AWord},
		{Name: "legible", Fit: fitBoard},
	},
	Listeners: []commands.Listener{
		{To: "read", Before: readBoard},
		{To: commands.LoggedIn.Name, On: remindOfMail},
		{To: commands.LoggedIn.Name, On: remindOfReports},
		{To: commands.Deleted.Name, On: forgetWriter},
	},
	Describe: describeBoard,
}

func officeOf(c *commands.Call) *office.Office { return postOffice.Of(c.Game) }

func forgetWriter(c *commands.Call) error {
	officeOf(c).Forget(c.Actor.ID())
	return nil
}
