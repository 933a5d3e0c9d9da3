package doors

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/english"
)

var checks = []content.Check{{
	Code: "no-lock",
	Help: "A key `opens` something that is no lock's `key_id`.",
	Find: findKeysWithoutLocks,
}}

func findKeysWithoutLocks(s content.Survey) {
	var locks []*content.Template
	keyIDs := map[string]bool{}
	for _, t := range s.Set.Ordered {
		if t.Lockable {
			locks = append(locks, t)
			keyIDs[t.KeyID] = true
		}
	}
	hintsLeft := 100 // each costs a pass over the locks
	for _, key := range s.Set.Ordered {
		for _, id := range key.Opens {
			if keyIDs[id] || !s.Present[key.ID] {
				continue
			}
			hint := `give a lock that "key_id"`
			if hintsLeft > 0 {
				hintsLeft--
				hint = opensHint(id, key.Zone, locks, hint)
			}
			s.Warn(key, "%q opens %q, which is no lock's key_id (%s)", key.ID, id, hint)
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
		keyIDs = append(keyIDs, asWritten(lock.KeyID))
		lockIDs = append(lockIDs, asWritten(lock.ID))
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
