package content

import (
	"slices"

	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

const (
	livingMass     = 70 * mass.Kilogram
	livingCapacity = 1000 * mass.GameUnit
	clearGlass     = 1000
)

// draft is a template as written. complete fills in its Template but leaves each
// field that a key wrote as it is, so that others can still inherit it.
type draft struct {
	Template
	written []written
	// doubtful means that some keys could not be read, so that what seems to be
	// missing from it is not worth another error.
	doubtful bool

	writtenSpawns
	naming         Naming
	holder         string
	was            []string
	capacity       mass.Mass
	ignoreCapacity bool
	exits          []writtenExit
	at             []float64
	sides          []writtenSide
	// declared holds the values of packs' keys. Drafts share it, so it is replaced, never changed.
	declared map[string]any
}

// key returns how a key was written, or nil.
func (d *draft) key(name string) *written {
	for i := range d.written {
		if d.written[i].name == name {
			return &d.written[i]
		}
	}
	return nil
}

func (d *draft) has(name string) bool { return d.key(name) != nil }

// posOf returns where the first of those keys was written, or else where the template starts.
func (d *draft) posOf(names ...string) Pos {
	for _, name := range names {
		if w := d.key(name); w != nil {
			return w.pos
		}
	}
	return d.Pos
}

// complete applies implied keys and defaults, and returns the contradictions.
func (d *draft) complete() Diagnostics {
	var problems Diagnostics
	d.completeNames()
	d.completeProps()
	d.Spawns = d.writtenSpawns.spawns()
	d.completeLock(&problems)
	d.completeParts(&problems)
	d.checkParts(&problems)
	return problems
}

func (d *draft) completeNames() {
	naming := d.naming
	naming.NoDerive = naming.NoDerive && d.Kind != Door
	if d.Kind == Room {
		d.Appearance = newRoomAppearance(naming)
		return
	}
	d.Appearance = NewAppearance(naming)
	d.HasHere = d.has("here")
	for _, side := range d.sides {
		own := naming
		if len(side.naming.Name)+len(side.naming.Short) > 0 {
			own.Name = side.naming.Name
			own.Short = side.naming.Short
			own.Plural = nil
		}
		if len(side.naming.Long) > 0 {
			own.Long = side.naming.Long
		}
		if len(side.naming.Keywords) > 0 {
			own.Keywords = side.naming.Keywords
		}
		if side.naming.Illustration != "" {
			own.Illustration = side.naming.Illustration
		}
		d.Sides = append(d.Sides, Side{Room: side.room, Appearance: NewAppearance(own), Bolt: side.bolt})
	}
}

// imply sets the flag of a key if any of the causes is on, unless the key denies it.
func (d *draft) imply(problems *Diagnostics, flag *bool, name string, causes ...string) {
	for _, cause := range causes {
		if w := d.key(cause); w == nil || !w.on {
			continue
		}
		if denial := d.key(name); denial != nil && !denial.on {
			problems.errorf(d.ownPos(name, cause), CodeContradiction,
				"%q contradicts \"%s: false\" (it implies %s)", cause, name, name)
		} else {
			*flag = true
		}
		return
	}
}

// ownPos returns the place of a key among these, preferring one that is not inherited.
func (d *draft) ownPos(names ...string) Pos {
	for _, w := range d.written {
		if slices.Contains(names, w.name) {
			return w.pos
		}
	}
	return d.Pos
}

func (d *draft) completeLock(problems *Diagnostics) {
	d.imply(problems, &d.Closed, "closed", "locked")
	d.imply(problems, &d.Lockable, "lockable", "locked", "key_id", "pickable")
	d.imply(problems, &d.Closeable, "closeable", "closed", "lockable", "locked", "key_id", "pickable")
	if d.Kind != Door {
		return
	}
	if d.has("closeable") && !d.Closeable {
		problems.errorf(d.posOf("closeable"), CodeContradiction,
			`a door is always closeable (for an opening, write "doorway: true" on the exit)`)
	}
	d.Closeable = true
	d.Closed = d.Closed || !d.has("closed")
}

// setDefault gives a field its default if its key is not written.
func setDefault[V any](d *draft, name string, field *V, value V) {
	if !d.has(name) {
		*field = value
	}
}

func (d *draft) completeParts(problems *Diagnostics) {
	d.imply(problems, &d.Stackable, "stackable", "currency")
	d.imply(problems, &d.Surface, "surface", "surface_capacity")
	d.imply(problems, &d.Switchable, "switchable", "lit")
	d.imply(problems, &d.IgnoreMass, "ignore_mass", "living")
	d.Container = d.Kind == Room || d.Living || d.Enterable || d.ignoreCapacity || d.has("capacity")
	switch {
	case !d.Container:
	case !d.ignoreCapacity && d.has("capacity"):
		d.Capacity = d.capacity
	case !d.ignoreCapacity && d.Living:
		d.Capacity = livingCapacity
	default:
		d.Capacity = mass.Unlimited
	}
	if d.Surface {
		setDefault(d, "surface_capacity", &d.SurfaceCapacity, mass.Unlimited)
	}
	switch {
	case d.Kind == Room && !d.Outdoors:
		setDefault(d, "light", &d.Light, roomLight)
	case d.Kind == Window:
		setDefault(d, "transmits", &d.Transmits[0], clearGlass)
		setDefault(d, "transmits_back", &d.Transmits[1], d.Transmits[0])
	case d.Living:
		setDefault(d, "mass", &d.Mass, livingMass)
		setDefault(d, "senses", &d.Senses, markup.AllSenses)
		setDefault(d, "pronouns", &d.Pronouns, "they")
	case d.Currency != "":
		setDefault(d, "mass", &d.Mass, mass.GameUnit)
		setDefault(d, "value", &d.Value, 1)
	}
}

// checkParts reports keys that the rest of the template gives no meaning.
func (d *draft) checkParts(problems *Diagnostics) {
	refuse := func(wrong bool, why string, names ...string) {
		for _, w := range d.written {
			if wrong && w.on && slices.Contains(names, w.name) {
				problems.errorf(w.pos, CodeContradiction, "%q %s", w.name, why)
			}
		}
	}
	lock := []string{"closeable", "closed", "lockable", "locked", "key_id", "pickable"}
	refuse(d.Container || d.Surface, "cannot be on a container, a surface or a living (a stack holds nothing)", "stackable", "currency")
	refuse(d.Living, "cannot be on a living", "enterable")
	refuse(d.Living, "cannot be on a living (give it a container that closes)", lock...)
	refuse(d.VesselDoor != "", "cannot be on a vessel that has a door (move it to the door)", lock...)
	refuse(d.Enterable, "cannot be on a vessel (put a lamp in it)", "switchable", "lit")
	refuse(d.Kind == Window, "cannot be on a window (only doors come off)", "removable")
	if d.doubtful {
		return
	}
	refuse(!d.Container && d.Kind != Door, `needs a container (add "capacity")`, "contents")
	refuse(!d.Container && !d.Closeable, `needs a container (add "capacity")`, "opaque")
	refuse(!d.Container && !d.Surface, `needs a container or a surface (add "capacity" or "surface: true")`, "accepts", "ignore_mass")
	refuse(!d.Surface, `needs a surface (add "surface: true")`, "on_top")
	refuse(!d.Living, "needs "+NeedsLiving.What, "senses", "pronouns", "wearing", "wielding", "wanders")
	refuse(!d.Enterable, `needs a vessel (add "enterable: true")`, "door", "drivable")
	refuse(!d.Enterable && !d.Living, `needs a vessel (add "enterable: true")`, "roams")
	refuse(d.Currency == "", `needs a coin (add "currency", or write "price" for what shops pay)`, "value")
	refuse(d.Light == 0, `needs a light (add "light: lamp")`, "switchable", "lit")
	refuse(d.Wear == "", `needs a slot to be worn in (add "wear")`, "disguise")
	for _, v := range d.values {
		if facts := v.key.facts(); facts.needs.Met != nil && !facts.needs.Met(&d.Template) {
			refuse(true, "needs "+facts.needs.What, facts.name)
		}
	}
	if d.Kind == Window && !d.has("between") {
		problems.errorf(d.Pos, codeMissingKey, `a window needs the key "between" (as in "between: [hall, garden]")`)
	}
}
