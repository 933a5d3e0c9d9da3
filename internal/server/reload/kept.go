package reload

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/world"
)

// The tables of the last good version of each zone. Texts are stored under their
// checksums, so that an edit writes only the file that changed. They are not held in memory.
const (
	zonesTable = "zones"
	textsTable = "zone texts"
	worldTable = "world"
	worldKey   = "in force"
)

// zoneRecord is a content.Version, with checksums for its texts.
type zoneRecord struct {
	Sums   map[string]string `json:"sums"`
	Images []string          `json:"images,omitempty"`
}

// worldRecord is what is kept of the world as a whole.
type worldRecord struct {
	BuiltIn  bool              `json:"built_in,omitempty"`
	Contests []content.Contest `json:"contests,omitempty"`
}

// kept is what a database holds of the version in force.
type kept struct {
	world *worldRecord // nil if it holds none
	zones map[string]zoneRecord
	// versions holds those of the zones' versions that are known, whose sums need not be taken again.
	versions map[string]content.Version
}

func readKept(saved world.Source) (kept, error) {
	k := kept{zones: map[string]zoneRecord{}}
	err := saved.Each(worldTable, func(_ string, decode func(any) error) error { return decode(&k.world) })
	if err != nil {
		return k, err
	}
	return k, saved.Each(zonesTable, func(zone string, decode func(any) error) error {
		var r zoneRecord
		err := decode(&r)
		k.zones[zone] = r
		return err
	})
}

// readVersions returns the zones' versions with their texts.
func (k kept) readVersions(saved world.Source) (map[string]content.Version, error) {
	texts := map[string]string{}
	err := saved.Each(textsTable, func(sum string, decode func(any) error) error {
		var text string
		err := decode(&text)
		texts[sum] = text
		return err
	})
	versions := map[string]content.Version{}
	for zone, r := range k.zones {
		versions[zone] = content.Version{Texts: map[string]string{}, Images: r.Images}
		for name, sum := range r.Sums {
			versions[zone].Texts[name] = texts[sum]
		}
	}
	return versions, err
}

// next returns what is to be kept of a set, and the records that bring the database there.
func (k kept) next(set *content.Set, builtIn bool) (kept, []world.Record) {
	next := kept{world: &worldRecord{BuiltIn: builtIn}, zones: map[string]zoneRecord{}, versions: set.Versions()}
	for _, c := range set.Contests {
		next.world.Contests = append(next.world.Contests, content.Contest{Prize: c.Prize, Winner: c.Winner})
	}
	var records []world.Record
	if !reflect.DeepEqual(next.world, k.world) {
		records = append(records, world.Record{Table: worldTable, Key: worldKey, Value: next.world})
	}
	for _, zone := range slices.Sorted(maps.Keys(next.versions)) {
		next.zones[zone] = k.recordOf(zone, next.versions[zone])
		if !reflect.DeepEqual(next.zones[zone], k.zones[zone]) {
			records = append(records, world.Record{Table: zonesTable, Key: zone, Value: next.zones[zone]})
		}
	}
	for _, zone := range slices.Sorted(maps.Keys(k.zones)) {
		if _, stays := next.zones[zone]; !stays {
			records = append(records, world.Record{Table: zonesTable, Key: zone})
		}
	}
	return next, append(records, textChanges(k.texts(), next.texts())...)
}

func (k kept) recordOf(zone string, v content.Version) zoneRecord {
	if known, ok := k.versions[zone]; ok && known.Equal(v) {
		return k.zones[zone]
	}
	r := zoneRecord{Sums: map[string]string{}, Images: v.Images}
	for name, text := range v.Texts {
		r.Sums[name] = fmt.Sprintf("%x", sha256.Sum256([]byte(text)))
	}
	return r
}

// texts returns every checksum, with its text if that is known.
func (k kept) texts() map[string]string {
	texts := map[string]string{}
	for zone, r := range k.zones {
		for name, sum := range r.Sums {
			texts[sum] = k.versions[zone].Texts[name]
		}
	}
	return texts
}

func textChanges(stored, wanted map[string]string) (records []world.Record) {
	for _, sum := range slices.Sorted(maps.Keys(wanted)) {
		if _, ok := stored[sum]; !ok {
			records = append(records, world.Record{Table: textsTable, Key: sum, Value: wanted[sum]})
		}
	}
	for _, sum := range slices.Sorted(maps.Keys(stored)) {
		if _, ok := wanted[sum]; !ok {
			records = append(records, world.Record{Table: textsTable, Key: sum})
		}
	}
	return records
}

// keep runs on the loop, in the same turn as the change of templates, so that
// the things and the version that they were made from reach the disk together.
func keep(g *commands.Game, records []world.Record) error {
	return g.Act(func() error {
		for _, r := range records {
			g.World.Store(r)
		}
		return nil
	})
}
