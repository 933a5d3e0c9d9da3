package layout

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
)

var north, east, south, west, up = [3]int{0, 1, 0}, [3]int{1, 0, 0}, [3]int{0, -1, 0}, [3]int{-1, 0, 0}, [3]int{0, 0, 1}

func pinnedAt(id string, x, y, z int, exits ...Exit) Room {
	return Room{ID: id, Exits: exits, Coords: [3]int{x, y, z}, HasCoords: true, Pinned: true}
}

func placed(rooms []Room) []Room {
	for i, coords := range Place(rooms, "") {
		rooms[i].Coords = coords
		rooms[i].HasCoords = true
	}
	return rooms
}

func wantCells(t *testing.T, rooms []Room, want ...string) {
	t.Helper()
	var got []string
	for i, cell := range Spread(rooms) {
		text := fmt.Sprint(rooms[i].ID, " ", cell.Point, " on ", cell.Level)
		if cell.Clashes {
			text += " clashes"
		}
		got = append(got, text)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestPlaceWalksOutFromTheStart(t *testing.T) {
	got := Place([]Room{
		{ID: "chute", Exits: []Exit{{"hall", east}}},
		{ID: "hall", Exits: []Exit{{"loft", up}, {"elsewhere", north}}},
		{ID: "island", Exits: []Exit{{"isle", west}}},
		{ID: "isle"},
		{ID: "loft"},
	}, "hall")
	if want := [][3]int{{-1, 0, 0}, {0, 0, 0}, {3, 0, 0}, {2, 0, 0}, {0, 0, 1}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSpreadKeepsTheOrderOfCoordinatesWithoutGaps(t *testing.T) {
	wantCells(t, []Room{pinnedAt("a", -900, 5, 2), pinnedAt("b", 1_000_000, 90, 2)}, "a (0,1) on 2", "b (1,0) on 2")
}

func TestSpreadStretchesExitsWhereWalkingClashes(t *testing.T) {
	wantCells(t, placed([]Room{
		{ID: "a", Exits: []Exit{{"b", east}, {"c", south}}},
		{ID: "b", Exits: []Exit{{"d", south}}},
		{ID: "c", Exits: []Exit{{"e", east}}},
		{ID: "d"},
		{ID: "e"},
	}), "a (0,0) on 0", "b (1,0) on 0", "c (0,2) on 0", "d (1,1) on 0 clashes", "e (1,2) on 0 clashes")
}

func TestAClashMovesNoPinnedRoom(t *testing.T) {
	// The exit says that c lies north of b, and the builder that it lies south-west.
	wantCells(t, placed([]Room{
		{ID: "a"},
		pinnedAt("b", 0, 0, 0, Exit{"a", east}, Exit{"c", north}),
		pinnedAt("c", -4, -4, 0),
		pinnedAt("d", 1, 0, 0),
	}), "a (3,1) on 0 clashes", "b (1,0) on 0", "c (0,2) on 0", "d (2,0) on 0 clashes")
}

func TestRoomsWithoutCoordinatesLieBesideThePinned(t *testing.T) {
	wantCells(t, []Room{pinnedAt("a", 10, 0, 3, Exit{"c", south}), pinnedAt("b", 0, 10, 3), {ID: "c"}},
		"a (1,1) on 3", "b (0,0) on 3", "c (1,2) on 3")
}

func TestEveryRoomGetsACellOfItsOwn(t *testing.T) {
	steps := [][3]int{north, east, south, west, up, {1, 1, 0}}
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		rooms := make([]Room, 1+random.IntN(40))
		for i := range rooms {
			if seed%2 == 0 && random.IntN(2) == 0 {
				rooms[i] = pinnedAt("", random.IntN(2), 0, 0)
			}
			rooms[i].ID = strconv.Itoa(i)
			for _, s := range random.Perm(len(steps))[:random.IntN(4)] {
				rooms[i].Exits = append(rooms[i].Exits, Exit{strconv.Itoa(random.IntN(len(rooms))), steps[s]})
			}
		}
		if seed%3 != 0 {
			rooms = placed(rooms)
		}
		taken := map[Cell]bool{}
		for _, cell := range Spread(rooms) {
			cell.Clashes = false
			if taken[cell] || !cell.In(image.Rect(0, 0, len(rooms), len(rooms))) {
				t.Fatalf("seed %d: %v on level %d is taken twice or lies beyond a gap", seed, cell.Point, cell.Level)
			}
			taken[cell] = true
		}
	}
}
