// Package travel is going from place to place: on foot, in and with vessels, and behind a leader.
package travel

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/message"
)

var messages message.Book

// Feature is what the package adds to the game.
var Feature = commands.Feature{
	Name:      "travel",
	WorldKeys: []content.AnyWorldKey{recallKey},
	State:     parties,
	Messages:  &messages,
	Chapters: []commands.Chapter{
		{Title: "Moving", Rank: 20, Verbs: []*commands.Verb{walk, enter, leave, push, drive, recall}},
		{Title: "Following", Rank: 70, Verbs: []*commands.Verb{follow, unfollow, lose}},
	},
	Slots:     []commands.Slot{{Name: "vessel", Shown: "THING", Fit: fitVessel}},
	Functions: functions,
	Events:    []*commands.Event{settingOff, carriedAlong},
	Listeners: []commands.Listener{
		{To: commands.LoggedOut.Name, On: disband},
		{To: commands.Resumed.Name, On: resumeFollowing},
		{To: "ignore", On: loseIgnored},
	},
}
