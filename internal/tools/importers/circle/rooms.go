package circle

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/content/layout"
)

// templeOfMidgaard is where mortals start in a stock world.
const templeOfMidgaard = 3001

// connectRooms resolves the exits and chooses the start.
func (c *converter) connectRooms() {
	rooms := c.rooms.sorted()
	for _, r := range rooms {
		var byDirection [len(directions)]*exit
		for _, e := range r.exits {
			isKnown := e.direction >= 0 && e.direction < len(directions)
			if !isKnown || byDirection[e.direction] != nil {
				c.report.lose(exitUnusable, r)
			}
			if isKnown {
				byDirection[e.direction] = e // the last one counts, as in the original
			}
		}
		r.exits = slices.DeleteFunc(byDirection[:], func(e *exit) bool { return e == nil })
		for _, e := range r.exits {
			if !isVnum(e.toVnum) {
				continue
			}
			e.to = c.rooms[e.toVnum]
			if e.to == nil {
				c.report.mend(exitDangling, e)
			}
		}
	}
	c.start = c.rooms[templeOfMidgaard]
	if c.start == nil {
		hasWayOut := func(r *room) bool {
			return r.vnum > 0 && slices.ContainsFunc(r.exits, func(e *exit) bool { return e.to != nil })
		}
		c.start = rooms[max(slices.IndexFunc(rooms, hasWayOut), 0)]
	}
}

// placeRooms gives rooms coordinates. The original has none, and its exits are
// of no fixed length, so placing rooms one step apart would put many in one spot.
func (c *converter) placeRooms() {
	byZone := map[*zone][]*room{}
	for _, r := range c.rooms.sorted() {
		byZone[r.zone] = append(byZone[r.zone], r)
	}
	for _, rooms := range byZone {
		unplaced := make([]layout.Room, len(rooms))
		for i, r := range rooms {
			unplaced[i] = r.forLayout()
		}
		for i, cell := range layout.Spread(unplaced) {
			rooms[i].at = [3]int{cell.X, -cell.Y, cell.Level}
		}
	}
}

func (r *room) forLayout() layout.Room {
	var exits []layout.Exit
	for _, e := range r.exits {
		direction, isCompass := content.DirectionNamed(directions[e.direction])
		if isCompass && e.to != nil {
			exits = append(exits, layout.Exit{To: e.to.key(), Step: direction.Step})
		}
	}
	return layout.Room{ID: r.key(), Exits: exits}
}

// isVnum is false for the numbers that mean no room or no key.
func isVnum(n int) bool { return n > 0 && n != 65535 }

// String names an exit in the report.
func (e *exit) String() string { return e.from.String() + " " + directions[e.direction] }

// exitWhere returns the first exit that passes a test, or nil.
func (r *room) exitWhere(test func(*exit) bool) *exit {
	if i := slices.IndexFunc(r.exits, test); i >= 0 {
		return r.exits[i]
	}
	return nil
}

// opposite returns the exit that leads straight back, or nil.
func (e *exit) opposite() *exit {
	direction, _ := content.DirectionNamed(directions[e.direction])
	return e.to.exitWhere(func(back *exit) bool { return back.to == e.from && directions[back.direction] == direction.Opposite })
}

func (c *converter) roomNode(r *room) mapping {
	m := newMapping()
	short := c.markup(c.name(r.name, &r.entry), &r.entry)
	if short == "" {
		short = "An Unnamed Place"
		c.report.mend(unnamed, r)
	}
	m.set("short", short)
	m.set("long", c.prose(r.description, &r.entry))
	m.set("at", r.at)
	if r.sector >= 0 && r.sector < len(terrains) {
		m.set("terrain", terrains[r.sector])
	}
	if r.flags.has(roomDark) {
		m.set("light", "dark")
	}
	if r.flags.has(roomDeath) {
		m.set("tags", []string{"death-trap"})
		c.report.lose(deathTraps, r)
	}
	if r.flags.has(^(roomDark | roomDeath | roomIndoors)) {
		c.report.lose(roomFlags, r)
	}
	m.set("details", c.detailsNode(c.details(r.extras, &r.entry), r.description, &r.entry))
	exits := newMapping()
	for _, e := range r.exits {
		exits.set(directions[e.direction], c.exitNode(e))
	}
	m.set("exits", exits)
	m.set("contents", c.spawnNodes(r.contents, r.zone, true))
	return m
}

func (c *converter) exitNode(e *exit) *yaml.Node {
	m := newMapping()
	long := c.prose(e.description, &e.from.entry)
	if e.to == nil {
		m.set("long", long)
		return nodeOf(m)
	}
	m.set("to", e.to.idFrom(e.from.zone))
	if e.door != nil {
		m.set("door", e.door.idFrom(e.from.zone))
		m.set("hidden", e.isHidden())
	}
	m.set("one_way", e.to.exitWhere(func(back *exit) bool { return back.to == e.from }) == nil)
	m.set("long", long)
	return commented(m.compact("to"), e.to.name)
}

// detail is an extra description with the keywords that really reach it.
type detail struct {
	names []string
	text  string
}

// details gives a shared keyword to the last description that has it, as the original does.
func (c *converter) details(extras []extra, owner *entry) []detail {
	var details []detail
	taken := map[string]bool{}
	for _, x := range slices.Backward(extras) {
		names := slices.DeleteFunc(keywordsIn(x.keywords), func(name string) bool { return taken[name] })
		if len(names) == 0 || plainText(x.text) == "" {
			c.report.lose(extraUnusable, owner)
			continue
		}
		if len(details) == maxDetails {
			c.report.lose(pastLimit, owner)
			continue
		}
		for _, name := range names {
			taken[name] = true
		}
		details = append(details, detail{names, x.text})
	}
	slices.Reverse(details)
	return details
}

// detailsNode keys each detail by a name that the description mentions, which makes it a link.
func (c *converter) detailsNode(details []detail, description string, owner *entry) mapping {
	mentioned := map[string]bool{}
	for _, word := range keywordsIn(description) {
		mentioned[strings.TrimSuffix(word, "'s")] = true
	}
	all := newMapping()
	for _, d := range details {
		key := max(slices.IndexFunc(d.names, func(name string) bool { return mentioned[name] }), 0)
		m := newMapping()
		m.set("aliases", slices.Delete(slices.Clone(d.names), key, key+1))
		m.set("vision", c.prose(d.text, owner))
		all.set(d.names[key], m.compact("vision"))
	}
	return all
}
