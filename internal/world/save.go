package world

import (
	"cmp"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// The world's own tables.
const (
	thingsTable    = "things"
	templatesTable = "templates"
	partsTable     = "parts"
	variablesTable = "variables"
	foundTable     = "found"
	timersTable    = "timers"
	droppedTable   = "dropped entries"
)

// thingRecord is a state as it is stored.
type thingRecord struct {
	Template string       `json:"template"`
	Section  content.Kind `json:"section,omitempty"`
	Holder   string       `json:"holder,omitempty"`
	Slot     Slot         `json:"slot,omitempty"`
	Arrival  uint64       `json:"arrival,omitempty"`
	Count    int64        `json:"count"`
	Lock     Lock         `json:"lock"`
	Use      Use          `json:"use,omitempty"`
	Lit      bool         `json:"lit,omitempty"`
	Used     int64        `json:"used"`
	Origin   string       `json:"origin,omitempty"`
	Rank     int          `json:"rank,omitempty"`
	Traits   *traits      `json:"traits,omitempty"`
}

// templateRecord is the last that was known of a template.
type templateRecord struct {
	ID        string           `json:"id"`
	Section   content.Kind     `json:"section,omitempty"`
	Name      string           `json:"name"`
	Plural    string           `json:"plural,omitempty"`
	Long      string           `json:"long,omitempty"`
	Keywords  []string         `json:"keywords,omitempty"`
	Disguise  string           `json:"disguise,omitempty"`
	ScriptSum uint32           `json:"script_sum,omitempty"`
	FormerIDs []string         `json:"former_ids,omitempty"`
	Parts     content.Parts    `json:"parts"`
	Keys      content.KeptKeys `json:"keys,omitempty"`
}

// unsaved is what has changed since the last Save.
type unsaved struct {
	things  []*Thing
	kinds   []*kind
	dropped []kindKey
	rows    []row
	rowSet  map[row]bool
}

// markUnsaved notes the records that a change has put out of date.
func (w *World) markUnsaved(c *Change) {
	t := c.Thing
	if c.Has(^aspectsStoredApart) {
		w.unsaved.addThing(t)
	}
	switch {
	case c.Has(ChangedPlace) && !(c.before.exists && t.exists): // it is new, or gone
		w.partsTable.markAllUnsaved(t)
		w.varsTable.markAllUnsaved(t)
	case c.Has(ChangedPart | ChangedShownPart):
		w.partsTable.markUnsaved(t, c.name)
	case c.Has(ChangedVariable):
		w.varsTable.markUnsaved(t, c.name)
	}
}

func (u *unsaved) addThing(t *Thing) {
	if !t.unsaved {
		t.unsaved = true
		u.things = append(u.things, t)
	}
	if !t.kind.stored {
		u.addKind(t.kind)
	}
}

func (u *unsaved) addKind(k *kind) {
	k.stored = true
	u.kinds = append(u.kinds, k)
}

func (u *unsaved) addRow(r row) {
	if u.rowSet == nil {
		u.rowSet = map[row]bool{}
	}
	if !u.rowSet[r] {
		u.rowSet[r] = true
		u.rows = append(u.rows, r)
	}
}

// Unsaved returns about how many records Save would.
func (w *World) Unsaved() int {
	u := &w.unsaved
	return len(u.things) + len(u.kinds) + len(u.dropped) + len(u.rows)
}

// Save returns the records that have changed since it was last called, up to
// the last Finish. They must reach the disk together.
func (w *World) Save() []Record {
	if w.Unsaved() == 0 {
		return nil
	}
	u := &w.unsaved
	records := make([]Record, 0, w.Unsaved())
	for _, key := range u.dropped {
		if w.kinds[key] == nil {
			records = append(records, Record{templatesTable, key.String(), nil})
		}
	}
	for _, k := range u.kinds {
		if key := keyOf(k.Template); w.kinds[key] == k {
			records = append(records, Record{templatesTable, key.String(), k.record()})
		}
	}
	for _, t := range u.things {
		t.unsaved = false
		records = append(records, t.record())
	}
	for _, r := range u.rows {
		records = append(records, r.table.record(r.key))
	}
	*u = unsaved{things: truncate(u.things, 0)}
	return records
}

func (key kindKey) String() string {
	return [...]string{content.Thing: "thing ", content.Room: "room ", content.Door: "door ", content.Window: "window "}[key.section] + key.id
}

func idOf(t *Thing) string {
	if !t.Exists() {
		return ""
	}
	return t.id
}

func (t *Thing) record() Record {
	if !t.exists {
		return Record{thingsTable, t.id, nil}
	}
	return Record{thingsTable, t.id, &thingRecord{
		Template: t.kind.ID, Section: t.kind.Kind, Holder: idOf(t.holder), Slot: t.slot, Arrival: t.arrival,
		Count: t.count, Lock: t.lock, Use: t.use, Lit: t.lit, Used: t.used,
		Origin: idOf(t.origin.holder), Rank: t.origin.rank, Traits: t.traits,
	}}
}

func (k *kind) record() *templateRecord {
	r := &templateRecord{ID: k.ID, Section: k.Kind, Name: k.Name.String(), ScriptSum: k.scriptSum, FormerIDs: k.formerIDs, Parts: k.Parts, Keys: k.KeptKeys()}
	if k.Kind == content.Room {
		return r // nobody stands in a room that is gone, so its text is not needed
	}
	r.Plural = k.Plural.String()
	r.Long = k.Long.At(EndlessNoon.Moment).For(markup.Vision).String()
	for _, keyword := range k.Keywords {
		r.Keywords = append(r.Keywords, keyword.Word)
	}
	if k.Disguise != nil {
		r.Disguise = k.Disguise.Name.String()
	}
	return r
}

// template makes a stand-in for one that is gone.
func (r *templateRecord) template(set *content.Set) *content.Template {
	zone, _, _ := strings.Cut(r.ID, "/")
	t := &content.Template{ID: r.ID, Zone: zone, Kind: r.Section, Parts: r.Parts}
	set.RestoreKeys(t, r.Keys)
	t.Appearance = content.NewAppearance(content.Naming{
		Short: plainOrNil(r.Name), Plural: plainOrNil(r.Plural), Long: plainOrNil(r.Long), Keywords: r.Keywords,
	})
	if r.Disguise != "" {
		disguise := content.NewAppearance(content.Naming{Short: markup.Plain(r.Disguise)})
		t.Disguise = &disguise
	}
	return t
}

// Everything returns every record that is held in memory, from which the same
// world loads. It is for when the database has been lost.
func (w *World) Everything() []Record {
	records := w.thingRecords()
	for _, k := range w.sortedKinds() {
		if k.stored {
			records = append(records, Record{templatesTable, keyOf(k.Template).String(), k.record()})
		}
	}
	for _, table := range w.tables {
		records = append(records, recordsOf(table)...)
	}
	return records
}

func (w *World) thingRecords() []Record {
	things := w.All()
	slices.SortFunc(things, func(a, b *Thing) int { return cmp.Compare(a.id, b.id) })
	records := make([]Record, 0, len(things))
	for _, t := range things {
		records = append(records, t.record())
		records = w.partsTable.appendRecords(records, t)
		records = w.varsTable.appendRecords(records, t)
	}
	return records
}

func recordsOf(table recorded) (records []Record) {
	for _, key := range table.Keys() {
		records = append(records, table.record(key))
	}
	return records
}
