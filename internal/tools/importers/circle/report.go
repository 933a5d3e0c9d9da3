package circle

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/text/english"
)

// change is a kind of difference between a source and its import. Its text
// labels a count.
type change string

// What was mended.
const (
	latin1            change = "lines in Latin-1, converted to UTF-8"
	colorCodes        change = "texts with colour codes, turned into <color> tags"
	tagLookalike      change = "texts with something like a markup tag, given a space after the <"
	unnamed           change = "nameless rooms, objects or mobiles, given a name"
	zoneMissing       change = "zones without a zone file, made up for their vnums"
	exitDangling      change = "exits to missing rooms, kept as views if they have a description"
	doorOneSided      change = "doors with an open passage on the other side, now doors on both"
	doorStatesDiffer  change = "doors whose sides reset differently, given the more shut state and a bolt on an unlocked side"
	doorKeysDiffer    change = "doors whose sides have different keys, now opened by both"
	doorPickingDiffer change = "doors that are pickproof on one side, now on both"
	doorImplied       change = "exits that a reset shuts though they have no door, given one"
	keyMissing        change = "locks whose key does not exist, left without one"
	keySpare          change = "keys that a mobile carries, given a spare on the floor where it starts"
	lockContradictory change = "containers that start shut but cannot close, or locked but open, made consistent"
	weightOutOfRange  change = "weights below 0 or above 1,000,000 lb, brought into that range"
	overfull          change = "overfull containers, enlarged to hold what is put in them"
	notAContainer     change = "objects that are filled though they are not containers, made containers"
	overloaded        change = "mobiles with more than the usual load, given the capacity for it"
	gearMisplaced     change = "pieces of gear that are full, cannot be worn or have no free slot, carried instead"
	moneyPile         change = "money objects, replaced by their worth in gold coins"
	shopMargin        change = "shops that sold below cost or paid above it, set to cost"
	shopShared        change = "further shops of one keeper, joined to the first"
	shopUnpriced      change = "wares that cost nothing, priced at 1"
)

// What was not carried over.
const (
	fileUnlisted     change = "files that their folder's index does not list"
	fileMissing      change = "files that an index lists but that do not exist"
	recordUnreadable change = "unreadable records"
	recordCutShort   change = "unreadable ends of records"
	recordRepeated   change = "records with a vnum that is already used"
	lineUnknown      change = "lines of an unknown kind"
	exitUnusable     change = "exits in an unknown or repeated direction"
	doorToNowhere    change = "doors on exits that lead to no other room"
	extraUnusable    change = "extra descriptions with no text, or no keyword of their own"
	resetDangling    change = "reset commands that name a missing room, exit, object or mobile"
	resetNoHolder    change = "reset commands that have no mobile or container to fill"
	resetAtLimit     change = "reset commands that load nothing at boot, their limit being reached"
	pastLimit        change = "names, texts, details or spawns past a limit"
	resetSkipped     change = "reset commands that depend on one that did not run"
	shopUnusable     change = "shops with no keeper or no trade"
	shopWare         change = "wares that are missing, money or impossible to carry"
	shopPicky        change = "shops' keyword limits on what they buy"
	shopManners      change = "shops' messages, opening hours, rooms and limits on customers"
	triggers         change = "attachments of DG Script triggers"
	quests           change = "quests"
	deathTraps       change = "death traps (the rooms are harmless, and tagged death-trap)"
	roomFlags        change = "rooms' other flags, such as no-mob, peaceful and private"
	objectPowers     change = "objects' damage, armour, spells, nourishment, fuel, affects and invisibility"
	mobileStats      change = "mobiles' levels, combat figures, affects and special procedures"
)

// Report counts what an import made, mended and left behind.
type Report struct {
	Zones, Rooms, Doors, Objects, Mobiles, Shops int

	// Each kind's cases, by where they are.
	mended, lost map[change][]string
}

func newReport() *Report {
	return &Report{mended: map[change][]string{}, lost: map[change][]string{}}
}

func (r *Report) mend(kind change, where any) {
	r.mended[kind] = append(r.mended[kind], fmt.Sprint(where))
}

func (r *Report) lose(kind change, where any) {
	r.lost[kind] = append(r.lost[kind], fmt.Sprint(where))
}

// Summary returns the counts.
func (r *Report) Summary() string { return r.format(false) }

// Details returns the counts, each followed by its cases.
func (r *Report) Details() string { return r.format(true) }

func (r *Report) format(withCases bool) string {
	var b strings.Builder
	b.WriteString("Imported:\n")
	counts := []int{r.Zones, r.Rooms, r.Doors, r.Objects, r.Mobiles, r.Shops}
	for i, noun := range []string{"Zones", "Rooms", "Doors", "Objects", "Mobiles", "Shops"} {
		fmt.Fprintf(&b, "%7d  %s\n", counts[i], noun)
	}
	section := func(title string, changes map[change][]string) {
		if len(changes) > 0 {
			fmt.Fprintf(&b, "\n%s:\n", title)
		}
		kinds := slices.Sorted(maps.Keys(changes))
		slices.SortStableFunc(kinds, func(x, y change) int { return len(changes[y]) - len(changes[x]) })
		for _, kind := range kinds {
			fmt.Fprintf(&b, "%7d  %s\n", len(changes[kind]), english.Capitalize(string(kind)))
			if withCases {
				fmt.Fprintf(&b, "           %s\n", strings.Join(changes[kind], "\n           "))
			}
		}
	}
	section("Changed", r.mended)
	section("Not carried over", r.lost)
	return b.String()
}
