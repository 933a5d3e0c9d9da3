// Package atlas draws a world as an SVG map. Each zone is a sheet, each level of
// a zone a panel on it, and each room a box on the panel's grid. Package layout
// says which cell each room has.
package atlas

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/content/layout"
	"github.com/oxidusd/oxidusd/internal/text/english"
)

// Draw returns the map of one zone, or of all of them if zone is empty.
func Draw(set *content.Set, zone string) ([]byte, error) {
	roomsOf := map[string][]*content.Template{}
	for _, t := range set.Ordered {
		if t.Kind == content.Room {
			roomsOf[t.Zone] = append(roomsOf[t.Zone], t)
		}
	}
	zones := slices.Sorted(maps.Keys(roomsOf))
	collate.New(language.Und, collate.Numeric).SortStrings(zones) // z2 before z10
	if zone != "" {
		if err := checkZone(set, zone, zones); err != nil {
			return nil, err
		}
		zones = []string{zone}
	}
	ways := newWays(set)
	var sheets []figure
	for _, id := range zones {
		sheets = append(sheets, sheetFigure(set.Zones[id], levelsOf(roomsOf[id]), ways))
	}
	var out bytes.Buffer
	writePage(canvas{&out}, set.Name, sheets)
	return out.Bytes(), nil
}

// placedRoom is a room with its cell on the map.
type placedRoom struct {
	room *content.Template
	cell layout.Cell
}

// levelsOf returns a zone's rooms by level, from the top.
func levelsOf(rooms []*content.Template) [][]placedRoom {
	byLevel := map[int][]placedRoom{}
	for i, cell := range content.SpreadRooms(rooms) {
		byLevel[cell.Level] = append(byLevel[cell.Level], placedRoom{rooms[i], cell})
	}
	return slices.SortedFunc(maps.Values(byLevel), func(a, b []placedRoom) int { return cmp.Compare(b[0].cell.Level, a[0].cell.Level) })
}

func checkZone(set *content.Set, zone string, withRooms []string) error {
	if slices.Contains(withRooms, zone) {
		return nil
	}
	if set.Zones[zone] != nil {
		return fmt.Errorf("zone %q has no rooms to draw", zone)
	}
	if hint := english.DidYouMean(zone, withRooms); hint != "" {
		return fmt.Errorf("unknown zone %q%s", zone, hint)
	}
	return fmt.Errorf("unknown zone %q (a zone is named after its folder, such as %q)", zone, withRooms[0])
}
