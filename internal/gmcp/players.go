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

// compare returns who has left r and who has joined it. Whoever joins has come
// later than all who stay.
func (r roster) compare(next roster) (left, joined roster) {
	for _, p := range r {
		if len(next) > 0 && next[0].body == p.body && next[0].arrival == p.arrival {
			next = next[1:]
		} else {
			left = append(left, p)
		}
	}
	return left, next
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

func (v *View) updatePlayers(eye world.Eye, next roster) {
	left, joined := v.players.compare(next)
	if slices.ContainsFunc(left, func(p presence) bool { return v.isAmbiguous(eye, p, joined) }) {
		v.sendPlayers(eye, next)
		return
	}
	v.players = next
	for _, p := range left {
		if name := p.nameFor(eye); name != "" {
			v.send(message("Room.RemovePlayer", name))
		}
	}
	for _, p := range joined {
		if name := p.nameFor(eye); name != "" {
			v.send(message("Room.AddPlayer", Player{name}))
		}
	}
}

// isAmbiguous reports whether a client could not tell which namesake left, or
// would see one who came straight back go and come.
func (v *View) isAmbiguous(eye world.Eye, leaver presence, joined roster) bool {
	name := leaver.nameFor(eye)
	isNamesake := func(p presence) bool { return p.body != leaver.body && p.nameFor(eye) == name }
	cameBack := func(p presence) bool { return p.body == leaver.body }
	return name != "" && (slices.ContainsFunc(v.players, isNamesake) || slices.ContainsFunc(joined, cameBack))
}
