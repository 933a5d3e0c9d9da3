// Package circle converts a CircleMUD or tbaMUD world to templates.
//
// It parses every record, plays each zone's reset once to learn where things
// start, joins the two sides of each door, and only then writes YAML. Whatever
// it mends or leaves behind on the way goes in a Report.
package circle

import (
	"errors"
	"fmt"
	"io/fs"
)

// World is a converted world that is not yet on disk.
type World struct {
	Report *Report
	files  []file
}

type converter struct {
	report  *Report
	zones   table[*zone]
	rooms   table[*room]
	objects table[*object]
	mobiles table[*mobile]
	start   *room
	doors   []*door
	// fills holds the most that a reset puts in each object and mobile.
	fills map[*entry]load
}

// Convert reads a lib/world folder. It fails only if it cannot read the files,
// or finds no room in them.
func Convert(fsys fs.FS) (*World, error) {
	fsys, err := findWorld(fsys)
	if err != nil {
		return nil, err
	}
	src := &source{fsys: fsys, report: newReport()}
	c := &converter{
		report:  src.report,
		zones:   readTable(src, "zon", "zone", parseZone),
		rooms:   readTable(src, "wld", "room", parseRoom),
		objects: readTable(src, "obj", "object", parseObject),
		mobiles: readTable(src, "mob", "mobile", parseMobile),
		fills:   map[*entry]load{},
	}
	shops := readTable(src, "shp", "shop", parseShop)
	for _, q := range readTable(src, "qst", "quest", func(*scanner) *entry { return &entry{} }).sorted() {
		c.report.lose(quests, q)
	}
	if src.err != nil {
		return nil, src.err
	}
	if len(c.rooms) == 0 {
		return nil, errors.New("it has no readable room (are the files in wld listed in wld/index?)")
	}
	c.assignZones()
	c.connectRooms()
	c.placeRooms()
	c.openShops(shops)
	c.playResets()
	c.joinDoors()
	c.leaveSpareKeys()
	files, err := c.render()
	return &World{c.report, files}, err
}

// String names a record in the report.
func (e *entry) String() string { return fmt.Sprint(e.kind, " ", e.vnum) }

// key is a record's name within its zone: "r3001", or "z30" for a zone itself.
func (e *entry) key() string { return fmt.Sprint(e.kind[:1], e.vnum) }

// idFrom returns the shortest id by which the templates of a zone can name it.
func (e *entry) idFrom(from *zone) string { return qualify(e.zone, e.key(), from) }

func qualify(home *zone, key string, from *zone) string {
	if home == from {
		return key
	}
	return home.key() + "/" + key
}

// assignZones puts each record in the zone whose range holds its vnum. Outside
// all ranges, it goes by its file's name, or else by its hundred.
func (c *converter) assignZones() {
	ranged := c.zones.sorted()
	nextBottom := 0
	for _, z := range ranged {
		if z.bottom < 0 {
			z.bottom = nextBottom
		}
		nextBottom = z.top + 1
	}
	for _, r := range c.rooms.sorted() {
		r.zone = c.zoneOf(&r.entry, ranged)
	}
	for _, o := range c.objects.sorted() {
		o.zone = c.zoneOf(&o.entry, ranged)
	}
	for _, m := range c.mobiles.sorted() {
		m.zone = c.zoneOf(&m.entry, ranged)
	}
}

func (c *converter) zoneOf(e *entry, ranged []*zone) *zone {
	for range e.triggers {
		c.report.lose(triggers, e)
	}
	holds := func(z *zone) bool { return z != nil && z.bottom <= e.vnum && e.vnum <= z.top }
	number := fileNumber(e.file)
	if holds(c.zones[number]) {
		return c.zones[number]
	}
	for _, z := range ranged {
		if holds(z) {
			return z
		}
	}
	if number < 0 {
		number = e.vnum / 100
	}
	if c.zones[number] == nil {
		c.zones[number] = &zone{entry: entry{kind: "zone", vnum: number}, top: -1}
		c.report.mend(zoneMissing, c.zones[number])
	}
	return c.zones[number]
}
