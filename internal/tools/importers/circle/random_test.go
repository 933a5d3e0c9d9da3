package circle

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"
)

// randomSource is well formed, but its few vnums refer to each other at random.
func randomSource(r *rand.Rand) fstest.MapFS {
	const records = 6
	vnum := func() int { return 97 + r.IntN(records+1) } // across two zones, with one that is missing
	pick := func(choices ...any) any { return choices[r.IntN(len(choices))] }
	words := func() any {
		return pick("", "door", "the", "gate iron", "7", "...", "@Rno@n", "“ ”", "x-ray", "a<b>c", "bulletin board")
	}
	var wld, obj, mob, shp, zon strings.Builder
	shp.WriteString("CircleMUD v3.0 Shop File~\n")
	for n := 97; n < 97+records; n++ {
		fmt.Fprintf(&wld, "#%d\n%s~\n%s~\n0 %d %d\n", n, words(), words(), r.IntN(16), r.IntN(12))
		for range r.IntN(8) {
			fmt.Fprintf(&wld, "D%d\n%s~\n%s~\n%d %d %d\n", r.IntN(11), words(), words(), pick(0, 0, 0, 1, 2, 3, 4), vnum(), vnum())
		}
		fmt.Fprintf(&wld, "E\n%s~\n%s~\nS\n", words(), words())
		fmt.Fprintf(&obj, "#%d\n%s~\n%s~\n%s~\n%s~\n%d 0 %d\n%d %d %d 0\n%d %d 0\nE\n%s~\n%s~\n", n, words(), words(), words(), words(),
			pick(1, 9, 15, 15, 16, 20, 99), pick(0, 1, 1, 3, 8), r.IntN(30)-2, r.IntN(16), vnum(), r.IntN(90)-2, r.IntN(5)-1, words(), words())
		fmt.Fprintf(&mob, "#%d\n%s~\n%s~\n%s~\n~\n%d 0 0 S\n1\n%d 0\n8 8 %d\n", n, words(), words(), words(), r.IntN(128), pick(0, -5, 1, 2_000_000_000), r.IntN(6)-1)
		fmt.Fprintf(&shp, "#%d~\n%d\n-1\n%v\n%v\n%d\n-1\n%s0\n0\n%d\n", n, vnum(), pick(0, 1.5, 1e9), pick(-1, 0, 0.5, 3), pick(1, 9, 15, 20), strings.Repeat("~\n", 7), vnum())
	}
	fmt.Fprintf(&zon, "#0\nZone~\n0 99 %d %d %d 0 0 0\n", r.IntN(3), r.IntN(3), r.IntN(2))
	for range 60 {
		switch letter := pick("M", "O", "P", "P", "G", "E", "R", "D"); letter {
		case "D":
			fmt.Fprintf(&zon, "D 0 %d %d %d\n", vnum(), r.IntN(10), r.IntN(3))
		case "E":
			fmt.Fprintf(&zon, "E %d %d 50 %d\n", r.IntN(2), vnum(), r.IntN(20)-1)
		default:
			fmt.Fprintf(&zon, "%s %d %d %d %d\n", letter, r.IntN(2), vnum(), pick(1, vnum(), vnum()), vnum())
		}
	}
	source := fstest.MapFS{}
	for dir, b := range map[string]*strings.Builder{"wld": &wld, "obj": &obj, "mob": &mob, "shp": &shp, "zon": &zon} {
		source[dir+"/all."+dir] = &fstest.MapFile{Data: []byte(b.String())}
	}
	return source
}

func TestRandomWorldsLoadWithTheirExitsUnchanged(t *testing.T) {
	for seed := range uint64(40) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			folder := randomSource(rand.New(rand.NewPCG(seed, 0)))
			_, set := convert(t, folder)
			rooms := readTable(&source{fsys: folder, report: newReport()}, "wld", "room", parseRoom)
			id := func(vnum int) string { return fmt.Sprintf("z%d/r%d", vnum/100, vnum) }
			for vnum, r := range rooms {
				want, got := map[string]string{}, map[string]string{}
				for _, e := range r.exits {
					if e.direction < len(directions) {
						want[directions[e.direction]] = id(e.toVnum)
						if rooms[e.toVnum] == nil {
							delete(want, directions[e.direction])
						}
					}
				}
				for _, e := range set.Templates[id(vnum)].Exits {
					if e.To != "" {
						got[e.Name] = e.To
					}
				}
				if fmt.Sprint(got) != fmt.Sprint(want) {
					t.Errorf("room %d has the exits %v, want %v", vnum, got, want)
				}
			}
		})
	}
}

// FuzzConvert splices a text into one of the untidy world's files.
func FuzzConvert(f *testing.F) {
	files := []string{"wld/7.wld", "obj/7.obj", "mob/7.mob", "shp/7.shp", "zon/7.zon"}
	for i := range files {
		f.Add(uint8(i), uint16(12), "@R<b> é: #x\n   |  |  |\n")
		f.Add(uint8(i), uint16(90), "~\n-1 99\n")
	}
	f.Fuzz(func(t *testing.T, which uint8, offset uint16, text string) {
		source := untidySource(t)
		file := source[files[int(which)%len(files)]]
		at := int(offset) % len(file.Data)
		file.Data = []byte(string(file.Data[:at]) + text + string(file.Data[at:]))
		convert(t, source)
	})
}
