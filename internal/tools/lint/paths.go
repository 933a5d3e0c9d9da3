package lint

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/content"
)

// checkPaths warns of rooms and locks that players cannot get to or past. It
// blames the lock that is at fault, and nothing behind it. The packs' checks build on what it finds.
func (c *checker) checkPaths() {
	p := newPuzzle(c)
	var locks []*content.Template
	var allForced, faultyForced []fact
	keys := map[string][]*content.Template{}
	for _, t := range c.set.Ordered {
		if t.Lockable && c.present[t.ID] {
			locks = append(locks, t)
			allForced = append(allForced, p.steps[t.ID].open)
		}
		for _, id := range t.Opens {
			keys[id] = append(keys[id], t)
		}
	}
	played := p.conclude(nil, p.opening()...)
	forced := p.conclude(played, allForced...)
	c.checkRooms(p, forced)

	for _, lock := range locks {
		if own := p.steps[lock.ID]; !forced[own.worked] {
			faultyForced = append(faultyForced, own.open)
			c.warnOfNoKey(lock, keys[lock.KeyID], forced[own.met])
		}
	}
	played = p.conclude(played, faultyForced...)
	c.checkPacks(p, played)
	needed := map[string]*content.Template{} // a lock for each key id
	for _, lock := range locks {
		switch own := p.steps[lock.ID]; {
		case !lock.Locked || !played[own.met]:
		case !played[own.open] && lock.KeyID != "" && !lock.Pickable && !forced[p.key(lock.KeyID)]:
			c.warnOfNoKey(lock, keys[lock.KeyID], true) // whatever a script beyond it might do, it was meant to have a key
		case !played[own.open]:
			c.warn(lock, content.WarnKeyLockedIn,
				"whatever unlocks %q lies behind that same lock, or behind one that waits for it (move %s)",
				lock.ID, nameOfKey(keys[lock.KeyID]))
		case played[own.worked] && !played[own.keyless] && needed[lock.KeyID] == nil:
			needed[lock.KeyID] = lock
		}
	}
	for id, lock := range needed {
		outOfReach := func(key *content.Template) bool { return !forced[p.steps[key.ID].held] }
		c.checkKeysLast(lock, slices.DeleteFunc(keys[id], outOfReach))
	}
}

func nameOfKey(keys []*content.Template) string {
	if len(keys) == 0 {
		return "it"
	}
	return `the key "` + keys[0].ID + `"`
}

// warnOfNoKey is for a lock that players cannot work. Where they cannot even get
// to it, keys and scripts beside it would work, so only a missing key is certain.
func (c *checker) warnOfNoKey(lock *content.Template, keys []*content.Template, met bool) {
	switch {
	case lock.KeyID != "" && len(keys) == 0 && (met || !lock.Pickable && !c.mentioned[lock.ID]):
		c.warn(lock, content.WarnNoKey, `no key opens %q (give one "opens: %s")`, lock.ID, lock.KeyID)
	case !met:
	case lock.KeyID != "":
		c.warn(lock, content.WarnNoKey, "players can get no key to %q (put %s where they can take it)", lock.ID, nameOfKey(keys))
	case lock.Pickable:
		c.warn(lock, content.WarnNoKey, "%q can only be picked, and players can get nothing tagged lockpick", lock.ID)
	default:
		c.warn(lock, content.WarnNoKey, `%q has a lock but no key (give it "key_id")`, lock.ID)
	}
}

func (c *checker) checkKeysLast(lock *content.Template, keys []*content.Template) {
	if slices.ContainsFunc(keys, func(key *content.Template) bool { return key.Returns || key.Fixed || c.renewed[key.ID] }) {
		return
	}
	for _, key := range keys {
		c.warn(key, content.WarnLosableKey,
			`one player can carry %q off for good, and %q needs it (add "returns: true")`, key.ID, lock.ID)
	}
}

func (c *checker) checkRooms(p *puzzle, reached truths) {
	// A world of one room needs no way out, though a rule pack may keep another for itself.
	isPack := map[string]bool{}
	for _, source := range c.set.Packs.Own {
		isPack[content.ZoneOf(source.Pos.File)] = true
	}
	rooms := 0
	for _, t := range c.set.Ordered {
		if t.Kind == content.Room && c.present[t.ID] && !isPack[t.Zone] {
			rooms++
		}
	}
	for _, room := range c.set.Ordered {
		if room.Kind != content.Room || !c.present[room.ID] {
			continue
		}
		if !reached[p.steps[room.ID].met] && !c.set.Zones[room.Zone].Draft {
			c.warn(room, content.WarnUnreachable,
				"the room %q cannot be reached from the start (add an exit that leads to it)", room.ID)
		} else if rooms > 1 && !c.hasWayOut(room) {
			c.warn(room, content.WarnNoWayOut, "the room %q cannot be left (give it an exit)", room.ID)
		}
	}
}

func (c *checker) hasWayOut(room *content.Template) bool {
	if slices.ContainsFunc(room.Exits, func(e content.Exit) bool { return e.To != "" && e.To != room.ID }) {
		return true
	}
	sendsAway := func(t *content.Template) bool {
		script := c.scripts[t]
		return script != nil && slices.ContainsFunc(script.mentions, func(m *content.Template) bool {
			return m.Kind == content.Room && m != room
		})
	}
	found := sendsAway(room)
	eachSpawn(room.Spawns, func(s content.Spawn) { found = found || sendsAway(c.set.Templates[s.Thing]) })
	return found
}
