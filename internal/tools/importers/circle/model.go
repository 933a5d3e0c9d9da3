package circle

// flags is a CircleMUD bitvector. Of tbaMUD's four words it holds the first.
type flags uint64

func (f flags) has(flag flags) bool { return f&flag != 0 }

// Room flags.
const (
	roomDark flags = 1 << iota
	roomDeath
	roomNoMob
	roomIndoors
)

// A container's second value.
const (
	containerCloseable flags = 1 << iota
	containerPickproof
	containerClosed
	containerLocked
)

const (
	zoneClosed     flags = 1 << 0
	mobileSentinel flags = 1 << 1
	mobileStayZone flags = 1 << 6
	wearTake       flags = 1 << 0
	itemInvisible  flags = 1 << 5
	itemNoSell     flags = 1 << 16
)

// Item types.
const (
	itemLight     = 1
	itemContainer = 15
	itemNote      = 16
	itemMoney     = 20
)

// itemTypes are the names in shop files, by number. In lower case they are also the tags.
var itemTypes = [...]string{
	"UNDEFINED", "LIGHT", "SCROLL", "WAND", "STAFF", "WEAPON", "FURNITURE", "FREE", "TREASURE", "ARMOR", "POTION", "WORN",
	"OTHER", "TRASH", "FREE2", "CONTAINER", "NOTE", "LIQ CONTAINER", "KEY", "FOOD", "MONEY", "PEN", "BOAT", "FOUNTAIN",
}

// directions are the exits by their numbers.
var directions = [...]string{"north", "east", "south", "west", "up", "down", "northwest", "northeast", "southeast", "southwest"}

// terrains are the sector types by their numbers.
var terrains = [...]string{"inside", "city", "field", "forest", "hills", "mountain", "water", "deep water", "air", "underwater"}

// wearSlots are the slots of an object's wear flags, by bit.
var wearSlots = [...]string{1: "finger", "neck", "body", "head", "legs", "feet", "hands", "arms", "shield", "cloak", "waist", "wrist"}

// equipmentSlots are the slots of an E command's positions. A light (0) and
// whatever is held (17) have none.
var equipmentSlots = [...]string{
	1: "finger", "finger", "neck", "neck", "body", "head", "legs", "feet", "hands", "arms", "shield", "cloak", "waist", "wrist", "wrist",
	16: wielded, 17: "",
}

const wielded = "wielded"

// entry is what every numbered record has.
type entry struct {
	kind     string // "room", "object", "mobile", "shop" or "zone"
	vnum     int
	file     string
	triggers int
	// zone is set once all the zones are known.
	zone *zone
}

func (e *entry) base() *entry { return e }

// extra is a description that answers to some keywords.
type extra struct{ keywords, text string }

type room struct {
	entry
	name, description string
	flags             flags
	sector            int
	exits             []*exit
	extras            []extra

	at       [3]int
	contents []*placement
}

type exit struct {
	direction             int
	description, keywords string
	doorType              int // 0 none, 1 plain, 2 pickproof, 3 hidden, 4 both
	keyVnum, toVnum       int

	from, to *room
	state    doorState
	door     *door
}

type doorState int

const (
	open doorState = iota
	closed
	locked
)

// names are the texts that objects and mobiles share.
type names struct{ keywords, short, here string }

type object struct {
	entry
	names
	action       string
	itemType     int
	extra, wear  flags
	values       [4]int
	weight, cost int // in pounds and coins
	extras       []extra
	affects      int

	slot  string
	opens []lockID
	lock  lock // a container's
}

type mobile struct {
	entry
	names
	description         string
	flags               flags
	gold, position, sex int

	shop *shop
}

type shop struct {
	entry
	products, buys []int
	markup, pays   float64
	keeper         int
	isPicky        bool // it buys only things with certain keywords

	sells map[*object]bool
}

type zone struct {
	entry
	name, builders string
	bottom, top    int // bottom is -1 where the format has none
	minutes, mode  int
	flags          flags
	commands       []command
}

// command is one line of a zone's reset.
type command struct {
	letter  byte
	chained bool // it runs only if the one before it did
	args    [3]int
	line    int
}
