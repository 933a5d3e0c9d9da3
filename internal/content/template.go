package content

import (
	"cmp"
	"time"

	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// Kind is the section that a template was written in.
type Kind uint8

// The kinds of template. Their numbers are stored in databases.
const (
	Thing Kind = iota
	Room
	Door
	Window
)

func (k Kind) String() string {
	return [...]string{"thing", "room", "door", "window", "room or holder", "material", "template"}[k]
}

// section returns the key under which files hold templates of the kind.
func (k Kind) section() string { return k.String() + "s" }

// Lux is an amount of light in thousandths of a lux, so that sums are exact.
type Lux int64

// OneLux is the unit that builders write.
const OneLux Lux = 1000

// Template describes a room, a boundary or a sort of thing, with `extends`,
// implied keys and defaults already applied.
type Template struct {
	ID, Zone string
	Kind     Kind
	Pos      Pos
	Extends  string // the template that it inherits from, if any
	Appearance
	Parts

	// Here is its own sentence in a room, if HasHere; empty means unlisted.
	Here     markup.Text
	HasHere  bool
	Writing  markup.Text // what `read` shows
	Details  []*Detail
	Material string
	Disguise *Appearance
	Script   *Script
	Props    map[string]any // nil, bool, int64, float64, string, []any, map[string]any, Ordered
	Allow    []string       // warnings silenced
	// Spawns joins contents, on_top, wearing, wielding and others' `container` lines.
	Spawns []Spawn

	// Wanders is the mean pause between a creature's steps. Zero stays put.
	Wanders time.Duration

	// A room's own.
	Exits     []Exit // ways back included; compass order, then labels as written
	Coords    [3]int
	HasCoords bool
	Pinned    bool // its coordinates are from `at`
	Terrain   string

	// A boundary's own. Between is set for windows and for doors that an exit names.
	Between [2]string
	Sides   []Side
	// Transmits is the thousandths of light that a window passes: [0] from
	// Between[0] to Between[1] (`transmits`), and [1] the other way.
	Transmits [2]int

	values keyValues // see Key.Of
}

// Parts is how a thing behaves. A database keeps it under these JSON names, for
// the day that the template goes missing.
type Parts struct {
	Mass    mass.Mass `json:"mass,omitempty"`
	Fixed   bool      `json:"fixed,omitempty"`
	Returns bool      `json:"returns,omitempty"`
	Tags    []string  `json:"tags,omitempty"`
	Opens   []string  `json:"opens,omitempty"` // key ids, as "zone/id"
	Wear    string    `json:"wear,omitempty"`

	// Light is the ambient light of a room or a vessel's inside, else what it emits.
	Light      Lux  `json:"light,omitempty"`
	Switchable bool `json:"switchable,omitempty"`
	Lit        bool `json:"lit,omitempty"` // how a switchable source starts
	// Outdoors is true of a room that has the light of the sky besides its own.
	Outdoors bool `json:"outdoors,omitempty"`

	Living   bool         `json:"living,omitempty"`
	Senses   markup.Sense `json:"senses,omitempty"`
	Pronouns string       `json:"pronouns,omitempty"` // he, she, they or it

	// Container is true for whatever has an inside: rooms, livings and vessels too.
	Container   bool      `json:"container,omitempty"`
	Capacity    mass.Mass `json:"capacity,omitempty"` // mass.Unlimited if there is no limit
	IgnoreMass  bool      `json:"ignore_mass,omitempty"`
	Transparent bool      `json:"transparent,omitempty"`
	Accepts     []string  `json:"accepts,omitempty"`

	Closeable bool   `json:"closeable,omitempty"`
	Closed    bool   `json:"closed,omitempty"`
	Lockable  bool   `json:"lockable,omitempty"`
	Locked    bool   `json:"locked,omitempty"`
	KeyID     string `json:"key_id,omitempty"`
	Pickable  bool   `json:"pickable,omitempty"`
	NoReset   bool   `json:"no_reset,omitempty"`
	Removable bool   `json:"removable,omitempty"`

	Surface         bool      `json:"surface,omitempty"`
	SurfaceCapacity mass.Mass `json:"surface_capacity,omitempty"` // may be mass.Unlimited

	Stackable bool   `json:"stackable,omitempty"`
	Currency  string `json:"currency,omitempty"`
	Value     int64  `json:"value,omitempty"`

	Enterable  bool   `json:"enterable,omitempty"`
	VesselDoor string `json:"vessel_door,omitempty"`
	Drivable   bool   `json:"drivable,omitempty"`
	Roams      bool   `json:"roams,omitempty"`
}

// Appearance is how something is named and described.
type Appearance struct {
	Name   markup.Text // as written: "an iron chest", "Old Meg"; "something" if unnamed
	The    markup.Text // "the iron chest", "Old Meg"
	Plural markup.Text // "iron chests"
	// IsPlural is true for names such as "some boots", which take "are".
	IsPlural bool
	// HasJoiner is true for names such as "a ship in a bottle", which a command could cut in two.
	HasJoiner    bool
	Short        markup.Text
	Long         markup.Text // empty if not written
	Keywords     []Keyword
	Primary      string
	Illustration string // an image's path in the world's folder
}

// Keyword is one word that names something.
type Keyword struct {
	// Word and Plural are folded (see english.Fold).
	Word, Plural string
	// Accented is the word with the accents that it was written with, or "" if it has none.
	Accented string
	Authored bool
}

// Spelling returns the word as players are shown it.
func (k *Keyword) Spelling() string { return cmp.Or(k.Accented, k.Word) }

// Detail is a part of a description that can be examined on its own.
type Detail struct {
	Names    []string    // its key, then its aliases, in lower case; may hold spaces
	Text     markup.Text // with its spans tagged by sense
	Material string
	Details  []*Detail
}

// Placement is where in its holder a spawn goes.
type Placement uint8

// The placements.
const (
	Inside Placement = iota
	OnTop
	Worn
	Wielded
)

// Spawn is one entry that puts things in a holder.
type Spawn struct {
	Thing     string
	Placement Placement
	Count     int64 // at least 1
	Respawn   time.Duration
	Max       int64 // zero is no limit
	// ByContainer marks a `container` line, which clones of the holder do not get.
	ByContainer bool
	// Spawns go in each of these things, after those of its own template.
	Spawns []Spawn
}

// Hiding says how a hidden exit is found.
type Hiding uint8

// The ways to hide an exit.
const (
	NotHidden Hiding = iota
	UntilSearched
	UntilScripted
)

// Exit leads one way out of a room.
type Exit struct {
	Name string // a full compass name, or a lower-case label
	// Label is a name that is no compass direction, as grammar.Folded gives it. Else it is empty.
	Label string
	To    string // empty for a mere view
	Long  markup.Text
	Door  string
	// Doorway is set if the exit has a door or is marked as a doorway. An exit
	// and its way back have the same value, and no other exit does.
	Doorway string
	Hidden  Hiding
}

// Side is how a boundary looks and works from one of its rooms.
type Side struct {
	Room       string
	Appearance // the boundary's own, where the side says nothing
	Bolt       bool
}
