package posture

import (
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// peopleAre is for the description of a place.
var peopleAre = map[string]bySeat{
	standing: {ground: messages.Add("pose.standing", `<color fg="yellow">{People}</color> {are} standing.`, "people")},
	sitting: {
		messages.Add("pose.sitting", `<color fg="yellow">{People}</color> {are} sitting down.`, "people"),
		messages.Add("pose.sitting_on", `<color fg="yellow">{People}</color> {are} sitting on {the object}.`, "people"),
		messages.Add("pose.sitting_in", `<color fg="yellow">{People}</color> {are} sitting in {the object}.`, "people"),
	},
	lying: {
		messages.Add("pose.lying", `<color fg="yellow">{People}</color> {are} lying down.`, "people"),
		messages.Add("pose.lying_on", `<color fg="yellow">{People}</color> {are} lying on {the object}.`, "people"),
		messages.Add("pose.lying_in", `<color fg="yellow">{People}</color> {are} lying in {the object}.`, "people"),
	},
	sleeping: {
		messages.Add("pose.sleeping", `<color fg="yellow">{People}</color> {are} asleep.`, "people"),
		messages.Add("pose.sleeping_on", `<color fg="yellow">{People}</color> {are} asleep on {the object}.`, "people"),
		messages.Add("pose.sleeping_in", `<color fg="yellow">{People}</color> {are} asleep in {the object}.`, "people"),
	},
}

// poseOf leaves a creature its own `here` for as long as that is true: while it is as it was written.
func poseOf(w *world.World, living *world.Thing) commands.Pose {
	current := positionOf(w, living)
	goesWithoutSaying := position{posture: standing}
	if living.Template().HasHere && living.AtOrigin() {
		goesWithoutSaying.posture = writtenPosture(living)
	}
	if current == goesWithoutSaying {
		return commands.Pose{}
	}
	return commands.Pose{Message: peopleAre[current.posture].of(current.seat), On: current.seat}
}

// otherIs is for one living, who may be the reader.
var otherIs = map[string]bySeat{
	sitting: {
		messages.Add("posture.sitting", "{The other} {are} sitting down."),
		messages.Add("posture.sitting_on", "{The other} {are} sitting on {the object}."),
		messages.Add("posture.sitting_in", "{The other} {are} sitting in {the object}."),
	},
	lying: {
		messages.Add("posture.lying", "{The other} {are} lying down."),
		messages.Add("posture.lying_on", "{The other} {are} lying on {the object}."),
		messages.Add("posture.lying_in", "{The other} {are} lying in {the object}."),
	},
	sleeping: {
		messages.Add("posture.sleeping", "{The other} {are} asleep."),
		messages.Add("posture.sleeping_on", "{The other} {are} asleep on {the object}."),
		messages.Add("posture.sleeping_in", "{The other} {are} asleep in {the object}."),
	},
}

var seatsSoMany = messages.Add("seat.size", "There is room for {count} to sit.", "count")

func describe(c *commands.Call, b *markup.Builder) {
	switch t := c.Object; {
	case t == c.Place():
		writePosition(c, b, c.Actor)
	case t.IsLiving():
		writePosition(c, b, t)
	case isSeat(t):
		describeSeat(c, b, t)
	}
}

func describeSeat(c *commands.Call, b *markup.Builder, seat *world.Thing) {
	c.WriteLine(b, seatsSoMany, seatsOn(seat, seat.Count()))
	for _, sitter := range sittersOn(c.World, seat) {
		if c.Eye().Sees(sitter) >= world.Dim {
			writePosition(c, b, sitter)
		}
	}
}

func writePosition(c *commands.Call, b *markup.Builder, living *world.Thing) {
	if current := positionOf(c.World, living); current.posture != standing {
		c.About(current.seat, living).WriteLine(b, otherIs[current.posture].of(current.seat))
	}
}
