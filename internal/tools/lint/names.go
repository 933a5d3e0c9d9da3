package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/english"
)

// isUnnamed is true of what has neither a name nor a short.
func isUnnamed(a content.Appearance) bool {
	return len(a.Short) == 0 && a.Name.String() == content.Unnamed
}

// checkRoomNames warns of rooms without a title, and of misspelt directions.
func (c *checker) checkRoomNames() {
	var compass []string
	for _, d := range content.Directions {
		compass = append(compass, d.Name)
	}
	for _, room := range c.set.Ordered {
		if room.Kind != content.Room || !c.present[room.ID] {
			continue
		}
		if isUnnamed(room.Appearance) {
			c.warn(room, content.WarnUnnamed, `the room %q is shown as "Something" (give it "short")`, room.ID)
		}
		for _, exit := range room.Exits {
			if slices.Contains(compass, exit.Name) {
				continue
			}
			// A slip seldom changes the first letter, and "mouth", "nest" and "town" are fair labels.
			near, ok := english.Closest(exit.Name, compass)
			if ok && (near[0] == exit.Name[0] || near[1:] == exit.Name) {
				c.warn(room, content.WarnExitLabel, "%q has the exit %q, which is a label and no direction (did you mean %q?)", room.ID, exit.Name, near)
			}
		}
	}
}

// checkOpens warns of keys that fit no lock.
func (c *checker) checkOpens() {
	var locks []*content.Template
	keyIDs := map[string]bool{}
	for _, t := range c.set.Ordered {
		if t.Lockable {
			locks, keyIDs[t.KeyID] = append(locks, t), true
		}
	}
	hintsLeft := 100 // each costs a pass over the locks
	for _, key := range c.set.Ordered {
		for _, id := range key.Opens {
			if keyIDs[id] || !c.present[key.ID] {
				continue
			}
			hint := `give a lock that "key_id"`
			if hintsLeft--; hintsLeft >= 0 {
				hint = opensHint(id, key.Zone, locks, hint)
			}
			c.warn(key, content.WarnNoLock, "%q opens %q, which is no lock's key_id (%s)", key.ID, id, hint)
		}
	}
}

// opensHint finds the lock that a key in a zone was meant for.
func opensHint(id, zone string, locks []*content.Template, otherwise string) string {
	asWritten := func(id string) string { return strings.TrimPrefix(id, zone+"/") }
	wanted := asWritten(id)
	var keyIDs, lockIDs []string
	for _, lock := range locks {
		if strings.HasSuffix(lock.KeyID, "/"+wanted) {
			return fmt.Sprintf("did you mean %q?", lock.KeyID)
		}
		keyIDs, lockIDs = append(keyIDs, asWritten(lock.KeyID)), append(lockIDs, asWritten(lock.ID))
	}
	if near, ok := english.Closest(wanted, keyIDs); ok && !slices.Contains(lockIDs, wanted) {
		return fmt.Sprintf("did you mean %q?", near)
	}
	near, ok := english.Closest(wanted, lockIDs)
	if !ok {
		return otherwise
	}
	i := slices.Index(lockIDs, near)
	if keyIDs[i] == "" {
		return fmt.Sprintf(`%q is a %s's id; give that "key_id: %s"`, near, locks[i].Kind, wanted)
	}
	return fmt.Sprintf("%q is a %s's id; its key_id is %q", near, locks[i].Kind, keyIDs[i])
}
