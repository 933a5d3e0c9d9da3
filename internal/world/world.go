package world

import (
	"iter"
	"slices"
	"time"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/mass"
)

// Limits on what the world holds.
const (
	// MaxThingsInPlace bounds the things directly in or on one holder.
	MaxThingsInPlace = 50_000
	// MaxLitter is how many of those players can leave there.
	MaxLitter = 2000
	// MaxClones and MaxThings are the most of one template, and in all, beside
	// which scripts and shops may make more. A stack counts as one.
	MaxClones = 100_000
	MaxThings = 2_000_000
	// MaxNesting bounds how deep a thing can lie below its room.
	MaxNesting = 1000
	// MaxCount bounds the things of one template in the whole world. It keeps
	// every merge from overflowing, and every count exact in JSON.
	MaxCount = 1_000_000_000_000_000
)

// Options is what a world is handed from outside.
type Options struct {
	UseMass bool
	// IdleAfter is how long a zone runs on without players; zero is for ever.
	IdleAfter time.Duration
	// NewID returns an id, which has no space in it.
	NewID func() string
	// Parts are all that may be set. One that is stored but not listed is kept as it is.
	Parts []AnyPart
	// Attributes are what features tell scripts and clients about things.
	Attributes []Attribute
	// Influencers say what features' state does to things.
	Influencers []Influencer
	// Refitting, if set, is told before a living puts on or takes off a thing of a template,
	// other than one that it spawns with. It may set the living's parts.
	Refitting func(w *World, living *Thing, gear *content.Template)
	// Swept, if set, is told how many of each template a zone's tidy has destroyed in a room.
	Swept func(room string, counts map[string]int64)
}

// World holds all state that is stored.
type World struct {
	options Options
	noters  []func(*World, *Thing) string // see Attribute.Note
	plan    *Plan
	hooks   HookRunner
	now     time.Time
	sky     Sky

	things  map[string]*Thing
	kinds   map[kindKey]*kind
	indexes indexes
	zones   map[string]*zone
	found   *Table[bool]
	clock   clock
	tables  []recorded

	partsTable, varsTable *ownedTable

	parts       map[string]AnyPart // those that are declared, by name
	loadedParts map[string]bool
	// hasInfluencedMass is set for good by the first influence that has a mass.
	hasInfluencedMass bool
	clientAttributes  []Attribute

	// dropped and newest let one reload carry on from those before it.
	dropped *Table[droppedEntries]
	newest  additions
	// revision is nil except during a reload.
	revision *revision
	// outfitting is set while a living is given the equipment that it spawns with.
	outfitting bool

	// version changes whenever a thing, the plan or the sky's light does. It is never 0.
	version     uint64
	lastArrival uint64
	lastRoomNum int32
	numbered    []*Thing // see RoomsFrom; nil until that is called
	// totalMass stays within mass.Max, so that no sum of masses can overflow.
	totalMass mass.Mass

	pending pending
	scale   scale
	unsaved unsaved
}

// Set returns the templates in force.
func (w *World) Set() *content.Set { return w.plan.set }

// UsesMass reports whether mass limits and figures are on.
func (w *World) UsesMass() bool { return w.options.UseMass }

// Now returns the time that the world was last handed.
func (w *World) Now() time.Time { return w.now }

// SetTime hands the world the time.
func (w *World) SetTime(now time.Time) { w.now = now }

// SetHooks names who is asked and told by hooks.
func (w *World) SetHooks(hooks HookRunner) { w.hooks = hooks }

// Thing returns the thing with an id, or nil.
func (w *World) Thing(id string) *Thing { return w.things[id] }

// Room returns the room of a template id, dormant or not, or nil.
func (w *World) Room(id string) *Thing { return w.only(content.Room, id) }

// Start returns the room in which new characters begin.
func (w *World) Start() *Thing { return w.Room(w.plan.set.Start) }

// Instances returns every thing made from a template, in a slice of its own.
func (w *World) Instances(templateID string) []*Thing {
	var things []*Thing
	for _, section := range []content.Kind{content.Thing, content.Room, content.Door, content.Window} {
		if k := w.kinds[kindKey{section, templateID}]; k != nil {
			things = append(things, k.things...)
		}
	}
	return things
}

// Clones yields the things made from a template, in no set order. Nothing may be
// made or destroyed meanwhile.
func (w *World) Clones(template *content.Template) iter.Seq[*Thing] {
	var things []*Thing
	if k := w.kinds[keyOf(template)]; k != nil {
		things = k.things
	}
	return slices.Values(things)
}

// All returns every thing, grouped by template. It costs what the world does.
func (w *World) All() []*Thing {
	things := make([]*Thing, 0, len(w.things))
	for _, k := range w.sortedKinds() {
		things = append(things, k.things...)
	}
	return things
}

// only returns the one instance of a room, door or window.
func (w *World) only(section content.Kind, id string) *Thing {
	if k := w.kinds[kindKey{section, id}]; k != nil {
		for _, t := range k.things {
			if t.slot != fitted {
				return t
			}
		}
	}
	return nil
}
