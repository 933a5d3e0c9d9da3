package store

import (
	"crypto/rand"
	"strings"
)

// addIdentity is the step to format 2.
func addIdentity(m *migration) error {
	m.meta[identityKey] = rand.Text()
	return dropLeftovers(m)
}

// dropLeftovers removes the things that are nowhere. In format 1, deleting a character
// left what was in their bags like that, and such a world fails verification.
func dropLeftovers(m *migration) error {
	var leftovers []string
	contents := map[string][]string{}
	err := m.each("things", func(id string, decode func(any) error) error {
		var thing struct {
			Section int    `json:"section"` // 0 unless it is a room, a door or a window
			Holder  string `json:"holder"`
			Traits  object `json:"traits"`
		}
		if err := decode(&thing); err != nil {
			return err
		}
		if thing.Holder != "" {
			contents[thing.Holder] = append(contents[thing.Holder], id)
		} else if thing.Section == 0 && thing.Traits["character"] == nil {
			leftovers = append(leftovers, id)
		}
		return nil
	})
	if err != nil {
		return err
	}
	dropped := map[string]bool{}
	for i := 0; i < len(leftovers); i++ {
		id := leftovers[i]
		leftovers = append(leftovers, contents[id]...)
		dropped[id] = true
		if err := m.delete("things", id); err != nil {
			return err
		}
	}
	return m.each("timers", func(key string, _ func(any) error) error {
		if owner, _, _ := strings.Cut(key, " "); dropped[owner] {
			return m.delete("timers", key)
		}
		return nil
	})
}
