package circle

import (
	"bytes"
	"fmt"
	"strings"
)

// fullFileBytes is the size past which a zone's section goes on in another file.
const fullFileBytes = 256 << 10

// file is one file of the new world, with its path in the world's folder.
type file struct {
	path string
	data []byte
}

// renderer sets templates out in files, with a blank line between them.
type renderer struct {
	files []file
	open  map[string]*openFile // by the path without its number and extension
	err   error
}

type openFile struct{ index, number int }

func (r *renderer) dump(key string, value mapping) []byte {
	m := newMapping()
	m.set(key, value.Node)
	data, err := dump(m)
	if err != nil {
		r.err = fmt.Errorf("writing %s: %w", key, err)
	}
	return data
}

// add appends a template to the file of that name in its zone.
func (r *renderer) add(z *zone, name, section, key string, template mapping) {
	stem := z.key() + "/" + name
	f := r.open[stem]
	if f == nil {
		f = &openFile{len(r.files), 1}
		r.open[stem] = f
		r.files = append(r.files, file{stem + ".yaml", nil})
	} else if len(r.files[f.index].data) > fullFileBytes {
		f.index = len(r.files)
		f.number = f.number + 1
		r.files = append(r.files, file{fmt.Sprintf("%s-%d.yaml", stem, f.number), nil})
	}
	m := newMapping()
	m.set(key, template)
	data := r.dump(section, m)
	if len(r.files[f.index].data) > 0 {
		data = bytes.TrimPrefix(data, []byte(section+":")) // its newline becomes the blank line
	}
	r.files[f.index].data = append(r.files[f.index].data, data...)
}

func (c *converter) render() ([]file, error) {
	r := renderer{open: map[string]*openFile{}}
	r.files = append(r.files, file{worldFile, r.dump("world", c.worldNode())})
	for _, z := range c.zones.sorted() {
		data := r.dump("zone", c.zoneNode(z))
		if builders := strings.Map(printable, plainText(z.builders)); builders != "" && builders != "None." {
			data = append([]byte("# Built by "+builders+"\n"), data...)
		}
		r.files = append(r.files, file{z.key() + "/zone.yaml", data})
	}
	for _, room := range c.rooms.sorted() {
		r.add(room.zone, "rooms", "rooms", room.key(), c.roomNode(room))
	}
	for _, d := range c.doors {
		r.add(d.home(), "doors", "doors", d.key(), c.doorNode(d))
	}
	for _, o := range c.objects.sorted() {
		if !o.isMoney() {
			r.add(o.zone, "objects", "things", o.key(), c.objectNode(o))
			c.report.Objects++
		}
	}
	for _, m := range c.mobiles.sorted() {
		r.add(m.zone, "mobiles", "things", m.key(), c.mobileNode(m))
	}
	r.add(c.start.zone, "money", "things", coinKey, coinNode())
	r.add(c.start.zone, "player", "things", playerKey, playerNode())
	c.report.Zones = len(c.zones)
	c.report.Rooms = len(c.rooms)
	c.report.Doors = len(c.doors)
	c.report.Mobiles = len(c.mobiles)
	return append(r.files, file{ReportFile, []byte(c.report.Details())}), r.err
}

func (c *converter) worldNode() mapping {
	m := newMapping()
	m.set("name", c.title(c.start.zone))
	m.set("start", commented(textNode(c.start.idFrom(nil)), c.start.name))
	m.set("player", qualify(c.start.zone, playerKey, nil))
	m.set("mass_unit", "lb")
	return m
}

func (c *converter) title(z *zone) string {
	if name := strings.NewReplacer("<", "(", ">", ")").Replace(c.shorten(plainText(z.name), maxNameBytes, &z.entry)); name != "" {
		return name
	}
	return fmt.Sprint("Zone ", z.vnum)
}

func (c *converter) zoneNode(z *zone) mapping {
	m := newMapping()
	m.set("name", c.title(z))
	if minutes := z.resetMinutes(); minutes > 0 {
		m.set("reset", fmt.Sprint(minutes, "m"))
	}
	m.set("draft", z.flags.has(zoneClosed) && z != c.start.zone)
	return m
}
