package gmcp

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/world"
)

// roster is the first players in a place, in order of arrival. It is never
// changed, so all who stand there can share one.
type roster []presence

// presence is one stay of a player in a place.
type presence struct {
	body    *world.Thing
	arrival uint64
	name    string // in good light
}

func rosterOf(place *world.Thing) roster {
	occupants := place.Occupants()
	r := make(roster, 0, min(len(occupants), MaxListed))
	for _, t := range occupants {
		if len(r) == MaxListed {
			break
		}
		if t.IsPlayer() {
			r = append(r, presence{t, t.Arrival(), t.Appearance(nil).Name.String()})
		}
	}
	return r
}

// isSame reports whether two rosters are one, and not merely alike.
func (r roster) isSame(other roster) bool {
	return len(r) == len(other) && (len(r) == 0 || &r[0] == &other[0])
}

// turnover is how a place's roster has changed.
type turnover struct {
	before, now  roster
	left, joined roster
	namesakes    bool // in good light, one who left had the name of another
}

// compareWith works out the turnover since a roster, unless that was the last one asked about.
func (t *turnover) compareWith(before roster) {
	if t.before != nil && t.before.isSame(before) {
		return
	}
	*t = turnover{before: before, now: t.now, joined: t.now}
	// Whoever joins has come later than all who stay.
	for _, p := range before {
		if len(t.joined) > 0 && t.joined[0].body == p.body && t.joined[0].arrival == p.arrival {
			t.joined = t.joined[1:]
			continue
		}
		t.left = append(t.left, p)
		isNamesake := func(other presence) bool { return other.body != p.body && other.name == p.name }
		t.namesakes = t.namesakes || slices.ContainsFunc(before, isNamesake)
	}
}

// nameFor returns "" for the viewer, and for those whom the viewer cannot see.
func (p presence) nameFor(eye world.Eye) string {
	switch {
	case p.body == eye.Viewer || eye.Band == world.Black:
		return ""
	case eye.Band < world.Dim:
		return narrate.Shape(p.body)
	}
	return p.name
}

const typicalPlayerBytes = 24

func (v *View) sendPlayers(eye world.Eye, r roster) {
	v.players = r
	players := make([]Player, 0, len(r))
	for _, p := range r {
		if name := p.nameFor(eye); name != "" {
			players = append(players, Player{name})
		}
	}
	v.send(sizedMessage("Room.Players", players, len(players)*typicalPlayerBytes))
}

func (v *View) updatePlayers(eye world.Eye, t *turnover) {
	t.compareWith(v.players)
	if slices.ContainsFunc(t.left, func(p presence) bool { return t.isAmbiguous(eye, p) }) {
		v.sendPlayers(eye, t.now)
		return
	}
	v.players = t.now
	for _, p := range t.left {
		if name := p.nameFor(eye); name != "" {
			v.send(message("Room.RemovePlayer", name))
		}
	}
	for _, p := range t.joined {
		if name := p.nameFor(eye); name != "" {
			v.send(message("Room.AddPlayer", Player{name}))
		}
	}
}

// isAmbiguous reports whether a client could not tell which namesake left, or
// would see one who came straight back go and come.
func (t *turnover) isAmbiguous(eye world.Eye, leaver presence) bool {
	name := leaver.nameFor(eye)
	switch {
	case name == "":
		return false
	case slices.ContainsFunc(t.joined, func(p presence) bool { return p.body == leaver.body }):
		return true
	case eye.Band >= world.Dim && !t.namesakes:
		return false
	}
	return slices.ContainsFunc(t.before, func(p presence) bool { return p.body != leaver.body && p.nameFor(eye) == name })
}
