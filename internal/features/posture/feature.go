// Package posture is sitting, lying and sleeping, on the ground or on what has seats.
package posture

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/world"
)

var messages message.Book

// Feature is what the package adds to the game.
var Feature = commands.Feature{
	Name:      "posture",
	Keys:      []content.AnyKey{seatsKey, postureKey},
	Parts:     []world.AnyPart{savedPosition},
	State:     anyWasSaved,
	Influence: dullSleepersSenses,
	Hinders:   hinderSleeper,
	Messages:  &messages,
	Chapters:  []commands.Chapter{{Title: "Resting", Rank: 75, Verbs: []*commands.Verb{sit, lie, sleep, wake, stand}}},
	Slots: []commands.Slot{
		{Name: "seat", Shown: "SEAT", Fit: fitSeat},
		{Name: "sleeper", Shown: "SOMEONE", Fit: fitSleeper, Is: commands.TheOther},
	},
	Events: []*commands.Event{postureChanged},
	Listeners: []commands.Listener{
		{To: "setting_off", On: standFirst},
		{To: "enter", Before: getOntoSeat},
		{To: "out", Before: getOutOfSeat},
		{To: "get", Before: clearSeat},
		{To: "put", Before: clearSeat},
		{To: "put on", Before: clearSeat},
		{To: commands.Arrived.Name, Before: reviewOnArrival},
		{To: commands.LoggedIn.Name, On: remindSleeper},
		// Some of these find out who the other is only as they run.
		{To: "talk", On: requireOtherAwake},
		{To: "ask", On: requireOtherAwake},
		{To: "give", On: requireOtherAwake},
		{To: "show", On: requireOtherAwake},
	},
	Describe:     describe,
	Pose:         poseOf,
	Witnessed:    reviewPlaces,
	Attributes:   attributes,
	Functions:    []commands.Function{setPosture},
	Vocabularies: []script.Vocabulary{{Param: "posture", Check: checkPostureName}},
}
